"""How an injury came about, in phrases that start from a verb."""

import re
from collections.abc import Iterator
from math import log1p

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import aspects_of
from catchwords.core.tagging.candidates import NOUN_GROUP, Candidate, chief_concept
from catchwords.core.tagging.negation import is_denial, is_supposed
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.text import Place, Text
from catchwords.core.voices import Voice
from catchwords.core.words import words

_TAKE_NO_OBJECT = frozenset(words("slipped tripped fell stumbled collided stepped"))
_MISHAPS = _TAKE_NO_OBJECT.union(
    words("""crashed rammed bumped struck hit knocked crushed trapped caught bitten scalded burnt burned cut pierced
    assaulted attacked punched kicked thrown rolled exposed lifting carrying""")
)
_HURTS = frozenset(words("sprained fractured injured twisted dislocated broke hurt strained"))
_SAYS_LITTLE = {"ground", "floor", "spot", "backward", "forward", "area", "left", "right", "accid", "caus"}  # as stems
_PERSONS = {"he", "she", "i", "who", "mr", "ms", "mrs", "madam", "mdm"}
_PRECAUTIONS = frozenset(words("provide keep maintain warn ensure wear supervise inspect take"))
_ONLY_ALLEGED = re.compile(r"(?i:alleg|plead|whether|particulars|contend|submit|claim)")
_OF_THE_ACCIDENT = re.compile(r"\b(?:accident|incident|injur|suddenly|balance)")

_GROUP, _ENDS_HERE = NOUN_GROUP.pattern, "(?<![yz])(?![o'NXYH#yz])"
# "slipped and fell on the wet floor at the entrance", "knocked down by a taxi", "lifting a heavy box"
_HOW = re.compile(rf"[VEG](?:C[VE])?P?R?[oIt]?D?(?:Y')?{_GROUP}(?:[oI]D?{_GROUP})?{_ENDS_HERE}")
_WHAT = re.compile(rf"[VE]D{_GROUP}{_ENDS_HERE}")  # "twisted her left ankle"
_OMISSION = re.compile(rf"[VE]tBD?{_GROUP}(?:oD?{_GROUP})?{_ENDS_HERE}(?!t|C[NA<])")  # "failed to keep a lookout"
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


def omissions(text: Text) -> Iterator[Place]:
    """What the court says was left undone."""
    for place in _after_verbs(text, frozenset({"failed"}), _OMISSION):
        sentence = text.judgement.sentences[place.sentence].text
        precaution = text.words[place.start + 2] in _PRECAUTIONS and len(text.stems_in(place.start, place.end)) > 3
        found = text.voices[place.sentence] is Voice.COURT and not _ONLY_ALLEGED.search(sentence)
        if found and precaution and not is_supposed(sentence, text.offsets(place)[0]):
            yield place


def hurts(text: Text) -> Iterator[Place]:
    return (place for place in _after_verbs(text, _HURTS, _WHAT) if is_located(text, place))


def has_site(text: Text, place: Place) -> bool:
    return any("Body part" in term.concept.path for term in text.terms_in(place))


def is_located(text: Text, place: Place) -> bool:
    return has_site(text, place) or not {"left", "right"}.isdisjoint(text.words[place.start : place.end])


def _mishaps(text: Text) -> Iterator[Place]:
    for place in _after_verbs(text, _MISHAPS, _HOW):
        verb, told = text.words[place.start], _with_subject(text, place)
        misread = verb in _TAKE_NO_OBJECT and text.shape[place.start + 1] not in "CPRoIt"
        chore = text.words[place.start : place.start + 2] == ["carrying", "out"]
        measure = told != place and text.words[told.start - 1][0].isdigit()  # "a slab of 10 inches fell"
        unnamed = verb == "fell" and told == place and not _is_said_of_a_person(text, place.start)
        siteless = not has_site(text, told)  # "hit the right eye" does not say what did
        if siteless and not (misread or chore or measure or unnamed or is_denial(text.written(told))):
            yield told


def _is_said_of_a_person(text: Text, verb: int) -> bool:
    """Going by the nearest subject before the verb: "he slipped and fell", but "the beams came loose and fell"."""
    for at in range(verb - 1, -1, -1):
        word, (before, letter, after) = text.words[at].lower(), (text.shape[at + step] for step in (-1, 0, 1))
        object_of = "o" in (before, text.shape[at - 2]) or "I" in (before, text.shape[at - 2])
        if word in _PERSONS or (letter in "YX" and after != "'" and (after == "V" or not object_of)):
            return True
        if word in ("\n", "which", "it") or (letter in "N>" and after == "V"):
            break
    return False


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
