"""Who speaks in each sentence. A voice runs on until the court takes the floor again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter

from catchwords.core.judgement import Judgement, Sentence
from catchwords.core.opinions import opinions
from catchwords.core.other_cases import ShortNames, citation_start, describes_another_case
from catchwords.core.speakers import LONGEST_READ, Voice, court_speaks, heads_a_partys_case, named_voice, testifies

__all__ = ["Voice", "named_voice", "one_to_a_line", "quoted", "voices"]

_COURT_ANSWERS = re.compile(
    r"^(?:However|But|Yet|With (?:\w+ )?respect|In fact|The (?:difficulty|problem|answer|short answer|question"
    r"|issue))\b|^(?:This|That|These|Those|Such|The|Neither|None of)\b.{0,30}\b(?:submission|argument|contention"
    r"|ground)s? (?:is|are|was|were|must|cannot|has|have|fails?|does|do)\b(?! that)"
    r"|\b(?:not (?:in )?disputed?|undisputed|common ground|no evidence)\b|^It is (?:\w+ )?(?:im)?probable"
    r"|\b(?:was|were) (?:\w+ )?(?:right|wrong|correct) (?:to|in)\b"
    r"|\b(?:is|are) (?:\w+ )?(?:(?:dis)?allowed|rejected)\b"
)
_ARGUES = re.compile(r"submi|conten|argu|\bdefences?\.|\bcase\b|[Cc]ounsel|[Ii]t (?:is|was) said")
_COMPARES = re.compile(
    r"\b(?:more|less|as) (?:serious|severe)|\b(?:similar|comparable|akin) to\b|\bdifferent from\b|\bdistinguishable"
)
_VALUES = re.compile(
    r"\b(?:reasonable|appropriate|proper|fair) (?:award|sum|figure)\b.{0,60}\b(?:is|(?:sh|w)ould be)\b"
)
_OFFERS_CASES = re.compile(r"\b(?:following|these) (?:\w+ ){0,2}(?:cases|authorities|comparables|decisions)\b")
_BRINGS_UP = re.compile(r"(?<!aving )\b(?:consider(?:ed)?|into account|referred|cited|drawn|noted?|regard|found)\b")
_TELLS_OF_IT = re.compile(
    r"(?:The (?:[Pp]laintiff|[Cc]laimant|victim|injured|deceased)|He|She|It|An? [\w -]{3,40}?)(?:, [^,]{3,60},)?"
    r" (?:was|had|fell|\w+ed)\b"
)
_THERE = re.compile(
    r"^There,? (?:the|an?)\b|^There, |^The (?:[Pp]laintiff|[Cc]laimant|[Dd]efendant|victim|[Cc]ourt|[Jj]udge)s? there\b"
)
_ITS_FACTS = re.compile(r"The (?:\w+ )?facts (?:(?:of|in) that|there|were|are not)\b")
_IN_THIS_CASE = re.compile(r"In this case,? (?!I |we )")
_BARE_CITATION = re.compile(r"(?:\d\)?|\bJ\)|unreported\))[.;:]?$")
_CONTINUES = re.compile(
    r"(?:He|She|They|It|His|Her|Their|Further|Furthermore|Moreover|Second|Third|Fourth|Final|Alternatively|Also"
    r"|In addition|In the alternative|Accordingly|Therefore|Thus|Hence|This|That)(?:ly)?\b"
)
_RESUMES = re.compile(
    r"(?:He|She|They) (?:also|further|then|adds|added|goes on|went on)\b|It was (?:also |further )?held\b"
    r"|(?:He|She) was awarded\b|(?:Alternatively|In the alternative), (?:he|she|they)\b"
)
_AWARDED_THERE = re.compile(
    r"\b(?:was|were) (?:awarded|assessed (?:at|to be))\b|\b(?:award|PS?LS?A)\b.{0,30}\bwas\b.{0,20}\$"
    r"|\b(?:[Cc]ourt|[Jj]udge|[Mm]aster|Registrar|J\.?) (?:\w+ )?(?:awarded|assessed)\b"
)
_FINDS = re.compile(
    r"\b(?:I|[Ww]e) (?:\w+ ){0,3}(?:find|accept|reject|prefer|satisfied|award|allow|consider|agree|believe|think)\b"
    r"|\b[Ii]n (?:my|our) "
)
_PRESENT_TENSE = re.compile(r"\b(?:is|are|has|have|must|does|do|can|cannot|may|will|shall|should)\b")
_NARRATES = re.compile(r"\b(?:where|in which|concerned|involved)\b|^In ")
_SUB_PARAGRAPH = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})\)|[a-z•]|[ivx]{1,4}\.")
_INTRODUCES = re.compile(r"(?::\s?[-–—]?|[-–—]|as follows\.)$")
_LONGEST_NAME = 80
_LONGEST_TALE = 8  # sentences between a comparable's name and its award
_LONGEST_UNSIGNED = 4  # sentences that a voice may keep with no sign, in a text that has lost its paragraphs


@dataclass(frozen=True)
class _Floor:
    """Who spoke last, what, in which paragraph, and whether they announced a list or a quotation."""

    voice: Voice = Voice.COURT
    position: int = -1
    text: str = ""
    announced: bool = False
    brief: bool = False  # a bare claim or denial, after which the judge usually takes up the story again
    unsigned: int = 0  # how many sentences have followed the last that named its speaker


@lru_cache(maxsize=8)
def voices(judgement: Judgement) -> tuple[Voice, ...]:
    """One voice for each of the judgement's sentences."""
    spoken = _in_turn(judgement)
    _follow_comparables(judgement, spoken)
    for opinion in opinions(judgement):
        if opinion.dissents:
            spoken[opinion.sentences.start : opinion.sentences.stop] = [Voice.DISSENT] * len(opinion.sentences)
    return tuple(spoken)


