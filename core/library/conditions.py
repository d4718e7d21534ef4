"""Filters as SQL. What the user typed is always a bound value."""

from catchwords.core.analysis import Filters
from catchwords.core.library.names import name_words, searchable

Condition = tuple[str, list[object]]

_MOST_WORDS = 60  # more than any title has, and fewer than SQLite's limit on the depth of an expression
_LAST_YEAR = 9999
_COURT_OF_APPEAL = searchable("Court of Appeal")  # word by word, it would take in the Court of Final Appeal


def condition_for(wanted: str | Filters) -> Condition:
    if isinstance(wanted, str):
        return has_words("title_words || court_words || coalesce(year, '')", wanted, whole=False)
    court, values = has_words("court_words", wanted.court or "")
    clauses = [court]
    if _COURT_OF_APPEAL in searchable(wanted.court):
        clauses.append("instr(court_words, ?)")
        values.append(_COURT_OF_APPEAL)
    for clause, year in (("year >= ?", wanted.first_year), ("year <= ?", wanted.last_year)):
        if year is not None:
            clauses.append(clause)
            values.append(min(max(year, 0), _LAST_YEAR))
    return " AND ".join(clauses), values


def has_words(column: str, text: str, whole: bool = True) -> Condition:
    """Unless they must be whole, the beginnings of words will do. Text with no words in it matches nothing."""
    sought = [f" {word} " if whole else f" {word}" for word in name_words(text)[:_MOST_WORDS]]
    return " AND ".join([f"instr({column}, ?)"] * len(sought)) or ("0" if text.strip() else "1"), [*sought]
