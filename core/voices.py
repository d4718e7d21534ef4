"""Who speaks in each sentence. A voice runs on until the court takes the floor again."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter

from catchwords.core.judgement import Judgement, Sentence
from catchwords.core.opinions import opinions
from catchwords.core.other_cases import ShortNames, citation_start, describes_another_case


class Voice(StrEnum):
    COURT = "court"
    PARTY = "party"  # a submission, pleading or claim
    OTHER_CASE = "other case"  # quoted or described
    COURT_BELOW = "court below"
    DISSENT = "dissent"


_IN_QUOTATION_MARKS = re.compile(r"“[^”]*”?|\"[^\"]*\"|‘.*?(?:’(?![a-z])|$)")
_REPORTED_WORDS = re.compile(r"( (?:said|stated|observed|held|put it|explained|wrote)\b[^:]{0,60}:).*")
_COURT_SPEAKS = re.compile(
    r"\b(?:I(?<!Part I)(?<!Schedule I)(?<!Chapter I)(?<!Annex I)(?<![Gg]rade I)(?<![Tt]ype I)(?<![Aa]s I)"
    r"|[Ww]e(?<![Aa]s we))(?: (?!should (?:not )?(?:be|find|hold|accept|award|adopt|reject|follow)|ought|was referred"
    r"|have been referred)[a-z]|, )|\b[Ii]n (?:my|our) (?:\w+ )?(?:view|judge?ment|opinion)"
    r"|\b(?:seems?|appears?|clear) to (?:me|us)\b|\b[Tt]o my mind"
    r"|(?<![Ii]f )(?<!that )\b[Tt]his [Cc]ourt (?:\w+ )?(?:finds|rules|holds|accepts|rejects|awards"
    r"|considers|satisfied|of the view)\b"
)
_THIS_CASE = re.compile(
    r"\b(?:[Ii]n|[Ff]or|to) (?:the|our) (?:present|instant) (?:case|appeal|action)|\b[Ii]n this (?:case|appeal)\b"
    r"|^Here,|(?:laintiff|laimant|efendant) here(?:in)?\b"
)
_COURT_ANSWERS = re.compile(
    r"^(?:However|But|Yet|With (?:\w+ )?respect|In fact|The (?:difficulty|problem|answer|short answer|question"
    r"|issue))\b|^(?:This|That|These|Those|Such|The|Neither|None of)\b.{0,30}\b(?:submission|argument|contention"
    r"|ground)s? (?:is|are|was|were|must|cannot|has|have|fails?|does|do)\b(?! that)"
    r"|\b(?:not (?:in )?disputed?|common ground)\b|\b(?:was|were) (?:\w+ )?(?:right|wrong|correct) (?:to|in)\b"
    r"|\b(?:is|are) (?:\w+ )?(?:(?:dis)?allowed|rejected)\b"
)
_SUBMITS = re.compile(
    r"\b(?:submi(?:ts?|tted)(?! (?:an?|the|to|his|her|its|their|for|by)\b)|contend(?:s|ed)?|argue[sd]|they argue|"
    r"(?:[a-z]s|[Cc]ounsel) argue|aver(?:s|red)?|plead(?:s|ed)?(?! (?:not )?guilty| case)|urge[sd]|"
    r"(?<!the )(?<!The )(?<!an )allege[sd]?(?= that|,| to| by| the| he| she|:)|assert(?:s|ed)? that|"
    r"(?:his|her|their|its) (?:suggestion|contention|submission|argument) that|"
    r"(?:[Ii]t is|[Ii]t was) (?:\w+ )?(?:said|suggested|claimed) (?:that|by|on behalf|for)|"
    r"(?:submissions?|arguments?|contentions?|allegations?|complaints?|(?:s|[’']|[Hh]is|[Hh]er|[Tt]heir|pleaded) case)"
    r"(?: \w+){0,4} (?:is|was|are|were),? (?:that|as follows))\b"
)
_ARGUES = re.compile(r"submi|conten|argu|\bcase\b|[Cc]ounsel|[Ii]t (?:is|was) said")
_ROLE = (
    r"(?:[Pp]laintiff|[Dd]efendant|[Cc]laimant|[Aa]ppellant|[Rr]espondent|[Aa]pplicant|[Pp]etitioner|[Pp]ursuer"
    r"|[Dd]efender|[Pp]rosecution|[Dd]efence|[Cc]ounsel|\b[PD]\d?)s?\b"
)
_CLAIMS = re.compile(
    rf"(?:{_ROLE}|^He|^She|^They)(?: \w+ly| also| further| now| then)? "
    r"(?:claim(?:s|ed)?|says?|seeks?|maintain(?:s|ed)?|suggest(?:s|ed)?|den(?:y|ies|ied)|ask(?:s|ed) for|propose[sd]"
    r"|invite[sd]|rel(?:y|ies|ied) (?:up)?on|complains?)\b"
    r"|^M(?:r|s|iss)\.? [A-Z]\w+(?: [KQS]C)?(?: also| further| then)? (?:rel(?:ies|ied) (?:up)?on"
    r"|invite[sd]|suggests)\b"
    rf"|^According to (?:the )?(?:\w+ )?(?:{_ROLE}|[Ss]tatement of [CD])"
)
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
_THERE = re.compile(r"^There, |^The (?:[Pp]laintiff|[Cc]laimant|[Dd]efendant|victim|[Cc]ourt|[Jj]udge)s? there\b")
_ITS_FACTS = re.compile(r"The (?:\w+ )?facts (?:(?:of|in) that|there|were|are not)\b")
_IN_THIS_CASE = re.compile(r"In this case,? (?:an?|the) ")
_BARE_CITATION = re.compile(r"(?:\d\)?|\bJ\)|unreported\))[.;:]?$")
_JUDICIAL_VERB = (
    r"(?:held|found|concluded|decided|considered|reasoned|ruled|said|stated|observed|accepted|rejected|thought|noted"
    r"|explained|took the view|was (?:not )?satisfied|was of the (?:view|opinion)|went on|awarded|put it|pointed out)\b"
)
_DECIDES = re.compile(f" {_JUDICIAL_VERB}")
_BELOW = re.compile(
    r"(?:\b[Tt]he (?:learned |trial |deputy |district |first instance |sentencing )*(?:[Jj]udge|[Mm]aster|[Mm]agistrate"
    r"|[Rr]ecorder|[Ss]heriff|[Aa]rbitrator|[Aa]djudicator|[Tt]ribunal|Lord Ordinary|DJ|AR|FTT|UT|EAT|ET|trial court)"
    r"|\b(?:Court of Appeals?|(?:High|Divisional|District|Full) Court|(?:Inner|Outer) House"
    r"|(?:Extra|First|Second) Division|Tribunal|Division Bench|Single Judge|court below))(?: \([^()]{0,90}\))?,?"
    rf"(?: \w+ly| also| then| had| has| further| therefore| however,)? {_JUDICIAL_VERB}"
)
_ANOTHER_JUDGE = re.compile(
    r"(?:\b(?:Lord|Lady|Baroness|Judge|Master|Justice) [A-Z][\w’'-]+(?: of \w+)?"
    r"|\b[A-Z][\w’'-]+ (?:L?J|CJ|JA|N?PJ|VP|MR)\.?"
    rf"|\bHouse of Lords)(?: \([^()]{{0,60}}\))?,?(?: \w+ly| also| then| had)? {_JUDICIAL_VERB}"
)
_CONTINUES = re.compile(
    r"(?:He|She|They|It|His|Her|Their|Further|Furthermore|Moreover|Second|Third|Fourth|Final|Alternatively|Also"
    r"|In addition|In the alternative|Accordingly|Therefore|Thus|Hence|This|That)(?:ly)?\b"
)
_RESUMES = re.compile(
    r"(?:He|She|They) (?:also|further|then|adds|added|goes on|went on)\b|It was (?:also |further )?held\b"
    r"|(?:He|She) was awarded\b|(?:Alternatively|In the alternative), (?:he|she|they)\b"
)
_SUB_PARAGRAPH = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})\)|[a-z•]|[ivx]{1,4}\.")
_INTRODUCES = re.compile(r"(?::\s?[-–—]?|[-–—]|as follows\.)$")
# Most sentences have none of a pattern's key words, and looking for those first is several times quicker.
_COURT_SIGNS = ("I ", "I,", "We", " we", " my ", " our ", "to me", "to us", "his Court", "his court")
_SUBMISSION_SIGNS = (
    "submi",
    "conten",
    "argu",
    " aver",
    "plead",
    "urge",
    "alleg",
    "assert",
    "suggestion",
    "t is",
    "t was",
    "complaint",
    " case",
)
_CLAIM_SIGNS = (
    "claim",
    " say",
    " seek",
    "maintain",
    "suggest",
    " den",
    " ask",
    "propos",
    "invit",
    " rel",
    "complain",
    "According",
)
_THIS_CASE_SIGNS = ("present", "instant", "n this", "Here", " here")
_LONGEST_NAME = 80
_LONGEST_READ = 700  # a sentence shows its speaker well before this many characters


@dataclass(frozen=True)
class _Floor:
    """Who spoke last, what, in which paragraph, and whether they announced a list or a quotation."""

    voice: Voice = Voice.COURT
    position: int = -1
    text: str = ""
    announced: bool = False
    brief: bool = False  # a bare claim or denial, after which the judge usually takes up the story again


@lru_cache(maxsize=8)
def voices(judgement: Judgement) -> tuple[Voice, ...]:
    """One voice for each of the judgement's sentences."""
    spoken, floor, short_names = [], _Floor(), ShortNames.of(judgement)
    for sentence, is_quoted in zip(judgement.sentences, quoted(judgement), strict=True):
        voice = _quoted_voice(sentence.text, floor) if is_quoted else _voice(sentence, floor, short_names)
        listed = floor.announced and (is_quoted or bool(_SUB_PARAGRAPH.match(sentence.text)))
        announced = listed or bool(_INTRODUCES.search(sentence.text[-12:]))
        brief = voice is Voice.PARTY and not announced and (floor.brief or floor.voice is not voice)
        floor = _Floor(
            voice,
            sentence.position,
            sentence.text[:_LONGEST_READ],
            announced,
            brief and not _ARGUES.search(sentence.text),
        )
        spoken.append(voice)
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


