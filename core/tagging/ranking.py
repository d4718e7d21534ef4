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
from catchwords.core.tagging.negation import is_disclaimed
from catchwords.core.tagging.noise import is_noise
from catchwords.core.tagging.reporters import reporters
from catchwords.core.tagging.text import Term, Text
from catchwords.core.words import stems

Ranked = list[tuple[Candidate, float]]
# One ranker knows what Singapore's reporters would write, and so knows nothing of migration or native title.
# The other sees only how a judgement uses a term. The less a field was reported, the more the second one counts.
_LEAST_SHARE_OF_THE_TEXT = 0.2
_WELL_REPORTED = 0.03  # the share of all reports
_WORTH_OF_AN_ASIDE = 0.6
_WORTH_OF_A_WORD = 0.3
_WITHOUT_A_TERM = 0.72
_LOOSE_LINKS = {"from", "with", "through"}  # these mostly belong to a verb further back
_CRIMINAL = {"Criminal procedure", "Sentencing"}
_OPENING = 15  # sentences
_PLAINLY_PROCEDURE = 0.5
_LEAST_PROCEDURE = 0.04  # terms of procedure in a sentence, times the score; one in the opening doubles it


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
    ranked = _scored(headings, ((1 - share) * reported + share * plain) * np.where(aside, _WORTH_OF_AN_ASIDE, 1))
    crime = max((score for heading, score in ranked if heading.heading in _CRIMINAL), default=0)
    return [(heading, score) for heading, score in ranked if _is_borne_out(text, heading, score, crime)]


def _is_borne_out(text: Text, heading: Candidate, score: float, crime: float) -> bool:
    """Every judgement speaks of orders and appeals, and that does not make it one on procedure."""
    terms = [term for term in heading.places if isinstance(term, Term) and not term.concept.generic]
    if heading.concept and heading.concept.name.lower().startswith("civil procedure"):
        own = [term.sentence for term in terms if text.is_of_this_case(term)]
        if not own or score <= crime:
            return False
        rate = len(own) / len(text.judgement.sentences) * (2 if own[0] < _OPENING else 1)
        return score >= _PLAINLY_PROCEDURE or rate * score >= _LEAST_PROCEDURE
    named = (term for term in terms if term.concept is heading.concept)
    sentences = text.judgement.sentences
    return not any(is_disclaimed(sentences[term.sentence].text, text.offsets(term)[0]) for term in named)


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
    phrases = [phrase for phrase in phrases if not is_noise(text, phrase)]
    if not phrases:
        return []
    merit = np.array(list(map(_merit, phrases)))
    doubtful = [_is_in_passing(each, len(text.judgement.sentences)) or _is_loose(text, each) for each in phrases]
    merit *= np.where(doubtful, _WORTH_OF_AN_ASIDE, 1)
    return _scored(phrases, merit * _forest("phrases").predict(features.of_phrases(phrases)))


def _is_in_passing(phrase: Candidate, sentences: int) -> bool:
    named = len(phrase.stems) == 2 or "act" in phrase.stems  # a term or statute, as against a statement of fact
    return named and phrase.places[0].sentence > 15 and len(phrase.places) < 0.015 * sentences


def _is_loose(text: Text, phrase: Candidate) -> bool:
    first, *others = phrase.places
    return not others and not _LOOSE_LINKS.isdisjoint(text.words[first.start : first.end])


def _merit(phrase: Candidate) -> float:
    """A longer phrase tells a reader more, and one with a legal term in it leads to similar cases."""
    legal = phrase.concept is not None and not phrase.concept.generic
    doubts = 0 if legal else max(0, 4 - len(phrase.places))  # most of those seldom said are accidents of wording
    return (1 + _WORTH_OF_A_WORD * (min(len(phrase.stems), 4) - 2)) * _WITHOUT_A_TERM**doubts


def _scored(candidates: Sequence[Candidate], scores: NDArray[np.float64]) -> Ranked:
    return list(zip(candidates, np.clip(scores, 0, 1).tolist(), strict=True))
