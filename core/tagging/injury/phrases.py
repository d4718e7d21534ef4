"""The phrases of an injury case, in the turns that they take."""

import re
from collections.abc import Sequence
from itertools import chain
from math import sqrt

from catchwords.core.analysis import Aspect
from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.grading import Graded
from catchwords.core.tagging.injury.accidents import accidents
from catchwords.core.tagging.injury.harms import ROUTINE, injuries, is_actual, is_medical, treatments
from catchwords.core.tagging.injury.headings import IN_EVERY_CASE
from catchwords.core.tagging.injury.tellings import Kind, kind_of
from catchwords.core.tagging.ranking import Ranked, rank_phrases
from catchwords.core.tagging.text import Text

_DEALT_WITH = {"Damages", "Personal injury", "Medicine", "Evidence", "Civil procedure"}
_FORMALITIES = {"Damages", "Civil procedure", "Evidence"}
_AFTER_LIABILITY = (Aspect.INJURY, Aspect.LOSSES, Aspect.COMPENSATION, Aspect.OUTCOME)
_THE_FIELD, _EARNINGS = ("person", "injuri"), {"earn", "incom"}  # as stems
_STATUTE = re.compile(r".* (?:Act|Ordinance|Regulations)(?: \d{4})?")
_FOUNDS_THE_CLAIM = re.compile(r"\b(?:liab|breach|by virtue of)")
_WORTH_OF_A_FORMALITY = 0.1
_WORTH_OF_ONE_MORE = 0.4  # injury or treatment
_LEAST_FOR_A_TURN, _LEAST_OTHERWISE = 0.25, 0.1  # the chance of being good


def turns(text: Text, named: Graded, by_verbs: Graded) -> tuple[list[Ranked], Ranked]:
    """A turn for the accident, an injury, the treatment and the liability, a second for two of them, and the rest."""
    good = {phrase.stems: chance for phrase, chance in chain(by_verbs.chances(), named.chances())}

    def weighed(ranked: Ranked, least: float, power: float) -> Ranked:
        chances = ((phrase, min(score, 1), good.get(phrase.stems, 0)) for phrase, score in ranked)
        return [(phrase, sqrt(score) * chance**power) for phrase, score, chance in chances if chance > least]

    found = by_verbs.candidates + named.candidates
    harms, care = injuries(text, found), treatments(text, named.candidates)
    issues = _issues(text, rank_phrases(named))
    around = _breaches(text, found) + _circumstances(text, issues)
    rest = [(phrase, _WORTH_OF_ONE_MORE * score) for phrase, score in harms + care] + issues
    order = accidents(text, found), harms, care, around, harms, around
    # Within a turn the rules know best what was found. Among the rest, the grade is the better guide.
    return [weighed(turn, _LEAST_FOR_A_TURN, 1.25) for turn in order], weighed(rest, _LEAST_OTHERWISE, 2)


def _issues(text: Text, ranked: Ranked) -> Ranked:
    """Without the name of the field, lost earnings, which are for the headings, or an injury that is not found."""
    return [
        (phrase, score * (_WORTH_OF_A_FORMALITY if _is_a_formality(text, phrase) else 1))
        for phrase, score in ranked
        if phrase.stems != _THE_FIELD
        if "loss" not in phrase.stems or _EARNINGS.isdisjoint(phrase.stems)
        if not is_medical(phrase) or any(is_actual(text, place) for place in phrase.places)
    ]


def _circumstances(text: Text, issues: Ranked) -> Ranked:
    """The other tags deal with medicine and money, and the closing orders are the same in every such case."""
    return [
        (phrase, score)
        for phrase, score in issues
        if phrase.concept and not phrase.concept.generic
        if phrase.concept.path[0] not in _DEALT_WITH or "Accident" in phrase.concept.path
        if text.aspects[phrase.places[0].sentence] not in _AFTER_LIABILITY
    ]


def _breaches(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    """What was left undone, and a statute that founds the claim and that the judge gives a heading of its own."""
    titles = "\n".join(paragraph.text for paragraph in text.judgement.paragraphs if paragraph.is_heading).lower()
    statutes = [
        phrase
        for phrase in phrases
        if _STATUTE.fullmatch(name := text.written(phrase.places[0])) and name.lower().rstrip("0123456789 ") in titles
        if any(_FOUNDS_THE_CLAIM.search(text.judgement.sentences[place.sentence].text) for place in phrase.places)
    ]
    undone = [phrase for phrase in phrases if kind_of(phrase) is Kind.OMISSION]
    return [(phrase, 1.0) for phrase in statutes + undone[:1]]


def _is_a_formality(text: Text, phrase: Candidate) -> bool:
    paths = [term.concept.path for term in text.terms_in(phrase.places[0]) if not term.concept.generic]
    return any(path[0] in _FORMALITIES or not (ROUTINE | IN_EVERY_CASE).isdisjoint(path) for path in paths)
