"""What law reporters' catchwords teach: which words they pick out, and which subjects a text suggests to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from catchwords.core.models import MODELS
from catchwords.core.vectors import normalised

MODEL = MODELS / "reporters.npz"
_OPENING = 200  # stems; a judge says first what the case is about

Numbers = NDArray[np.float32]
Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Reporters:
    """Row 0 stands for every stem that is not listed. A pair of stems is coded as one number."""

    stems: NDArray[np.str_]
    rarity: Numbers  # inverse document frequency
    picked: Numbers  # of the judgements that use a stem, the share that have it in their catchwords
    pairs: NDArray[np.int64]
    pair_rarity: Numbers
    pair_picked: Numbers
    subjects: NDArray[np.str_]  # catchwords that recur, as sorted stems
    subject_share: Numbers
    # A ridge regression of low rank, from a text to the stems and then the subjects of its catchwords.
    encoder: Numbers
    decoder: Numbers
    usual: Numbers

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {stem: row for row, stem in enumerate(self.stems.tolist())}

    @cached_property
    def subject_rows(self) -> dict[frozenset[str], int]:
        return {frozenset(subject.split()): row for row, subject in enumerate(self.subjects.tolist())}

    def rows(self, stems: Sequence[str]) -> Rows:
        return np.array([self._rows.get(stem, 0) for stem in stems], np.intp)

    def pair_rows(self, first: Rows, second: Rows) -> Rows:
        codes = first * len(self.stems) + second
        rows = np.searchsorted(self.pairs, codes) % len(self.pairs)
        return np.where(self.pairs[rows] == codes, rows, 0)

    def expected(self, rows: Rows) -> tuple[Numbers, Numbers]:
        """How likely each stem, and each subject, is to be in the catchwords of a text."""
        chances = self.usual + (profile(rows, self.rarity) @ self.encoder) @ self.decoder
        return chances[: len(self.stems)], chances[len(self.stems) :]


def profile(rows: Rows, rarity: Numbers) -> Numbers:
    """TF-IDF of the whole text, with its opening counted again."""
    counts = np.array([np.bincount(part, minlength=len(rarity)) for part in (rows, rows[:_OPENING])])
    counts[:, 0] = 0
    whole, opening = normalised(np.asarray(np.log1p(counts) * rarity, np.float32))
    return normalised(whole + 0.4 * opening)


@cache
def reporters() -> Reporters:
    with np.load(MODEL) as saved:
        return Reporters(**{name: a.astype(np.float32) if a.dtype == np.float16 else a for name, a in saved.items()})
