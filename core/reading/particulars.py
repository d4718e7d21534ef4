"""The title, citation, court, date, parties and judges, as the site or else the cover sheet states them."""

import re
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import PurePath

from catchwords.core.citations import CitationKind, action_number, court_name, find_citations
from catchwords.core.judgement import Case, Paragraph, Part
from catchwords.core.reading.dates import dates_in, judgement_date
from catchwords.core.reading.draft import Line, fold, printable
from catchwords.core.reading.headings import JUDGE
from catchwords.core.reading.parties import case_name, parties_in
from catchwords.core.reading.parts import is_banner, is_headline

_CASE_NAME = re.compile(
    r"\S (?:v|vs|VS|Vs|versus|訴|對)\.? \S"
    r"|\w\w V\.? [A-Z]{2}"  # "HO V. LAM", but not "Henry V. Quill"
    r"|^(?:In re|In Re|Re|RE|Ex parte|Ex p) [A-Z(]"
)
_TITLE_LABEL = re.compile(r"(?i)(?:(?:medium )?neutral )?citation ?:|case ?(?:name|title)? ?:|title ?:")
_ROLE_IN_TITLE = re.compile(r" \((?:Appellant|Respondent|Applicant|Claimant|Defendant)s?(?:/[\w -]{1,25})?\)")
_MATTER = re.compile(r"(?i)in the (?:matter|estate) of:? (?!(?:an? |section|the .{0,60}(?:act|ordinance)))(.{3,120})")
_OTHER_CASES = re.compile(r"(?i)appeal from|cases? (?:cited|referred)|under appeal|lower court|原.{0,12}案件")
_NOT_A_TITLE = re.compile(rf"{_OTHER_CASES.pattern}|judgment approved|approved judgment")
_CITATION_LABEL = re.compile(r"(?i)citation|cite as")
_FILE_NUMBER = re.compile(
    r"(?i)(?:case|claim|file|docket|appeal) ?(?:nos?\b\.?|number\(s\)|numbers?|(?=:))[\s:]{0,4}"  # "Case No:"
    r"(\S.{0,40}?\d[\w/-]*(?: of \d{4})?)(?:[,;]|$)"  # the first, where it lists several
)
_COURT = re.compile(
    r"(?i)(?:in the |tribunal/court ?: )?"
    r"((?:[\w’'.]+ ){0,4}(?:court|tribunal)\b(?: (?:of|for|at|in)\b[\w ’',.]{3,70})?)$"  # "High Court of Australia"
)
_CHINESE_COURT = re.compile("終審法院|上訴法庭|原訟法庭|區域法院|家事法庭|土地審裁處|裁判法院")
_LISTS = {"personal injuries": "PI", "miscellaneous proceedings": "MP", "criminal": "CC", "compensation": "EC"}
# "DISTRICT COURT OF THE HONG KONG … PERSONAL INJURIES ACTION NO. 12 OF 2019" is DCPI 12/2019.
_HONG_KONG_LIST = re.compile(
    rf"(?i)(district|high) court of (?:the )?hong kong.{{0,80}}?({'|'.join(_LISTS)}) "
    rf"(?:\w+ ){{0,2}}no\.? ?(\d{{1,6}}) of (\d{{4}})"
)
_BENCH = re.compile(
    r"(?i)(?:before|coram|bench|judges?|judgment of|(?:the )?court(?= ?:)|appeal committee|主審法官)"
    r"\s?(?:[:：]|$|(?=\t))-?\s*"
)
_SITTING = re.compile(r"(?i),? \(?(?:sitting |in (?:open )?(?:court|chambers)|open court).*|^before:? ")
# No new name follows the comma of "Quill, JA" or "Lord Heron, President".
_BETWEEN_JUDGES = re.compile(
    r"[;,] (?!(?:[A-Z.]{1,5}|(?:Deputy )?President)(?:\W|$)|District Judge$)(?:and )?| and | & "
)
_CERTIFIED = re.compile(r"I certify .{0,200}? herein of the Honourable (?:(Justice)s )?([^.:]{4,120})")
_SMALL_WORDS = frozenset({"of", "for", "the", "at", "in", "and"})
_LONGEST_COVER = 150  # rows; lists of the cases cited follow the particulars


