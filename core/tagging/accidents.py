"""How an injury came about, in phrases that start from a verb."""

import re
from collections.abc import Iterator
from math import log1p

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import aspects_of
from catchwords.core.tagging.candidates import NOUN_GROUP, Candidate, chief_concept
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.text import Place, Text
from catchwords.core.words import words

_TAKE_NO_OBJECT = frozenset(words("slipped tripped fell stumbled collided stepped"))
_MISHAPS = _TAKE_NO_OBJECT.union(
    words("""crashed rammed bumped struck hit knocked crushed trapped caught bitten scalded burnt burned cut pierced
    assaulted attacked punched kicked thrown rolled exposed lifting carrying""")
)
_HURTS = frozenset(words("sprained fractured injured twisted dislocated broke hurt strained"))
_SAYS_LITTLE = {"ground", "floor", "spot", "backward", "forward", "area", "left", "right"}  # of where somebody fell
_OF_THE_ACCIDENT = re.compile(r"\b(?:accident|incident|injur|suddenly|balance)")

_GROUP, _ENDS_HERE = NOUN_GROUP.pattern, "(?<![yz])(?![o'NXYH#yz])"
# "slipped and fell on the wet floor at the entrance", "knocked down by a taxi", "lifting a heavy box"
_HOW = re.compile(rf"[VEG](?:C[VE])?P?R?[oIt]?D?(?:Y')?{_GROUP}(?:[oI]D?{_GROUP})?{_ENDS_HERE}")
_WHAT = re.compile(rf"[VE]D{_GROUP}{_ENDS_HERE}")  # "twisted her left ankle"
_SUBJECT = re.compile(r"(?:[AN]?N|<-*>)R?$")


def accidents(text: Text) -> Ranked:
    """How it happened, which a judge tells early."""
    found: dict[tuple[str, ...], list[Place]] = {}
    for place in _mishaps(text):
        found.setdefault(text.stems_in(place.start, place.end), []).append(place)
    ranked, aspects = [], aspects_of(text.judgement)
    for stems, places in found.items():
        first = places[0].sentence
        named = bool(_OF_THE_ACCIDENT.search(text.judgement.sentences[first].text))
        recurring = min(log1p(text.uses[stems[-1]]), 3) / 3
        vague = stems[-1] in _SAYS_LITTLE and text.shape[places[0].end - 2] not in "AN<-"
        score = (1 + named + recurring + log1p(len(places))) / 5 * (0.4 + 6 / (10 + first))
        if not vague and aspects[first] in (Aspect.BACKGROUND, Aspect.FACTS):
            ranked.append((Candidate(stems, tuple(places), chief_concept(text, places[0])), score))
    return ranked


def hurts(text: Text) -> Iterator[Place]:
    return (place for place in _after_verbs(text, _HURTS, _WHAT) if has_site(text, place))


def has_site(text: Text, place: Place) -> bool:
    return any("Body part" in term.concept.path for term in text.terms_in(place))


def _mishaps(text: Text) -> Iterator[Place]:
    for place in _after_verbs(text, _MISHAPS, _HOW):
        misread = text.words[place.start] in _TAKE_NO_OBJECT and text.shape[place.start + 1] not in "CPRoIt"
        if not misread and not has_site(text, place):  # "hit the right eye" does not say what did
            yield _with_subject(text, place)


def _with_subject(text: Text, place: Place) -> Place:
    """A reader takes "fell from ceiling" to be said of the plaintiff, so the tile that fell must be named."""
    reach = max(0, place.start - 4)
    subject = _SUBJECT.search(text.shape, reach, place.start) if text.shape[place.start] == "V" else None
    return Place(place.sentence, subject.start(), place.end) if subject else place


def _after_verbs(text: Text, verbs: frozenset[str], shape: re.Pattern[str]) -> Iterator[Place]:
    """Phrases of that shape which open with one of the verbs, or with two."""
    for start in [at for at, word in enumerate(text.words) if word in verbs]:
        found = shape.match(text.shape, start)
        if found and text.shape[start - 1] not in "DA" and (found[0][1] != "C" or text.words[start + 2] in verbs):
            yield text.place(*found.span())
