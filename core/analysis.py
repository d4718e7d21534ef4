"""What the engine says about a judgement. Plain values, so that a cached answer loads no model."""

from dataclasses import dataclass
from enum import StrEnum

from catchwords.core.judgement import Case, Quotation


class Aspect(StrEnum):
    """The first four divide a personal injury case, the last four any other. Every summary has an outcome."""

    BACKGROUND = "background"
    INJURY = "injury"
    LOSSES = "losses"
    COMPENSATION = "compensation"
    FACTS = "facts"
    ISSUES = "issues"
    REASONING = "reasoning"
    OUTCOME = "outcome"


class TagMethod(StrEnum):
    """The four methods of Liu's Table 1."""

    HYBRID = "hybrid"
    DEPENDENCY = "dependency"
    CONSTITUENCY = "constituency"
    WORDS = "words"


class SummaryMethod(StrEnum):
    KMEANS = "kmeans"


class SearchMethod(StrEnum):
    TAGS = "tags"
    FULLTEXT = "fulltext"


@dataclass(frozen=True)
class Tag:
    text: str
    concept: tuple[str, ...]  # its path in the concept tree, broadest first; empty where it has none
    aspect: Aspect
    score: float
    sentence: Quotation  # the sentence that supports it


@dataclass(frozen=True)
class SummarySentence(Quotation):
    aspect: Aspect


@dataclass(frozen=True)
class Reason:
    """Why a judgement matched: the words asked for, and the judgement's own words that answer them."""

    asked: str
    found: Quotation


@dataclass(frozen=True)
class Match:
    id: str
    case: Case
    score: float
    because: tuple[Reason, ...]


@dataclass(frozen=True)
class Filters:
    court: str | None = None
    first_year: int | None = None
    last_year: int | None = None
