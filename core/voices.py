"""Who speaks in each sentence. A voice runs on until the court takes the floor again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate, groupby
from operator import attrgetter

from catchwords.core.judgement import Judgement, Sentence
from catchwords.core.opinions import opinions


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
)
_THIS_CASE = re.compile(
    r"\b(?:[Ii]n|[Ff]or|to) (?:the|our) (?:present|instant) (?:case|appeal|action)|\b[Ii]n this (?:case|appeal)\b"
    r"|^Here,"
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
    rf"|^According to (?:the )?(?:\w+ )?(?:{_ROLE}|[Ss]tatement of [CD])"
)
_CASE_NAME = r"[\w.)’'] v\.? [A-Z(]|\bRe [A-Z]"
_CITES = re.compile(rf"{_CASE_NAME}|[\[(](?:1[89]|20)\d\d[\])] (?:\d+ )?[A-Z][A-Za-z]*[A-Z]")
_MERE_AUTHORITY = re.compile(r"[:;(] ?(?:[Ss]ee|[Cc]f|per|e\.?g)\b|: (?=[A-Z])|\b[Ss]ee\b")
_IN_ANOTHER_CASE = re.compile(
    r"^(?:\(?\w{1,3}[.)]\s+)?(?:[A-Z][a-z]+(?: [a-z]+){0,2},? i|I)n (?:that case|the (?:former|latter) case"
    r"|the case of [A-Z]|(?:the )?[A-Z][\w’'-]+(?: [A-Z][\w’'-]+){0,3}(?:[’']s)?(?: case\b|,? \(?(?:supra|above)))"
    r"|^There, "
)
_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+){0,4}"
_FIRST_PARTY = re.compile(rf"\b(?:R|PP|Prosecutor|HKSAR|State|States) v\.? ({_NAME})|\b(?!In |See )({_NAME}) v\.? ")
_IN_NAME = re.compile(rf" in ({_NAME})\b(?![’'])|^In ({_NAME})\b(?![’'])|^({_NAME}) (?:concerned|was a case)")
_PLACES = frozenset(
    {"Hong Kong", "China", "England", "Scotland", "Wales", "Ireland", "Singapore", "Australia", "India"}
)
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
_SUB_PARAGRAPH = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})\)|[a-z•]|[ivx]{1,4}\.")
_INTRODUCES = re.compile(r"(?::\s?[-–—]?|[-–—]|as follows\.)$")
# Most sentences have none of a pattern's key words, and looking for those first is several times quicker.
_COURT_SIGNS = ("I ", "I,", "We", " we", " my ", " our ", "to me", "to us")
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
_THIS_CASE_SIGNS = ("present", "instant", "n this", "Here")
_LONGEST_READ = 700  # a sentence shows its speaker well before this many characters


@dataclass(frozen=True)
class _Floor:
    """Who spoke last, in which paragraph, and whether they announced a list or a quotation."""

    voice: Voice = Voice.COURT
    position: int = -1
    announced: bool = False
    brief: bool = False  # a bare claim or denial, after which the judge usually takes up the story again


@lru_cache(maxsize=8)
def voices(judgement: Judgement) -> tuple[Voice, ...]:
    """One voice for each of the judgement's sentences."""
    spoken, floor, short_names = [], _Floor(), _short_names(judgement)
    for sentence, is_quoted in zip(judgement.sentences, quoted(judgement), strict=True):
        voice = floor.voice if is_quoted else _voice(sentence, floor, short_names)
        listed = floor.announced and (is_quoted or bool(_SUB_PARAGRAPH.match(sentence.text)))
        announced = listed or bool(_INTRODUCES.search(sentence.text[-12:]))
        brief = voice is Voice.PARTY and not announced and (floor.brief or floor.voice is not voice)
        floor = _Floor(voice, sentence.position, announced, brief and not _ARGUES.search(sentence.text))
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
    if _describes_another_case(text):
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


def _describes_another_case(text: str) -> bool:
    """A citation that only follows a proposition, as its authority, leaves the words the court's own."""
    if _mentions(text, (" v", "Re ", "[", "(")) and (cited := _CITES.search(text)):
        return not _MERE_AUTHORITY.search(text, 0, cited.start())
    return "in that case" in text or bool(_IN_ANOTHER_CASE.match(text))


def _short_names(judgement: Judgement) -> set[str]:
    """The words by which the cases that it cites may be called for short, as in "the rule in Baker"."""
    cited = (_names(_FIRST_PARTY, sentence.text) for sentence in judgement.sentences if " v" in sentence.text)
    title = judgement.case.title.lower()
    return {name for names in cited for name in names if name.lower() not in title} - _PLACES


def _names(pattern: re.Pattern[str], text: str) -> Iterator[str]:
    return map("".join, pattern.findall(text))


def _voice(sentence: Sentence, floor: _Floor, short_names: set[str]) -> Voice:
    text = sentence.text
    same_paragraph = sentence.position == floor.position
    runs_on = (
        (same_paragraph and (not floor.brief or bool(_CONTINUES.match(text))))
        or (floor.announced and (sentence.paragraph is None or bool(_SUB_PARAGRAPH.match(text))))
        or (sentence.paragraph is None and bool(_CONTINUES.match(text)))
    )
    named = named_voice(text)
    if named is not Voice.COURT and short_names and not short_names.isdisjoint(_names(_IN_NAME, text)):
        return Voice.OTHER_CASE
    if runs_on and floor.voice is Voice.OTHER_CASE and named is not Voice.COURT and (same_paragraph or named):
        return Voice.OTHER_CASE  # the parties and the judge are those of that case
    if named:
        return named
    return floor.voice if runs_on and not _COURT_ANSWERS.search(text[:_LONGEST_READ]) else Voice.COURT
