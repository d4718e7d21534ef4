"""What a case note is made of. Plain values, so that a cached note loads no model."""

from dataclasses import dataclass
from enum import StrEnum

from catchwords.core.judgement import Quotation


def plain(quotation: Quotation) -> Quotation:
    """Without what a sentence, an injury or a measure adds to it."""
    return Quotation(quotation.text, quotation.paragraph, quotation.position)


class Head(StrEnum):
    """The heads of damage, in the order in which a note lists them."""

    PSLA = "PSLA"  # pain, suffering and loss of amenities
    GENERAL = "general damages"
    PAST_EARNINGS = "pre-trial loss of earnings"
    FUTURE_EARNINGS = "future loss of earnings"
    EARNINGS = "loss of earnings"
    PENSION = "loss of MPF or pension"
    EARNING_CAPACITY = "loss of earning capacity"
    CONGENIAL_EMPLOYMENT = "loss of congenial employment"
    SPECIAL = "special damages"
    MEDICAL_AND_TRAVEL = "medical and travelling expenses"
    MEDICAL = "medical expenses"
    TRAVEL = "travelling expenses"
    TONIC_FOOD = "tonic food"
    CARE = "care and assistance"
    FUTURE_MEDICAL = "future medical expenses"
    BEREAVEMENT = "bereavement"
    DEPENDENCY = "loss of dependency"
    ACCUMULATION = "loss of accumulation of wealth"
    FUNERAL = "funeral expenses"
    FEELINGS = "injury to feelings"
    AGGRAVATED = "aggravated damages"
    EXEMPLARY = "exemplary damages"
    TOTAL = "total"
    PAYABLE = "sum payable"  # what is left after deductions, where the court states no total before them


class Basis(StrEnum):
    DECIDED = "decided"
    AGREED = "agreed"
    ALTERNATIVE = "alternative"  # what would have been given, had the claim not failed


@dataclass(frozen=True)
class Deduction:
    reason: str  # "pre-existing condition", "contributory negligence", "employees' compensation"
    percent: float | None
    amount: float | None  # the sum taken off, where the court states it
    net: float | None  # the sum left, where the court states it
    source: Quotation


@dataclass(frozen=True)
class Award:
    head: Head
    amount: float  # as assessed, before any deduction; 0 where the court refused the head
    currency: str  # ISO 4217, or "$" where the judgement does not show which dollar
    party: str | None  # "1st plaintiff", where there are several
    basis: Basis
    source: Quotation
    deductions: tuple[Deduction, ...] = ()


@dataclass(frozen=True)
class Contribution:
    """The plaintiff's share of the blame: 0 where the court found none."""

    percent: float
    party: str | None
    basis: Basis
    source: Quotation


@dataclass(frozen=True)
class Digest:
    """How the case came to this court, what it had to decide, and what it held."""

    history: tuple[Quotation, ...]
    issues: tuple[Quotation, ...]
    holding: tuple[Quotation, ...]


@dataclass(frozen=True)
class Authority:
    citation: str  # empty for a case that is cited by name alone
    name: str  # empty where the judgement gives none
    paragraphs: tuple[str, ...]
    parallel: tuple[str, ...] = ()  # its other citations


@dataclass(frozen=True)
class Enactment:
    name: str
    provisions: tuple[str, ...]  # "s 3(2)", "O 18 r 19"
    paragraphs: tuple[str, ...]
