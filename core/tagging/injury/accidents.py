"""How an injury came about, in phrases that start from a verb."""

import re
from collections.abc import Iterator
from math import log1p

from catchwords.core.analysis import Aspect
from catchwords.core.tagging.candidates import MOST_STEMS, NOUN_GROUP, Candidate, chief_concept
from catchwords.core.tagging.negation import is_denial, is_supposed
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.text import Place, Text
from catchwords.core.voices import Voice
from catchwords.core.words import words

_TAKE_NO_OBJECT = frozenset(words("slipped tripped fell stumbled collided stepped skidded swerved"))
_MISHAPS = _TAKE_NO_OBJECT.union(
    words("""crashed rammed bumped struck hit knocked crushed trapped caught bit bitten scalded burnt burned cut pierced
    assaulted attacked punched kicked stabbed pushed thrown rolled exposed collapsed toppled overturned exploded flew
    splashed spilled swung dropped jammed braked lost lifted fallen colliding hitting landed""")
)
_HURTS = frozenset(words("sprained fractured injured twisted dislocated broke hurt strained"))
_STAND_ALONE = {"fell", "kicked", "attacked", "collapsed", "toppled", "overturned", "exploded", "skidded"}
_LOST = {"balance", "control", "footing"}
_LEADS_TO_A_TASK = {"while", "whilst", "was", "were", "when", "of", "and"}
_PERSONS = {"he", "she", "i", "who", "mr", "ms", "mrs", "madam", "mdm"}
_PRECAUTIONS = frozenset(words("provide keep maintain warn ensure wear supervise inspect take"))
_ONLY_ALLEGED = re.compile(r"(?i:alleg|plead|whether|particulars|contend|submit|claim)")
_OF_THE_ACCIDENT = re.compile(r"\b(?:[Aa]ccident|[Ii]ncident|injur|[Ss]uddenly|balance|pain in|fell|sprain)")
_OPENING = 60  # sentences

_GROUP, _ENDS_HERE = NOUN_GROUP.pattern, "(?<![yz])(?![o'NXYH#yz])"
_VERB = re.compile(r"[VEG]P?R?")
_SECOND_VERB = re.compile(r"(?:D?N)?C(?=[VE])")  # "slipped [and] fell", "lost [his balance and] fell"
_COMPLEMENT = re.compile(rf"(?:IP)?[oIt]?D?(?:Y')?{_GROUP}")  # "on the wet floor", "from behind by a taxi"
_MOST_COMPLEMENTS = 3
_WHAT = re.compile(rf"[VE]D{_GROUP}{_ENDS_HERE}")  # "twisted her left ankle"
_OMISSION = re.compile(rf"[VE]tBD?{_GROUP}(?:oD?{_GROUP})?{_ENDS_HERE}(?!t|C[NA<])")  # "failed to keep a lookout"
_SUBJECT = re.compile(r"(?:(?:[AN]{0,2}N|<-*>)o)?(?:[AN]{0,2}N|<-*>)R?$")


def accidents(text: Text) -> Ranked:
    """How it happened, or what the plaintiff was doing, which a judge tells early. Each is given at several lengths."""
    found: dict[tuple[str, ...], list[Place]] = {}
    for place in _tellings(text):
        found.setdefault(text.stems_in(place.start, place.end), []).append(place)
    ranked = []
    for stems, places in found.items():
        first = places[0].sentence
        named = bool(_OF_THE_ACCIDENT.search(text.judgement.sentences[first].text))
        score = (2 + named + log1p(len(places))) / 5 * (0.4 + 6 / (10 + first)) * len(stems) / 4
        early = first < _OPENING / 4 or text.aspects[first] in (Aspect.BACKGROUND, Aspect.FACTS)
        if early and 2 <= len(stems) <= MOST_STEMS and not is_supposed_at(text, places[0]):
            ranked.append((Candidate(stems, tuple(places), chief_concept(text, places[0])), score))
    return ranked


def omissions(text: Text) -> Iterator[Place]:
    """What the court says was left undone."""
    for place in _after_verbs(text, frozenset({"failed"}), _OMISSION):
        sentence = text.judgement.sentences[place.sentence].text
        precaution = text.words[place.start + 2] in _PRECAUTIONS and len(text.stems_in(place.start, place.end)) > 3
        found = text.voices[place.sentence] is Voice.COURT and not _ONLY_ALLEGED.search(sentence)
        if found and precaution and not is_supposed_at(text, place):
            yield place


def hurts(text: Text) -> Iterator[Place]:
    return (place for place in _after_verbs(text, _HURTS, _WHAT) if is_located(text, place))