def particulars(cover: Sequence[Line], paragraphs: Sequence[Paragraph], source: str, stated: list[Case | None]) -> Case:
    """`stated` is what the site and the file's own metadata say, and the first to give each particular is believed."""
    rows = [row for line in cover[:_LONGEST_COVER] for row in line.spread or [line.labelled]][:_LONGEST_COVER]
    case = _merged([*filter(None, stated), _from_cover(rows)])
    signed = [paragraph.text for paragraph in paragraphs if paragraph.part is Part.BACK][:12]
    authors = dict.fromkeys(paragraph.author.partition(" (")[0] for paragraph in paragraphs if paragraph.author)
    writers = tuple(name for name in authors if name.lower() not in ("the court", "per curiam"))
    return replace(
        case,
        title=case.title or _untitled(rows, source),
        court=case.court or _court_of(case, rows),
        date=case.date or judgement_date([row for row in signed if row.lower().startswith(("date", "associate"))]),
        judges=case.judges or writers or _certified(signed),
        source=source,
    )


def from_heading(heading: str) -> Case:
    """The particulars in a line such as "Lee v Wong [2019] HKCFI 12 (3 June 2019)"."""
    heading = fold(heading)[:400]
    if label := _TITLE_LABEL.match(heading):
        heading = heading[label.end() :].strip()
    citations = find_citations(heading)
    action = next((each for each in citations if each.kind is CitationKind.ACTION), None)
    cited = [each for each in citations if each is not action]
    cited.sort(key=lambda each: each.kind is not CitationKind.NEUTRAL)
    dated = [(match.start(), day) for match, day in dates_in(heading)]
    start = citations[0].end if citations and citations[0].start == 0 else 0
    end = min([each.start for each in citations if each.start > start] + [at for at, _ in dated[-1:]] + [len(heading)])
    title = re.sub(r"(?: on|[\s,;(\[–-])+$", "", heading[start:end]).strip(" :-–")
    return Case(
        _ROLE_IN_TITLE.sub("", title),
        citation=str(cited[0]) if cited else None,
        date=dated[-1][1] if dated else None,
        action_number=str(action) if action else None,
    )


def names_a_case(text: str) -> bool:
    return bool(_CASE_NAME.search(text))


def _merged(cases: list[Case]) -> Case:
    merged = Case("")
    for name in (each.name for each in fields(Case)):
        if value := next(filter(None, (getattr(case, name) for case in cases)), None):
            clean = fold(printable(value)) if isinstance(value, str) else tuple(fold(printable(each)) for each in value)
            merged = replace(merged, **{name: clean})  # type: ignore[arg-type]
    return merged


def _from_cover(rows: Sequence[str]) -> Case:
    headline = from_heading(rows[0]) if rows and is_headline(rows[0]) else Case("")
    own = next((index for index, row in enumerate(rows) if re.match(r"(?i)cases? (?:cited|referred)", row)), len(rows))
    named = _named(rows[:own])
    parties = parties_in(rows)
    matter = next((match[1] for row in rows if (match := _MATTER.match(fold(row)))), None)
    chinese = _CHINESE_COURT.findall(" ".join(row for row in rows[:8] if not _OTHER_CASES.search(row)))
    return Case(
        named.title or case_name(parties) or _set_apart(rows) or headline.title or (f"Re {matter}" if matter else ""),
        citation=_citation(rows[:own]) or named.citation or headline.citation,
        court=chinese[0] if chinese else None,
        date=named.date or headline.date or judgement_date(rows),
        action_number=_action_number(rows),
        parties=tuple(map(str, parties)),
        judges=_judges(rows),
    )


def _named(rows: Sequence[str]) -> Case:
    """From a line near the top that names the case. Further down, such a line names some other case."""
    for index, row in enumerate(rows[:30]):
        text = fold(row)
        is_placed = index < 8 or _TITLE_LABEL.match(text) or is_banner(rows[index - 1])
        if is_placed and len(text) < 300 and _CASE_NAME.search(text) and not _NOT_A_TITLE.search(text):
            named = from_heading(text)
            if _CASE_NAME.search(named.title):
                return named
    return Case("")


