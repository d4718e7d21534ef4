"""The turns of phrase that other judgements share with one: "reasonable apprehension", "wet floor"."""

from collections.abc import Sequence

import numpy as np

from catchwords.core.recommendation.concordance import Concordance
from catchwords.core.recommendation.subjects import subject_model
from catchwords.core.recommendation.terms import Floats, pairs

_SLOTS = 1 << 18  # in the table that finds a pair's row; the few pairs that clash in it are lost
_PADDING = 50  # terms, so that a judgement of a few lines gains little from its shortness


def shared_phrasing(source: Concordance, keys: Floats, texts: Sequence[Concordance]) -> Floats:
    """For each of the texts; the source itself would have 1. A pair of terms counts as far as either is a key."""
    rarity, keyed = subject_model().rarity(source.terms), keys[source.terms.astype(np.uint16)]
    worth = (rarity[:-1] + rarity[1:]) * np.maximum(keyed[:-1], keyed[1:])
    sought, firsts, counts = np.unique(pairs(source.terms)[worth > 0], return_index=True, return_counts=True)
    if not len(sought):
        return np.zeros(len(texts), np.float32)
    weights = worth[worth > 0][firsts] * np.log1p(counts, dtype=np.float32)
    table = np.zeros(_SLOTS, np.int32)
    table[sought % _SLOTS] = np.arange(len(sought))

    def shared(text: Concordance) -> float:
        theirs = pairs(text.terms)
        rows = table.take(theirs % _SLOTS)
        uses = np.bincount(rows[sought.take(rows) == theirs], minlength=len(sought))
        return float(weights @ np.log1p(uses, dtype=np.float32) / np.sqrt(len(text.terms) + _PADDING))

    return np.array(list(map(shared, texts)), np.float32) / np.float32(shared(source))
