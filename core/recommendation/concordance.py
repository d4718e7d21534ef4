"""A judgement's passages as arrays of terms: what is said where, and by whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from catchwords.core.judgement import Judgement, Kind, Paragraph, Part, Quotation
from catchwords.core.recommendation.terms import Floats, Places, Terms, pairs, terms_of, totals
from catchwords.core.voices import Voice, voices

PASSAGE = np.dtype([("length", "<u4"), ("position", "<u4"), ("kind", "u1"), ("voice", "u1")])
KINDS, VOICES = tuple(Kind), tuple(Voice)

# How far words in each voice show what this case is about.
_SAY = {Voice.COURT: 1.0, Voice.PARTY: 0.7, Voice.COURT_BELOW: 0.7, Voice.DISSENT: 0.5, Voice.OTHER_CASE: 0.2}
_SAY_BY_VOICE = np.array([_SAY[voice] for voice in VOICES], np.float32)
_OPENING_TERMS = 150  # a judge says what the case is about in the first paragraph or two
_OPENING_WEIGHT = 4
_HEADING_WEIGHT = 2
_COUNT = np.dtype("<u4")
_GAP = 32  # put between passages, so that no phrase is found across two


def passages_of(paragraph: Paragraph) -> Iterator[tuple[Kind, str]]:
    """Its sentences, headings and rows of tables."""
    for block in paragraph.blocks:
        for text in block.sentences or block.text.split("\n"):
            yield block.kind, text


@dataclass(frozen=True)
class Concordance:
    terms: Terms  # those of all the passages, end to end
    passages: NDArray[np.void]  # of PASSAGE

    @classmethod
    def of(cls, judgement: Judgement) -> "Concordance":
        spoken = zip(judgement.sentences, voices(judgement), strict=True)
        speakers = {(sentence.position, sentence.text): voice for sentence, voice in spoken}
        terms, passages = [], []
        for position, paragraph in enumerate(judgement.paragraphs):
            if paragraph.part in (Part.REASONS, Part.ORDERS):
                for kind, text in passages_of(paragraph):
                    terms.append(terms_of(text))
                    voice = speakers.get((position, text), Voice.COURT)
                    passages.append((len(terms[-1]), position, KINDS.index(kind), VOICES.index(voice)))
        return cls(np.fromiter(chain.from_iterable(terms), np.uint32), np.array(passages, PASSAGE))

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Concordance":
        numbers = np.frombuffer(stored, _COUNT, 1 + int.from_bytes(stored[: _COUNT.itemsize], "little"))
        return cls(numbers[1:], np.frombuffer(stored, PASSAGE, offset=numbers.nbytes))

    def to_bytes(self) -> bytes:
        return np.concatenate([[len(self.terms)], self.terms]).astype(_COUNT).tobytes() + self.passages.tobytes()

    def quotation(self, judgement: Judgement, passage: int) -> Quotation:
        positions = self.passages["position"]
        position = int(positions[passage])
        paragraph = judgement.paragraphs[position]
        _, text = list(passages_of(paragraph))[passage - int(np.searchsorted(positions, position))]
        return Quotation(text, paragraph.number, position)

    def counts(self) -> tuple[Terms, Floats]:
        """Each term and pair of terms, with how often it is used. The opening and the headings count for more."""
        alone = Concordances([self])
        passage = np.repeat(np.arange(len(self.passages)), alone.lengths)
        weights, together = alone.prominence(passage), passage[:-1] == passage[1:]
        terms = np.concatenate([self.terms, pairs(self.terms)[together]])
        return totals(terms, np.concatenate([weights, weights[:-1][together]]))


@lru_cache(maxsize=4)
def concordance_of(judgement: Judgement) -> Concordance:
    """For the open judgement, which is asked about again and again."""
    return Concordance.of(judgement)


class Concordances:
    """Several judgements' concordances end to end, so that a phrase is sought in all of them at once."""

    def __init__(self, each: Sequence[Concordance]) -> None:
        self.each = each
        self.terms = np.frombuffer(b"".join(one.terms.tobytes() for one in each), np.uint32)
        passages = np.frombuffer(b"".join(one.passages.tobytes() for one in each), PASSAGE)
        self.kinds, self.voices = passages["kind"], passages["voice"]
        self.lengths = passages["length"].astype(np.intp)
        self.sizes = np.array([len(one.terms) for one in each], np.intp)
        self.bounds = np.cumsum([0, *(len(one.passages) for one in each)])
        self.owners = np.repeat(np.arange(len(each)), np.diff(self.bounds))
        self._ends, self._firsts = np.cumsum(self.lengths), np.cumsum(self.sizes) - self.sizes

    def say(self, passages: Places) -> Floats:
        """How far the speaker of each shows what the case is about."""
        say: Floats = _SAY_BY_VOICE.take(self.voices[passages])
        return say

    def prominence(self, passages: Places) -> Floats:
        before = self._ends[passages] - self.lengths[passages] - self._firsts[self.owners[passages]]
        opening = _OPENING_WEIGHT / (1 + before / _OPENING_TERMS) ** 2
        return np.asarray(1 + opening + _HEADING_WEIGHT * self.are(Kind.HEADING, passages), np.float32)

    def weights(self, passages: Places) -> Floats:
        return np.asarray(self.say(passages) * self.prominence(passages))

    def are(self, kind: Kind, passages: Places) -> NDArray[np.bool_]:
        return np.asarray(self.kinds[passages] == KINDS.index(kind))

    def uses(self, sought: set[int]) -> dict[int, tuple[Places, Places]]:
        """For each term that is used: the place of each use, and the passage that holds it."""
        # A table of the terms' low halves rules out nearly every place in one pass, and halves sort quickly.
        wanted, possible = np.fromiter(sought, np.uint32), np.zeros(1 << 16, np.bool_)
        possible[wanted.astype(np.uint16)] = True
        halves = self.terms.astype(np.uint16)
        at = np.flatnonzero(possible.take(halves))
        at = at[np.argsort(halves[at], kind="stable")]
        terms, passages = self.terms[at], np.repeat(np.arange(len(self.lengths)), self.lengths)[at]
        places = at + _GAP * passages
        firsts, lasts = (halves[at].searchsorted(wanted.astype(np.uint16), side).tolist() for side in ("left", "right"))
        return {
            term: (places[first:last][exact], passages[first:last][exact])
            for term, first, last in zip(wanted.tolist(), firsts, lasts, strict=True)
            if first < last and (exact := terms[first:last] == term).any()
        }
