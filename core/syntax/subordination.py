"""Lifts relative and adverbial clauses out of a sentence."""

from collections.abc import Iterator
from dataclasses import replace

from catchwords.core.syntax.clauses import FINITE, Clause, Path, branch, child, leaves
from catchwords.core.syntax.parse import Constituent, Word
from catchwords.core.syntax.scope import NEGATIVE, QUANTIFIERS, has, is_one_of, is_speech, reports, word_set

CONCESSIVE = {"although", "though", "whereas"}
_CAUSAL = {"because", "since", "as"}
_TEMPORAL = {"when", "after", "while", "whilst"}
# After these, "which" usually stands for the whole clause before it, not for the last noun.
_CONSEQUENCES = word_set("mean cause result lead make suggest show indicate explain leave require render give")
_WISHES = word_set("need want seek require look lack prefer")
QUESTION_THE_REASON = word_set("not n't no never nor nobody none cannot only hardly may might would could")
FOCUS = word_set("even only just partly mainly simply merely largely solely not")


def split_relative(clause: Clause) -> Iterator[list[Clause]]:
    """From "he sued the driver, who denied it": "he sued the driver" and "the driver denied it"."""
    for path in clause.paths():
        phrase = path[-1]
        parts = [node for node in phrase.children if node.label != ","]
        if phrase.label != "NP" or [node.label for node in parts] != ["NP", "SBAR"] or len(parts[1].children) != 2:
            continue
        noun, relative = parts
        body = relative.children[1]
        if not _describes(clause, noun, relative) or not _is_asserted(clause, relative):
            continue
        if _may_hold_main_verb(clause, relative):
            continue
        if phrase.children[1] is relative and not _can_drop_defining(clause, path):
            continue
        main = _without_closing_comma(clause.replacing(path, [noun]), phrase)
        own = _completed(clause, noun, body, defining=phrase.children[1] is relative)
        if own is None:
            continue
        if clause.first(noun) in {"a", "an"} and clause.before(noun):
            own = own.reworded(noun.start, "the")
        yield [main, own] if clause.before(noun) else [own, main]


def split_adverbial(clause: Clause) -> Iterator[list[Clause]]:
    """From "although it was wet, he ran": "it was wet" and "he ran"."""
    for path in clause.paths():
        for at, node in enumerate(path[-1].children):
            if node.label != "SBAR" or len(node.children) != 2 or node.children[1].label != "S":
                continue
            main = clause.replacing(path, path[-1].children[:at] + path[-1].children[at + 1 :])
            own = replace(clause, tree=node.children[1])
            if len(path[-1].children) > 1 and _is_asserted(clause, node) and _both_hold(clause, node, main, own):
                fronted = not any(word.upos in {"VERB", "AUX"} for word in clause.before(node))
                yield [own, main] if fronted else [main, own]


def _completed(clause: Clause, noun: Constituent, body: Constituent, defining: bool) -> Clause | None:
    """The relative clause with the noun in its gap: as subject, or as the object that its last word lacks."""
    if child(body, "NP") is None:
        return replace(clause, tree=branch("S", [noun, *body.children]))
    last = clause.words(body)[-1]
    if defining or last is not clause.head(body) or last.upos != "VERB":
        return None
    own = replace(clause, tree=branch("S", [*body.children, noun]))
    first = clause.parse.words[noun.start]
    return own if first.upos == "PROPN" else own.reworded(noun.start, first.text.lower())


def _is_asserted(clause: Clause, node: Constituent) -> bool:
    before = clause.before(node)
    return not (reports(before) or any(map(is_speech, before)) or clause.is_attributed or clause.is_quoted(node))


def _describes(clause: Clause, noun: Constituent, relative: Constituent) -> bool:
    """Whether both parses take the clause to be about this noun, and no other noun could be meant."""
    pronoun, verb, head = clause.first(relative), clause.head(relative), clause.head(noun)
    words = clause.words(noun)
    if not verb or not head or verb.relation != "acl:relcl" or verb.head is None:
        return False
    return (
        pronoun in {"who", "whom", "which", "that"}
        and len(leaves(relative.children[0])) == 1
        and clause.parse.words[verb.head] is head
        and head.upos in {"NOUN", "PROPN"}
        and not any(word.upos in {"ADP", "CCONJ", "VERB"} and word.text != "of" for word in words[1:])
        and not has(words, NEGATIVE | QUANTIFIERS)
        and not (pronoun == "which" and is_one_of(verb, _CONSEQUENCES))
    )