def named_voice(text: str) -> Voice | None:
    """The speaker that a sentence itself names, so that it cannot be mistaken when quoted alone."""
    text = _IN_QUOTATION_MARKS.sub("“”", text[:_LONGEST_READ])
    text = _REPORTED_WORDS.sub(r"\1", text) if ":" in text else text
    if _mentions(text, _COURT_SIGNS) and _COURT_SPEAKS.search(text):
        return Voice.COURT
    if describes_another_case(text):
        return Voice.OTHER_CASE
    decides = _DECIDES.search(text)
    if decides and _BELOW.search(text):
        return Voice.COURT_BELOW
    if (_mentions(text, _SUBMISSION_SIGNS) and _SUBMITS.search(text)) or (
        _mentions(text, _CLAIM_SIGNS) and _CLAIMS.search(text)
    ):
        return Voice.PARTY
    if decides and _ANOTHER_JUDGE.search(text):
        return Voice.OTHER_CASE
    return Voice.COURT if _mentions(text, _THIS_CASE_SIGNS) and _THIS_CASE.search(text) else None


def _mentions(text: str, signs: tuple[str, ...]) -> bool:
    return any(map(text.__contains__, signs))


def _quoted_voice(text: str, floor: _Floor) -> Voice:
    """A quotation is that of whoever introduced it, unless it is a list of cases."""
    listed = citation_start(text[:_LONGEST_NAME]) is not None or _OFFERS_CASES.search(floor.text)
    return Voice.OTHER_CASE if listed and floor.voice is not Voice.COURT_BELOW else floor.voice