def _set_apart(rows: Sequence[str]) -> str | None:
    """Two names with "v" on a line between them, and no roles."""
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        if row.strip(" -–.").lower() in ("v", "vs", "versus", "and", "訴", "對") and not _MATTER.match(above):
            return f"{fold(above).strip(' ,')} v {fold(below).strip(' ,')}" if len(above + below) < 200 else None
    return None


def _untitled(rows: Sequence[str], source: str) -> str:
    first = fold(rows[0]) if rows else ""
    title = from_heading(first).title
    is_title = len(first) < 250 and not is_banner(first) and not _COURT.match(first) and any(map(str.isalpha, title))
    return title if is_title else printable(PurePath(source).stem) or "Untitled judgement"


def _citation(rows: Sequence[str]) -> str | None:
    is_another = False
    for row in rows:
        is_another = is_another or bool(_OTHER_CASES.search(row))
        is_labelled = bool(_CITATION_LABEL.search(row[:30]))
        if len(row) > 200 or (is_another and not is_labelled):
            continue
        for citation in find_citations(row):
            stands_alone = len(row) - (citation.end - citation.start) < 25
            if citation.kind is CitationKind.NEUTRAL and (is_labelled or stands_alone or row is rows[0]):
                return str(citation)
    return None


def _action_number(rows: Sequence[str]) -> str | None:
    for row in map(fold, rows[:25]):
        if len(row) > 100 or _OTHER_CASES.search(row):
            continue
        if action := next((each for each in find_citations(row) if each.kind is CitationKind.ACTION), None):
            return str(action)
        if labelled := _FILE_NUMBER.match(row):
            return str(action_number(labelled[1].replace("- ", "-")) or labelled[1])
    listed = _HONG_KONG_LIST.search(fold(" ".join(rows[:8])))
    return f"{listed[1][0].upper()}C{_LISTS[listed[2].lower()]} {int(listed[3])}/{listed[4]}" if listed else None


def _court_of(case: Case, rows: Sequence[str]) -> str | None:
    """The citation says which court it is more exactly than the cover does, but the court's own word order is kept."""
    listed, printed = court_name(case.citation or "") or court_name(case.action_number or ""), _court(rows)
    if listed and printed and set(listed.split()) == set(printed.split()):
        return printed
    return listed or printed


def _court(rows: Sequence[str]) -> str | None:
    for row, below in zip(map(fold, rows[:20]), [*map(fold, rows[1:]), ""], strict=False):
        runs_on = re.match(r"(?i)(?:for the|at|of) \w", below) or row.lower().endswith((" of the", " of"))
        if len(row) < 120 and (court := _COURT.match(f"{row} {below}" if runs_on else row)):
            name = court[1].strip(" ,.")
            if name.lower() not in ("court", "the court") and not _OTHER_CASES.search(name):
                return _in_title_case(name) if name.isupper() else name
    return None


def _in_title_case(name: str) -> str:
    return " ".join(word if word in _SMALL_WORDS else word.capitalize() for word in name.lower().split())


def _certified(signed: Sequence[str]) -> tuple[str, ...]:
    """Those whom an Australian associate's certificate names."""
    named = next(filter(None, map(_CERTIFIED.match, signed)), None)
    return tuple(f"{named[1] or ''} {name}".strip() for name in _BETWEEN_JUDGES.split(named[2])) if named else ()


def _judges(rows: Sequence[str]) -> tuple[str, ...]:
    for index, row in enumerate(rows):
        if not (label := _BENCH.match(row)):
            continue
        listed = [row[label.end() :]]
        for below in rows[index + 1 : index + 12]:
            is_named = re.match(rf"(?:and )?{JUDGE}|and$", below) and ":" not in below and not is_banner(below)
            is_named = is_named and not _COURT.match(below)
            if not is_named and any(listed):
                break
            listed.append(below)
        names = (name.strip(" ,") for text in listed for name in _BETWEEN_JUDGES.split(_SITTING.sub("", fold(text))))
        return tuple(name for name in names if 3 < len(name) < 80)
    return ()
