"""The phrases that only an injury case has: what befell, what was being done or left undone, and what was hurt."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from copy import copy
from dataclasses import dataclass
from enum import Enum, auto
from itertools import compress, count

from catchwords.core.analysis import Aspect
from catchwords.core.tagging.candidates import MOST_STEMS, NOUN_GROUP, Candidate, chief_concept
from catchwords.core.tagging.negation import is_denial, is_supposed
from catchwords.core.tagging.text import Place, Text
from catchwords.core.tagging.word_classes import is_everyday
from catchwords.core.voices import Voice
from catchwords.core.words import words

_NEED_NO_SUBJECT = frozenset(words("collided crashed rammed tripped"))
_TAKE_NO_OBJECT = frozenset(words("slipped tripped fell stumbled collided stepped skidded swerved"))
_STAND_ALONE = frozenset(
    words("fell kicked attacked collapsed toppled overturned exploded skidded flew snapped burst shattered tilted")
)
MISHAPS = _TAKE_NO_OBJECT.union(
    _NEED_NO_SUBJECT,
    _STAND_ALONE,
    words("""bumped struck hit knocked crushed trapped caught bit bitten scalded burnt burned cut pierced assaulted
    punched stabbed pushed thrown rolled exposed splashed spilled swung dropped jammed braked lifted fallen colliding
    hitting landed slapped beaten slid jerked bounced veered dragged pinned entangled punctured slashed sprayed inhaled
    crashing ramming slipping tripping"""),
)
_IDIOM = re.compile(
    r"(?:lost|missed) (?:(?:his|her|a|the) )?(?:balance|control|footing|grip|step)\b"
    r"|gave way(?! to)|came (?:off|loose)\b|r[au]n (?:over|down)\b|ran(?= into)"
)
_OPENS_A_MISHAP = MISHAPS.union(words("lost missed gave came ran run"))
_HURTS = frozenset(words("sprained fractured injured twisted dislocated broke hurt strained fracturing"))
_GRAVE_HURTS = frozenset(words("fractured dislocated amputated severed crushed"))
_DIAGNOSES = frozenset(words("fracture fractures dislocation amputation rupture tear prolapse contusion laceration"))
HANDLING = frozenset(
    words("lifting carrying moving removing pushing pulling loading unloading transferring cutting dismantling")
)
_LEADS_TO_A_TASK = {"while", "whilst", "was", "were", "when", "of", "and"}
_PADDING = {"some", "another", "which", "that"}
_PERSONS = {"he", "she", "i", "who", "mr", "ms", "mrs", "madam", "mdm"}
_PRECAUTIONS = frozenset(words("provide keep maintain warn ensure wear supervise inspect take"))
_ONLY_ALLEGED = re.compile(r"(?i:alleg|plead|whether|particulars|contend|submit|claim)")
_OF_THE_ACCIDENT = re.compile(r"\b(?:[Aa]ccident|[Ii]ncident|injur|[Ss]uddenly|balance|pain (?:in|over)|fell|sprain)")
_OPENING, _REACH_OF_HANDLING = 60, 3  # sentences

# Words that are empty in legal argument, and not in the story of an accident.
_LETTERS = {
    **dict.fromkeys(words("between inside outside underneath beneath towards across along upon"), "I"),
    **dict.fromkeys([*words("hand head face side part parts"), *_DIAGNOSES], "N"),
    **dict.fromkeys(words("another some two three left first second third fourth fifth"), "A"),
    "registration": ".",  # "collided with a bus [registration number AB 123]"
}
_STRUCK_OUT = re.compile(r"X(?![XH])(?=(?P<qualifier>(?:CX)?[AN<])?)")  # a number, or a defined term: "the Trolley"
_NUMBER = re.compile(r"\d|[CTL]\d\d?|\d\d?(?:st|nd|rd|th)")  # "2 ribs", "T12", "5th"
_GROUP, _ENDS_HERE = NOUN_GROUP.pattern, "(?<![yz])(?![o'NXYH#yz])"
_PARTICLE = re.compile(r"P?R?")
_COMPLEMENT = re.compile(rf"(?:IP)?[oIt]?D?(?:[YN]')?{_GROUP}")  # "on the wet floor", "from behind by a taxi"
_MOST_COMPLEMENTS = 3
_WHAT = re.compile(rf"[VEG]D(?:Y')?{_GROUP}{_ENDS_HERE}")  # "twisted her left ankle"
_WAS_HURT = re.compile(rf"(?<=[D']){_GROUP}VR?E$")  # "his right tibia was fractured"
_QUALIFIERS = re.compile(r"(?:[AN]|<-*>){0,3}(?:N|<-*>)$")
_OMISSION = re.compile(rf"[VE]tBD?{_GROUP}(?:oD?{_GROUP})?{_ENDS_HERE}(?!t|C[NA<])")  # "failed to keep a lookout"
_SUBJECT = re.compile(r"(?:(?:[AN]{0,2}N|<-*>)oD?)?(?:[AN]{0,2}N|<-*>)R?$")


class Kind(Enum):
    MISHAP = auto()  # "slipped on wet floor"
    TASK = auto()  # "unloading freezer"
    OMISSION = auto()  # "failed to keep lookout"
    HURT = auto()  # "twisted left ankle"
    DIAGNOSIS = auto()  # "fracture of 5th metatarsal"


@dataclass(frozen=True)
class Telling(Candidate):
    kind: Kind = Kind.MISHAP


def tellings(text: Text) -> list[Candidate]:
    """A mishap or a task is given at several lengths."""
    found: dict[tuple[Kind, tuple[str, ...]], list[Place]] = defaultdict(list)
    story = _as_a_story(text)
    for kind, place in (*_doings(story), *_omissions(text), *_hurts(story), *_diagnoses(text, story)):
        stems = text.stems_in(place.start, place.end)
        fits = 2 <= len(stems) <= MOST_STEMS + (kind is Kind.MISHAP) or kind is Kind.OMISSION  # a verb takes one more
        if fits and not is_supposed_at(text, place):
            found[kind, stems].append(place)
    return [
        Telling(stems, _plainest(text, places), chief_concept(text, places[0]), kind=kind)
        for (kind, stems), places in found.items()
        if kind not in (Kind.MISHAP, Kind.TASK) or is_narrated(text, places[0])
    ]


def kind_of(phrase: Candidate) -> Kind | None:
    return phrase.kind if isinstance(phrase, Telling) else None


def is_narrated(text: Text, place: Place) -> bool:
    return place.sentence < _OPENING / 2 or text.aspects[place.sentence] in (Aspect.BACKGROUND, Aspect.FACTS)


def is_at_the_accident(text: Text, sentence: int) -> bool:
    return bool(_OF_THE_ACCIDENT.search(text.judgement.sentences[sentence].text))


def has_site(text: Text, place: Place) -> bool:
    return any("Body part" in term.concept.path for term in text.terms_in(place))


def is_located(text: Text, place: Place) -> bool:
    return has_site(text, place) or not {"left", "right"}.isdisjoint(text.words[place.start : place.end])


def is_supposed_at(text: Text, place: Place) -> bool:
    return is_supposed(text.judgement.sentences[place.sentence].text, text.offsets(place)[0])


def _plainest(text: Text, places: list[Place]) -> tuple[Place, ...]:
    """Of "stepped on oil" and "stepped on some oil", the first."""
    plain = [place for place in places if _PADDING.isdisjoint(text.words[place.start : place.end])]
    return tuple(plain or places)


def _omissions(text: Text) -> Iterator[tuple[Kind, Place]]:
    for place in _after_verbs(text, frozenset({"failed"}), _OMISSION):
        sentence = text.judgement.sentences[place.sentence].text
        precaution = text.words[place.start + 2] in _PRECAUTIONS and len(text.stems_in(place.start, place.end)) > 3
        if precaution and text.voices[place.sentence] is Voice.COURT and not _ONLY_ALLEGED.search(sentence):
            yield Kind.OMISSION, place


def _hurts(text: Text) -> Iterator[tuple[Kind, Place]]:
    passives = (_WAS_HURT.search(text.shape, max(0, at - 7), at + 1) for at in _where(text, _GRAVE_HURTS))
    places = (*_after_verbs(text, _HURTS, _WHAT), *(text.place(*found.span()) for found in passives if found))
    return ((Kind.HURT, place) for place in places if is_located(text, place))


def _diagnoses(text: Text, story: Text) -> Iterator[tuple[Kind, Place]]:
    """Those that a number or a name keeps from being an ordinary phrase."""
    for at in _where(text, _DIAGNOSES):
        end = story.shape.index(">", at) + 1 if story.shape[at] in "<-" else at + 1
        group = _QUALIFIERS.search(story.shape, max(0, at - 4), end)
        if group and text.words[group.start()] not in _PADDING:
            opening = text.place(*group.span())
            for place in (opening, *_completions(story, opening)):
                barred = not set("XqzV").isdisjoint(text.shape[place.start : place.end]) or text.shape[at] == "A"
                unusual = barred or text.shape[place.end] == "X"
                if unusual and (place is not opening or story.shape[place.end] not in "oNt"):
                    yield Kind.DIAGNOSIS, place


def _where(text: Text, wanted: Container[str]) -> Iterator[int]:
    return compress(count(), map(wanted.__contains__, text.words))


def _after_verbs(text: Text, verbs: frozenset[str], shape: re.Pattern[str]) -> Iterator[Place]:
    """Phrases of that shape which open with one of the verbs."""
    for start in _where(text, verbs):
        if (found := shape.match(text.shape, start)) and text.shape[start - 1] not in "DA":
            yield text.place(*found.span())


def _as_a_story(text: Text) -> Text:
    """The same words, with a shape in which fewer of them are struck out."""
    shape = list(text.shape)
    for at in _where(text, _LETTERS):
        if shape[at] not in "<->":
            shape[at] = _LETTERS[text.words[at]]
    for found in _STRUCK_OUT.finditer(text.shape):
        at, word = found.start(), text.words[found.start()]
        if found["qualifier"] and _NUMBER.fullmatch(word):
            shape[at] = "A"
        elif text.words[at - 1].lower() == "the" and word.isalpha() and is_everyday(word):
            shape[at] = "N"
    story = copy(text)
    story.shape = "".join(shape)
    return story


def _doings(text: Text) -> Iterator[tuple[Kind, Place]]:
    mishaps = (opening for start in _where(text, _OPENS_A_MISHAP) for opening in _mishaps(text, start))
    for kind, openings in ((Kind.MISHAP, mishaps), (Kind.TASK, _tasks(text))):
        for opening in openings:
            for place in _completions(text, opening):
                if text.is_of_this_case(place) and not is_denial(text.written(place)):
                    yield kind, place


def _tasks(text: Text) -> Iterator[Place]:
    for start in map(re.Match.start, re.finditer("G", text.shape)):
        verb = text.place(start, _after_particles(text, start + 1))
        if verb.sentence >= _OPENING:
            return
        task = text.words[start - 1].lower() in _LEADS_TO_A_TASK and text.words[start] not in MISHAPS
        # The pain may come some sentences after the lifting.
        last = min(verb.sentence + _REACH_OF_HANDLING * (text.words[start] in HANDLING), len(text.aspects) - 1)
        near = (is_at_the_accident(text, sentence) for sentence in range(verb.sentence, last + 1))
        if task and text.words[start + 1] != "out" and any(near):
            yield verb


def _mishaps(text: Text, start: int) -> Iterator[Place]:
    word, end = text.words[start], _end_of_verb(text, start)
    if not end or text.shape[start - 1] in "DA" or (word in _TAKE_NO_OBJECT and text.shape[start + 1] not in "CPRoIt"):
        return
    yield from _with_subjects(text, text.place(start, end))
    # "slipped [and fell]", "struck [and injured] by a van"
    if text.shape[end] == "C" and (both := end + 2 if text.words[end + 1] in _HURTS else _end_of_verb(text, end + 1)):
        yield from _with_subjects(text, text.place(start, both))


def _with_subjects(text: Text, verbs: Place) -> Iterator[Place]:
    """A reader takes "fell from ceiling" to be said of the plaintiff, so the tile that fell must be named."""
    start, letter = verbs.start, text.shape[verbs.start]
    after_a_noun = text.shape[start - 1] in "N>" and letter != "G" and "by" not in text.words[start : start + 3]
    if letter in "EG" and not after_a_noun:
        yield verbs
        return
    relative = text.words[start - 1] in ("which", "that")
    subject = _SUBJECT.search(text.shape, max(0, start - 7), start - relative)
    measure = subject and text.words[subject.start() - 1][0].isdigit()  # "a slab of 10 inches fell"
    if subject and not measure and (relative or not _is_an_object(text, subject.start())):
        yield Place(verbs.sentence, subject.start(), verbs.end)
    if text.words[start] in _NEED_NO_SUBJECT or (letter == "V" and not subject and _is_said_of_a_person(text, start)):
        yield verbs


def _end_of_verb(text: Text, start: int) -> int | None:
    if idiom := _IDIOM.match(text.characters, text.starts[start]):
        return _after_particles(text, start + len(idiom[0].split()))
    # "Hit" and "bit" are often taken for a noun or a bare verb.
    verb = text.shape[start] in "VEG" or (text.words[start] in ("hit", "bit") and text.shape[start + 1] in "DI")
    return _after_particles(text, start + 1) if verb and text.words[start] in MISHAPS else None


def _after_particles(text: Text, at: int) -> int:
    return found.end() if (found := _PARTICLE.match(text.shape, at)) else at


def _completions(text: Text, opening: Place) -> Iterator[Place]:
    """With no complement where it can stand so ("slipped and fell", "scaffold collapsed"), then with each in turn."""
    end = opening.end
    last, written = end - 1 - (text.shape[end - 1] in "PR"), text.written(opening)
    if text.words[last] in _STAND_ALONE or any(found.end() == len(written) for found in _IDIOM.finditer(written)):
        yield opening
    for _ in range(_MOST_COMPLEMENTS):
        if not (complement := _COMPLEMENT.match(text.shape, end)):
            return
        end = complement.end()
        measured = text.shape[end] == "o" and (
            text.shape[end + 1] in "RqX" or text.words[end + 1].isdigit()
        )  # of a height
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
