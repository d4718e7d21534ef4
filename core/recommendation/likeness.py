"""Our ranking for a whole judgement: the headings that two would share, and the wording that sets both apart."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from catchwords.core.recommendation.concordance import Concordance
from catchwords.core.recommendation.phrasing import shared_phrasing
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
_PLAIN_SUBJECT = 0.55  # the usual strength of a subject like those that the model learnt from
_DOUBT = 5  # how steeply a weaker subject gives way to the words, as it must in another country or field of law
_GLANCE_KEYS_WEIGHT = 0.4  # at a glance they stand in for the phrasing too
_KEYS_WEIGHT = 0.1
_PHRASING_WEIGHT = 1.0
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
        self._trust = min(float(source["strength"][0]) / _PLAIN_SUBJECT, 1) ** _DOUBT
        distinctiveness = _distinctiveness(keys, sample)
        self._plain_keys = key_table(keys, weights)
        self._distinctive_keys = key_table(keys, distinctiveness * (weights > 0))
        self.keys = key_table(keys, weights * distinctiveness)
        self.keys /= max(float(key_products(source, self.keys)[0]), 1e-6)

    def glance(self, signatures: Signatures) -> Floats:
        """A rough score, quick enough for the whole library."""
        subject = self._same_subject(signatures, self._roughly_shared_headings)
        return np.asarray(subject + _GLANCE_KEYS_WEIGHT * key_products(signatures, self.keys))

    def scores(self, signatures: Signatures, source: Concordance, texts: Sequence[Concordance]) -> Floats:
        """The source itself would have 1."""
        subject = self._same_subject(signatures, self._shared_headings)
        keys = _KEYS_WEIGHT * key_products(signatures, self.keys)
        phrasing = _PHRASING_WEIGHT * shared_phrasing(source, self._distinctive_keys, texts)
        return np.asarray((subject + keys + phrasing) / (self._levelled(1) + _KEYS_WEIGHT + _PHRASING_WEIGHT))

    def close(self, signatures: Signatures) -> NDArray[np.bool_]:
        by_keys = key_products(signatures, self._plain_keys) >= _CLOSE_KEYS
        return np.asarray(by_keys | (subject_cosines(signatures, self._subject) >= _CLOSE_SUBJECT))

    def _shared_headings(self, signatures: Signatures) -> Floats:
        headings = subject_model().headings(signatures["subject"] * signatures["scale"][:, None])
        return np.asarray(headings @ self._sought * _reach(signatures), np.float32)

    def _roughly_shared_headings(self, signatures: Signatures) -> Floats:
        return subject_products(signatures, self._roughly_sought)[:, 0] * _reach(signatures)

    def _same_subject(self, signatures: Signatures, shared: Callable[[Signatures], Floats]) -> Floats:
        return self._levelled(shared(signatures) / max(float(shared(self._source)[0]), 1e-3))

    def _levelled(self, shared: Floats | float) -> Floats:
        return np.asarray(self._trust * self._ceiling * np.tanh(shared / self._ceiling), np.float32)


def _reach(signatures: Signatures) -> Floats:
    return np.asarray(signatures["size"] ** _SIZE_EFFECT / np.maximum(signatures["strength"], 1e-6) ** _STRENGTH_EFFECT)


def _ceiling(cosines: Floats) -> float:
    """The most that the subject may count for. Among injury cases alone it is low, and the facts decide."""
    crowd = max(int((cosines >= _SAME_SUBJECT).sum()) - 1, 0) / max(len(cosines), 1)
    return float(0.35 + 2 / (1 + 20 * crowd) ** 2)


def _distinctiveness(keys: NDArray[np.uint16], sample: Signatures) -> Floats:
    uses = np.bincount(sample["keys"].ravel(), minlength=1 << 16)[keys]
    return np.asarray(np.log((len(sample) + 10) / (np.minimum(uses, len(sample)) + 5)), np.float32)
