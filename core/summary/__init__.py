"""Summaries made of the judgement's own sentences."""

from catchwords.core.summary.room import DEFAULT_WORDS
from catchwords.core.summary.summarising import summarise

__all__ = ["DEFAULT_WORDS", "summarise"]
