"""Our ranking for tags or a description: the headings that a judgement would be filed under, and what it says."""

from collections.abc import Sequence

import numpy as np

from catchwords.core.recommendation.evidence import Evidence
from catchwords.core.recommendation.signatures import Signatures, key_products, key_table, subject_products
from catchwords.core.recommendation.subjects import subject_model
from catchwords.core.recommendation.terms import Floats
from catchwords.core.recommendation.wording import STATED, Wording

HINTED = 0.3  # the coverage that will do for a judgement that is likely to be filed under the phrase

_NOISE = 0.03  # a smaller chance of a heading means nothing
_LIKELY = 0.55  # on the scale of `filing`: a chance of about one in five
_ANSWERED = 0.3  # the share of what was asked that a match must answer
_KEYS_WEIGHT = 1.0
_WEIGHTS = {"filing": 0.3, "least filing": 0.44, "scattered": 0.06, "whole": 0.2, "answered": 0.04}


class Search:
    def __init__(self, wordings: Sequence[Wording]) -> None:
        weights = np.array([wording.weight for wording in wordings], np.float32)
        self.wordings, self.shares = wordings, weights / weights.sum()
        vectors, known = zip(*(subject_model().as_heading(wording.phrase) for wording in wordings), strict=True)
        self._vectors, self._bounds = np.concatenate(vectors), np.cumsum([0, *map(len, vectors)])
        # "Sick leave" is no heading, and must not be taken for "leave to appeal".
        self._trust = np.array(known, np.float32) ** 3
        self._keys = self._key_table()

    def glance(self, signatures: Signatures) -> Floats:
        """A rough score, quick enough for the whole library."""
        keys = key_products(signatures, self._keys)
        return sum(_WEIGHTS[name] * value for name, value in self._filed(signatures).items()) + _KEYS_WEIGHT * keys

    def features(self, signatures: Signatures, evidence: Sequence[Evidence]) -> dict[str, Floats]:
        """Each is from 0 to 1."""
        return self._filed(signatures) | {
            "scattered": self.shares @ [one.scattered for one in evidence],
            "whole": self.shares @ [one.whole for one in evidence],
            "answered": self.shares @ [one.best >= STATED for one in evidence],
        }

    def scores(self, signatures: Signatures, evidence: Sequence[Evidence]) -> Floats:
        """From 0 to 1, where 1 is the most that any judgement could score for this question."""
        most = {"filing": self._trust.mean(), "least filing": self._trust.max()}
        weighted = [_WEIGHTS[name] * value for name, value in self.features(signatures, evidence).items()]
        return np.asarray(np.sum(weighted, axis=0) / sum(w * most.get(name, 1) for name, w in _WEIGHTS.items()))

    def close(self, signatures: Signatures, evidence: Sequence[Evidence]) -> Floats:
        """For each phrase and judgement, the coverage that a reason needs: infinite, for one that is no match."""
        best, likely = np.array([one.best for one in evidence]), self._filing(signatures)[1] >= _LIKELY
        needed = np.where(likely & (best < STATED), HINTED, STATED)
        answered = self.shares @ ((best >= needed) | likely) >= _ANSWERED
        return np.where(answered & (best >= needed).any(axis=0), needed, np.inf).astype(np.float32)

    def _filed(self, signatures: Signatures) -> dict[str, Floats]:
        mean, least = self._filing(signatures)
        doubt = 1 - self._trust[:, None]
        return {"filing": mean.mean(axis=0), "least filing": (least + doubt).min(axis=0) - doubt.min()}

    def _filing(self, signatures: Signatures) -> tuple[Floats, Floats]:
        """For each phrase and judgement: the mean and least log chance that its headings have the phrase's terms."""
        chances = np.clip(np.ascontiguousarray(subject_products(signatures, self._vectors).T), 0, 1)
        scaled = np.log1p(chances / _NOISE) / np.float32(np.log1p(1 / _NOISE))
        mean, least = np.zeros((2, len(self.wordings), len(signatures)), np.float32)
        for phrase in np.flatnonzero(self._trust):
            terms = self._trust[phrase] * scaled[self._bounds[phrase] : self._bounds[phrase + 1]]
            mean[phrase], least[phrase] = terms.mean(axis=0), terms.min(axis=0)
        return mean, least

    def _key_table(self) -> Floats:
        terms: list[int] = []
        weights: list[float] = []
        for wording, share in zip(self.wordings, self.shares, strict=True):
            for variant in wording.variants:
                covered = wording.shares[variant.covers.start : variant.covers.stop].sum()
                terms += variant.terms
                weights += [float(share * covered) * variant.strength**4 / len(variant.terms)] * len(variant.terms)
        return key_table(np.array(terms, np.uint32), np.array(weights, np.float32))
