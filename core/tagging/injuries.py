"""What a personal injury lawyer looks for first: the liability, the injuries, the treatment and the heads of damage.

No reporter's catchwords teach these, so they are scored by rule.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import log1p

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import INJURY_ASPECTS, aspect_set, aspects_of
from catchwords.core.concepts import Concept
from catchwords.core.tagging.accidents import accidents, has_site, hurts, is_located, omissions
from catchwords.core.tagging.candidates import NOUN_GROUP, Candidate, chief_concept
from catchwords.core.tagging.negation import is_supposed
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.support import is_asserted
from catchwords.core.tagging.text import Place, Text
from catchwords.core.words import stems

_HEADS = "Damages for personal injury"
_DEALT_WITH = {"Damages", "Personal injury", "Medicine", "Evidence", "Civil procedure"}
_SMALL_HEADS = {"Out-of-pocket expenses", "Medical expenses"}
_IN_EVERY_CASE = {"Duty of care", "Common duty of care", "Breach of duty", "Standard of care", "Course of employment"}
_FORMALITIES = {"Damages", "Civil procedure", "Evidence"}
_THE_FIELD, _EARNINGS = ("person", "injuri"), {"earn", "incom"}  # as stems
_ROUTINE = {"Sick leave", "Aids and appliances", "Anaesthesia", "Full weight-bearing", "Whole person impairment"}
_NO_LIABILITY = {"Medicine", "Evidence", "Criminal law", "Criminal procedure", "Sentencing"}
_INJURIES_LIST = re.compile(r"[DH]CPI\b")  # Hong Kong's
_STATUTE = re.compile(r".* (?:Act|Ordinance|Regulations)(?: \d{4})?")
_FOUNDS_THE_CLAIM = re.compile(r"\b(?:liab|breach|by virtue of)")
_TELLS_NO_INJURY_APART = """injury injured bone bony left right lower multiple mild bad simple closed displaced
    comminuted superficial residual persistent constant intermittent pain treatment"""
_SHORT = 30  # sentences
_LEAST_SHARE = 0.02  # of all the terms in a judgement
_VAGUE = ("Multiple injuries", "Follow-up treatment", "Out-patient treatment", "Hospitalisation", "Emergency treatment")
_LEAST_SCORE = 0.2
_WORTH_OF_A_STUB = 0.5
_WORTH_OF_A_FORMALITY = 0.1
_WORTH_OF_A_VERB = 0.3  # "twisted ankle" gives way to a diagnosis
_OF_OTHERS = re.compile(r"\b(?:authorities|comparables|(?:those|these|cited) cases)\b")
_FINDING = re.compile(r"\b(?:diagnos|sustain|suffer|reveal|show|confirm|underwent|perform|receiv|treated)")


def is_about_an_injury(text: Text) -> bool:
    """A trial of liability alone has no heads of damage, and so not the aspects of an injury case."""
    if aspect_set(text.judgement) == INJURY_ASPECTS or _INJURIES_LIST.match(text.judgement.case.action_number or ""):
        return True
    fields = Counter(name for term in text.terms for name in term.concept.path[:2])
    shares = (fields[name] / (1 + len(text.terms)) for name in ("Accident", "Tort"))
    return min(shares) > _LEAST_SHARE and fields["Accident"] >= 5


def told_by_verbs(text: Text) -> list[Candidate]:
    """The accidents, omissions and hurts, none of which has the shape of other phrases."""
    return [found for found, _ in accidents(text)] + [_told(text, place) for place in (*omissions(text), *hurts(text))]


def liabilities(subjects: Ranked) -> Ranked:
    """Every injury case is one of "Tort" and "Damages", so the headings must say more: which tort, which accident."""
    return [
        (heading, score * (_WORTH_OF_A_STUB if concept.name in _IN_EVERY_CASE else 1))
        for heading, score in subjects
        if (concept := heading.concept) and _is_liability(concept) and heading.heading == concept.name
    ]


def heads_of_damage(text: Text, subjects: Ranked) -> Ranked:
    """Those that the judge has most to say about."""
    scale = min(10, 3 + len(text.judgement.sentences) / 40)  # one mention is much in a short judgement
    heads = [
        (heading, len(heading.places) / (scale + len(heading.places)) / (3 if heading.heading in _SMALL_HEADS else 1))
        for heading, _ in subjects
        if heading.concept and _is_head_of_damage(heading.concept) and heading.heading == heading.concept.name
    ]
    return [(head, score) for head, score in heads if len(head.places) > 1 or len(text.judgement.sentences) < _SHORT]


def circumstances(text: Text, issues: Ranked) -> Ranked:
    """The other tags deal with medicine and money, and the closing orders are the same in every such case."""
    aspects = aspects_of(text.judgement)
    return [
        (phrase, score * (_WORTH_OF_A_STUB if phrase.concept.name in _IN_EVERY_CASE else 1))
        for phrase, score in issues
        if phrase.concept and not phrase.concept.generic
        if phrase.concept.path[0] not in _DEALT_WITH or "Accident" in phrase.concept.path
        if aspects[phrase.places[0].sentence] not in (Aspect.COMPENSATION, Aspect.OUTCOME, Aspect.LOSSES, Aspect.INJURY)
    ]


def breaches(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    """What was left undone, and a statute that founds the claim and that the judge gives a heading of its own."""
    titles = "\n".join(paragraph.text for paragraph in text.judgement.paragraphs if paragraph.is_heading).lower()
    statutes = [
        phrase
        for phrase in phrases
        if _STATUTE.fullmatch(name := text.written(phrase.places[0])) and name.lower().rstrip("0123456789 ") in titles
        if any(_FOUNDS_THE_CLAIM.search(text.judgement.sentences[place.sentence].text) for place in phrase.places)
    ]
    undone = [_told(text, place) for place in islice(omissions(text), 1)]
    return [(phrase, 1.0) for phrase in statutes + undone]


def issues(text: Text, ranked: Ranked) -> Ranked:
    """Without the name of the field, lost earnings, which are for the headings, or an injury only supposed."""
    return [
        (phrase, score * (_WORTH_OF_A_FORMALITY if _is_a_formality(text, phrase) else 1))
        for phrase, score in ranked
        if phrase.stems != _THE_FIELD
        if "loss" not in phrase.stems or _EARNINGS.isdisjoint(phrase.stems)
        if not is_medical(phrase) or any(_is_actual(text, place) for place in phrase.places)
    ]


def _is_a_formality(text: Text, phrase: Candidate) -> bool:
    paths = [term.concept.path for term in text.terms_in(phrase.places[0]) if not term.concept.generic]
    return any(path[0] in _FORMALITIES or not (_ROUTINE | _IN_EVERY_CASE).isdisjoint(path) for path in paths)


def is_medical(phrase: Candidate) -> bool:
    return phrase.concept is not None and phrase.concept.path[0] in ("Personal injury", "Medicine")


def gist(phrase: Candidate) -> frozenset[str]:
    """What tells one injury from another. That of "injured finger" is all in "crush injury to left middle finger"."""
    return frozenset(phrase.stems) - _common_stems()


@cache
def _common_stems() -> frozenset[str]:
    return frozenset(stems(_TELLS_NO_INJURY_APART))


def _told(text: Text, place: Place) -> Candidate:
    return Candidate(text.stems_in(place.start, place.end), (place,), chief_concept(text, place))


def _is_head_of_damage(concept: Concept) -> bool:
    return concept.path[-2:-1] == (_HEADS,) or (_HEADS in concept.path and concept.name.endswith("loss of earnings"))


def _is_liability(concept: Concept) -> bool:
    field, *below = concept.path
    if field == "Damages":
        return concept.name in {"Assessment of damages", "Aggravated damages", "Exemplary damages"}
    if field == "Personal injury":
        return below[:-1] in (["Accident"], ["Accident", "Animal attack"])
    return 0 < len(below) <= 2 and field not in _NO_LIABILITY and "Costs" not in below


def injuries(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    named = _under(text, phrases, {"Injury": 1.0, "Disease": 0.7, "Symptom": 0.5, "Disability": 0.5})
    told = [(_told(text, place), _WORTH_OF_A_VERB) for place in hurts(text) if _is_a_fact(text, place)]
    # "Closed fracture" and "back injury" wait until "fracture of radial head" and "back sprain" have had their turn.
    return [(harm, score * (_WORTH_OF_A_STUB if _is_a_stub(text, harm) else 1)) for harm, score in named + told]


def _is_a_stub(text: Text, harm: Candidate) -> bool:
    return len(gist(harm)) < 2 or ("tissu" in harm.stems and not is_located(text, harm.places[0]))


def treatments(text: Text, phrases: Sequence[Candidate]) -> Ranked:
    return _under(text, phrases, {"Surgery": 1.0, "Medical treatment": 0.7})


def _under(text: Text, phrases: Sequence[Candidate], branches: dict[str, float]) -> Ranked:
    """Phrases that open with a term from one of those branches, and that the judgement mostly asserts."""
    named = Counter(term.concept.path for term in text.terms)
    ranked = []
    for phrase in phrases:
        for concept, weight in islice(_leading_terms(text, phrase.places[0], branches), 1):
            own = list(filter(text.is_of_this_case, phrase.places))
            asserted = [place for place in own if _is_a_fact(text, place)]
            if 2 * len(asserted) > len(own) and _ROUTINE.isdisjoint(concept.path):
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
        + any(aspects_of(text.judgement)[place.sentence] is Aspect.INJURY for place in places)
        + 30 / (30 + places[0].sentence)
        + 0.5 * min(medical, 3)
        + is_located(text, places[0])
    )


def _leading_terms(text: Text, place: Place, branches: dict[str, float]) -> Iterator[tuple[Concept, float]]:
    group = NOUN_GROUP.match(text.shape, place.start)
    for term in text.terms_in(place):
        # Doctors write "fracture shaft of right radius".
        clipped = term.start == place.start and term.concept.name == "Fracture" and is_located(text, place)
        if group and (clipped or term.start < group.end() <= term.end):
            for branch, weight in branches.items():
                if branch in term.concept.path:
                    vague = term.concept.generic or term.concept.name in (branch, *_VAGUE)
                    yield term.concept, weight * (0.85 if has_site(text, place) else 0.4) if vague else weight


def _is_a_fact(text: Text, place: Place) -> bool:
    return is_asserted(text, place) and _is_actual(text, place)


def _is_actual(text: Text, place: Place) -> bool:
    sentence = text.judgement.sentences[place.sentence].text
    start = text.offsets(place)[0]
    return not is_supposed(sentence, start) and not _OF_OTHERS.search(sentence, 0, start)
