"""What a candidate is worth: the chance that a reporter would print it, and that a reader would call it good."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from catchwords.core.concepts import Concept
from catchwords.core.forest import Forest
from catchwords.core.models import MODELS
from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.grading import Graded
from catchwords.core.tagging.negation import is_disclaimed
from catchwords.core.tagging.reporters import reporters
from catchwords.core.tagging.text import Term, Text
from catchwords.core.words import stems

Ranked = list[tuple[Candidate, float]]
# One ranker knows what Singapore's reporters would write, and so knows nothing of migration or native title.
# The other sees only how a judgement uses a term. The less a field was reported, the more the second one counts.
_LEAST_SHARE_OF_THE_TEXT = 0.2
_WELL_REPORTED = 0.03  # the share of all reports
_LEAST_PRINTED = 0.01
_WORTH_OF_A_WORD = 0.4  # a longer phrase tells a reader more
# The powers of the grade, against one for the reporters. Readers mark broad headings down, and reports need them.
_SAY_ON_A_HEADING, _SAY_ON_A_PHRASE = 0.4, 1.6
_WORTH_OF_AN_ASIDE = 0.6
_SELDOM = 0.02  # mentions in a sentence
_CRIMINAL = {"Criminal procedure", "Sentencing"}
_OPENING = 15  # sentences
_PLAINLY_PROCEDURE = 0.35
_LEAST_PROCEDURE = 0.03  # terms of procedure in a sentence, times the score; one in the opening doubles it


@cache
def _forest(name: str) -> Forest:
    return Forest.load(MODELS / f"tags_{name}.npz")


def rank_headings(text: Text, headings: Graded, injury: bool) -> Ranked:
    if not headings.candidates:
        return []
    # The second ranker reads only the first columns.
    reported, plain = (_forest(name).predict(headings.features) for name in ("reported", "headings"))
    fields = {root.name: _share_of_the_text(root) for root in text.tree.roots}
    share = np.array([fields[each.concept.path[0]] if each.concept else 1 for each in headings.candidates])
    printed = ((1 - share) * reported + share * plain).clip(_LEAST_PRINTED)
    # Singapore's reports have few injury cases, and the graded tags have many.
    worth = printed**0.25 * headings.good**3 if injury else printed * headings.good**_SAY_ON_A_HEADING
    ranked = _scored(headings.candidates, worth)
    crime = max((score for heading, score in ranked if heading.heading in _CRIMINAL), default=0)
    ranked = [(heading, score) for heading, score in ranked if _is_borne_out(text, heading, score, crime)]
    return ranked if injury else _fields_first(asides_last(text, ranked))


def _fields_first(ranked: Ranked) -> Ranked:
    """A field of law is worth as much as the second best of the subjects under it."""
    under = defaultdict(list)
    for concept, score in {heading.concept: score for heading, score in sorted(ranked, key=itemgetter(1))}.items():
        if concept and len(concept.path) > 1:
            under[concept.path[0]].append(score)
    second = {field: sorted(scores)[-2] for field, scores in under.items() if len(scores) > 1}
    return [(heading, max(score, second.get(heading.heading or "", 0))) for heading, score in ranked]


def asides_last(text: Text, ranked: Ranked) -> Ranked:
    """A term or a statute that the judge does not bring up at the start, and seldom after, counts for less."""

    def is_an_aside(candidate: Candidate) -> bool:
        named = candidate.heading or len(candidate.stems) == 2 or "act" in candidate.stems
        seldom = len(candidate.places) < _SELDOM * len(text.judgement.sentences)
        return bool(named) and seldom and candidate.places[0].sentence > _OPENING

    return [(candidate, score * (_WORTH_OF_AN_ASIDE if is_an_aside(candidate) else 1)) for candidate, score in ranked]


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


@cache
def _share_of_the_text(field: Concept) -> float:
    known = reporters()
    rows = (known.subject_rows.get(frozenset(stems(term))) for term in field.terms)
    reported = sum(float(known.subject_share[row]) for row in set(rows) if row is not None)
    return max(_LEAST_SHARE_OF_THE_TEXT, 1 - reported / _WELL_REPORTED)


def rank_phrases(phrases: Graded) -> Ranked:
    """There are many to choose from, so only the plainest will do. An accident or a diagnosis may be told just once."""
    if not phrases.candidates:
        return []
    printed = _forest("phrases").predict(phrases.features).clip(_LEAST_PRINTED)
    length = np.array([1 + _WORTH_OF_A_WORD * (min(len(phrase.stems), 4) - 2) for phrase in phrases.candidates])
    ranked = _scored(phrases.candidates, printed * phrases.good**_SAY_ON_A_PHRASE * length)
    return list(compress(ranked, phrases.is_plain))


def _scored(candidates: Sequence[Candidate], scores: NDArray[np.float64]) -> Ranked:
    return list(zip(candidates, np.clip(scores, 0, 1).tolist(), strict=True))
