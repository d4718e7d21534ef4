"""Wording that every front end shares."""

import re
from collections.abc import Iterable
from datetime import date

from catchwords.core.analysis import Reason, Tag
from catchwords.core.judgement import Case, Quotation

# Control characters move a terminal's cursor; the bidirectional overrides reorder what a reader sees.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def pinpoint(quotation: Quotation | None) -> str:
    return pinpoints([quotation.paragraph] if quotation else [])


def pinpoints(numbers: Iterable[str | None]) -> str:
    return ", ".join(f"[{number}]" for number in numbers if number)


def cite(quotation: Quotation, case: Case) -> str:
    """A quotation as it would stand in a note: “…” Chan v Lee [2019] HKDC 12 at [7]."""
    place = f" at {pinpoint(quotation)}" if quotation.paragraph else ""
    return f"“{quotation.text}” {case.name}{place}"


def long_date(iso: str) -> str:
    day = date.fromisoformat(iso)
    return f"{day.day} {day:%B %Y}"


def particulars(case: Case) -> str:
    return " · ".join(filter(None, [case.court, case.date and long_date(case.date)]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, length: int = 80) -> str:
    """Something the user typed, cut to fit in a one-line message."""
    line = " ".join(printable(text).split())
    return line if len(line) <= length else f"{line[: length - 1]}…"


def because(reason: Reason) -> str:
    return f"{reason.asked}: “{reason.found.text}” {pinpoint(reason.found)}".strip()


def catchwords_line(tags: Iterable[Tag]) -> str:
    """Tags run together, as at the head of a law report."""
    return " — ".join(f"{tag.text} {pinpoint(tag.sentence)}".strip() for tag in tags)


def cell_text(cell: str | float | None) -> str:
    return "" if cell is None else printable(str(cell))
