"""Our ranking for a whole judgement: the headings that two would share, and the words that set both apart."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from catchwords.core.recommendation.shelf import Block
from catchwords.core.recommendation.signatures import Signatures, key_products, key_table, subject_products
from catchwords.core.recommendation.subjects import subject_model
from catchwords.core.recommendation.terms import Floats

_STRENGTH_EFFECT = 0.6  # 1 would be a cosine, which makes too much of a judgement whose subject is unclear
_SIZE_EFFECT = 0.1  # a long judgement decides more points
_KEYS_WEIGHT = 1.0
_CLOSE_SUBJECT = 0.3
_CLOSE_KEYS = 0.15
_SAMPLE = 2000  # judgements, from which the library's everyday words are told


class Likeness:
    def __init__(self, source: Signatures, library: Sequence[Block]) -> None:
        subject = source["subject"][0] * source["scale"][0]
        self._subject = subject / max(source["strength"][0], 1e-6)
        self._sought = subject_model().sought_by(subject)[None]
        self._own = max(float(self._shared_headings(source)[0]), 1e-3)
        keys, weights = source["keys"][0], source["weights"][0] * source["unit"][0]
        self._plain_keys = key_table(keys, weights)
        weights = weights * _distinctiveness(keys, library)
        self.keys = key_table(keys, weights)
        self.keys /= max(float(key_products(source, self.keys)[0]), 1e-6)

    def features(self, signatures: Signatures) -> tuple[Floats, Floats]:
        """By subject and by key terms; the source itself would have 1 for each."""
        return self._shared_headings(signatures) / self._own, key_products(signatures, self.keys)

    def scores(self, signatures: Signatures) -> Floats:
        subject, keys = self.features(signatures)
        return (subject + _KEYS_WEIGHT * keys) / (1 + _KEYS_WEIGHT)

    def close(self, signatures: Signatures) -> NDArray[np.bool_]:
        cosines = subject_products(signatures, self._subject[None])[:, 0] / np.maximum(signatures["strength"], 1e-6)
        return np.asarray((cosines >= _CLOSE_SUBJECT) | (key_products(signatures, self._plain_keys) >= _CLOSE_KEYS))

    def _shared_headings(self, signatures: Signatures) -> Floats:
        reach = signatures["size"] ** _SIZE_EFFECT / np.maximum(signatures["strength"], 1e-6) ** _STRENGTH_EFFECT
        return np.asarray(subject_products(signatures, self._sought)[:, 0] * reach, np.float32)


def _distinctiveness(keys: NDArray[np.uint16], library: Sequence[Block]) -> Floats:
    """In a library of injury cases, "injury" sets none apart."""
    step = 1 + sum(len(block.rows) for block in library) // _SAMPLE
    sample = np.concatenate([np.zeros((0, len(keys)), np.uint16), *(block.rows["keys"][::step] for block in library)])
    uses = np.bincount(sample.ravel(), minlength=1 << 16)[keys]
    return np.asarray(np.log((len(sample) + 10) / (np.minimum(uses, len(sample)) + 5)), np.float32)
