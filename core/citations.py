"""Neutral citations, law-report citations and action numbers, however they are typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from catchwords.core.courts import ACTION_PREFIXES, CANADIAN_COURTS, COURTS, DIVISIONS, REPORTS, US_REPORTS


class CitationKind(StrEnum):
    NEUTRAL = "neutral"
    REPORT = "report"
    ACTION = "action"


@dataclass(frozen=True)
class Citation:
    """Two are equal when they cite the same thing, wherever they stand and however they were typed."""

    kind: CitationKind
    printed: str
    series: str  # the court, law report or list: "EWHC", "HKLRD", "DCPI"
    number: str  # a report's is its first page
    year: int | None = None
    division: str | None = None  # "Civ", "TCC"
    volume: str | None = None
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)

    def __str__(self) -> str:
        return self.printed

    @property
    def canadian(self) -> bool:
        """Only the want of brackets tells Canada's "2019 FCA 1" from Australia's "[2019] FCA 1"."""
        return self.kind is CitationKind.NEUTRAL and not self.printed.startswith("[")


def _letters(abbreviation: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", abbreviation.upper())


def _any_of(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


_COURTS = {_letters(court): court for court in COURTS}
_DIVISIONS = {_letters(division): division for division in DIVISIONS}
_REPORTS = {_letters(series): series for series in REPORTS}
_US_REPORTS = {_letters(series): series for series in US_REPORTS}

_YEAR = r"(?:1[6-9]|20)\d\d"
_LONGEST = 200
_GAP = r"\s{0,3}"
_NUMBER = r"(?P<number>\d{1,6})(?![\d/]|,\d{3}\b)"
# "[2023] EWCA Civ 917", "[2022] EWHC 90 (QB)", "2019 SCC 65"
_NEUTRAL = rf"""(?ix) (?:[\[(［【]{_GAP}|(?<![\w/]))(?P<year>(?:19|20)\d\d)(?:{_GAP}[\])］】])?{_GAP}
    (?P<court>{_any_of(_COURTS)})(?![a-z]){_GAP}
    (?:\(?(?P<before>{_any_of(_DIVISIONS)})\.?\)?{_GAP})?
    {_NUMBER}
    (?:{_GAP}\({_GAP}(?P<after>{_any_of(_DIVISIONS)})\.?{_GAP}\))?"""
_SERIES = r"(?P<series>[A-Za-z][A-Za-z.&'’()\s]{0,28}?)"
# "[1964] 2 QB 40", "(1868) LR 3 HL 330", "[1992] PIQR P101"
_REPORT = rf"""(?x) (?P<open>[\[(]){_GAP}(?P<year>{_YEAR})(?P<until>[-–]\d{{2,4}})?{_GAP}[\])]{_GAP}
    (?P<law_reports>L\.?R\.?{_GAP}(?=\d{{1,2}}\s{{1,3}}[A-Z]))? (?:(?P<volume>\d{{1,3}}){_GAP})? {_SERIES}
    (?P<edition>\(\d(?:st|nd|rd|d|th)\))? {_GAP} (?P<page>(?<=\s)[A-Z])?{_NUMBER}"""
# Scotland's "1932 SC (HL) 31", the English Reports' "98 ER 165" and India's "AIR 1950 SC 27"
_UNBRACKETED_REPORT = rf"""(?x) \b(?:(?P<year>{_YEAR})\s(?P<series>SLT|SC\s?\(HL\)|SC|JC|SCCR)|(?P<volume>\d{{1,3}})\sER
    |AIR\s(?P<indian_year>{_YEAR})\s(?:SC|PC|Bom|Cal|Mad|All|Del))\s{_NUMBER}"""
# "750 F.3d 1339"
_US_REPORT = r"""(?x) \b(?P<volume>\d{1,4})\s{1,3}
    (?P<series>[A-Za-z][A-Za-z.'’\s]{0,16}?(?:\d(?:d|th))?)\s{1,3}(?P<number>\d{1,5})\b"""
# "DCPI 12/2019", "HCA No. 12 of 2019"
_ACTION = rf"""(?ix) \b(?P<series>[a-z]{{3,4}}+)\.?{_GAP}(?:Nos?\.?{_GAP})?
    (?P<number>\d{{1,6}})[a-z]?{_GAP}(?:[/_]|of){_GAP}(?P<year>(?:19|20)\d\d|\d\d)(?!\d)"""
# "QB-2019-001234"
_ACTION_WITH_YEAR_FIRST = (
    r"(?i)\b(?P<series>QB|KB|CA|CL|BL|HT|PT|CR|AC|CIV|CRI)-(?P<year>20\d\d)-(?P<number>(?:\w{3}-)?\d{3,6})\b"
)
_UNLISTED_SERIES = r"[A-Z][A-Za-z]{0,5}[A-Z](?: [A-Z][A-Za-z]{0,4})?"

# Compiling them all takes longer than many a whole command, so each waits until it is needed.
_pattern = cache(re.compile)


def find_citations(text: str) -> list[Citation]:
    """In the order in which they stand."""
    found = [*_neutral(text), *_reports(text), *_unbracketed_reports(text), *_us_reports(text), *_actions(text)]
    kept: list[Citation] = []
    for citation in sorted(found, key=lambda citation: citation.start):
        if not kept or citation.start >= kept[-1].end:
            kept.append(citation)
    return kept


def neutral_citation(text: str) -> Citation | None:
    """The neutral citation that is the whole of the text."""
    return _whole(text, _neutral(text))


def action_number(text: str) -> Citation | None:
    """The action number that is the whole of the text."""
    return _whole(text, _actions(text))


def report_citation(text: str) -> Citation | None:
    """The law-report citation that is the whole of the text."""
    return _whole(text, (found for found in find_citations(text[:_LONGEST]) if found.kind is CitationKind.REPORT))


def court_name(citation: Citation | str) -> str | None:
    """The court that a neutral citation or a Hong Kong action number belongs to."""
    cited = neutral_citation(citation) or action_number(citation) if isinstance(citation, str) else citation
    if cited is None or cited.kind is CitationKind.REPORT:
        return None
    if cited.kind is CitationKind.ACTION:
        return COURTS.get(ACTION_PREFIXES.get(cited.series, ""))
    if cited.series == "FCA" and cited.canadian:
        return "Federal Court of Appeal of Canada"
    division = DIVISIONS.get(cited.division or "")
    return f"{COURTS[cited.series]} ({division})" if division else COURTS[cited.series]


def _whole(text: str, citations: Iterator[Citation]) -> Citation | None:
    if len(text) > _LONGEST or not any(map(str.isdigit, text)) or not (first := next(citations, None)):
        return None
    return None if any(map(str.isalnum, text[: first.start] + text[first.end :])) else first


def _neutral(text: str) -> Iterator[Citation]:
    for match in _pattern(_NEUTRAL).finditer(text):
        court, year, number = _COURTS[match["court"].upper()], int(match["year"]), str(int(match["number"]))
        division = _DIVISIONS.get((match["before"] or match["after"] or "").upper())
        bracketed = not match[0][0].isdigit()
        if bracketed and court in ("SCC", "FC"):
            continue  # India's Supreme Court Cases, and Canada's Federal Court Reports
        if (
            not bracketed
            and match["court"].islower()
            and any(map(str.isalpha, text[max(0, match.start() - 9) : match.start()]))
        ):
            continue  # "in 2019 eat 3 meals"
        if court in CANADIAN_COURTS or (court == "FCA" and not bracketed):
            printed = f"{year} {court} {number}"
        elif division and court.startswith("SG"):
            printed = f"[{year}] {court}({division}) {number}"
        elif division and court == "EWCA":
            printed = f"[{year}] {court} {division} {number}"
        else:
            printed = f"[{year}] {court} {number}" + (f" ({division})" if division else "")
        yield Citation(CitationKind.NEUTRAL, printed, court, number, year, division, None, *match.span())


def _reports(text: str) -> Iterator[Citation]:
    for match in _pattern(_REPORT).finditer(text):
        typed = " ".join(match["series"].replace(".", "").split())
        series = _REPORTS.get(_letters(typed))
        if series is None and not _pattern(_UNLISTED_SERIES).fullmatch(typed):
            continue
        if match["open"] == "(" and not match["volume"] and (series is None or len(series) == 1):
            continue  # "(2020) HKD 600", "(2003) p. 45"
        series = " ".join(filter(None, [series or typed, match["edition"]]))
        years = match["year"] + (match["until"] or "").replace("–", "-")
        page = (match["page"] or "") + match["number"]
        dated = f"[{years}]" if match["open"] == "[" else f"({years})"
        parts = [dated, match["law_reports"] and "LR", match["volume"], series, page]
        printed, year = " ".join(filter(None, parts)), int(match["year"])
        yield Citation(CitationKind.REPORT, printed, series, page, year, None, match["volume"], *match.span())


def _unbracketed_reports(text: str) -> Iterator[Citation]:
    for match in _pattern(_UNBRACKETED_REPORT).finditer(text):
        printed, year = " ".join(match[0].split()), int(match["year"] or match["indian_year"] or 0) or None
        series = match["series"] or ("ER" if match["volume"] else "AIR")
        yield Citation(
            CitationKind.REPORT, printed, series, match["number"], year, None, match["volume"], *match.span()
        )


def _us_reports(text: str) -> Iterator[Citation]:
    position = 0
    while match := _pattern(_US_REPORT).search(text, position):
        position = match.start("number")  # what is not a citation may end in the volume of one that is
        series = _US_REPORTS.get(_letters(match["series"]))
        if series and match["series"] not in ("F", "f", "us"):
            volume, page = match["volume"], match["number"]
            yield Citation(
                CitationKind.REPORT, f"{volume} {series} {page}", series, page, None, None, volume, *match.span()
            )


def _actions(text: str) -> Iterator[Citation]:
    for match in _pattern(_ACTION).finditer(text):
        series, number, year = match["series"].upper(), str(int(match["number"])), int(match["year"])
        if series not in ACTION_PREFIXES or (year < 100 and "/" not in match[0]):
            continue
        if year < 100:
            year += 1900 if year > 50 else 2000
        yield Citation(
            CitationKind.ACTION, f"{series} {number}/{year}", series, number, year, None, None, *match.span()
        )
    for match in _pattern(_ACTION_WITH_YEAR_FIRST).finditer(text):
        series, year = match["series"].upper(), int(match["year"])
        yield Citation(CitationKind.ACTION, match[0].upper(), series, match["number"], year, None, None, *match.span())