def _may_hold_main_verb(clause: Clause, relative: Constituent) -> bool:
    """In "he took a knife which was there and stabbed her", it was not the knife that stabbed her."""
    closed = has(clause.after(relative)[:1], word_set(","))
    return not closed and any(node.label == "VP" and child(node, "CC") for node in relative.walk())


def _can_drop_defining(clause: Clause, path: Path) -> bool:
    """A defining clause can go only from an account of one past event: "a driver who drinks is liable" is a rule."""
    noun, relative = path[-1].children[:2]
    words = clause.words(clause.tree)
    head = clause.head(noun)
    return (
        _is_past(words)
        and not has(words, NEGATIVE | _WISHES)
        and clause.first(noun) in {"a", "an", "the"}
        and head is not None
        and head.xpos == "NN"
        and head.relation in {"nsubj", "nsubj:pass", "obj", "obl", "obl:agent"}
        and not any(word.xpos == "JJS" or word.text in {"first", "last", "same"} for word in clause.words(noun))
        and not any(node.label == "SBAR" for node in path)
        and not reports(clause.words(relative))
    )


def _is_past(words: list[Word]) -> bool:
    return {word.xpos for word in words if word.xpos in FINITE} == {"VBD"}


def _without_closing_comma(clause: Clause, phrase: Constituent) -> Clause:
    """The parser hangs the comma that closes a relative clause on any constituent above it."""
    for path in clause.paths():
        kept = [node for node in path[-1].children if not (node.label == "," and node.start == phrase.end)]
        subjects = {node.start for node in kept if node.label == "NP"}
        if len(kept) < len(path[-1].children) and (path[-1].label != "S" or phrase.start in subjects):
            return clause.replacing(path, kept)
    return clause


def _is_followed_by_main_clause(clause: Clause, node: Constituent) -> bool:
    """Otherwise the parser has ended the opening clause too soon: "Since he ran | and she fell, …"."""
    following = [word for word in clause.after(node) if word.text != ","][:1]
    has_comma = has(clause.after(node)[:1], word_set(","))
    return any(word.upos != "CCONJ" and (has_comma or word.xpos == "PRP") for word in following)


def _gives_reason(own: Clause, verb: Word) -> bool:
    return (verb.upos in {"ADJ", "NOUN"} and verb.text != "aware") or has(own.words(own.tree), NEGATIVE)


def _both_hold(clause: Clause, node: Constituent, main: Clause, own: Clause) -> bool:
    """Whether the sentence says that each clause is true, and each still makes sense without the other."""
    link, verb = clause.first(node), clause.head(node)
    before = clause.before(node)
    if not verb or verb.relation != "advcl" or has(before[-1:], FOCUS) or verb.head is None:
        return False
    if clause.parse.words[verb.head].relation not in {"root", "conj", "parataxis"}:
        return False
    if not any(word.xpos in FINITE for word in own.words(own.tree)):
        return False
    fronted = all(word.upos in {"ADV", "PUNCT", "CCONJ"} for word in before)
    if fronted and not _is_followed_by_main_clause(clause, node):
        return False
    if not fronted and (not clause.ends_with(node) or has(own.words(own.tree), word_set(link))):
        return False
    if link in CONCESSIVE:
        return True
    if link in _TEMPORAL:
        if any(word.relation in {"cop", "expl"} for word in main.words(main.tree)):
            return False  # "when it happened he was 30"
        # "It hurt when he walked" does not say that it hurt.
        return (
            (fronted or link != "when")
            and _is_past(clause.words(clause.tree))
            and not has(main.words(main.tree), NEGATIVE)
        )
    if link == "as" and not _gives_reason(own, verb):
        return False  # "as the judge found" gives no reason
    if link == "since" and has(before, word_set("have")):
        return False  # "he has limped since he fell" gives a time
    # "He was not dismissed because he was late" may say that he was dismissed.
    return link in _CAUSAL and (fronted or before[-1].text == "," or not has(before, QUESTION_THE_REASON))
