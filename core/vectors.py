"""The word2vec vectors, as an array that loads without torch or gensim."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from catchwords.core.models import MODELS
from catchwords.core.words import STOP_WORDS, words

Vectors = NDArray[np.float32]

# Rows are in order of frequency, so by Zipf's law a row's rank says how much its word tells.
_HALF_WEIGHT_RANK = 150


@cache
def word_vectors() -> tuple[dict[str, int], Vectors]:
    """Each word's row, and the rows, centred and of unit length."""
    with np.load(MODELS / "vectors.npz") as saved:
        return {word: row for row, word in enumerate(saved["words"].tolist())}, saved["vectors"].astype(np.float32)


def normalised(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32(1e-9))
    return unit


def embed(texts: Iterable[str]) -> Vectors:
    """One unit vector for each text, in which rarer words weigh more. A text with no known word gets zeros."""
    rows, vectors = word_vectors()
    sums = []
    for text in texts:
        known = np.array([rows[word] for word in words(text) if word in rows and word not in STOP_WORDS], np.intp)
        sums.append((known / (known + _HALF_WEIGHT_RANK)) @ vectors[known])
    return normalised(np.array(sums, np.float32).reshape(-1, vectors.shape[1]))
