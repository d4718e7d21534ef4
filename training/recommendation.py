"""Learn reporters' subject headings from judgements' words: ridge regression, cut down to a few hundred dimensions."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from sklearn.preprocessing import normalize

from catchwords.core.recommendation.concordance import Concordance
from catchwords.core.recommendation.subjects import DIMENSIONS, MODEL_FILE, SubjectModel
from catchwords.core.recommendation.terms import Floats, Terms, rows_in, with_pairs
from training.corpora import judgement_of, records

Label = TypeVar("Label", bound=Hashable)
Heading = tuple[str, ...]

DEPTH = 3  # below this, catchwords state one case's issues and are no longer headings
FEATURES = 36_000
FEWEST_USES = 5  # judgements; it also keeps the parties' names out
FEWEST_FILINGS = 2
RIDGE = 0.2
TERM_SHARE = 0.5  # of the dimensions' attention, against whole headings
LEVELS = 15  # on each side of zero; so few compress well, and rank no worse


@dataclass(frozen=True)
class Reported:
    concordance: Concordance
    headings: frozenset[Heading]


def headings_of(catchwords: list[list[str]]) -> frozenset[Heading]:
    chains = [tuple(part.lower() for part in chain) for chain in catchwords if chain]
    return frozenset(chain[:depth] for chain in chains for depth in range(1, DEPTH + 1))


def train(data: Path) -> None:
    reports = records(data / "sg.train.jsonl.xz")
    save(fit([Reported(Concordance.of(judgement_of(one)), headings_of(one["catchwords"])) for one in reports]))


def save(model: SubjectModel) -> None:
    arrays = {name: a.astype(np.float16) if a.dtype.kind == "f" else a for name, a in asdict(model).items()}
    np.savez_compressed(MODEL_FILE, **arrays)


def fit(reports: Sequence[Reported]) -> SubjectModel:
    headings, filed = _indicators([set(report.headings) for report in reports])
    heading_terms, worded = _indicators([_heading_terms(report) for report in reports])
    terms, rarity, weighted = _tf_idf([report.concordance.counts() for report in reports])
    telling = _most_telling(normalize(weighted), filed)
    # Rare labels are scaled up, or the few dimensions would all go to the common ones.
    emphasis = np.concatenate([TERM_SHARE * worded.sum(axis=0) ** -0.25, filed.sum(axis=0) ** -0.25])
    loadings, directions = _reduced_ridge(normalize(weighted[:, telling]), np.hstack([worded, filed]) * emphasis)
    vectors = (directions / emphasis[:, None]).astype(np.float32)
    scales = np.abs(loadings).max(axis=1) / LEVELS
    words, word_rarity = _common([np.unique(report.concordance.terms) for report in reports])
    return SubjectModel(
        words=words,
        word_rarity=word_rarity,
        features=terms[telling],
        feature_rarity=rarity[telling],
        loadings=np.rint(loadings / scales[:, None]).astype(np.int8),
        scales=scales,
        heading_terms=np.array(heading_terms, np.uint32),
        heading_term_vectors=vectors[: len(heading_terms)],
        heading_vectors=vectors[len(heading_terms) :],
        heading_weights=filed.sum(axis=0) ** -0.5,
        heading_parents=np.array([headings.index(heading[:-1] or heading) for heading in headings], np.int16),
    )


def _heading_terms(report: Reported) -> set[int]:
    return {term for heading in report.headings for term in with_pairs(heading[-1]).tolist()}


def _indicators(labelled: Sequence[set[Label]]) -> tuple[list[Label], Floats]:
    uses = Counter(label for labels in labelled for label in labels)
    kept = sorted(label for label, count in uses.items() if count >= FEWEST_FILINGS)  # type: ignore[type-var]
    return kept, np.array([[label in labels for label in kept] for labels in labelled], np.float32)


def _common(used: Sequence[Terms]) -> tuple[Terms, Floats]:
    """The terms that several judgements use, and how rare each is."""
    terms, uses = np.unique(np.concatenate(used), return_counts=True)
    common = uses >= FEWEST_USES
    return terms[common], (1 + np.log(len(used) / uses[common])).astype(np.float32)


def _tf_idf(counted: Sequence[tuple[Terms, Floats]]) -> tuple[Terms, Floats, sparse.csr_matrix]:
    vocabulary, rarity = _common([terms for terms, _ in counted])
    columns, values = [], []
    for terms, counts in counted:
        rows, known = rows_in(vocabulary, terms)
        columns.append(rows[known])
        values.append((1 + np.log(counts[known])) * rarity[rows[known]])
    starts = np.cumsum([0, *map(len, columns)])
    return vocabulary, rarity, sparse.csr_matrix((np.concatenate(values), np.concatenate(columns), starts))


def _most_telling(weighted: sparse.csr_matrix, filed: Floats) -> NDArray[np.intp]:
    """The features that stand out most under some heading."""
    filed = filed[:, filed.sum(axis=0) > FEWEST_FILINGS]
    filings, means = filed.sum(axis=0), np.asarray(weighted.mean(axis=0)).ravel()
    together = (weighted.T @ sparse.csr_matrix(filed)).tocoo()
    excess = (together.data - means[together.row] * filings[together.col]) / np.sqrt(filings[together.col] + 3)
    best = np.zeros(weighted.shape[1], np.float32)
    np.maximum.at(best, together.row, excess)
    return np.sort(np.argsort(-best, kind="stable")[:FEATURES])


def _reduced_ridge(features: sparse.csr_matrix, targets: Floats) -> tuple[Floats, Floats]:
    """From features to the main directions of the predictions, and from those to the targets."""
    dense = features.toarray()
    kernel = dense @ dense.T
    dual = linalg.solve(kernel + RIDGE * np.eye(len(kernel), dtype=np.float32), targets, assume_a="pos")
    fitted = targets - RIDGE * dual
    last = targets.shape[1] - 1
    _, directions = linalg.eigh(fitted.T @ fitted, subset_by_index=(last - DIMENSIONS + 1, last))
    return dense.T @ (dual @ directions), directions
