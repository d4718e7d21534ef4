"""Whether a reader would call a tag good, weak or faulty. It is learnt from graded tags of four jurisdictions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from catchwords.core.forest import Forest
from catchwords.core.models import MODELS
from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.clues import BUCKETS, Clues, of_heading, of_phrase
from catchwords.core.tagging.features import Features
from catchwords.core.tagging.reporters import Numbers
from catchwords.core.tagging.text import Text

Chances = NDArray[np.float64]
_MOST_FAULTY = 0.25  # for one that is surely good otherwise; a third of that for a weak one
_PLAIN = 0.4  # of that limit
_FEAR_OF_A_FAULT = 3  # an unreadable tag does more harm than a weak one
_LEAST_GOOD = {"headings": 0.2, "phrases": 0.07}  # fewer tags are better than empty ones


@dataclass(frozen=True)
class Showing:
    """What a grader is shown of some headings, or of some phrases."""

    kind: str
    clues: list[Clues]
    features: Numbers

    @classmethod
    def of(cls, text: Text, features: Features, candidates: Sequence[Candidate], injury: bool) -> "Showing":
        kind, clues_of, rows = (
            ("headings", of_heading, features.of_headings(candidates))
            if candidates[0].heading
            else ("phrases", of_phrase, features.of_phrases(candidates))
        )
        clues = [clues_of(text, candidate, injury) for candidate in candidates]
        return cls(kind, clues, np.hstack([rows, np.array([[injury, *each.bonds] for each in clues], np.float32)]))


@dataclass(frozen=True)
class Graded:
    """The candidates that are unlikely to be faulty or empty, each with its features and its chance of being good."""

    candidates: list[Candidate]
    features: Numbers
    good: Chances  # marked down by the chance of a fault
    is_plain: NDArray[np.bool_]  # it is well within the limit on faults

    @classmethod
    def of(cls, text: Text, features: Features, candidates: Sequence[Candidate], injury: bool) -> "Graded":
        if not candidates:
            return cls([], np.zeros(0, np.float32), np.zeros(0), np.zeros(0, bool))
        showing = Showing.of(text, features, candidates, injury)
        good, faulty = chances(showing)
        risk = faulty / (_MOST_FAULTY * (1 + 2 * good) / 3)
        sound = (risk < 1) & (good > _LEAST_GOOD[showing.kind])
        good *= (1 - faulty) ** _FEAR_OF_A_FAULT
        return cls(list(compress(candidates, sound)), showing.features[sound], good[sound], risk[sound] < _PLAIN)

    def chances(self) -> Iterator[tuple[Candidate, float]]:
        return zip(self.candidates, self.good.tolist(), strict=True)


def chances(showing: Showing) -> tuple[Chances, Chances]:
    """That each is good, and that it is faulty.

    A linear model reads the wording, and boosted trees weigh its verdict with how the judgement uses the words.
    """
    weights, *forests = _grader(showing.kind)
    by_name = np.array([each.weights @ weights[each.buckets] for each in showing.clues])
    by_meaning = np.array([each.meaning for each in showing.clues]) @ weights[BUCKETS:-1]
    rows = np.hstack([by_name + by_meaning + weights[-1], showing.features])
    good, faulty = (1 / (1 + np.exp(-forest.predict(rows))) for forest in forests)
    return good, faulty


@cache
def _grader(kind: str) -> tuple[Numbers, Forest, Forest]:
    """The weights have a column for each grade, and a row for each bucket, each axis of meaning, and the bias."""
    with np.load(MODELS / f"grades_{kind}.npz") as saved:
        weights = saved["weights"].astype(np.float32)
    good, faulty = (Forest.load(MODELS / f"grades_{kind}_{grade}.npz") for grade in ("good", "faulty"))
    return weights, good, faulty
