"""Sums of money as judges write them."""

import re
from collections import Counter
from dataclasses import dataclass

from catchwords.core.judgement import Judgement

DOLLARS = "$"  # where nothing shows whose

_SIGNS = {"HKD": "HK$", "SGD": "S$", "AUD": "A$", "NZD": "NZ$", "CAD": "C$", "USD": "US$", "GBP": "£", "EUR": "€"}
_CURRENCIES = {
    **{sign: code for code, sign in _SIGNS.items()},
    **{code: code for code in _SIGNS},
    **{"H$": "HKD", "AU$": "AUD", "SG$": "SGD", "RMB": "CNY", "RS": "INR", "₹": "INR", "INR": "INR", "$": DOLLARS},
}
_HOMES = {
    "HKD": re.compile(r"Hong Kong|\bHK[A-Z]{2,3}\b|\b(?:DC|HC)[A-Z]{1,2} ?\d"),
    "SGD": re.compile(r"Singapore|\bSG[A-Z]{2}\b"),
    "AUD": re.compile(r"Australia|New South Wales|Queensland|\b(?:NSW[A-Z]{2}|FCA|HCA|VSC|QSC)\b"),
    "NZD": re.compile(r"New Zealand|\bNZ[A-Z]{2}\b"),
    "CAD": re.compile(r"Canada|Ontario|Alberta|British Columbia|Nova Scotia|\b(?:ON|BC|AB|NS)(?:SC|CA|KB|QB)\b"),
    "USD": re.compile(r"United States"),
}
_MULTIPLES = {"million": 1e6, "m": 1e6, "k": 1e3, "lakh": 1e5, "lakhs": 1e5}

_GROUPED = r"\d{1,3}(?:, ?\d{3}(?!\d)|,\d\d(?=,\d{3}))+"  # 1,250,000, or India's 12,50,000
_CENTS = r"\.\d{1,2}(?!\d)|,\d\d(?![\d,])"
NUMBER = rf"(?:{_GROUPED}|\d{{1,12}})(?:{_CENTS})?"
SIGN = r"(?:\b(?:HK|H|SG?|AU?|NZ|C|US) ?\$|[$£€₹]|\b(?:HKD|SGD|AUD|NZD|CAD|USD|GBP|EUR|RMB|INR|Rs\.?)\$?)"
_SUM = re.compile(
    rf"(?P<sign>{SIGN})\s{{0,12}}(?P<number>{NUMBER})(?![.,]?\d)(?: ?(?P<multiple>million|lakhs?|[mMkK])\b)?"
)
_MAY_HOLD_A_SUM = re.compile(r"[$£€₹DPRBs]\.?\s{0,12}\d")
_CENTS_AFTER_COMMA = re.compile(r",(?=\d\d$)")


@dataclass(frozen=True)
class Sum:
    amount: float
    currency: str
    start: int
    end: int


def number(text: str) -> float:
    return float(re.sub("[, ]", "", _CENTS_AFTER_COMMA.sub(".", text)))


def has_money(text: str) -> bool:
    return "$" in text or "£" in text


def sums_in(text: str) -> list[Sum]:
    if not _MAY_HOLD_A_SUM.search(text):
        return []
    return [
        Sum(
            round(number(found["number"]) * _MULTIPLES.get((found["multiple"] or "").lower(), 1), 2),
            _currency(found["sign"]),
            *found.span(),
        )
        for found in _SUM.finditer(text)
    ]


def _currency(sign: str) -> str:
    plain = re.sub("[ .]", "", sign).upper()
    return _CURRENCIES.get(plain) or _CURRENCIES[plain.rstrip("$")]


def home_currency(judgement: Judgement) -> str:
    """What a bare "$", or a bare figure in a table, means in this judgement."""
    used = Counter(found.currency for line in judgement.reasons.splitlines() for found in sums_in(line))
    commonest = used.most_common(1)[0][0] if used else DOLLARS
    if commonest != DOLLARS:
        return commonest
    case = judgement.case
    forum = f"{case.court} {case.citation} {case.action_number}"
    for text in (forum, " ".join(p.text for p in judgement.paragraphs[:12])[:600]):
        for code, home in _HOMES.items():
            if home.search(text):
                return code
    return DOLLARS


def printed(amount: float, currency: str) -> str:
    figure = f"{amount:,.2f}".removesuffix(".00")
    return _SIGNS.get(currency, currency if currency == DOLLARS else f"{currency} ") + figure
