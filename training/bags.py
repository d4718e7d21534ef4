"""Sentences as the sparse rows that `Terms.scores` multiplies."""

from collections.abc import Iterable
from typing import Any

from scipy import sparse

from catchwords.core.terms import Terms


def bag_matrix(judgements: Iterable[Terms], buckets: int) -> Any:
    rows = []
    for terms in judgements:
        bag, shares = terms.bag(buckets)
        rows.append(sparse.csr_matrix((shares, (bag.owners, bag.codes)), (len(bag.sizes), buckets), "float32"))
    return sparse.vstack(rows, "csr")
