"""Gradient-boosted trees, kept as arrays and evaluated without scikit-learn."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

_ROWS_AT_ONCE = 256  # keeps the working arrays within the processor's cache


@dataclass(frozen=True)
class Forest:
    """The nodes of all the trees, end to end. A right child follows its sibling, and a leaf leads to itself."""

    roots: NDArray[np.intp]
    feature: NDArray[np.intp]
    threshold: NDArray[np.float64]
    left: NDArray[np.intp]
    value: NDArray[np.float64]
    baseline: float
    depth: int

    @classmethod
    def load(cls, path: Path) -> "Forest":
        with np.load(path) as saved:
            roots, feature, left = (saved[name].astype(np.intp) for name in ("roots", "feature", "left"))
            return cls(
                roots, feature, saved["threshold"], left, saved["value"], float(saved["baseline"]), int(saved["depth"])
            )

    def predict(self, features: ArrayLike) -> NDArray[np.float64]:
        """A regressor's prediction or a binary classifier's log-odds, for each row. No feature may be missing."""
        rows = np.asarray(features, np.float64)
        parts = [self._sums(rows[first : first + _ROWS_AT_ONCE]) for first in range(0, len(rows), _ROWS_AT_ONCE)]
        return self.baseline + np.concatenate([np.zeros(0), *parts])

    def _sums(self, rows: NDArray[np.float64]) -> NDArray[np.float64]:
        cells, row_starts = rows.ravel(), np.arange(len(rows))[:, None] * rows.shape[1]
        nodes = np.broadcast_to(self.roots, (len(rows), len(self.roots)))
        for _ in range(self.depth):
            goes_right = cells.take(row_starts + self.feature.take(nodes)) > self.threshold.take(nodes)
            nodes = self.left.take(nodes) + goes_right
        sums: NDArray[np.float64] = self.value.take(nodes).sum(axis=1)
        return sums
