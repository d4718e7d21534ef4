"""What a law reporter would file a judgement under, as a short vector learnt from reporters' headings."""

from dataclasses import dataclass, fields
from functools import cache

import numpy as np
from numpy.typing import NDArray

from catchwords.core.models import MODELS
from catchwords.core.recommendation.terms import Floats, Terms, rows_in, with_pairs
from catchwords.core.vectors import normalised

MODEL_FILE = MODELS / "recommendation.npz"
DIMENSIONS = 384

_RAREST = 7.0  # what a word tells that the training judgements hardly use
_LIKELY_PARENT = 0.35  # a subheading gains where the chance of its parent is higher than this, and loses where lower


@dataclass(frozen=True)
class SubjectModel:
    words: Terms
    word_rarity: Floats
    features: Terms  # the terms and pairs that tell subjects apart
    feature_rarity: Floats
    loadings: NDArray[np.int8]  # a row for each feature, to be multiplied by its scale
    scales: Floats
    heading_terms: Terms
    heading_term_vectors: Floats  # times a subject vector, the chance that the term is in the judgement's headings
    heading_vectors: Floats  # likewise for whole headings
    heading_weights: Floats  # a rare heading in common says more
    heading_parents: NDArray[np.int16]  # the row of the heading above each; a top heading has its own

    def rarity(self, terms: Terms) -> Floats:
        rows, known = rows_in(self.words, terms)
        return np.where(known, np.minimum(self.word_rarity[rows], _RAREST), _RAREST).astype(np.float32)

    def subject(self, terms: Terms, counts: Floats) -> Floats:
        rows, known = rows_in(self.features, terms)
        rows = rows[known]
        weights = normalised((1 + np.log(counts[known])) * self.feature_rarity[rows])
        return np.asarray((weights * self.scales[rows]) @ self.loadings[rows], np.float32)

    def as_heading(self, phrase: str) -> tuple[Floats, float]:
        """A vector for each of the phrase's terms that headings use, and the share of its terms that they use."""
        rows, known = rows_in(self.heading_terms, with_pairs(phrase))
        return self.heading_term_vectors[rows[known]], float(known.sum() / max(len(known), 1))

    def headings(self, subjects: Floats) -> Floats:
        """For each subject vector, the chance of each heading. An estimate may stray a little outside 0 to 1."""
        chances = subjects @ self.heading_vectors.T
        support = (np.clip(chances[:, self.heading_parents], 0.02, 1) / _LIKELY_PARENT) ** 0.25
        is_top = self.heading_parents == np.arange(len(self.heading_parents))
        return np.asarray(chances * np.where(is_top, 1, support), np.float32)


@cache
def subject_model() -> SubjectModel:
    with np.load(MODEL_FILE) as saved:
        arrays = [saved[field.name] for field in fields(SubjectModel)]
    return SubjectModel(*(array.astype(np.float32) if array.dtype == np.float16 else array for array in arrays))
