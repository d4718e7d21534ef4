"""What a personal injury lawyer looks for first: the accident, the injuries, the treatment and the heads of damage.

No reporter's catchwords teach these, so they are scored by rule.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import log1p

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import INJURY_ASPECTS, aspect_set, aspects_of
from catchwords.core.concepts import Concept
from catchwords.core.tagging.candidates import NOUN_GROUP, Candidate, chief_concept
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.support import is_asserted
from catchwords.core.tagging.text import Place, Text
from catchwords.core.words import words

_HEADS = "Damages for personal injury"
_DEALT_WITH = {"Damages", "Personal injury", "Medicine", "Evidence", "Civil procedure"}
_SMALL_HEADS = {"Out-of-pocket expenses", "Medical expenses"}
_IN_EVERY_CASE = {"Personal injury", "Duty of care", "Common duty of care", "Breach of duty"}
_LEAST_SHARE = 0.02  # of all the terms in a judgement
_VAGUE = ("Multiple injuries", "Follow-up treatment", "Out-patient treatment", "Hospitalisation")
_LEAST_SCORE = 0.2
_MISHAPS = frozenset(
    words("""slipped tripped fell stumbled collided crashed rammed bumped struck hit knocked crushed trapped caught
    bitten scalded burnt burned cut pierced assaulted attacked punched kicked thrown rolled stepped exposed lifting
    carrying""")
)
_SAYS_LITTLE = {"ground", "floor", "spot", "backward", "forward", "area"}  # of where somebody fell
_GROUP = NOUN_GROUP.pattern
# "slipped and fell on the wet floor at the entrance", "knocked down by a taxi", "lifting a heavy box"
_HOW = re.compile(rf"[VEG](?:C[VE])?P?R?[oIt]?D?(?:Y')?{_GROUP}(?:[oI]D?{_GROUP})?(?<![yz])(?![o'NXYH#yz])")
_HURTS = frozenset(words("sprained fractured injured twisted dislocated broke hurt strained"))
_WHAT = re.compile(rf"[VE]D{_GROUP}(?![o'NXYH#yz])")  # "twisted her left ankle"
_PAPERWORK = re.compile(r"(?i:department|certificate|hospital|clinic|finding|period|report|record|note|expert)s?")
_OF_THE_ACCIDENT = re.compile(r"\b(?:accident|incident|injur|suddenly|balance)")
_FINDING = re.compile(r"\b(?:diagnos|sustain|suffer|reveal|show|confirm|underwent|perform|receiv|treated)")


def is_about_an_injury(text: Text) -> bool:
    """A trial of liability alone has no heads of damage, and so not the aspects of an injury case."""
    if aspect_set(text.judgement) == INJURY_ASPECTS:
        return True
    fields = Counter(name for term in text.terms for name in term.concept.path[:2])
    shares = (fields[name] / (1 + len(text.terms)) for name in ("Accident", "Tort"))
    return min(shares) > _LEAST_SHARE and fields["Accident"] >= 5


def liabilities(subjects: Ranked) -> Ranked:
    """Every injury case is one of "Tort" and "Damages", so the headings must say more: above all, which tort."""
    ranked = []
    for heading, score in subjects:
        if (concept := heading.concept) and _is_liability(concept) and heading.heading == concept.name:
            tort = 0.05 * min(len(heading.places), 6) if concept.path[:-1] == ("Tort",) else 0
            ranked.append((heading, min(score, 0.2) if concept.name in _IN_EVERY_CASE else min(1.2 * score + tort, 1)))
    return ranked


def heads_of_damage(subjects: Ranked) -> Ranked:
    """Those that the judge has most to say about."""
    heads = [
        (heading, len(heading.places) / (10 + len(heading.places)) / (2 if heading.heading in _SMALL_HEADS else 1))
        for heading, _ in subjects
        if heading.concept and _is_head_of_damage(heading.concept) and heading.heading == heading.concept.name
    ]
    return [(head, score) for head, score in heads if len(head.places) > 1]


def circumstances(text: Text, issues: Ranked) -> Ranked:
    """The other tags deal with medicine and money, and the closing orders are the same in every such case."""
    aspects = aspects_of(text.judgement)
    return [
        (phrase, score)
        for phrase, score in issues
        if not (phrase.concept and phrase.concept.path[0] in _DEALT_WITH and "Accident" not in phrase.concept.path)
        if phrase.concept or len(phrase.places) > 1
        if aspects[phrase.places[0].sentence] not in (Aspect.COMPENSATION, Aspect.OUTCOME, Aspect.LOSSES, Aspect.INJURY)
    ]


def _is_head_of_damage(concept: Concept) -> bool:
    return concept.path[-2:-1] == (_HEADS,) or (_HEADS in concept.path and concept.name.endswith("loss of earnings"))


def _is_liability(concept: Concept) -> bool:
    field, *below = concept.path
    if field == "Damages":
        return concept.name in {"Assessment of damages", "Aggravated damages", "Exemplary damages"}
    if field == "Personal injury":
        return not below or below[:-1] == ["Accident"]
    return bool(below) and field != "Medicine" and "Costs" not in below


def accidents(text: Text) -> Ranked:
    """How it happened, which a judge tells early."""
    found: dict[tuple[str, ...], list[Place]] = {}
    for place in _after_verbs(text, _MISHAPS, _HOW):
        if not _has_site(text, place):  # "hit the right eye" does not say what did
            found.setdefault(text.stems_in(place.start, place.end), []).append(place)
    ranked, aspects = [], aspects_of(text.judgement)
    for stems, places in found.items():
        first = places[0].sentence
        named = bool(_OF_THE_ACCIDENT.search(text.judgement.sentences[first].text))
        recurring = min(log1p(text.uses[stems[-1]]), 3) / 3
        telling = 0.5 if stems[-1] in _SAYS_LITTLE and text.shape[places[0].end - 2] not in "AN<-" else 1
        score = telling * (1 + named + recurring + log1p(len(places))) / 5 * (0.4 + 6 / (10 + first))
        if aspects[first] in (Aspect.BACKGROUND, Aspect.FACTS):
            ranked.append((Candidate(stems, tuple(places), chief_concept(text, places[0])), score))
    return ranked


def _after_verbs(text: Text, verbs: frozenset[str], shape: re.Pattern[str]) -> Iterator[Place]:
    """Phrases of that shape which open with one of the verbs, or with two."""
    for start in [at for at, word in enumerate(text.words) if word in verbs]:
        found = shape.match(text.shape, start)
        if found and text.shape[start - 1] not in "DA" and (found[0][1] != "C" or text.words[start + 2] in verbs):
            yield text.place(*found.span())


def injuries(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    named = _under(text, phrases, {"Injury": 1.0, "Disease": 0.7, "Symptom": 0.5, "Disability": 0.5})
    told = [
        (Candidate(text.stems_in(place.start, place.end), (place,), chief_concept(text, place)), _LEAST_SCORE * 1.5)
        for place in _after_verbs(text, _HURTS, _WHAT)
        if _has_site(text, place)
    ]
    return named + told


def treatments(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    phrases = [phrase for phrase in phrases if not _PAPERWORK.search(text.written(phrase.places[0]))]
    return _under(text, phrases, {"Surgery": 1.0, "Medical treatment": 0.7})


def _under(text: Text, phrases: Sequence[Candidate], branches: dict[str, float]) -> Ranked:
    """Phrases that open with a term from one of those branches, and that the judgement mostly asserts."""
    named = Counter(term.concept.path for term in text.terms)
    ranked = []
    for phrase in phrases:
        for concept, weight in islice(_leading_terms(text, phrase.places[0], branches), 1):
            own = list(filter(text.is_of_this_case, phrase.places))
            asserted = [place for place in own if is_asserted(text, place)]
            if 2 * len(asserted) > len(own):
                merit = _evidence(text, asserted) + 0.3 * log1p(named[concept.path]) + ("Fracture" in concept.path)
                ranked.append((Candidate(phrase.stems, phrase.places, concept), weight * min(merit / 8, 1)))
    return [pair for pair in ranked if pair[1] >= _LEAST_SCORE]


def _evidence(text: Text, places: list[Place]) -> float:
    """A finding is repeated, stated early among the injuries, put in medical words, and says where in the body."""
    terms = text.terms_in(places[0])
    medical = sum(term.end - term.start for term in terms if term.concept.path[0] in ("Personal injury", "Medicine"))
    return (
        log1p(len(places))
        + any(_FINDING.search(text.judgement.sentences[place.sentence].text) for place in places)
        + any(aspects_of(text.judgement)[place.sentence] is Aspect.INJURY for place in places)
        + 30 / (30 + places[0].sentence)
        + 0.5 * min(medical, 3)
        + _has_site(text, places[0])
    )


def _leading_terms(text: Text, place: Place, branches: dict[str, float]) -> Iterator[tuple[Concept, float]]:
    group = NOUN_GROUP.match(text.shape, place.start)
    for term in text.terms_in(place):
        if group and term.start < group.end() <= term.end:
            for branch, weight in branches.items():
                if branch in term.concept.path:
                    vague = term.concept.generic or term.concept.name in (branch, *_VAGUE)
                    yield term.concept, weight * (0.85 if _has_site(text, place) else 0.4) if vague else weight


def _has_site(text: Text, place: Place) -> bool:
    return any("Body part" in term.concept.path for term in text.terms_in(place))
