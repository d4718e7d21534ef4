"""How an injury came about: the judge's first full telling of the accident."""

import re

from catchwords.core.aspects import INJURY_ASPECTS, aspect_set
from catchwords.core.brief.patterns import one_of, pattern
from catchwords.core.judgement import Judgement, Quotation, Sentence
from catchwords.core.tagging.negation import is_denied, is_supposed
from catchwords.core.voices import Voice, named_voice, quoted, voices

_HALF_WAY = 25  # sentences; a telling this far in is worth half of one at the very start
_LEAST_MERIT = 0.5
_OPENING = 10  # sentences
_SCENE_REACH = 8  # sentences before the telling
_SHORTEST, _LONGEST = 25, 600  # characters

_INJURY_CLAIM = pattern(
    r"\bpersonal injur", r"\b(?:plaintiff|claimant|pursuer).*\baccident\b|\baccident\b.*\b(?:plaintiff|claimant)"
)
_MISHAPS = one_of(
    r"""slipp(?:ed|ing), tripp(?:ed|ing), stumbled, fell(?! ill| short| below| within| asleep| due| through\.), falling,
    (?:a|to) (?:fall|slip|trip)(?! road| and fall|-and), lost (?:his |her |their )?(?:balance|control|footing),
    collapsed, toppled, gave way, colli(?:ded|ding), crashed, rammed, bumped, r[au]n (?:into|over|down), overturned,
    braked, (?-i:hit), hitting, struck(?! out), knocked, thrown, crushed, trapped, caught (?:in|by|between), pierced,
    (?:a|was|were) cut, cut (?:his|her|into|across), scalded, burn(?:t|ed), splashed, spill?(?:t|ed), exploded,
    electrocuted, exposed to(?! \w* ?risk), sprained, twisted, assaulted, attacked, punched, kicked, slapped, stabbed,
    pushed (?:him|her|the \w+) (?:down|over|to), (?<!a )(?<!little )(?<!that )bit, bitten"""
)
_MISHAP = pattern(rf"\b{_MISHAPS}\b", r"\baccident (?:happened|occurred) (?:when|while|as|because)\b")
# These say that there was an accident, and not how it happened.
_MERE_INJURY = pattern(
    r"\b(?:was|were|got|been) (?:\w+ )?(?:injured|hurt|killed)\b|\b(?:injured|hurt) (?:his|her|him|them)",
    r"\b(?:sustain|suffer)\w*~(?:injur|fractur)|\binjur\w+~(?:sustain|suffer)",
    r"\b(?:met with|had|involved in|injured in) an? (?:\w+ ){0,2}(?:accident|collision)",
    r"\b(?:accident|collision|assault|incident)\b (?:\w+ ){0,2}(?:occurred|happened|took place)",
    r"\bfelt (?:\w+ ){0,4}pain",
)
_ANOTHER_OCCASION = pattern(
    r"\b(?:previous(?:ly)?|another accident|pre-?existing|(?:prior to|before|after) the (?:accident|incident))\b",
    # the treatment, or the litigation
    r"\b(?:Dr|doctors?|experts?|examin\w+|diagnos\w+|x-rays?|clinic|hospital|sick leave|the following)\b",
    r"\b(?:report(?:ed|s)?|told|cross-exam\w+|photo\w*|convicted|writ|leave|section|whether|should|risk|avoid)\b",
)
_ALLEGED = pattern(
    r"\b(?:alleg\w+|plead\w+|said|says|evidence|according to|(?:s|his|her) case|version|claimed|disputes)\b"
)
_DEFENCE = pattern(r"^(?:(?!plaintiff|claimant).)*\bdefen(?:ce|dant)")
_HEADS_THE_ACCIDENT = pattern(r"^\W*(?:\w{1,3}[.)] )?(?:how )?(?:the )?(?:accident|incident|assault|collision)\b")
_HEADS_SOMETHING_ELSE = pattern(r"defen[cd]|PSLA|suffering|medical|treatment|earning|contributor|assessment of the evi")

_DATE = pattern(r"(?:\b\d\d?(?:st|nd|rd|th)? (?:of )?[a-z]{3,9},? |\b\d\d?[./]\d\d?[./]|[a-z] \d\d?, )(?:19|20)\d\d\b")
_CIRCUMSTANCE = pattern(r"\b(?:when|while|whilst|as (?:he|she|the)|during|in the course of|suddenly)\b")
_PERSON = re.compile(r"\b(?i:plaintiff|claimant|pursuer|deceased)|\b(?:P\d?|M(?:r|rs|s|iss|adam|dm))\b")
_SETS_THE_SCENE = pattern(
    r"\b(?:material|relevant) (?:times?|day|date)|\b(?:accident|incident)\b|\d ?[ap]\.?m\b",
    r"\b(?:employed|engaged|instructed|assigned|work(?:ed|ing)|driving|riding|walk\w+|crossing|passenger|attended)\b",
)
_GOES_ON = pattern(
    r"(?:as a result|suddenly|then|however|but|it|this|that|they|thereupon|consequently|in (?:so )?doing"
    r"|(?:at|in) (?:that|this|the process)|he|she|his|her)\b(?! is an? | action)"
)


