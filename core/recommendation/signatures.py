"""A kilobyte for each judgement, held in memory: its subject, and the words that set it apart."""

import re

import numpy as np
from numpy.typing import NDArray

from catchwords.core.judgement import Judgement, Kind
from catchwords.core.recommendation.concordance import Concordance, Concordances
from catchwords.core.recommendation.subjects import DIMENSIONS, subject_model
from catchwords.core.recommendation.terms import Floats, Terms, term_of, totals
from catchwords.core.vectors import normalised

Signatures = NDArray[np.void]

KEYS = 256
SIGNATURE = np.dtype(
    [
        ("subject", "i1", DIMENSIONS),
        ("scale", "<f4"),  # of the subject
        ("strength", "<f4"),  # the subject's length: how plainly the judgement falls under known headings
        ("size", "<f4"),  # in terms
        ("keys", "<u2", KEYS),  # half of each term: a rare clash costs less than twice the memory would
        ("weights", "u1", KEYS),
        ("unit", "<f4"),  # of the weights
    ]
)

# Names are left out by their capitals: two cases are not alike for each having a Dr Wong.
_COMMON_WORD = re.compile(r"\b[a-z]{3,}\b")


def signature(judgement: Judgement, concordance: Concordance) -> Signatures:
    """An array of one."""
    made = np.zeros(1, SIGNATURE)
    subject = subject_model().subject(*concordance.counts())
    made["scale"] = scale = np.abs(subject).max(initial=1e-6) / 127
    made["subject"] = np.rint(subject / scale)
    made["strength"], made["size"] = np.linalg.norm(subject), len(concordance.terms)
    terms, weights = key_terms(judgement, concordance)
    made["unit"] = unit = weights.max(initial=1e-6) / 255
    made["keys"][0, : len(terms)] = terms.astype(np.uint16)
    made["weights"][0, : len(terms)] = np.rint(weights / unit)
    return made


def key_terms(judgement: Judgement, concordance: Concordance) -> tuple[Terms, Floats]:
    """The terms that most set its own facts and reasoning apart, best first, with weights of unit length."""
    alone, passages = Concordances([concordance]), np.arange(len(concordance.passages))
    weights = alone.weights(passages) * np.where(alone.are(Kind.TABLE, passages), 0.5, 1)
    terms, counts = totals(concordance.terms, np.repeat(weights, alone.lengths))
    weights = np.log1p(counts) ** 2 * subject_model().rarity(terms) * np.isin(terms, list(common_words(judgement)))
    best = np.argsort(-weights, kind="stable")[: min(KEYS, np.count_nonzero(weights))]
    return terms[best], normalised(weights[best].astype(np.float32))


def common_words(judgement: Judgement) -> dict[int, str]:
    """A word of the judgement for each term that is no name."""
    distinct = dict.fromkeys(_COMMON_WORD.findall(judgement.reasons))
    return {term_of(word): word for word in reversed(distinct)}


def subject_products(signatures: Signatures, vectors: Floats) -> Floats:
    """Each judgement's subject times each vector."""
    return np.asarray(signatures["subject"].astype(np.float32) @ vectors.T * signatures["scale"][:, None], np.float32)


def subject_cosines(signatures: Signatures, subject: Floats) -> Floats:
    products = subject_products(signatures, normalised(subject)[None])[:, 0]
    return np.asarray(products / np.maximum(signatures["strength"], 1e-6), np.float32)


def key_products(signatures: Signatures, table: Floats) -> Floats:
    """Each judgement's key terms times the weights that a table gives them."""
    sums = np.einsum("ij,ij->i", table.take(signatures["keys"]), signatures["weights"].astype(np.float32))
    return np.asarray(sums * signatures["unit"], np.float32)


def key_table(keys: Terms | NDArray[np.uint16], weights: Floats) -> Floats:
    table = np.zeros(1 << 16, np.float32)
    np.maximum.at(table, keys.astype(np.uint16), weights)
    return table
