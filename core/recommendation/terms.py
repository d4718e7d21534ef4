"""Stems as numbers, so that neither the model nor the index holds any text."""

import zlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from catchwords.core.words import stems, words

Terms = NDArray[np.uint32]
Floats = NDArray[np.float32]
Places = NDArray[np.intp]

_MIXER = np.uint32(0x9E3779B1)  # odd, so that the order of a pair counts


@lru_cache(maxsize=200_000)
def term_of(word: str) -> int:
    """Zero for a word that carries no meaning."""
    return next((zlib.crc32(stem.encode()) for stem in stems(word)), 0)


def terms_of(text: str) -> list[int]:
    return list(filter(None, map(term_of, words(text))))


def pairs(terms: Terms) -> Terms:
    """A term for each two neighbours."""
    return (terms[:-1] * _MIXER) ^ terms[1:]


def with_pairs(text: str) -> Terms:
    terms = np.array(terms_of(text), np.uint32)
    return np.concatenate([terms, pairs(terms)])


def fulltext_term(term: int) -> str:
    return f"{term:x}"


def rows_in(vocabulary: Terms, terms: Terms) -> tuple[Places, NDArray[np.bool_]]:
    """Where each term stands in a sorted vocabulary, and whether it is there at all."""
    rows = np.minimum(np.searchsorted(vocabulary, terms), len(vocabulary) - 1)
    return rows, vocabulary[rows] == terms


def totals(terms: Terms, weights: Floats) -> tuple[Terms, Floats]:
    """Each term once, in order, with the sum of its weights."""
    distinct, which = np.unique(terms, return_inverse=True)
    return distinct, np.bincount(which, weights).astype(np.float32)
