"""What the court took off a sum that it assessed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import prod

from catchwords.core.brief.damages.findings import court_speaks
from catchwords.core.brief.damages.lines import Line
from catchwords.core.brief.damages.money import sums_in
from catchwords.core.brief.damages.schedules import Row
from catchwords.core.brief.patterns import FIRST_PERSON, LONGEST_READ, pattern
from catchwords.core.brief.values import Deduction
from catchwords.core.voices import Voice

_REASONS = {
    "contributory negligence": pattern(r"contributor"),
    "employees’ compensation": pattern(r"employ\w+\W{0,2}s? comp|\b(?:DC)?E{1,2}CC?\b|\bE\.C\."),
    "pre-existing condition": pattern(r"pre-? ?existing|degenerat|Chan Kam Hoi"),
    "interim payment": pattern(r"interim|advance"),
}
_GREATEST_DISCOUNT = 90  # "x 5%" is a pension contribution, not a discount of 95%
_DISCOUNTS = ("contributory negligence", "pre-existing condition")
_REDUCES = pattern(
    r"discount|reduc|deduct|\bless\b(?! (?:serious|severe|than))|contributor|apportion|attribut|\d ?[x×] ?\(?\d"
)
_TAKES_OFF = pattern(r"\b(?:reduction of|discount of|deduction of|(?:reduce|discount)\w* (?:\w+ ){0,2}by) $")
_ATTRIBUTABLE = re.compile(r" (?:\w+ ){0,3}attribut")
_FACTOR = re.compile(r"(?<=[x×] )0\.\d\d?\b")
_SPELT = "ten fifteen twenty twenty-five thirty forty fifty sixty"
_WORDS = dict(zip(_SPELT.split(), (10, 15, 20, 25, 30, 40, 50, 60), strict=True))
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


def before_discount(net: float, passage: Sequence[Line]) -> tuple[float, Line, tuple[Deduction, ...]] | None:
    """The larger sum that the passage discounts to `net`, once or twice. It counts only where the arithmetic works."""
    own = [line for line in passage if line.voice is not Voice.OTHER_CASE or court_speaks(line)]
    own.sort(key=lambda line: (not court_speaks(line), not FIRST_PERSON.search(line.text)))
    discounts = list({round(found.percent or 0, 1): found for found in reversed(_discounts(own))}.values())[-6:]
    for applied in [*combinations(discounts, 1), *combinations(discounts, 2)] if net else []:
        kept = prod(1 - (discount.percent or 0) / 100 for discount in applied)
        for line in own:
            for gross in sums_in(line.text[:LONGEST_READ]):
                if abs(gross.amount * kept - net) <= max(1, net / 1000):
                    *earlier, last = applied
                    return gross.amount, line, (*earlier, replace(last, net=net))
    return _before_subtraction(net, own)


def _before_subtraction(net: float, passage: list[Line]) -> tuple[float, Line, tuple[Deduction, ...]] | None:
    """Where the discount is itself a sum: "a reduction of $30,000"."""
    stated = {found.amount: line for line in reversed(passage) for found in sums_in(line.text[:LONGEST_READ])}
    for line in filter(court_speaks, passage):
        for found in sums_in(line.text[:LONGEST_READ]):
            if net and net + found.amount in stated and _TAKES_OFF.search(line.text[: found.start][-40:]):
                deduction = Deduction(reason_in([line.text]), None, found.amount, net, line.quotation)
                return net + found.amount, stated[net + found.amount], (deduction,)
    return None


def _discounts(passage: list[Line]) -> list[Deduction]:
    """Each percentage taken off. "x 90%" and "x 0.9" give what is kept."""
    found = []
    for line in passage:
        text = line.text[:LONGEST_READ]
        shares = [*shares_in(text), *((100 * float(factor[0]), factor) for factor in _FACTOR.finditer(text))]
        for share, where in shares if _REDUCES.search(text) else ():
            is_kept = re.search(r"[x×] ?$", text[: where.start()]) or _ATTRIBUTABLE.match(text, where.end())
            percent = 100 - share if is_kept else share
            nearby = (text[where.end() :][:45], text, *(other.text for other in passage))
            if 0 < percent <= _GREATEST_DISCOUNT:
                found.append(Deduction(reason_in(nearby), round(percent, 1), None, None, line.quotation))
    return found


def deduction_of(row: Row, net: float | None) -> Deduction:
    """A schedule's "Less …" row."""
    percent = next((round(percent, 1) for percent, _ in shares_in(row.label)), None)
    reason = next((name for name, words in _REASONS.items() if words.search(row.label)), "other deduction")
    amount = row.figures[-1]
    return Deduction(reason, percent, None if amount == net else amount, net, row.line.quotation)


def reason_in(texts: Sequence[str]) -> str:
    """The first that the nearest text names."""
    for text in texts:
        named = [(found.start(), name) for name in _DISCOUNTS if (found := _REASONS[name].search(text))]
        if named:
            return min(named)[1]
    return "discount"
