"""A judgement's words and word pairs as numbers, so that linear models can score every sentence at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from catchwords.core.judgement import Judgement
from catchwords.core.words import STOP_WORDS, words

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

_ROOT_LETTERS = 7
_MIXER = 0x2F0B4C47
_CODE_BITS = 0xFFFFFFFF


@dataclass(frozen=True)
class Run:
    """Every use of a term, in order. Its code is a hash, so a model made from codes holds nobody's words."""

    codes: Indices
    owners: Indices  # the sentence in which each use stands
    sizes: Indices  # how many uses each sentence has

    def sums(self, values: NDArray[np.generic]) -> Floats:
        """For each sentence, the sum of a value that is given for each use."""
        return np.bincount(self.owners, values.astype(np.float64), len(self.sizes)).astype(np.float64)

    def means(self, values: NDArray[np.generic]) -> Floats:
        return self.sums(values) / np.maximum(self.sizes, 1)

    def repeats(self) -> list[Floats]:
        """How often each sentence's terms recur, and how many of those that recur it is the first or last to use."""
        _, first, kinds, counts = np.unique(self.codes, return_index=True, return_inverse=True, return_counts=True)
        uses, last = np.arange(len(kinds)), np.zeros(len(first), np.intp)
        np.maximum.at(last, kinds, uses)
        recurs = counts[kinds] > 1
        ends = [self.means(recurs & (end[kinds] == uses)) for end in (first, last)]
        return [self.means(np.log(counts[kinds])), *ends, self.means(recurs), self.means(counts[kinds] > 4)]


@dataclass(frozen=True)
class Terms:
    words: Run
    pairs: Run
    pair_starts: Indices  # where each pair's first word stands in `words`
    telling: Flags  # for each of `words`, that it is no stop word

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Terms":
        split = [words(text) for text in texts]
        sizes = np.array([len(sentence) for sentence in split], np.intp)
        codes = np.fromiter(map(_code, chain.from_iterable(split)), np.intp)
        owners = np.repeat(np.arange(len(split)), sizes)
        starts = np.flatnonzero(owners[1:] == owners[:-1])
        pair_codes = (codes[starts] * _MIXER >> 7) + codes[starts + 1] & _CODE_BITS
        pairs = Run(pair_codes, owners[starts], np.maximum(sizes - 1, 0))
        return cls(Run(codes, owners, sizes), pairs, starts, (codes & 1).astype(bool))

    def bag(self, buckets: int) -> tuple[Run, Floats]:
        """Words and pairs together, folded into a model's buckets, and the weight of each use."""
        codes = np.concatenate([self.words.codes, self.pairs.codes])
        owners = np.concatenate([self.words.owners, self.pairs.owners])
        sizes = self.words.sizes + self.pairs.sizes
        return Run((codes >> 1) % buckets, owners, sizes), 1 / np.sqrt(sizes[owners])

    def scores(self, weights: NDArray[np.floating]) -> Floats:
        """Each sentence's score under a linear model that has one weight for each bucket."""
        bag, shares = self.bag(len(weights))
        return bag.sums(weights[bag.codes] * shares)


@lru_cache(maxsize=4)
def terms_of(judgement: Judgement) -> Terms:
    return Terms.of(sentence.text for sentence in judgement.sentences)


def one_hot(values: Sequence[str | None], kinds: Iterable[str]) -> Flags:
    """A row for each sentence's value, and a column for each kind."""
    flags: Flags = np.equal.outer(np.array(values, object), list(kinds))
    return flags


def nearby(values: Floats, reach: int) -> Floats:
    """The mean of each sentence's value and its neighbours', the nearer weighing more."""
    window = reach + 1.0 - np.abs(np.arange(-reach, reach + 1))
    totals, weights = (np.convolve(each, window)[reach:-reach] for each in (values, np.ones(len(values))))
    return (totals / weights).astype(np.float64)


@lru_cache(maxsize=100_000)
def _code(word: str) -> int:
    """Odd for a telling word. Cutting a word short stands in for a stemmer, which takes a second to import."""
    if word in STOP_WORDS:
        return crc32(word.encode()) & ~1
    return crc32(word.removesuffix("s")[:_ROOT_LETTERS].encode()) | 1
