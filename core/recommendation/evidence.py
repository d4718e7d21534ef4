"""How far each passage of some judgements states each phrase that was asked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from catchwords.core.recommendation.concordance import Concordances
from catchwords.core.recommendation.terms import Floats, Places
from catchwords.core.recommendation.wording import Variant, Wording

_USUAL_TERMS = 3800  # in a judgement
_LENGTH_EFFECT = 0.75  # BM25's b
_HALF_CONVINCED_BY_WORDS = 6.0  # BM25's k1: high, since a case that turns on a point returns to it often
_HALF_CONVINCED_BY_PHRASES = 3.0


@dataclass(frozen=True)
class Evidence:
    wording: Wording
    coverage: Floats  # for each passage, from 0 to 1
    best: Floats  # for each judgement: the coverage of its best passage,
    scattered: Floats  # how much it uses the phrase's words, from 0 to 1,
    whole: Floats  # and how much it uses the phrase


def gather(wordings: Sequence[Wording], texts: Concordances) -> list[Evidence]:
    uses = texts.uses({term for wording in wordings for variant in wording.variants for term in variant.terms})
    return [_evidence(wording, uses, texts) for wording in wordings]


def _evidence(wording: Wording, uses: dict[int, tuple[Places, Places]], texts: Concordances) -> Evidence:
    said = np.zeros((len(wording.terms), len(texts.lengths)), np.float32)
    for variant in wording.variants:
        if all(term in uses for term in variant.terms) and len(passages := _passages_saying(variant, uses)):
            for word in variant.covers:
                said[word, passages] = np.maximum(said[word, passages], variant.strength)
    coverage = wording.shares @ said
    passages = np.flatnonzero(coverage)
    owners, covered, weights = texts.owners[passages], coverage[passages], texts.weights(passages)
    length = 1 - _LENGTH_EFFECT + _LENGTH_EFFECT * texts.sizes / _USUAL_TERMS

    def conviction(strengths: Floats, half: float) -> Floats:
        amount = np.bincount(owners, strengths * weights, len(length))
        return np.asarray(amount / (amount + half * length), np.float32)

    best = np.zeros(len(length), np.float32)
    np.maximum.at(best, owners, covered)
    scattered = wording.shares @ [conviction(word[passages] ** 2, _HALF_CONVINCED_BY_WORDS) for word in said]
    return Evidence(wording, coverage, best, scattered, conviction(covered**5, _HALF_CONVINCED_BY_PHRASES))


def _passages_saying(variant: Variant, uses: dict[int, tuple[Places, Places]]) -> Places:
    """Start from each use of its rarest term, and keep those that have the others where they should be."""
    rarest, *others = sorted(range(len(variant.terms)), key=lambda at: len(uses[variant.terms[at]][0]))
    places, passages = uses[variant.terms[rarest]]
    reach = len(variant.terms)  # room for one more word: "pain in his lower back"
    for at in others:
        first, last = (at - rarest, at - rarest) if variant.exact else (-reach, reach)
        other = uses[variant.terms[at]][0]
        near = other.searchsorted(places + last, "right") > other.searchsorted(places + first)
        places, passages = places[near], passages[near]
    return passages
