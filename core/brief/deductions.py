"""What the court took off a sum that it assessed."""

import re
from collections.abc import Iterator, Sequence

from catchwords.core.brief.findings import court_speaks
from catchwords.core.brief.lines import LONGEST_READ, Line
from catchwords.core.brief.money import sums_in
from catchwords.core.brief.orders import pattern
from catchwords.core.brief.schedules import Row
from catchwords.core.brief.values import Deduction
from catchwords.core.judgement import Kind
from catchwords.core.voices import Voice

_REASONS = {
    "contributory negligence": pattern(r"contributor"),
    "employees’ compensation": pattern(r"employ\w+\W{0,2}s? comp|\b(?:DC)?E{1,2}CC?\b|\bE\.C\."),
    "pre-existing condition": pattern(r"pre-? ?existing|degenerat|Chan Kam Hoi"),
    "interim payment": pattern(r"interim|advance"),
}
_REDUCES = pattern(
    r"discount|reduc|deduct|\bless\b(?! (?:serious|severe|than))|contributor|apportion|attribut|\d ?[x×] ?\(?\d"
)
_WORDS = {
    "ten": 10,
    "fifteen": 15,
    "twenty": 20,
    "twenty-five": 25,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
}
_FRACTIONS = {"third": 100 / 3, "quarter": 25, "half": 50, "fifth": 20}
_SHARE = pattern(
    rf"(?<![\d.])(?P<figure>\d{{1,3}}(?:\.\d+)?|{'|'.join(_WORDS)}) ?(?:[%％]|per ?cent)",
    r"\b(?P<many>one|two|three|a)[- ](?P<part>third|quarter|half|fifth)s?\b(?![- ](?:party|defendant|of an hour))",
    r"(?<![\d/])(?P<top>[123])/(?P<bottom>[345])(?![\d/])",
)


def shares_in(text: str) -> Iterator[tuple[float, re.Match[str]]]:
    """Percentages, and the common fractions as percentages."""
    for found in _SHARE.finditer(text):
        if figure := found["figure"]:
            yield _WORDS.get(figure.lower()) or float(figure), found
        elif part := found["part"]:
            yield {"two": 2, "three": 3}.get(found["many"].lower(), 1) * _FRACTIONS[part.lower()], found
        else:
            yield 100 * int(found["top"]) / int(found["bottom"]), found


def before_discount(net: float, passage: Sequence[Line]) -> tuple[float, Line, Deduction] | None:
    """The larger sum that the passage discounts to `net`. It counts only where the arithmetic works."""
    own = [line for line in passage if line.voice is not Voice.OTHER_CASE and line.kind is not Kind.QUOTATION]
    own.sort(key=lambda line: not court_speaks(line))
    discounts = [
        (percent, line)
        for line in own
        if _REDUCES.search(line.text)
        for percent, _ in shares_in(line.text[:LONGEST_READ])
        if 0 < percent < 100
    ]
    for line in own:
        for gross in sums_in(line.text[:LONGEST_READ]):
            for stated, source in discounts:
                for percent in (stated, 100 - stated):
                    if net and abs(gross.amount * (1 - percent / 100) - net) <= max(1, net / 500):
                        reason = _reason([source, *(other for _, other in discounts), *own])
                        return gross.amount, line, Deduction(reason, round(percent, 1), None, net, source.quotation)
    return None


def deduction_of(row: Row, net: float | None) -> Deduction:
    """A schedule's "Less …" row."""
    percent = next((round(percent, 1) for percent, _ in shares_in(row.label)), None)
    reason = next((name for name, words in _REASONS.items() if words.search(row.label)), "other deduction")
    amount = row.figures[-1]
    return Deduction(reason, percent, None if amount == net else amount, net, row.line.quotation)


def _reason(lines: Sequence[Line]) -> str:
    reasons = ("contributory negligence", "pre-existing condition")
    return next((name for line in lines for name in reasons if _REASONS[name].search(line.text)), "discount")
