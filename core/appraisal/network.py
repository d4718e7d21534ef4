"""A small neural network, kept as arrays and run without torch. `training/network.py` has the form that learns."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from catchwords.core.appraisal.signs import Signs
from catchwords.core.terms import Floats
from catchwords.core.vectors import Vectors

_SENTENCES_AT_ONCE = 200  # bounds the memory that a long judgement takes


@dataclass(frozen=True)
class Network:
    """Each layer is a matrix whose last row is its bias."""

    words: Vectors
    capital: Vectors
    triples: Vectors  # reads each word with its neighbours
    sentence: Vectors
    arriving: Vectors  # this and the next are a gated recurrent unit for each direction
    carried: Vectors
    sources: Vectors
    alone: Vectors
    merits: Vectors

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as saved:
            return cls(**{name: array.astype(np.float32) for name, array in saved.items()})

    def read(self, signs: Signs) -> tuple[Floats, Floats]:
        """For each sentence, the chance of each source, which its neighbours bear on, and of each merit."""
        parts = np.array_split(np.arange(len(signs.sizes)), 1 + len(signs.sizes) // _SENTENCES_AT_ONCE)
        wording = np.vstack([self._wording(signs.only(part)) for part in parts])
        seen = np.hstack([wording, signs.layout.astype(np.float32)])
        own = _layer(seen, self.sentence).clip(0)
        odds = np.exp(_layer(own + self._in_context(own), self.sources).astype(np.float64))
        merits = _sigmoid(_layer(_layer(seen, self.alone).clip(0), self.merits))
        return odds / odds.sum(axis=1, keepdims=True), merits.astype(np.float64)

    def _wording(self, signs: Signs) -> Vectors:
        words = self.words[signs.tokens >> 1] + self.capital[signs.tokens & 1]
        triples = np.hstack([np.roll(words, step, axis=0) for step in (1, 0, -1)])
        starts = np.cumsum(signs.sizes) - signs.sizes
        # One at a time is several times faster than `np.maximum.reduceat`.
        strongest = np.array([each.max(axis=0) for each in np.split(triples @ self.triples[:-1], starts[1:])])
        wording: Vectors = (strongest + self.triples[-1]).clip(0)
        return wording

    def _in_context(self, own: Vectors) -> Vectors:
        arriving = np.stack([_layer(own, self.arriving[0]), _layer(own[::-1], self.arriving[1])], axis=1)[:, :, None]
        weights, bias, size = self.carried[:, :-1], self.carried[:, -1:], own.shape[1] // 2
        states = np.zeros((len(own) + 1, 2, 1, size), np.float32)
        for at, new in enumerate(arriving):
            old = states[at] @ weights + bias
            gates = _sigmoid(new[..., : 2 * size] + old[..., : 2 * size])
            fresh = np.tanh(new[..., 2 * size :] + gates[..., :size] * old[..., 2 * size :])
            states[at + 1] = fresh + gates[..., size:] * (states[at] - fresh)
        return np.hstack([states[1:, 0, 0], states[:0:-1, 1, 0]])


def _layer(rows: Vectors, layer: Vectors) -> Vectors:
    sums: Vectors = rows @ layer[:-1] + layer[-1]
    return sums


def _sigmoid(odds: Vectors) -> Vectors:
    return np.asarray((1 + np.tanh(odds / 2)) / 2, np.float32)
