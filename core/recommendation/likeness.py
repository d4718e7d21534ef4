"""Our ranking for a whole judgement: the headings that two would share, and the words that set both apart."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from catchwords.core.recommendation.signatures import (
    Signatures,
    key_products,
    key_table,
    subject_cosines,
    subject_products,
)
from catchwords.core.recommendation.subjects import subject_model
from catchwords.core.recommendation.terms import Floats

_SHARPNESS = 1.5  # a judgement's likeliest headings count for more than the many that are just possible
_STRENGTH_EFFECT = 0.7  # 1 would be a cosine, which makes too much of a judgement whose subject is unclear
_SIZE_EFFECT = 0.05  # a long judgement decides more points
_KEYS_WEIGHT = 0.4
_SAME_SUBJECT = 0.5  # these three are cosines
_CLOSE_SUBJECT = 0.15
_CLOSE_KEYS = 0.2


class Likeness:
    """`sample` stands for the library: what most of its judgements have in common makes no two of them alike."""

    def __init__(self, source: Signatures, sample: Signatures) -> None:
        self._subject = source["subject"][0] * source["scale"][0]
        self._source, model = source, subject_model()
        self._sought = np.clip(model.headings(self._subject[None])[0], 0, 1) ** _SHARPNESS * model.heading_weights
        self._roughly_sought = (self._sought @ model.heading_vectors)[None]
        self._ceiling = _ceiling(subject_cosines(sample, self._subject))
        keys, weights = source["keys"][0], source["weights"][0] * source["unit"][0]
        self._plain_keys = key_table(keys, weights)
        self.keys = key_table(keys, weights * _distinctiveness(keys, sample))
        self.keys /= max(float(key_products(source, self.keys)[0]), 1e-6)

    def glance(self, signatures: Signatures) -> Floats:
        """A rough score, quick enough for the whole library."""
        return self._blend(signatures, lambda some: subject_products(some, self._roughly_sought)[:, 0] * _reach(some))

    def scores(self, signatures: Signatures) -> Floats:
        """The source itself would have 1."""
        return self._blend(signatures, self._shared_headings)

    def close(self, signatures: Signatures) -> NDArray[np.bool_]:
        by_keys = key_products(signatures, self._plain_keys) >= _CLOSE_KEYS
        return np.asarray(by_keys | (subject_cosines(signatures, self._subject) >= _CLOSE_SUBJECT))

    def _shared_headings(self, signatures: Signatures) -> Floats:
        headings = subject_model().headings(signatures["subject"] * signatures["scale"][:, None])
        return np.asarray(headings @ self._sought * _reach(signatures), np.float32)

    def _blend(self, signatures: Signatures, shared: Callable[[Signatures], Floats]) -> Floats:
        subject = self._levelled(shared(signatures) / max(float(shared(self._source)[0]), 1e-3))
        keys = key_products(signatures, self.keys)
        return np.asarray((subject + _KEYS_WEIGHT * keys) / (self._levelled(1) + _KEYS_WEIGHT))

    def _levelled(self, shared: Floats | float) -> Floats:
        return np.asarray(self._ceiling * np.tanh(shared / self._ceiling), np.float32)


def _reach(signatures: Signatures) -> Floats:
    return np.asarray(signatures["size"] ** _SIZE_EFFECT / np.maximum(signatures["strength"], 1e-6) ** _STRENGTH_EFFECT)


def _ceiling(cosines: Floats) -> float:
    """The most that the subject may count for. Among injury cases alone it is low, and the facts decide."""
    crowd = max(int((cosines >= _SAME_SUBJECT).sum()) - 1, 0) / max(len(cosines), 1)
    return float(0.35 + 2 / (1 + 20 * crowd) ** 2)


def _distinctiveness(keys: NDArray[np.uint16], sample: Signatures) -> Floats:
    uses = np.bincount(sample["keys"].ravel(), minlength=1 << 16)[keys]
    return np.asarray(np.log((len(sample) + 10) / (np.minimum(uses, len(sample)) + 5)), np.float32)
