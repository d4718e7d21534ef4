"""Lifts out a relative clause that commas set off, going by the order of the words and not by the tree."""

from collections.abc import Iterator
from itertools import pairwise

from catchwords.core.syntax.clauses import Clause
from catchwords.core.syntax.scope import (
    NEGATIVE,
    QUANTIFIERS,
    attributes,
    has,
    is_saying,
    is_title,
    names_source,
    reports,
    word_set,
)
from catchwords.core.syntax.stretches import NOMINAL, Stretch

_PLACES = word_set("hospital clinic centre department ward station home room office scene site school shop flat")


def split_aside(clause: Clause) -> Iterator[list[Clause]]:
    whole = Stretch.of(clause)
    for left, link, right in whole.cuts({"who", "which", "where"}):
        if whole.texts[len(left)] != "," or names_source(whole.words):
            continue
        if not left.verbs and link != "where":
            yield from _after_subject(left, right)
        elif (main := left.as_clause()) and _closes_sentence(left, right):
            pronoun = whole[len(left) + 1 : len(left) + 2]
            if own := _where(left, right) if link == "where" else _who_or_which(left, pronoun, right):
                yield [main, own]


def _after_subject(left: Stretch, right: Stretch) -> Iterator[list[Clause]]:
    """The subject must be one noun or name, so that the aside can be about nothing else."""
    opening, subject = left[: left.opening_length], left[left.opening_length :]
    kinds = {word.upos for word in subject.words}
    is_one = subject and (kinds <= NOMINAL or kinds == {"PROPN", "ADP"})
    if is_one and not has(left.words, NEGATIVE | QUANTIFIERS) and not attributes(left.words) and right.opens_with_verb:
        for aside, _, rest in right.cuts({","}):
            if rest.opens_with_verb and "," not in aside.texts:
                yield [aside.said_of(subject, left[:0]), rest.said_of(subject, opening)]


def _closes_sentence(left: Stretch, right: Stretch) -> bool:
    """Whether the aside is the judge's own word, and none of what follows it belongs to the main clause."""
    resumes = any(min(after.verbs, default=6) < 6 for *_, after in right.cuts({"and", "but"}))
    resumes |= any(after.verbs or after.texts[0] == "and" for *_, after in right.cuts({","}))
    # To be "admitted to" a hospital is not to admit anything.
    verbs = [word for word, after in pairwise(left.words) if (word.text, after.text) != ("admitted", "to")]
    is_reported = reports(left.words) or any(map(is_saying, verbs + left.words[-1:]))
    is_open = any(word.upos == "SCONJ" or word.xpos[0] == "W" for word in left.words[: left.verbs[0]])
    return left.is_finished and not (resumes or is_reported or is_open or {";", ":"} & set(right.texts))


def _where(left: Stretch, right: Stretch) -> Clause | None:
    """From "he went to hospital, where he had surgery": "he had surgery there"."""
    is_event = {part.words[at].xpos for part in (left, right) for at in part.verbs} == {"VBD"}
    own = right.as_clause() if right.opens_with_subject and len(right.verbs) == 1 else None
    if own is None or not is_event or not has(left.words[-1:], _PLACES):
        return None
    return own.reworded(own.indices[-1], f"{own.words(own.tree)[-1].text} there")


def _who_or_which(left: Stretch, pronoun: Stretch, right: Stretch) -> Clause | None:
    """A "which" becomes "this", and so leaves open whether the last noun is meant, or the whole clause."""
    if not right.opens_with_verb:
        return None
    if pronoun.texts == ["who"]:
        start = max(at for at, word in enumerate(left.words, 1) if word.upos != "PROPN" or at == 1)
        is_alone = left[start:] and left.words[start - 1].upos in {"VERB", "ADP"} and left.texts[start - 1] != "of"
        is_person = any(map(is_title, left.words[start : start + 1]))
        return right.said_of(left[start:], left[:0]) if is_alone and is_person else None
    verb = right.words[right.verbs[0]]
    is_plural = verb.text in {"are", "were", "have"}
    if not is_plural and verb.xpos != "VBZ" and verb.text != "was" and left.words[-1].xpos in {"NNS", "NNPS"}:
        return None
    if verb.xpos == "VBP" and not is_plural:
        return None
    return right.said_of(pronoun, left[:0]).reworded(pronoun.indices[0], "these" if is_plural else "this")
