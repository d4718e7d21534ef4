"""Which of the phrases best tells how an injury came about."""

import re
from collections.abc import Iterable
from math import log1p

from catchwords.core.tagging.candidates import NOUN_GROUP, Candidate
from catchwords.core.tagging.injury.harms import is_medical
from catchwords.core.tagging.injury.tellings import HANDLING, MISHAPS, Kind, is_at_the_accident, is_narrated, kind_of
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.text import Text
from catchwords.core.words import stems, words

_EVENTS = frozenset(
    words("collision fall falling bite attack assault explosion collapse crash braking electrocution exposure slipping")
)
_OFTEN_HARMLESS = re.compile(r"stepped (?!on)|lifted|pushed|landed|exposed|ran |cut ")
_IN_ANY_ACCIDENT = frozenset(
    stems(
        """floor ground road site accident balance left right front back rear side part down off out forward backward
        backwards onto suddenly"""
    )
)
_WORTH_OF_A_NOUN, _WORTH_OF_HANDLING, _WORTH_OF_A_TASK = 0.5, 0.6, 0.2  # against a verb of mishap
_MUCH_USED = 20  # mentions


def accidents(text: Text, phrases: Iterable[Candidate]) -> Ranked:
    """A judge tells it early and more than once, and keeps coming back to the thing that did the harm."""
    ranked = []
    for phrase in phrases:
        if worth := _worth(text, phrase):
            first = phrase.places[0]
            told = (2 + is_at_the_accident(text, first.sentence) + log1p(len(phrase.places))) / 5
            ranked.append((phrase, worth * told * (0.3 + 10 / (15 + first.sentence)) * _detail(text, phrase)))
    return ranked


def things(text: Text, phrase: Candidate) -> set[str]:
    """The stems that tell this accident from others: "kerb", but not "floor" or "left knee"."""
    place = phrase.places[0]
    sites = [text.stems_in(term.start, term.end) for term in text.terms_in(place) if "Body part" in term.concept.path]
    nouns = [at for at in range(place.start, place.end) if text.shape[at] not in "VEGBRPIY"]
    named = {stem for at in nouns if text.words[at] not in MISHAPS for stem in text.stems[at]}
    return named.difference(_IN_ANY_ACCIDENT, *sites)


def _worth(text: Text, phrase: Candidate) -> float:
    place = phrase.places[0]
    said = text.words[place.start : place.end]
    if (kind := kind_of(phrase)) is Kind.TASK:
        return _WORTH_OF_HANDLING if said[0] in HANDLING else _WORTH_OF_A_TASK
    if kind:
        return 0 if kind is not Kind.MISHAP else _WORTH_OF_HANDLING if _OFTEN_HARMLESS.match(" ".join(said)) else 1
    group = NOUN_GROUP.match(text.shape, place.start)
    event = (said[0] in MISHAPS and text.shape[place.start] != "N") or (
        group and not _EVENTS.isdisjoint(text.words[slice(*group.span())])
    )
    harm = is_medical(phrase) and phrase.concept and "Accident" not in phrase.concept.path  # "heart attack"
    return _WORTH_OF_A_NOUN if event and not harm and is_narrated(text, place) else 0


def _detail(text: Text, phrase: Candidate) -> float:
    uses = max((text.uses[stem] for stem in things(text, phrase)), default=0)
    return (0.3 + 0.7 * min(log1p(uses) / log1p(_MUCH_USED), 1)) * (1 + len(phrase.stems)) / 7
