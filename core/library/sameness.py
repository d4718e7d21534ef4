"""Whether two texts are one judgement."""

import heapq
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from catchwords.core.judgement import Case, Judgement, Part, Quotation
from catchwords.core.library.names import reference_key
from catchwords.core.words import words

_SHINGLE_WORDS = 4
_SKETCH_SIZE = 256
_NEARLY_THE_SAME = 0.8


@dataclass(frozen=True)
class Fingerprint:
    id: str
    case: Case
    sketch: tuple[int, ...]  # the smallest hashes of its runs of words, ascending: a fair sample of the text


def fingerprint(judgement: Judgement) -> Fingerprint:
    # Covers, headers and footnotes differ from format to format, and the reasons do not.
    tokens = words(judgement.reasons) or words(" ".join(paragraph.text for paragraph in judgement.paragraphs))
    runs = zip(*(tokens[start:] for start in range(_SHINGLE_WORDS)), strict=False)
    hashes = {zlib.crc32(" ".join(run).encode()) for run in runs}
    return Fingerprint(judgement.id, judgement.case, tuple(heapq.nsmallest(_SKETCH_SIZE, hashes)))


def same_judgement(one: Fingerprint, other: Fingerprint) -> bool:
    if one.id == other.id:
        return True
    return resemblance(one, other) >= _NEARLY_THE_SAME and not _disagree(one.case, other.case)


def resemblance(one: Fingerprint, other: Fingerprint) -> float:
    """An estimate of the share of their runs of words that both texts have."""
    ours, theirs = set(one.sketch), set(other.sketch)
    sample = sorted(ours | theirs)[:_SKETCH_SIZE]
    return len((ours & theirs).intersection(sample)) / max(len(sample), 1)


def first_difference(judgement: Judgement, other: Judgement) -> Quotation | None:
    """The paragraph in which its reasons or orders first depart from the other's. A sketch misses a changed sum."""
    position = 0
    for (ours, at), (theirs, _) in zip_longest(_placed_words(judgement), _placed_words(other), fillvalue=("", 0)):
        position = max(position, at)
        if ours != theirs:
            paragraph = judgement.paragraphs[position]
            return Quotation(paragraph.text, paragraph.number, position)
    return None


def _placed_words(judgement: Judgement) -> Iterator[tuple[str, int]]:
    for position, paragraph in enumerate(judgement.paragraphs):
        if paragraph.part in (Part.REASONS, Part.ORDERS):
            yield from ((word, position) for word in words(paragraph.text))


def _disagree(one: Case, other: Case) -> bool:
    if one.citation and other.citation:
        return _differ(one.citation, other.citation)
    return _differ(one.action_number, other.action_number) or _differ(one.date, other.date)


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and reference_key(one) != reference_key(other))
