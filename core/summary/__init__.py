"""Summaries made of the judgement's own sentences."""

from catchwords.core.summary.summarising import DEFAULT_WORDS, summarise

__all__ = ["DEFAULT_WORDS", "summarise"]
