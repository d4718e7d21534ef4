"""Gives each of the clauses, verbs or phrases that "and" joins a sentence of its own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from catchwords.core.syntax.clauses import Clause, Path, branch, child
from catchwords.core.syntax.lists import Coordination, Item, coordination_in
from catchwords.core.syntax.parse import Constituent
from catchwords.core.syntax.phrase_lists import SINGULAR, names_sides, stand_alone
from catchwords.core.syntax.scope import (
    NEGATIVE,
    QUANTIFIERS,
    awaits_partner,
    has,
    is_hypothetical,
    is_speech,
    reports,
    word_set,
)
from catchwords.core.syntax.verb_lists import lacks_auxiliary, whole_verbs, with_shared_object

_PAUSE = re.compile(r"(?<=\S )(?:[,;] (?:and|but|so)|;)$")
_LATIN = {"rami": "ramus", "malleoli": "malleolus", "menisci": "meniscus"}


def split_coordination(clause: Clause) -> Iterator[list[Clause]]:
    clause = _without_both(clause)
    for path in filter(_is_in_open, clause.paths()):
        found = coordination_in(clause, path[-1])
        if found is None or _is_in_scope(clause, found):
            continue
        if len(path) == 1:
            if found.kind == "clause" and clause.ends_with(found.last) and not _is_reported(clause, found):
                items = (found.opening + found.items[0], *found.items[1:])
                yield [replace(clause, tree=branch("S", [*item[:-1], *item[-1].children])) for item in items]
        elif whole := _whole_items(clause, path, found):
            first, *later = (
                _agreeing(clause.replacing(path, found.opening + item + found.closing), path) for item in whole
            )
            parts = [first, *(_definite(part, path) for part in later)]
            yield [_one_sided(part, path, found) for part in parts] if names_sides(clause, found) else parts


def _without_both(clause: Clause) -> Clause:
    """It only stresses that what is said of "both A and B", or in "A and B were both hurt", is true of each."""
    subject, verbs = child(clause.tree, "NP"), child(clause.tree, "VP")
    if subject and verbs and child(subject, "CC"):
        for node in (subject, verbs):
            kept = [kid for kid in node.children if [word.text.lower() for word in clause.words(kid)] != ["both"]]
            if 0 < len(kept) < len(node.children):
                return clause.replacing((clause.tree, node), kept)
    return clause


def split_at_pause(clause: Clause) -> Iterator[list[Clause]]:
    """Cuts off a closing clause after ", but" or a semicolon, however deep in the tree the parser buried it."""
    for *_, node in clause.paths():
        if node.label != "S" or not child(node, "NP") or not clause.ends_with(node):
            continue
        pause = _PAUSE.search(" ".join(word.text for word in clause.before(node)))
        if pause and _follows_main_clause(clause, node) and _is_free(clause, node, pause[0]):
            link = [Constituent("RB", node.start - 1, node.start)] if pause[0].endswith("so") else []
            opening = clause.up_to(node.start - (pause[0] != ";"))
            yield [opening, replace(clause, tree=branch("S", [*link, *node.children]))]


def _is_free(clause: Clause, node: Constituent, pause: str) -> bool:
    # "He will pay, and she will leave if he asks": the condition may govern both.
    shares_condition = pause in {", and", ", so"} and is_hypothetical(clause.words(node)[1:])
    governed = is_hypothetical(clause.before(node)) or clause.is_quoted(node) or clause.is_attributed
    return not (shares_condition or governed or lacks_auxiliary(clause, node))


def _follows_main_clause(clause: Clause, node: Constituent) -> bool:
    verb, before = clause.head(node), clause.before(node)
    if verb is None or verb.head is None or clause.parse.words[verb.head].head is not None:
        return False
    if before[-1].text == "and" and has(before, word_set("because")):
        return False  # it may be a second reason
    own_voice = clause.first(node) in {"i", "we"} and before[-1].text == "but"
    return verb.relation in {"conj", "parataxis", "advcl"} and (own_voice or not reports(before))


def _is_reported(clause: Clause, found: Coordination) -> bool:
    # "He said the floor and the stairs were wet" is easily taken for two clauses.
    opens_report = any(is_speech(verb) and after.upos == "DET" for verb, after in pairwise(clause.words(found.first)))
    return clause.is_attributed or opens_report or reports(clause.before(found.first))


def _is_in_open(path: Path) -> bool:
    """A list within a clause that defines or qualifies something is part of the definition."""
    for parent, node in pairwise(path):
        if node.label == "PRN" or (node.label == "SBAR" and parent.label != "VP"):
            return False
        if parent.label == "SBAR" and len(parent.children) > 1 and parent.children[0].label != "IN":
            return False
        if parent.label == "NP" and (node.label in {"VP", "S"} or (node.label == "ADJP" and node is not path[-1])):
            return False
        if parent.label == "S" and node.label != "VP" and not (node.label == "NP" and node is path[-1]):
            return False
    return True


def _is_in_scope(clause: Clause, found: Coordination) -> bool:
    """Whether something governs the list as a whole, or opens in one item and may run on into the next."""
    before = clause.before(found.first)
    earlier = [word for item in found.items[:-1] for word in clause.words(*item)]
    return (
        clause.is_quoted(found.link)
        or (found.kind == "clause" and lacks_auxiliary(clause, found.last))
        or has(before, NEGATIVE | word_set("whether"))
        or awaits_partner(before + earlier)
        or has(clause.after(found.link), word_set("respectively"))
        or any(word.upos == "SCONJ" and word.text.lower() not in {"that", "for"} for word in before)
        or (found.kind != "that" and reports(earlier))
    )


def _whole_items(clause: Clause, path: Path, found: Coordination) -> list[Item] | None:
    """What to put in the list's place, in turn. All around it is repeated, "he alleged that" included."""
    if found.kind == "verb":
        return None if has(clause.before(found.first), QUANTIFIERS) else whole_verbs(clause, path, found)
    if found.kind == "clause":
        safe = path[-2].label == "SBAR" and clause.ends_with(found.last)
    elif found.kind == "that":
        safe = all(clause.first(item[-1]) == "that" for item in found.items) and clause.ends_with(found.last)
    else:
        safe = stand_alone(clause, path, found)
    if not safe:
        return None
    return with_shared_object(clause, found) if found.opposites else list(found.items)


def _definite(part: Clause, path: Path) -> Clause:
    """The second time that it is named, "a taxi" is "the taxi"."""
    subject = child(part.tree, "NP")
    if subject is None or subject.end > path[-1].start or part.first(subject) not in {"a", "an"}:
        return part
    general = any(word.xpos in {"VBZ", "MD"} for word in part.words(part.tree))
    return part if general else part.reworded(subject.start, "the")


def _one_sided(part: Clause, path: Path, found: Coordination) -> Clause:
    """There is one left knee, but there are two upper limbs."""
    at = (path[-1] if found.closing else path[-2]).end - 1
    noun = part.parse.words[at]
    is_one = noun.xpos == "NNS" and has(part.words(found.first), word_set("left right"))
    return part.reworded(at, _LATIN.get(noun.text, noun.lemma if is_one else noun.text))


def _agreeing(part: Clause, path: Path) -> Clause:
    """The verb made singular, where a list of subjects has left just one."""
    if path[-1] is not child(path[0], "NP"):
        return part
    for last, verb in pairwise(part.indices):
        subject, text = part.parse.words[last], part.parse.words[verb].text
        if verb >= path[-1].end:
            return part.reworded(verb, SINGULAR.get(text, text)) if subject.xpos in {"NN", "NNP"} else part
    return part