def _voice(sentence: Sentence, floor: _Floor, short_names: ShortNames) -> Voice:
    text = sentence.text[:_LONGEST_READ]
    same_paragraph, named = sentence.position == floor.position, named_voice(text)
    if _takes_up_a_case(text, floor, sentence.position):
        return Voice.OTHER_CASE
    if named is Voice.COURT:
        return named
    if short_names.used_in(text):
        return Voice.OTHER_CASE
    runs_on = _runs_on(sentence, floor)
    if runs_on and floor.voice is Voice.OTHER_CASE:
        if not named and (_VALUES.search(text) or _compares(floor.text)):
            return Voice.COURT  # the judge has turned from that case to this one
        if same_paragraph or (named and sentence.paragraph is None):
            return Voice.OTHER_CASE  # the parties and the judge are those of that case
    return named or (floor.voice if runs_on and not _COURT_ANSWERS.search(text) else Voice.COURT)


def _compares(text: str) -> bool:
    """Whether another case comes in only as the measure of this one."""
    return not text.startswith("In ") and bool(_COMPARES.search(text, 0, citation_start(text) or len(text)))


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
        return citation_start(floor.text) is not None or " case" in floor.text
    if floor.voice is Voice.OTHER_CASE and position <= floor.position + 1 and _ITS_FACTS.match(text):
        return True
    if position != floor.position or (start := citation_start(floor.text)) is None:
        return False
    if _mentions(text, ("present", "instant", " here")) or _COURT_SPEAKS.search(text):
        return False
    if floor.voice is Voice.OTHER_CASE:
        only_named = start < _LONGEST_NAME and _BARE_CITATION.search(floor.text)
        return bool(only_named and _IN_THIS_CASE.match(text))
    brought_up = _BRINGS_UP.search(floor.text, 0, start) and describes_another_case(floor.text)
    return bool(brought_up and _TELLS_OF_IT.match(text) and not _COMPARES.search(floor.text))
