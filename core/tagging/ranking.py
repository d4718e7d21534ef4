"""The learnt rankers: two for headings, and one for phrases."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from catchwords.core.concepts import Concept, ConceptTree
from catchwords.core.forest import Forest
from catchwords.core.models import MODELS
from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.features import Features
from catchwords.core.tagging.reporters import reporters
from catchwords.core.tagging.text import Text
from catchwords.core.words import stems

Ranked = list[tuple[Candidate, float]]
# One ranker knows what Singapore's reporters would write, and so knows nothing of migration or native title.
# The other sees only how a judgement uses a term. The less a field was reported, the more the second one counts.
_LEAST_SHARE_OF_THE_TEXT = 0.2
_WELL_REPORTED = 0.03  # the share of all reports
_WORTH_OF_AN_ASIDE = 0.6
_WORTH_OF_A_WORD = 0.3
_WITHOUT_A_TERM = 0.72


@cache
def _forest(name: str) -> Forest:
    return Forest.load(MODELS / f"tags_{name}.npz")


def rank_headings(text: Text, features: Features, headings: Sequence[Candidate], tree: ConceptTree) -> Ranked:
    if not headings:
        return []
    rows = features.of_headings(headings)  # the second ranker reads only the first columns
    reported, plain = (_forest(name).predict(rows) for name in ("reported", "headings"))
    fields = {root.name: _share_of_the_text(root) for root in tree.roots}
    share = np.array([fields[heading.concept.path[0]] if heading.concept else 1 for heading in headings])
    aside = np.array([_is_an_aside(heading, len(text.judgement.sentences)) for heading in headings])
    return _scored(headings, ((1 - share) * reported + share * plain) * np.where(aside, _WORTH_OF_AN_ASIDE, 1))


def _is_an_aside(heading: Candidate, sentences: int) -> bool:
    """A point that the judge does not bring up at the start, and that is narrow or seldom comes up again."""
    first, narrow = heading.places[0].sentence, heading.concept is not None and len(heading.concept.path) > 2
    return (narrow and first > max(40, 0.15 * sentences)) or (first > 15 and len(heading.places) < 0.04 * sentences)


@cache
def _share_of_the_text(field: Concept) -> float:
    known = reporters()
    rows = (known.subject_rows.get(frozenset(stems(term))) for term in field.terms)
    reported = sum(float(known.subject_share[row]) for row in set(rows) if row is not None)
    return max(_LEAST_SHARE_OF_THE_TEXT, 1 - reported / _WELL_REPORTED)


def rank_phrases(text: Text, features: Features, phrases: Sequence[Candidate]) -> Ranked:
    if not phrases:
        return []
    merit = np.array(list(map(_merit, phrases)))
    merit *= np.where(
        [_is_in_passing(phrase, len(text.judgement.sentences)) for phrase in phrases], _WORTH_OF_AN_ASIDE, 1
    )
    return _scored(phrases, merit * _forest("phrases").predict(features.of_phrases(phrases)))


def _is_in_passing(phrase: Candidate, sentences: int) -> bool:
    named = len(phrase.stems) == 2 or "act" in phrase.stems  # a term or statute, as against a statement of fact
    return named and phrase.places[0].sentence > 15 and len(phrase.places) < 0.015 * sentences


def _merit(phrase: Candidate) -> float:
    """A longer phrase tells a reader more, and one with a legal term in it leads to similar cases."""
    legal = phrase.concept is not None and not phrase.concept.generic
    doubts = 0 if legal else max(0, 4 - len(phrase.places))  # most of those seldom said are accidents of wording
    return (1 + _WORTH_OF_A_WORD * (min(len(phrase.stems), 4) - 2)) * _WITHOUT_A_TERM**doubts


def _scored(candidates: Sequence[Candidate], scores: NDArray[np.float64]) -> Ranked:
    return list(zip(candidates, np.clip(scores, 0, 1).tolist(), strict=True))
