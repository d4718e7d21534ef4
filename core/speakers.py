"""The speaker that a sentence, or a heading, names in its own words."""

import re
from enum import StrEnum
from functools import lru_cache

from catchwords.core.other_cases import describes_another_case


class Voice(StrEnum):
    COURT = "court"
    PARTY = "party"  # a submission, pleading or claim, or a witness's account
    OTHER_CASE = "other case"  # quoted or described
    COURT_BELOW = "court below"
    DISSENT = "dissent"


class _Cue:
    """A pattern behind its key words. Most sentences have none of them, and looking is several times quicker."""

    def __init__(self, key_words: str, pattern: str) -> None:
        self._key_words, self._pattern = key_words.split("|"), re.compile(pattern)

    def is_in(self, text: str) -> bool:
        return any(map(text.__contains__, self._key_words)) and self._pattern.search(text) is not None


LONGEST_READ = 700  # a sentence shows its speaker well before this many characters

_IN_QUOTATION_MARKS = re.compile(r"“[^”]*”?|\"[^\"]*\"|‘.*?(?:’(?![a-z])|$)")
_REPORTED_WORDS = re.compile(r"( (?:said|stated|observed|held|put it|explained|wrote)\b[^:]{0,60}:).*")
_COURT_SPEAKS = _Cue(
    "I |I,|We| we| my | our |to me|to us|his Court|his court",
    r"\b(?:I(?<!Part I)(?<!Schedule I)(?<!Chapter I)(?<!Annex I)(?<![Gg]rade I)(?<![Tt]ype I)(?<![Aa]s I)"
    r"|[Ww]e(?<![Aa]s we))(?: (?!should (?:not )?(?:be|find|hold|accept|award|adopt|reject|follow)|ought"
    r"|(?:was|were|am|have (?:also )?been) (?:\w+ )?referred)[a-z]|, )"
    r"|\b[Ii]n (?:my|our) (?:\w+ )?(?:view|judge?ment|opinion)"
    r"|\b(?:seems?|appears?|clear) to (?:me|us)\b|\b[Tt]o my mind"
    r"|(?<![Ii]f )(?<!that )\b[Tt]his [Cc]ourt (?:\w+ )?(?:finds|rules|holds|accepts|rejects|awards"
    r"|considers|satisfied|of the view)\b",
)
_THIS_CASE = _Cue(
    "present|instant|n this|Here| here",
    r"\b(?:[Ii]n|[Ff]or|to) (?:the|our) (?:present|instant) (?:case|appeal|action)|\b[Ii]n this (?:case|appeal)\b"
    r"|^(?:However, t|T)he (?:present|instant) case\b|^Here(?:,| the )|(?:laintiff|laimant|efendant) here(?:in)?\b",
)
_SUBMITS = _Cue(
    "submi|conten|argu| aver|plead|urge|alleg|assert|suggestion|t is |t was |complaint| case|articulars"
    "|defence|on the ground",
    r"\b(?:submi(?:ts?|tted)(?! (?:an?|the|to|his|her|its|their|for|by)\b)|contend(?:s|ed)?|argue[sd]|they argue|"
    r"(?:[a-z]s|[Cc]ounsel) argue|aver(?:s|red)?|plead(?:s|ed)?(?! (?:not )?guilty| case)|urge[sd]|"
    r"(?<!the )(?<!The )(?<!an )allege[sd]?(?= that|,| to| by| the| he| she|:)|assert(?:s|ed)? that|"
    r"(?:his|her|their|its|raised the|made a) (?:suggestion|contention|submission|argument) that|"
    r"(?:[Ii]t is|[Ii]t was) (?:\w+ )?(?:said|suggested|claimed) (?:that|by|on behalf|for)|"
    r"(?:submissions?|arguments?|contentions?|allegations?|complaints?|(?:s|[’']|[Hh]is|[Hh]er|[Tt]heir|pleaded) case)"
    r"(?:(?: \w+){0,4}| (?:of|for|by|on behalf)\b[^;:]{3,90}?) (?:is|was|are|were),? (?:that|as follows)|"
    r"(?:raise[sd]|advance[sd]|r[au]ns?|puts? forward) (?:\w+ ){1,3}(?:defences?|arguments?|contentions?)|"
    r"(?:challenge[sd]|attack(?:s|ed))\b.{0,120}\bon the grounds? that|"
    r"[Pp]articulars of (?:the )?(?:\w+ )?(?i:negligence|breach)|[Ii]t is (?:\S+ ){1,4}(?:pleaded )?case that)\b",
)
_ROLE = (
    r"(?:[Pp]laintiff|[Dd]efendant|[Cc]laimant|[Aa]ppellant|[Rr]espondent|[Aa]pplicant|[Pp]etitioner|[Pp]ursuer"
    r"|[Dd]efender|[Pp]rosecution|[Dd]efence|[Cc]ounsel|\b[PD]\d?)s?\b"
)
_PERSON = r"(?:M(?:r|rs|s|iss|adam|dm)\.? [A-Z][\w-]+(?: [A-Z][\w-]+){0,2}|[PD]W ?\d+)"
_ADVERB = r"(?: \w+ly| also| further| now| then)?"
_CLAIMS = _Cue(
    "claim| say| seek|maintain|suggest| den| ask|propos|invit| reli| rely|complain| point|ounsel",
    rf"(?:{_ROLE}|^He|^She|^They){_ADVERB} "
    r"(?:claim(?:s|ed)?|says?|seeks?|maintain(?:s|ed)?|suggest(?:s|ed)?|den(?:y|ies|ied)|ask(?:s|ed) for|propose[sd]"
    r"|invite[sd]|rel(?:y|ies|ied) (?:up)?on|complains?)\b"
    rf"|^{_PERSON}{_ADVERB} (?:rel(?:ies|ied) (?:up)?on|invite[sd]|suggests|says|claims|maintains|points out)\b"
    r"|[Cc]ounsel\b[^.;]{0,60}\b(?:canvassed|point(?:s|ed) out|stress(?:es|ed)|emphasi[sz]e[sd]) that",
)
_TESTIFIES = _Cue(
    "testi|depose|evidence|told|version|account|ccording to|examin|witness",
    r"\b(?:testifie[sd]|depose[sd]|g[ai]ves? evidence|told (?:me|the [Cc]ourt))(?: that\b|,? (?:he|she)\b|:)"
    r"|(?:[’']s?|\b[Hh]is|\b[Hh]er) (?:oral )?(?:evidence|testimony|version|account) (?:\w+ ){0,3}(?:is|was) that\b"
    rf"|\b[Aa]ccording to (?:(?:the )?(?:\w+ )?(?:{_ROLE}|[Ss]tatement of [CD])|{_PERSON}|him\b|her,|them\b)"
    r"(?![’']s? (?:\w+ )?(?:medical|expert|tax|bank|record))"
    r"|^(?:In|Under|During|When) (?:\S+ ){0,3}(?:cross.examin\w+|re.examination|witness statement|evidence.in.chief"
    r"|oral evidence)\b.{0,80}\b(?:sa(?:id|ys)|state[sd]|claim(?:s|ed)|explain(?:s|ed)|maintain(?:s|ed)|insisted)\b",
)
_SAYS = _Cue(
    " said| state| explain|recalled|insisted",
    rf"(?:^|, )(?:(?:[Tt]he )?(?:\w+ )?{_ROLE}|{_PERSON}){_ADVERB} (?:said|state[sd]|explain(?:s|ed)|recalled|insisted)"
    r"(?: in (?:\w+ ){0,2}\w+)? (?:that|he|she)\b",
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
_PARTYS_SECTION = re.compile(
    rf"(?i)(?:{_ROLE}|parties)[’']?s?[’']? (?:\w+ )?(?:case|submissions?|arguments?|contentions?|evidence|version"
    r"|account)\b|\b(?:evidence|case|submissions?|arguments?) (?:of|for|on behalf of) (?:the )?(?:\w+ )?"
    rf"(?:{_ROLE}|M(?:r|rs|s|adam|dm)\b)|\bparticulars of (?:negligence|breach)|\bpleaded case"
)
_COURTS_SECTION = re.compile(
    r"(?i)assess|analy|finding|discuss|evaluat|comment|credib|consisten|conclu|decision|view|medical|expert|whether"
    r"|\bon\b.*\b(?:case|evidence)\b|\?"
)


@lru_cache(maxsize=4096)
def named_voice(text: str) -> Voice | None:
    """The speaker that a sentence itself names, so that it cannot be mistaken when quoted alone."""
    text = text[:LONGEST_READ]
    text = _IN_QUOTATION_MARKS.sub("“”", text) if "“" in text or "‘" in text or '"' in text else text
    text = _REPORTED_WORDS.sub(r"\1", text) if ":" in text else text
    if court_speaks(text):
        return Voice.COURT
    if describes_another_case(text):
        return Voice.OTHER_CASE
    decides = _DECIDES.search(text)
    if decides and _BELOW.search(text):
        return Voice.COURT_BELOW
    if _SUBMITS.is_in(text) or _CLAIMS.is_in(text) or testifies(text):
        return Voice.PARTY
    if decides and _ANOTHER_JUDGE.search(text):
        return Voice.OTHER_CASE
    if _SAYS.is_in(text):
        return Voice.PARTY
    return Voice.COURT if _THIS_CASE.is_in(text) else None


def court_speaks(text: str) -> bool:
    return _COURT_SPEAKS.is_in(text)


def testifies(text: str) -> bool:
    return _TESTIFIES.is_in(text)


@lru_cache(maxsize=256)
def heads_a_partys_case(heading: str) -> bool:
    """As "The defendant's evidence" does, and "Findings on the defendant's evidence" does not."""
    return bool(_PARTYS_SECTION.search(heading[:200])) and not _COURTS_SECTION.search(heading[:200])
