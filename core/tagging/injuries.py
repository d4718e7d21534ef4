"""What a personal injury lawyer looks for first: the accident, the injuries, the treatment and the heads of damage.

No reporter's catchwords teach these, so they are scored by rule.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import log1p

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import aspects_of
from catchwords.core.concepts import Concept
from catchwords.core.tagging.candidates import NOUN_GROUP, Candidate, chief_concept
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.support import is_asserted
from catchwords.core.tagging.text import Place, Text

_MISHAP = re.compile(
    r"slipped|tripped|fell|stumbled|collided|crashed|rammed|bumped|struck|hit|knocked|crushed|trapped|caught|bitten"
    r"|scalded|burnt|burned|cut|pierced|assaulted|attacked|punched|kicked|thrown|stepped|exposed|lifting|carrying"
)
_GROUP = NOUN_GROUP.pattern
# "slipped and fell on the wet floor at the entrance", "knocked down by a taxi", "lifting a heavy box"
_HOW = re.compile(rf".(?:C[VE])?[PR]?(?:[oIt]?D?(?:Y')?{_GROUP})(?:[oI]D?{_GROUP})?(?![o'NXYH#])")
_OF_THE_ACCIDENT = re.compile(r"\b(?:accident|incident|injur|suddenly|balance)")
_FINDING = re.compile(r"\b(?:diagnos|sustain|suffer|reveal|show|confirm|underwent|perform|receiv|treated)")


def accidents(text: Text) -> Ranked:
    """How it happened, which a judge tells early."""
    found: dict[tuple[str, ...], list[Place]] = {}
    for start, word in enumerate(text.words):
        verb = text.shape[start] in "VEG" and text.shape[start - 1] not in "DA"
        if verb and _MISHAP.fullmatch(word) and (how := _HOW.match(text.shape, start)) and how[0][-1] not in "yz":
            found.setdefault(text.stems_in(*how.span()), []).append(text.place(*how.span()))
    uses = Counter(text.stems_in(0, len(text.words)))
    ranked = []
    for stems, places in found.items():
        first = places[0].sentence
        told = aspects_of(text.judgement)[first] is Aspect.BACKGROUND
        named = bool(_OF_THE_ACCIDENT.search(text.judgement.sentences[first].text))
        recurring = min(log1p(uses[stems[-1]]), 3) / 3
        score = (told + named + recurring + log1p(len(places))) / 5 * (0.4 + 6 / (10 + first))
        if told:
            ranked.append((Candidate(stems, tuple(places), chief_concept(text, places[0])), score))
    return sorted(ranked, key=lambda pair: -pair[1])


def injuries(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    return _under(text, phrases, {"Injury": 1.0, "Disease": 0.7, "Symptom": 0.5, "Disability": 0.5})


def treatments(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    return _under(text, phrases, {"Surgery": 1.0, "Medical treatment": 0.7})


def is_head_of_damage(concept: Concept | None) -> bool:
    return concept is not None and "Damages for personal injury" in concept.path[:-1]


def _under(text: Text, phrases: Sequence[Candidate], branches: dict[str, float]) -> Ranked:
    """Phrases that open with a term from one of those branches. One that says where in the body is better."""
    named = Counter(term.concept.path for term in text.terms)
    ranked = []
    for phrase in phrases:
        for concept, weight in _leading_terms(text, phrase.places[0], branches):
            asserted = [place for place in phrase.places if is_asserted(text, place)]
            if 2 * len(asserted) <= len(phrase.places):
                continue
            sentences = [text.judgement.sentences[place.sentence].text for place in asserted]
            terms = text.terms_in(phrase.places[0])
            medical = sum(t.end - t.start for t in terms if t.concept.path[0] in ("Personal injury", "Medicine"))
            evidence = (
                log1p(len(asserted))
                + 0.3 * log1p(named[concept.path])
                + any(map(_FINDING.search, sentences))
                + any(aspects_of(text.judgement)[place.sentence] is Aspect.INJURY for place in asserted)
                + 0.5 * min(medical, 3)
                + 0.5 * any("Body part" in term.concept.path for term in terms)
                + 30 / (30 + asserted[0].sentence)
            )
            ranked.append((Candidate(phrase.stems, phrase.places, concept), weight * min(evidence / 8, 1)))
            break
    return sorted(ranked, key=lambda pair: -pair[1])


def _leading_terms(text: Text, place: Place, branches: dict[str, float]) -> Iterator[tuple[Concept, float]]:
    group = NOUN_GROUP.match(text.shape, place.start)
    for term in text.terms_in(place):
        if group and term.start < group.end() <= term.end:
            for branch, weight in branches.items():
                if branch in term.concept.path:
                    yield term.concept, weight * (0.75 if term.concept.generic else 1)
