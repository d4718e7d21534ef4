"""Learn which sentences state a judgement's result. Those that do are labelled R."""

from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from catchwords.core.brief.likely_result import MODEL, signs
from catchwords.core.terms import Terms
from training.bags import bag_matrix
from training.corpora import judgements
from training.labelled import located, read_labels

BUCKETS = 2**17


def train(data: Path) -> None:
    labels = read_labels("results")
    terms, rows, answers = [], [], list[bool]()
    for name, case in judgements(data, set(labels)):
        labelled = located(case, labels[name])
        terms.append(Terms.of(case.sentences[at].text for at in labelled))
        rows.append(signs(case, list(labelled)))
        answers += map(bool, labelled.values())
    # Every sentence has one force or another, and so their weights serve as the bias.
    model = LogisticRegression(C=10, solver="liblinear", fit_intercept=False, random_state=0)
    weights = model.fit(sparse.hstack([bag_matrix(terms, BUCKETS), np.vstack(rows)]), answers).coef_[0]
    np.savez_compressed(MODEL, words=weights[:BUCKETS].astype(np.float16), signs=weights[BUCKETS:])