@lru_cache(maxsize=8)
def quoted(judgement: Judgement) -> tuple[bool, ...]:
    """For each sentence, that it stands in a block quotation or goes on with one opened earlier in its paragraph."""
    flags: list[bool] = []
    for _, paragraph in groupby(judgement.sentences, attrgetter("position")):
        sentences = list(paragraph)
        depths = list(accumulate((each.text.count("“") - each.text.count("”") for each in sentences), initial=0))
        last_close = max((at for at, each in enumerate(sentences) if "”" in each.text), default=-1)
        flags += [each.quoted or (depths[at] > 0 and at <= last_close) for at, each in enumerate(sentences)]
    return tuple(flags)


def one_to_a_line(judgement: Judgement) -> bool:
    """Whether the text has lost its paragraphs, so that most sentences stand by themselves."""
    return len({each.position for each in judgement.sentences}) > 0.75 * len(judgement.sentences)


def _in_turn(judgement: Judgement) -> list[Voice]:
    spoken, floor, short_names = [], _Floor(), ShortNames.of(judgement)
    sentences, line_by_line = judgement.sentences, one_to_a_line(judgement)
    for sentence, is_quoted, headed in zip(sentences, quoted(judgement), _under_a_party(judgement), strict=True):
        text = sentence.text[:LONGEST_READ]
        named = None if is_quoted else named_voice(text)
        voice = _quoted_voice(text, floor) if is_quoted else _voice(sentence, named, floor, short_names, line_by_line)
        interrupted = floor.voice is Voice.COURT and floor.position == sentence.position
        if headed and voice is Voice.COURT and not (named or interrupted or _COURT_ANSWERS.search(text)):
            voice = Voice.PARTY
        listed = floor.announced and (is_quoted or bool(_SUB_PARAGRAPH.match(text)))
        announced = listed or bool(_INTRODUCES.search(sentence.text[-12:]))
        brief = voice is Voice.PARTY and not (announced or headed) and (floor.brief or floor.voice is not voice)
        brief = brief and not (_ARGUES.search(text) or testifies(text))
        floor = _Floor(voice, sentence.position, text, announced, brief, 0 if named else floor.unsigned + 1)
        spoken.append(voice)
    return spoken


def _under_a_party(judgement: Judgement) -> Iterator[bool]:
    """For each sentence, that a party's heading stands over it, and that the court has not yet begun to weigh it."""
    for headings, section in groupby(judgement.sentences, lambda each: judgement.paragraphs[each.position].headings):
        headed = bool(headings) and heads_a_partys_case(headings[-1])
        for sentence in section:
            headed = headed and (sentence.quoted or not _FINDS.search(sentence.text[:LONGEST_READ]))
            yield headed


