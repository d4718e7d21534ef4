"""One of the library's tables of vectors, held in memory and kept up with the file."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from catchwords.core.library.index import Bulk, Index
from catchwords.core.recommendation.terms import Floats, Places

_BLOCK = 1024  # judgements: few enough for the processor's cache, and to copy when one is added


@dataclass(frozen=True)
class Block:
    numbers: Places  # of the entries
    starts: Places  # each one's first row
    rows: NDArray[np.void]


@dataclass(frozen=True)
class Ranking:
    numbers: Places
    scores: Floats

    def best(self, count: int) -> "Ranking":
        """Of equals, the one added first."""
        order = np.arange(len(self.scores))
        if count < len(order):
            order = order[self.scores >= np.partition(self.scores, -count)[-count]]
        order = order[np.argsort(-self.scores[order], kind="stable")[:count]]
        return Ranking(self.numbers[order], self.scores[order])

    def among(self, numbers: Places) -> "Ranking":
        kept = np.isin(self.numbers, numbers, kind="table")
        return Ranking(self.numbers[kept], self.scores[kept])


class Shelf:
    def __init__(self, index: Index, table: Bulk, row: np.dtype[np.void]) -> None:
        self._index, self._table, self._row = index, table, row
        self._blocks: list[Block] = []
        self._lock = threading.Lock()

    def blocks(self) -> list[Block]:
        """Only what was added since the last call is read. What was removed stays, so rank `among` those wanted."""
        with self._lock:
            while stored := self._index.after(self._table, self._last_number(), _BLOCK):
                self._append(stored)
            return list(self._blocks)

    def rank(self, score: Callable[[Block], Floats]) -> Ranking:
        blocks = self.blocks()
        numbers = np.concatenate([np.zeros(0, np.intp), *(block.numbers for block in blocks)])
        return Ranking(numbers, np.concatenate([np.zeros(0, np.float32), *map(score, blocks)]))

    def rows(self, numbers: Places) -> NDArray[np.void]:
        """The first row of each of these entries, in order of number."""
        found, numbers = [], np.sort(numbers)
        for block in self.blocks():
            within = numbers[slice(*numbers.searchsorted([block.numbers[0], block.numbers[-1] + 1]))]
            if len(within):
                at = block.numbers.searchsorted(within)
                found.append(block.rows.take(block.starts[at[block.numbers[at] == within]]).tobytes())
        return np.frombuffer(b"".join(found), self._row)

    def _last_number(self) -> int:
        return int(self._blocks[-1].numbers[-1]) if self._blocks else 0

    def _append(self, stored: list[tuple[int, bytes]]) -> None:
        numbers = np.array([number for number, _ in stored], np.intp)
        starts = np.cumsum([0, *(len(value) // self._row.itemsize for _, value in stored[:-1])])
        content = b"".join(value for _, value in stored)
        if self._blocks and len(self._blocks[-1].numbers) < _BLOCK:
            last = self._blocks.pop()
            numbers, starts = np.append(last.numbers, numbers), np.append(last.starts, starts + len(last.rows))
            content = last.rows.tobytes() + content
        self._blocks.append(Block(numbers, starts, np.frombuffer(content, self._row)))