def told(text: Text, place: Place) -> Candidate:
    return Candidate(text.stems_in(place.start, place.end), (place,), chief_concept(text, place))


def has_site(text: Text, place: Place) -> bool:
    return any("Body part" in term.concept.path for term in text.terms_in(place))


def is_located(text: Text, place: Place) -> bool:
    return has_site(text, place) or not {"left", "right"}.isdisjoint(text.words[place.start : place.end])


def is_supposed_at(text: Text, place: Place) -> bool:
    return is_supposed(text.judgement.sentences[place.sentence].text, text.offsets(place)[0])


def _tellings(text: Text) -> Iterator[Place]:
    for start, word in enumerate(text.words):
        task = text.shape[start] == "G" and text.words[start - 1].lower() in _LEADS_TO_A_TASK
        if (task or word in _MISHAPS) and text.shape[start - 1] not in "DA" and (verbs := _verbs(text, start)):
            opening = _mishap(text, verbs) if word in _MISHAPS else _task(text, verbs)
            if opening:
                yield from (place for place in _completions(text, opening) if not is_denial(text.written(place)))


def _verbs(text: Text, start: int) -> Place | None:
    if not (verb := _VERB.match(text.shape, start)):
        return None
    joint = _SECOND_VERB.match(text.shape, verb.end())
    second = _VERB.match(text.shape, joint.end()) if joint and text.words[joint.end()] in _MISHAPS else None
    return text.place(start, (second or verb).end())


def _task(text: Text, verbs: Place) -> Place | None:
    at_the_accident = _OF_THE_ACCIDENT.search(text.judgement.sentences[verbs.sentence].text)
    return verbs if verbs.sentence < _OPENING and at_the_accident and text.words[verbs.start + 1] != "out" else None


def _mishap(text: Text, verbs: Place) -> Place | None:
    """A reader takes "fell from ceiling" to be said of the plaintiff, so the tile that fell must be named."""
    start = verbs.start
    if text.words[start] in _TAKE_NO_OBJECT and text.shape[start + 1] not in "CPRoIt":
        return None
    if text.words[start] == "lost" and _LOST.isdisjoint(text.words[start + 1 : start + 3]):
        return None
    after_a_noun = text.shape[start - 1 : start + 1] in ("NE", ">E") and "by" not in text.words[start : start + 3]
    if text.shape[start] != "V" and not after_a_noun:
        return verbs
    if subject := _SUBJECT.search(text.shape, max(0, start - 6), start):
        before = subject.start() - 1
        governed = text.words[before][0].isdigit() or _is_an_object(text, before + 1)  # "a slab of 10 inches fell"
        return None if governed else Place(verbs.sentence, subject.start(), verbs.end)
    return verbs if _is_said_of_a_person(text, start) else None


def _completions(text: Text, opening: Place) -> Iterator[Place]:
    """With no complement where it can stand so ("slipped and fell", "scaffold collapsed"), then with each in turn."""
    end = opening.end
    if text.words[end - 1] in _STAND_ALONE:
        yield opening
    for _ in range(_MOST_COMPLEMENTS):
        if not (complement := _COMPLEMENT.match(text.shape, end)):
            return
        end = complement.end()
        measured = text.shape[end] == "o" and text.words[end + 1][0].isdigit()  # "a height of 2 metres"
        if text.shape[end - 1] in "yz":  # "at the time"
            return
        if measured or text.shape[end] not in "o'NYHyz#":
            yield Place(opening.sentence, opening.start, end)


def _is_an_object(text: Text, at: int) -> bool:
    return not {"o", "I"}.isdisjoint(text.shape[max(0, at - 2) : at])


def _is_said_of_a_person(text: Text, verb: int) -> bool:
    """Going by the nearest subject before the verb: "he slipped and fell", but "the beams came loose and fell"."""
    for at in range(verb - 1, -1, -1):
        word, letter, after = text.words[at].lower(), text.shape[at], text.shape[at + 1]
        if word in _PERSONS or (letter in "YX" and after != "'" and (after == "V" or not _is_an_object(text, at))):
            return True
        if word in ("\n", "which", "it") or (letter in "N>" and after == "V"):
            break
    return False


def _after_verbs(text: Text, verbs: frozenset[str], shape: re.Pattern[str]) -> Iterator[Place]:
    """Phrases of that shape which open with one of the verbs."""
    for start in [at for at, word in enumerate(text.words) if word in verbs]:
        if (found := shape.match(text.shape, start)) and text.shape[start - 1] not in "DA":
            yield text.place(*found.span())