def accident(judgement: Judgement) -> list[Quotation]:
    """The sentence that tells it, after those that it needs. Nothing, unless the claim is for an injury."""
    opening = " ".join(sentence.text[:_LONGEST] for sentence in judgement.sentences[:_OPENING])
    if aspect_set(judgement) != INJURY_ASPECTS and not _INJURY_CLAIM.search(opening):
        return []
    spoken = zip(judgement.sentences, voices(judgement), quoted(judgement), strict=True)
    told = {
        sentence: voice
        for sentence, voice, in_quotes in spoken
        if voice in (Voice.COURT, Voice.PARTY) and not in_quotes and _SHORTEST <= len(sentence.text) <= _LONGEST
    }
    narrative = list(told)
    merits = [_merit(each.text) * _prominence(each, at, judgement) for at, each in enumerate(narrative)]
    for best in sorted(range(len(merits)), key=lambda at: -merits[at]):
        if merits[best] < _LEAST_MERIT:
            break
        telling, before = narrative[best], narrative[max(0, best - _SCENE_REACH) : best]
        if told[telling] is Voice.COURT or named_voice(telling.text):
            return [*_setting(telling, [each for each in before if told[each] is Voice.COURT]), telling]
        if (whose := _attribution(telling, before, judgement)) and not _DEFENCE.search(whose.text):
            needed = {whose, *_setting(telling, before)}
            return [*needed.difference(before), *(each for each in before if each in needed), telling]
    return []


def _prominence(sentence: Sentence, at: int, judgement: Judgement) -> float:
    """A judge tells the accident early, or under a heading that says so."""
    heading = " ".join(judgement.paragraphs[sentence.position].headings[-1:])
    place = min(at, _HALF_WAY) if _HEADS_THE_ACCIDENT.search(heading) else at
    return _HALF_WAY / (_HALF_WAY + place) * (0.4 if _HEADS_SOMETHING_ELSE.search(heading) else 1)


def _attribution(telling: Sentence, before: list[Sentence], judgement: Judgement) -> Quotation | None:
    """A party's account must come with the words that say whose it is: an earlier sentence, or else the heading."""
    above = reversed(list(enumerate(judgement.paragraphs[: telling.position])))
    heading = next((Quotation(each.text, each.number, at) for at, each in above if each.is_heading), None)
    beneath = [each for each in before if not heading or each.position > heading.position]
    named = [each for each in beneath if named_voice(each.text) is Voice.PARTY]
    return named[-1] if named else heading if heading and _PERSON.search(heading.text) else None


def _merit(text: str) -> float:
    mishaps = [found for found in _MISHAP.finditer(text) if _happened(found)]
    if text.endswith("?") or not (mishaps or any(map(_happened, _MERE_INJURY.finditer(text)))):
        return 0
    signs = sum(bool(sign.search(text)) for sign in (_DATE, _CIRCUMSTANCE, _PERSON))
    merit = 2 + min(len(mishaps), 2) / 2 + signs / 2 if mishaps else 0.7 + signs / 4
    return merit * (0.8 if _ALLEGED.search(text) else 1)


def _happened(mishap: re.Match[str]) -> bool:
    before = mishap.string[: mishap.start()]
    clause = before.rpartition(", ")[2]  # "For no reason, the dog bit him" denies nothing
    is_doubted = is_denied(clause, len(clause), len(clause)) or is_supposed(clause, len(clause))
    return not is_doubted and not _ANOTHER_OCCASION.search(before)


def _setting(telling: Sentence, before: list[Sentence]) -> list[Sentence]:
    """The sentence that the telling goes on from, and the one that says when and where."""
    previous = [each for each in before[-1:] if each.position == telling.position and _GOES_ON.match(telling.text)]
    if any(_DATE.search(each.text) for each in (*previous, telling)):
        return previous
    usable = [each for each in before if not _ANOTHER_OCCASION.search(each.text)]
    scenes = [each for each in usable if _SETS_THE_SCENE.search(each.text)]
    beside = [each for each in usable if each.position == telling.position]
    dated = [each for each in (*scenes, *beside) if _DATE.search(each.text)]
    return [*dated[-1:], *previous] or [each for each in scenes if each in beside][-1:]
