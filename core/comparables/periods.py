"""Lengths of time as judges write them, in months: "4½ months", "from 3 May to 9 June 2019", "up to 9.6.2019"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from catchwords.core.brief.patterns import pattern

_NUMBERS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty""".split()  # noqa: SIM905
_MONTH_NAMES = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTHS_IN = {"day": 1 / 30.4, "week": 7 / 30.4, "month": 1.0, "year": 12.0}

_COUNT = rf"\d,\d{{3}}|\d{{1,4}}(?:\.\d+)?|{'|'.join(_NUMBERS)}|a(?= (?:month|year|week)\b(?!\W*$))"
# "3 to 4 months", "two and a half years", "1 year and 2 months"; but not "52 years old" or "a week later"
_DURATION = pattern(
    rf"(?<![\d,.$/])\b(?:\d{{1,2}} ?(?:to|[-–]) ?)?(?P<count>{_COUNT})(?P<half> ?½| 1/2| and a half)?[- ]?"
    r"(?P<unit>day|week|month|year)s?\b(?![- ](?:old|after|later|before|ago|of age))"
    r"(?:,? (?:and )?(?P<more>\d\d?) (?P<smaller>month|day)s?)?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_MONTH = rf"(?:{'|'.join(_MONTH_NAMES)})[a-z]*"
_DATE = rf"\b(?:(?:{_DAY} |mid-)?{_MONTH},? |\d\d?[./](?:1[0-2]|0?[1-9])[./])(?:19|20)\d\d\b"
_A_DATE = pattern(_DATE)
# The first date may leave its month or year to the second.
_SPELL = pattern(
    rf"(?P<first>{_DATE}|\b{_DAY}(?: {_MONTH})?)(?: \([^()]{{1,40}}\))?,? "
    rf"(?:up to|until|till|to|(?<=\d{{4}} )and) (?P<last>{_DATE})"
)
_END = pattern(rf"\b(?:up to|until|till|(?<=accident )to) [^;,$\d]{{0,70}}?(?P<last>{_DATE})")
_BETWEEN_SPELLS = pattern(r"[,;]? (?:(?:and|&) )?(?:again |then )?(?:\(\w{1,3}\) )?(?:from )?")


@dataclass(frozen=True)
class Period:
    start: int  # offsets into the text
    end: int
    months: float
    is_dated: bool


def first_date(text: str) -> float | None:
    """In months from the year 0."""
    found = _A_DATE.search(text)
    return _month(found[0]) if found else None


def periods_in(text: str, since: float | None) -> list[Period]:
    """A period that is given only by its end runs from `since`."""
    spells = list(_spells(text))
    ends = [
        Period(*found.span(), _month(found["last"]) - since, is_dated=True)
        for found in _END.finditer(text)
        if since and not any(spell.start < found.end() <= spell.end for spell in spells)
    ]
    durations = [Period(*found.span(), _months(found), is_dated=False) for found in _DURATION.finditer(text)]
    return [period for period in (*durations, *spells, *ends) if period.months > 0]


def _spells(text: str) -> Iterator[Period]:
    """Those that are listed one after another are added up."""
    run: Period | None = None
    for found in _SPELL.finditer(text):
        months = _month(found["last"]) - _month(found["first"], found["last"]) + _MONTHS_IN["day"]
        if run and _BETWEEN_SPELLS.fullmatch(text, run.end, found.start()):
            run = Period(run.start, found.end(), run.months + months, is_dated=True)
            continue
        if run:
            yield run
        run = Period(*found.span(), months, is_dated=True)
    if run:
        yield run


def _month(date: str, completed_by: str = "") -> float:
    parts = _parts(date)
    day, month, year = [*parts, *_parts(completed_by)[len(parts) :]]
    return year * 12 + (month - 1) + (day - 1) / 31


def _parts(date: str) -> list[int]:
    """Day, month and year, as far as they are given. A month with no day stands for its middle."""
    words = re.findall(rf"\d+|\b{_MONTH}", date.lower())
    parts = [int(word) if word.isdigit() else _MONTH_NAMES.index(word[:3]) + 1 for word in words]
    return [15, *parts] if words and not words[0].isdigit() else parts


def _months(duration: re.Match[str]) -> float:
    word = duration["count"].lower()
    count = 1 if word == "a" else _NUMBERS.index(word) + 1 if word in _NUMBERS else float(word.replace(",", ""))
    more = int(duration["more"]) * _MONTHS_IN[duration["smaller"].lower()] if duration["more"] else 0
    return (count + 0.5 * bool(duration["half"])) * _MONTHS_IN[duration["unit"].lower()] + more
