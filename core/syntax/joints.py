"""Splits that the order of the words settles, for the long sentences whose trees a parser gets wrong.

Where only one verb stands before "and was", "and he was" or "because", nothing else can be what they are joined to.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from catchwords.core.syntax.clauses import Clause, branch
from catchwords.core.syntax.scope import (
    ACCOUNTS,
    NEGATIVE,
    QUANTIFIERS,
    attributes,
    awaits_partner,
    has,
    is_hypothetical,
    is_one_of,
    is_saying,
    is_speech,
    names_source,
    reports,
    word_set,
)
from catchwords.core.syntax.stretches import Stretch
from catchwords.core.syntax.subordination import CONCESSIVE, FOCUS, QUESTION_THE_REASON
from catchwords.core.syntax.verb_lists import INTRANSITIVE

_RUNNING_ON = word_set("because since although though until before where when whether")
_OBJECT_OPENERS = {"DT", "PRP", "PRP$"}


def split_at_link(clause: Clause) -> Iterator[list[Clause]]:
    """At "and", "but" or a semicolon."""
    whole = Stretch.of(clause)
    source = whole[: _source_length(whole)]
    for left, link, right in whole[len(source) :].cuts({"and", "but", ";"}):
        first = left.as_clause()
        if first is None or not left.ends_phrase or awaits_partner(left.words) or is_hypothetical(left.words):
            continue
        if has(left.words, word_set("only")) and link == "but":
            continue  # "not only … but"
        if (link == "and" and is_hypothetical(right.words)) or names_source(left.words + right.words):
            continue
        if second := _joined(left, link, right):
            yield [replace(part, tree=branch("S", [*source.nodes, *part.tree.children])) for part in (first, second)]


def split_at_reason(clause: Clause) -> Iterator[list[Clause]]:
    """A clause of reason or concession that opens or closes the sentence."""
    whole = Stretch.of(clause)
    start = 2 if whole.texts[1:2] == [","] and whole.words[0].upos == "ADV" else 0
    if whole.texts[start : start + 1] in [[link] for link in (*CONCESSIVE, "while", "whilst", "because", "since")]:
        for left, _, right in whole[start + 1 :].cuts({","}):
            if len(left.verbs) == 1 and right.opens_with_subject and not names_source(whole.words):
                yield from _both(left, right)
    for left, link, right in whole.cuts({*CONCESSIVE, "because", "while", "whilst", "since"}):
        is_set_off = whole.texts[len(left)] == ","
        is_certain = is_set_off or (link == "because" and not has(left.words, QUESTION_THE_REASON))
        is_plain = not (names_source(whole.words) or any(map(is_speech, left.words)) or has(left.words[-1:], FOCUS))
        if is_certain and is_plain and len(left.verbs) == 1 and right.opens_with_subject:
            yield from _both(left, right)


def split_at_time(clause: Clause) -> Iterator[list[Clause]]:
    """Two past events, of which one dates the other."""
    whole = Stretch.of(clause)
    if names_source(whole.words) or attributes(whole.words):
        return
    if whole.texts[0] in {"when", "after", "as"}:
        for left, _, right in whole[1:].cuts({","}):
            if right.opens_with_subject and _are_events(left, right):
                yield from _both(left, right)
    for left, link, right in whole.cuts({"when", "while", "whilst", "after"}):
        is_plain = left.verbs and _is_one_clause(left, right) and left.words[-1].upos != "ADV"  # "soon after"
        if is_plain and _are_events(right, left) and _is_once(link, right):
            yield from _both(left, right)


def _both(left: Stretch, right: Stretch) -> Iterator[list[Clause]]:
    first, second = left.as_clause(), right.as_clause()
    if first and second and left.ends_phrase and not attributes(left.words):
        yield [first, second]


def _is_once(link: str, event: Stretch) -> bool:
    """As "when he was crossing" is. "It hurt when he walked" does not say that it hurt."""
    return link == "after" or any(word.xpos == "VBG" for word in event.words[event.verbs[0] + 1 :][:1])


def _are_events(left: Stretch, right: Stretch) -> bool:
    """As in "when he reached the door, he slipped", but not in "when it happened, he was 30"."""
    if len(left.verbs) != 1 or not (left.opens_with_subject and right.subject):
        return False
    is_past = all(part.words[part.verbs[0]].xpos == "VBD" for part in (left, right))
    is_state = right.words[right.verbs[0]].relation == "cop" or right.texts[0] == "there"
    return is_past and not is_state and not has(right.words, NEGATIVE | word_set("still"))


def _source_length(whole: Stretch) -> int:
    """How many words "According to the doctor," or "As he said," takes up. Each part must repeat them."""
    end = whole.texts.index(",") + 1 if "," in whole.texts else 0
    is_source = whole.texts[0] in {"as", "according"} and names_source(whole.words[:end])
    return end if is_source and whole[end:].opens_with_subject else 0


def _joined(left: Stretch, link: str, right: Stretch) -> Clause | None:
    """The clause that follows, with the first one's subject if it has none."""
    if attributes(left.words) or not (_is_one_clause(left, right) or _is_closed(left, link, right)):
        return None
    if right.opens_with_verb:
        subject = left.subject
        return right.said_of(subject, left[:0]) if subject and link != ";" and _shares(subject, left, right) else None
    return right.as_clause() if _stands_alone(left, right) else None