def _follow_comparables(judgement: Judgement, spoken: list[Voice]) -> None:
    """An award in the past tense is a cited case's, and so is all that lies between it and that case's name."""
    sentences, named_at = judgement.sentences, -_LONGEST_TALE - 1
    for index, sentence in enumerate(sentences):
        text = sentence.text[:LONGEST_READ]
        if index - named_at <= _LONGEST_TALE and "$" in text and _AWARDED_THERE.search(text):
            tale = sentences[named_at : index + 1]
            one_section = len({judgement.paragraphs[each.position].headings for each in tale}) == 1
            is_over = _AWARDED_THERE.search(tale[0].text) or citation_start(text) is not None
            if one_section and not is_over and not any(named_voice(each.text) is Voice.COURT for each in tale[1:]):
                spoken[named_at : index + 1] = [Voice.OTHER_CASE] * len(tale)
        if spoken[index] is Voice.OTHER_CASE:
            named_at = index


def _quoted_voice(text: str, floor: _Floor) -> Voice:
    """A quotation is that of whoever introduced it, unless it is a list of cases."""
    listed = citation_start(text[:_LONGEST_NAME]) is not None or _OFFERS_CASES.search(floor.text)
    return Voice.OTHER_CASE if listed and floor.voice is not Voice.COURT_BELOW else floor.voice


def _voice(
    sentence: Sentence, named: Voice | None, floor: _Floor, short_names: ShortNames, line_by_line: bool
) -> Voice:
    text = sentence.text[:LONGEST_READ]
    same_paragraph = sentence.position == floor.position
    if _takes_up_a_case(text, floor, sentence.position):
        return Voice.OTHER_CASE
    if named is Voice.COURT:
        return named
    if short_names.used_in(text):
        return Voice.OTHER_CASE
    runs_on = _runs_on(sentence, floor) or (line_by_line and sentence.paragraph is None and _goes_on(text, floor))
    if runs_on and floor.voice is Voice.OTHER_CASE:
        if not named and (_VALUES.search(text) or _compares(floor.text, short_names)):
            return Voice.COURT  # the judge has turned from that case to this one
        if same_paragraph or (named and sentence.paragraph is None):
            return Voice.OTHER_CASE  # the parties and the judge are those of that case
    return named or (floor.voice if runs_on and not _COURT_ANSWERS.search(text) else Voice.COURT)


def _compares(text: str, short_names: ShortNames) -> bool:
    """Whether another case comes in only as the measure of this one."""
    start = citation_start(text)
    names_one = start is not None or short_names.used_in(text) or " case" in text
    return names_one and not _NARRATES.search(text) and bool(_COMPARES.search(text, 0, start or len(text)))


def _goes_on(text: str, floor: _Floor) -> bool:
    """Where each sentence has a line to itself, no paragraph's end shows where a voice stops."""
    reported = floor.unsigned < _LONGEST_UNSIGNED and not _PRESENT_TENSE.search(text)
    if floor.voice is Voice.PARTY:
        return not floor.brief and (reported or not floor.unsigned)
    return floor.voice is Voice.OTHER_CASE and reported and bool(floor.unsigned or _NARRATES.search(floor.text))


def _runs_on(sentence: Sentence, floor: _Floor) -> bool:
    text, unnumbered = sentence.text, sentence.paragraph is None
    if sentence.position == floor.position and not floor.brief:
        return True
    if floor.announced and (unnumbered or _SUB_PARAGRAPH.match(text)):
        return True
    if unnumbered or sentence.position == floor.position:
        return bool(_CONTINUES.match(text))
    return sentence.position == floor.position + 1 and not floor.brief and bool(_RESUMES.match(text))


def _takes_up_a_case(text: str, floor: _Floor, position: int) -> bool:
    """Whether the sentence goes on to the facts of a case that the one before has only named."""
    if _THERE.match(text):
        return citation_start(floor.text) is not None or " case" in floor.text or " decision " in floor.text
    if floor.voice is Voice.OTHER_CASE and position <= floor.position + 1 and _ITS_FACTS.match(text):
        return True
    if position != floor.position or (start := citation_start(floor.text)) is None:
        return False
    if any(sign in text for sign in ("present", "instant", " here")) or court_speaks(text):
        return False
    if floor.voice is Voice.OTHER_CASE:
        only_named = start < _LONGEST_NAME and _BARE_CITATION.search(floor.text)
        return bool(only_named and _IN_THIS_CASE.match(text))
    brought_up = _BRINGS_UP.search(floor.text, 0, start) and describes_another_case(floor.text)
    return bool(brought_up and _TELLS_OF_IT.match(text) and not _COMPARES.search(floor.text))
