"""What a sentence would add to a summary: the word pairs that a court's own summary is expected to share with it."""

import numpy as np

from catchwords.core.forest import Forest
from catchwords.core.summary.salience import Habits, Outline, looked_up
from catchwords.core.terms import Floats, Indices

SHORTLIST_WORDS = 3000  # only the most salient sentences are looked at pair by pair
_SALIENCE_WEIGHT = 0.25  # summaries copy whole sentences, which a sum over pairs cannot see


def earlier_uses(keys: Indices) -> Indices:
    """For each key, how many times it has come before."""
    order = np.argsort(keys, kind="stable")
    counts = np.empty(len(keys), np.intp)
    counts[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return counts


def pair_features(outline: Outline, habits: Habits, salience: Floats, uses: Indices) -> Floats:
    """A row for each of the given uses of a pair. A pair's second use asks whether a summary would have it twice."""
    terms, pairs = outline.terms, outline.terms.pairs
    _, first, kinds = np.unique(pairs.codes, return_index=True, return_inverse=True)
    held = salience[pairs.owners].clip(0)
    best = np.zeros(len(first))
    np.maximum.at(best, kinds, held)
    counts, weighted = np.bincount(kinds), np.bincount(kinds, held**3)
    of_pair = [counts, np.bincount(kinds, outline.leading[pairs.owners]), weighted, best, first]
    of_pair.append(np.bincount(kinds, held) / counts)
    word_kinds = np.unique(terms.words.codes, return_inverse=True)[1]
    word_weight = np.bincount(word_kinds, salience[terms.words.owners].clip(0) ** 3)[word_kinds]
    of_word = [word_weight, looked_up(habits.words, terms.words), looked_up(habits.spread, terms.words)]
    starts, nth = terms.pair_starts[uses], earlier_uses(kinds[uses]) + 1
    return np.column_stack(
        [
            *(column[kinds[uses]] for column in of_pair),
            *(pick(column[starts], column[starts + 1]) for column in of_word for pick in (np.minimum, np.maximum)),
            looked_up(habits.pairs, pairs)[uses],
            nth,
            weighted[kinds[uses]] / nth,
            np.full(len(uses), len(kinds)),
        ]
    )


class Coverage:
    """The worth of each shortlisted sentence, which falls as the summary comes to say the same things."""

    def __init__(self, outline: Outline, habits: Habits, salience: Floats, forest: Forest, shortlist: Indices) -> None:
        pairs = outline.terms.pairs
        uses = np.flatnonzero(np.isin(pairs.owners, shortlist))
        chances = 1 / (1 + np.exp(-forest.predict(pair_features(outline, habits, salience, uses))))
        self._sizes = outline.terms.words.sizes
        self._salience: Floats = salience.clip(0.01) ** _SALIENCE_WEIGHT
        self._owners = pairs.owners[uses]
        _, self._kinds, counts = np.unique(pairs.codes[uses], return_inverse=True, return_counts=True)
        self._chances = chances[np.argsort(self._kinds, kind="stable")]  # each pair's first use, second use...
        self._next = np.cumsum(counts) - counts
        self._unsaid = self._next.copy()
        self._repeats = earlier_uses(self._owners * len(counts) + self._kinds)

    def worth(self) -> Floats:
        """For each sentence of the judgement, the pairs that it is expected to add for each of its words."""
        chances = self._chances.take(self._next[self._kinds] + self._repeats, mode="clip")
        expected = np.bincount(self._owners, chances, len(self._sizes)).astype(np.float64)
        return (expected + 1e-9) / np.maximum(self._sizes, 1) * self._salience

    def novelty(self) -> Floats:
        """For each sentence, the share of its pairs that the summary does not have yet."""
        new = np.bincount(self._owners, (self._next == self._unsaid)[self._kinds], len(self._sizes))
        return (new + 1) / np.maximum(self._sizes, 1)

    def take(self, index: int) -> None:
        np.add.at(self._next, self._kinds[self._owners == index], 1)