def _is_one_clause(left: Stretch, right: Stretch) -> bool:
    """Not so "he said the floor" in "he said the floor and the stairs were wet"."""
    after = left.words[left.verbs[0] :]
    opens_clause = any(
        word.text in {"that", "whereas"}
        or word.xpos.startswith("W")
        or (word.upos == "SCONJ" and following.xpos != "VBG")
        or (is_saying(word) and following.upos != "ADP")
        for word, following in pairwise(after)
    )
    return len(left.verbs) == 1 and (right.opens_with_verb or not opens_clause)


def _is_closed(left: Stretch, link: str, right: Stretch) -> bool:
    """Whether all the clauses on the left have ended, so that the next is joined to the main one."""
    if len(left.verbs) < 2 or right.predicate is None:
        return False
    main, next_verb = left.words[left.verbs[0]], right.words[right.verbs[0]]
    if right.opens_with_verb and is_saying(main) and is_saying(next_verb):  # "accepts that … but submits that"
        return link == "but" and main.xpos == next_verb.xpos
    is_pause = link == ";" or left.indices[-1] + 2 < right.indices[0]
    if not is_pause or any(map(is_saying, left.words)) or has(left.words, _RUNNING_ON):
        return False
    if not right.opens_with_verb and (link == ";" or "that" not in left.texts):
        return not has(left.words, ACCOUNTS)
    verb = left.clause.parse.words[right.predicate]
    return verb.relation in {"conj", "parataxis"} and verb.head == left.predicate and not reports(left.words)


def _shares(subject: Stretch, left: Stretch, right: Stretch) -> bool:
    """Whether the later verb is whole as it is, and is said of the very same subject."""
    if (
        not left.is_finished
        or has(subject.words, NEGATIVE | QUANTIFIERS | word_set("a an there"))
        or subject.words[0].upos == "NUM"
    ):
        return False
    if subject.texts == ["it"] or "," in subject.texts:
        return False
    opening, (verb, after) = left.words[left.verbs[0]], right.verb_and_next
    if verb.upos == "AUX":
        return True
    is_active = after.xpos in _OBJECT_OPENERS or after.text == "that" or is_one_of(verb, INTRANSITIVE)
    if opening.upos == "AUX":
        is_own_tense = opening.xpos != "MD" and not (opening.lemma == "have" and has(left.words, NEGATIVE))
        is_active |= opening.lemma == "do"
        is_active |= left.words[left.verbs[0]].relation == "cop" and after.text != "by"
        return is_active and is_own_tense and not has([verb], word_set("give grant award prescribe pay"))
    may_be_participle = after.text == "by" or any(word.xpos == "VBN" for word in left.words)
    return verb.xpos == opening.xpos and verb.text != "left" and (is_active or not may_be_participle)


def _stands_alone(left: Stretch, right: Stretch) -> bool:
    """Not so the end of "the appeal is allowed and the case remitted", or of "he saw A and B signed by C"."""
    if right.subject is None or any(word.upos in {"VERB", "AUX", "SCONJ"} for word in right.words[: right.verbs[0]]):
        return False
    if right.words[0].upos in {"DET", "NOUN", "ADJ"} and right.subject.indices[0] != right.indices[0]:
        return False  # "and the impression it gives"
    verb, after = right.verb_and_next
    is_whole = verb.upos == "AUX" or right.subject.words[0].xpos == "PRP" or after.xpos in _OBJECT_OPENERS
    is_whole |= not any(word.xpos == "VBN" for word in left.words) and after.upos != "ADP"
    return is_whole or after.text == "that"
