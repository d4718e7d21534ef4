"""What a personal injury lawyer looks for first: the accident, the injuries, the treatment and the heads of damage.

No reporter's catchwords teach these, so they are scored by rule.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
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
_WORTH_OF_A_FIELD = {"Tort": 1.5, "Personal injury": 0.8}  # the ground of liability is what sets cases apart
_LEAST_SHARE = 0.02  # of all the terms in a judgement
_VAGUE = ("Multiple injuries", "Follow-up treatment", "Out-patient treatment", "Hospitalisation")
_LEAST_SCORE = 0.2
_MISHAPS = frozenset(
    words("""slipped tripped fell stumbled collided crashed rammed bumped struck hit knocked crushed trapped caught bitten
    scalded burnt burned cut pierced assaulted attacked punched kicked thrown rolled stepped exposed lifting carrying""")
)
_GROUP = NOUN_GROUP.pattern
# "slipped and fell on the wet floor at the entrance", "knocked down by a taxi", "lifting a heavy box"
_HOW = re.compile(rf"[VEG](?P<also>C[VE])?P?R?[oIt]?D?(?:Y')?{_GROUP}(?:[oI]D?{_GROUP})?(?<![yz])(?![o'NXYH#yz])")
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
    """Every injury case is one of "Tort" and "Damages", so the headings must say more."""
    return [
        (heading, score * _WORTH_OF_A_FIELD.get(heading.concept.path[0], 1))
        for heading, score in subjects
        if heading.concept and _is_liability(heading.concept)
    ]


def heads_of_damage(subjects: Ranked) -> Ranked:
    """Those that the judge has most to say about."""
    heads = [
        (heading, len(heading.places) / (10 + len(heading.places)) / (2 if heading.heading in _SMALL_HEADS else 1))
        for heading, _ in subjects
        if heading.concept and heading.concept.path[-2:-1] == (_HEADS,) and heading.heading == heading.concept.name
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


def _is_liability(concept: Concept) -> bool:
    field, *below = concept.path
    if field == "Damages":
        return concept.name in {"Assessment of damages", "Aggravated damages", "Exemplary damages"}
    if field == "Personal injury":
        return not below or below[:-1] == ["Accident"]
    return bool(below) and field != "Medicine"


def accidents(text: Text) -> Ranked:
    """How it happened, which a judge tells early."""
    found: dict[tuple[str, ...], list[Place]] = {}
    for place in _mishaps(text):
        found.setdefault(text.stems_in(place.start, place.end), []).append(place)
    uses = Counter(text.stems_in(0, len(text.words)))
    ranked = []
    for stems, places in found.items():
        first = places[0].sentence
        told = aspects_of(text.judgement)[first] in (Aspect.BACKGROUND, Aspect.FACTS)
        named = bool(_OF_THE_ACCIDENT.search(text.judgement.sentences[first].text))
        recurring = min(log1p(uses[stems[-1]]), 3) / 3
        score = (told + named + recurring + log1p(len(places))) / 5 * (0.4 + 6 / (10 + first))
        if told:
            ranked.append((Candidate(stems, tuple(places), chief_concept(text, places[0])), score))
    return ranked


def _mishaps(text: Text) -> Iterator[Place]:
    for start in [at for at, word in enumerate(text.words) if word in _MISHAPS]:
        how = _HOW.match(text.shape, start)
        if how and text.shape[start - 1] not in "DA" and (not how["also"] or text.words[start + 2] in _MISHAPS):
            place = text.place(*how.span())
            if not _has_site(text, place):  # "hit the right eye" does not say what did
                yield place


def injuries(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    return _under(text, phrases, {"Injury": 1.0, "Disease": 0.7, "Symptom": 0.5, "Disability": 0.5})


def treatments(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    phrases = [phrase for phrase in phrases if not _PAPERWORK.search(text.written(phrase.places[0]))]
    return _under(text, phrases, {"Surgery": 1.0, "Medical treatment": 0.7})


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
                + 0.7 * _has_site(text, phrase.places[0])
                + 30 / (30 + asserted[0].sentence)
            )
            ranked.append((Candidate(phrase.stems, phrase.places, concept), weight * min(evidence / 8, 1)))
            break
    return [pair for pair in ranked if pair[1] >= _LEAST_SCORE]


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
