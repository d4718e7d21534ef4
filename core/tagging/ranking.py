"""The two learnt rankers."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from catchwords.core.forest import Forest
from catchwords.core.models import MODELS
from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.features import Features

Ranked = list[tuple[Candidate, float]]
# One ranker knows what Singapore's reporters would write, and so knows nothing of migration or native title.
# The other sees only how a judgement uses a term. This is the second one's share of a heading's score.
_SHARE_OF_THE_TEXT = 0.3
_WORTH_OF_A_WORD = 0.25


@cache
def _forest(name: str) -> Forest:
    return Forest.load(MODELS / f"tags_{name}.npz")


def rank_headings(features: Features, headings: Sequence[Candidate]) -> Ranked:
    if not headings:
        return []
    rows = features.of_headings(headings)
    reported, plain = (_forest(name).predict(rows) for name in ("reported", "headings"))
    return list(_best_first(headings, (1 - _SHARE_OF_THE_TEXT) * reported + _SHARE_OF_THE_TEXT * plain))


def rank_phrases(features: Features, phrases: Sequence[Candidate]) -> Ranked:
    if not phrases:
        return []
    # Other countries' catchwords are longer than Singapore's, and a longer phrase tells a reader more.
    length = np.array([1 + _WORTH_OF_A_WORD * (min(len(phrase.stems), 4) - 2) for phrase in phrases])
    return list(_best_first(phrases, length * _forest("phrases").predict(features.of_phrases(phrases))))


def _best_first(candidates: Sequence[Candidate], scores: NDArray[np.float64]) -> Iterator[tuple[Candidate, float]]:
    for row in np.argsort(-scores, kind="stable"):
        yield candidates[row], float(np.clip(scores[row], 0, 1))
