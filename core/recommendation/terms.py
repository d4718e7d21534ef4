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

# A stemmer makes one word of "limitation" and "limited", or of "probate" and "probation". These keep their own sense.
_TERMS_OF_ART = frozenset(
    """appropriation commission competition composition consideration conversion customs damages dependant dependency
    direction execution goods importation integrity limitation objection organ particulars premises probation
    proceedings publication severance succession university wills""".split()  # noqa: SIM905
)


@lru_cache(maxsize=200_000)
def term_of(word: str) -> int:
    """Zero for a word that carries no meaning."""
    for form in (word.removesuffix("s"), word):
        if form in _TERMS_OF_ART:
            return zlib.crc32(form.upper().encode())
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
