"""Our ranking for a whole judgement: the headings that two would share, and the words that set both apart."""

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

_STRENGTH_EFFECT = 0.6  # 1 would be a cosine, which makes too much of a judgement whose subject is unclear
_SIZE_EFFECT = 0.1  # a long judgement decides more points
_KEYS_WEIGHT = 0.4
_SAME_SUBJECT = 0.5  # these three are cosines
_CLOSE_SUBJECT = 0.18
_CLOSE_KEYS = 0.2


class Likeness:
    """`sample` stands for the library: what most of its judgements have in common makes no two of them alike."""

    def __init__(self, source: Signatures, sample: Signatures) -> None:
        self._subject = source["subject"][0] * source["scale"][0]
        self._sought = subject_model().sought_by(self._subject)[None]
        self._own = max(float(self._shared_headings(source)[0]), 1e-3)
        self._ceiling = _ceiling(subject_cosines(sample, self._subject))
        keys, weights = source["keys"][0], source["weights"][0] * source["unit"][0]
        self._plain_keys = key_table(keys, weights)
        self.keys = key_table(keys, weights * _distinctiveness(keys, sample))
        self.keys /= max(float(key_products(source, self.keys)[0]), 1e-6)

    def scores(self, signatures: Signatures) -> Floats:
        """The source itself would have 1."""
        subject = self._levelled(self._shared_headings(signatures) / self._own)
        keys = key_products(signatures, self.keys)
        return np.asarray((subject + _KEYS_WEIGHT * keys) / (self._levelled(1) + _KEYS_WEIGHT))

    def close(self, signatures: Signatures) -> NDArray[np.bool_]:
        by_keys = key_products(signatures, self._plain_keys) >= _CLOSE_KEYS
        return np.asarray(by_keys | (subject_cosines(signatures, self._subject) >= _CLOSE_SUBJECT))

    def _shared_headings(self, signatures: Signatures) -> Floats:
        reach = signatures["size"] ** _SIZE_EFFECT / np.maximum(signatures["strength"], 1e-6) ** _STRENGTH_EFFECT
        return np.asarray(subject_products(signatures, self._sought)[:, 0] * reach, np.float32)

    def _levelled(self, shared: Floats | float) -> Floats:
        return np.asarray(self._ceiling * np.tanh(shared / self._ceiling), np.float32)


def _ceiling(cosines: Floats) -> float:
    """The most that the subject may count for. Among injury cases alone it is low, and the facts decide."""
    crowd = max(int((cosines >= _SAME_SUBJECT).sum()) - 1, 0) / max(len(cosines), 1)
    return float(0.35 + 2 / (1 + 20 * crowd) ** 2)


def _distinctiveness(keys: NDArray[np.uint16], sample: Signatures) -> Floats:
    uses = np.bincount(sample["keys"].ravel(), minlength=1 << 16)[keys]
    return np.asarray(np.log((len(sample) + 10) / (np.minimum(uses, len(sample)) + 5)), np.float32)
