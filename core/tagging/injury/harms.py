"""The injuries that a judgement finds, and their treatment."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import log1p

from catchwords.core.analysis import Aspect
from catchwords.core.concepts import Concept
from catchwords.core.tagging.candidates import NOUN_GROUP, Candidate
from catchwords.core.tagging.injury.tellings import Kind, has_site, is_located, is_supposed_at, kind_of
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.support import is_asserted
from catchwords.core.tagging.text import Place, Text
from catchwords.core.words import stems

ROUTINE = {"Sick leave", "Aids and appliances", "Anaesthesia", "Full weight-bearing", "Whole person impairment"}
_TELLS_NO_INJURY_APART = """injury injured bone bony left right lower multiple mild bad simple closed displaced
    comminuted superficial residual persistent constant intermittent pain treatment"""
_VAGUE = ("Multiple injuries", "Follow-up treatment", "Out-patient treatment", "Hospitalisation", "Emergency treatment")
_LEAST_SCORE = 0.2
_WORTH_OF_A_STUB = 0.5
_WORTH_OF_A_VERB = 0.3  # "twisted ankle" gives way to a diagnosis
_NOT_FOUND_HERE = re.compile(
    r"\b(?:authorities|comparables|(?:those|these|cited) cases|alleg(?:e[sd]?|edly)|plead(?:s|ed|ings?))\b"
)
_GRAVE = {"Fracture", "Dislocation", "Amputation", "Burn injury", "Crush injury", "Brain injury", "Spinal injury"}
_GRAVE_WORDS = re.compile(r"\b(?:fractur|broke|dislocat|amputat|severed|crush|ruptur|tears?\b)")
_BEFORE_OR_AFTER = {"Scarring", "Degenerative change", "Fracture healing"}
_NOT_FRESH = re.compile(r"\b(?:old|healed|pre-existing|residual|suspected|probable|possible)\b")
_WORTH_OF_A_LESSER_HARM, _WORTH_OF_A_SEQUEL = 0.6, 0.35
_FINDING = re.compile(r"\b(?:diagnos|sustain|suffer|reveal|show|confirm|underwent|perform|receiv|treated)")


def injuries(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    nouns = [phrase for phrase in phrases if kind_of(phrase) in (None, Kind.DIAGNOSIS)]
    named = _under(text, nouns, {"Injury": 1.0, "Disease": 0.7, "Symptom": 0.5, "Disability": 0.5})
    hurts = [phrase for phrase in phrases if kind_of(phrase) is Kind.HURT]
    by_verbs = [(hurt, _WORTH_OF_A_VERB) for hurt in hurts if _is_a_fact(text, hurt.places[0])]
    return [(harm, score * _detail(text, harm) * _gravity(text, harm)) for harm, score in named + by_verbs]


def treatments(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    return _under(text, phrases, {"Surgery": 1.0, "Medical treatment": 0.7})


def is_medical(phrase: Candidate) -> bool:
    return phrase.concept is not None and phrase.concept.path[0] in ("Personal injury", "Medicine")


def gist(phrase: Candidate) -> frozenset[str]:
    """What tells one injury from another. That of "injured finger" is all in "crush injury to left middle finger"."""
    return frozenset(phrase.stems) - _common_stems()


def is_actual(text: Text, place: Place) -> bool:
    """As against supposed, pleaded, or suffered in other cases."""
    before = text.judgement.sentences[place.sentence].text[: text.offsets(place)[0]]
    return not is_supposed_at(text, place) and not _NOT_FOUND_HERE.search(before)


@cache
def _common_stems() -> frozenset[str]:
    return frozenset(stems(_TELLS_NO_INJURY_APART))


def _detail(text: Text, harm: Candidate) -> float:
    """Both "closed fracture" and "wrist fracture" give way to "fracture of left distal radius"."""
    stub = len(gist(harm)) < 2 or ("tissu" in harm.stems and not is_located(text, harm.places[0]))
    return min((1 + len(harm.stems)) / 5, 1) * (_WORTH_OF_A_STUB if stub else 1)


def _gravity(text: Text, harm: Candidate) -> float:
    """A fracture comes before a bruise, and a bruise before a scar or what was there already."""
    path, written = harm.concept.path if harm.concept else (), text.written(harm.places[0]).lower()
    if _NOT_FRESH.search(written) or not _BEFORE_OR_AFTER.isdisjoint(path):
        return _WORTH_OF_A_SEQUEL
    return 1 if _GRAVE_WORDS.search(written) or not _GRAVE.isdisjoint(path) else _WORTH_OF_A_LESSER_HARM


def _under(text: Text, phrases: Sequence[Candidate], branches: dict[str, float]) -> Ranked:
    """Phrases that open with a term from one of those branches, and that the judgement mostly asserts."""
    named = Counter(term.concept.path for term in text.terms)
    ranked = []
    for phrase in phrases:
        for concept, weight in islice(_leading_terms(text, phrase, branches), 1):
            own = list(filter(text.is_of_this_case, phrase.places))
            asserted = [place for place in own if _is_a_fact(text, place)]
            if 2 * len(asserted) > len(own) and ROUTINE.isdisjoint(concept.path):
                merit = _evidence(text, asserted) + 0.3 * log1p(named[concept.path]) + ("Fracture" in concept.path)
                ranked.append((Candidate(phrase.stems, tuple(asserted), concept), weight * min(merit / 8, 1)))
    return [pair for pair in ranked if pair[1] >= _LEAST_SCORE]


def _evidence(text: Text, places: list[Place]) -> float:
    """A finding is repeated, stated early among the injuries, put in medical words, and says where in the body."""
    terms = text.terms_in(places[0])
    medical = sum(term.end - term.start for term in terms if term.concept.path[0] in ("Personal injury", "Medicine"))
    return (
        log1p(len(places))
        + any(_FINDING.search(text.judgement.sentences[place.sentence].text) for place in places)
        + any(text.aspects[place.sentence] is Aspect.INJURY for place in places)
        + 30 / (30 + places[0].sentence)
        + 0.5 * min(medical, 3)
        + is_located(text, places[0])
    )


def _leading_terms(text: Text, phrase: Candidate, branches: dict[str, float]) -> Iterator[tuple[Concept, float]]:
    place = phrase.places[0]
    group = NOUN_GROUP.match(text.shape, place.start)
    # These have too many senses to be terms by themselves.
    torn = group and text.words[group.end() - 1] in ("tear", "rupture", "prolapse") and has_site(text, place)
    if phrase.concept and "Injury" in branches and (torn or kind_of(phrase) is Kind.DIAGNOSIS):
        yield phrase.concept, 1
    for term in text.terms_in(place):
        # Doctors write "fracture shaft of right radius".
        clipped = term.start == place.start and term.concept.name == "Fracture" and is_located(text, place)
        if group and (clipped or term.start < group.end() <= term.end):
            for branch, weight in branches.items():
                if branch in term.concept.path:
                    vague = term.concept.generic or term.concept.name in (branch, *_VAGUE)
                    yield term.concept, weight * (0.85 if has_site(text, place) else 0.4) if vague else weight


def _is_a_fact(text: Text, place: Place) -> bool:
    return is_asserted(text, place) and is_actual(text, place)
