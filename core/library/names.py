"""Names and references, in the form in which they are compared."""

import re
import unicodedata

from catchwords.core.judgement import Case

_LETTERS_OR_DIGITS = re.compile(r"[^\W\d_]+|\d+")
_DROPPED = re.compile(r"['’\u0300-\u036f]")
_CITED_YEAR = re.compile(r"\b(?:1[6-9]|20)\d\d\b")
_FILLERS = frozenset({"v", "vs", "versus", "and", "the", "of", "no", "anor", "another", "ors", "others"})
_SHORT_FORMS = {"limited": "ltd", "company": "co", "corporation": "corp"}


def name_words(text: str) -> list[str]:
    """Without case, accents, punctuation, leading zeros, or the words that people leave out."""
    plain = _DROPPED.sub("", unicodedata.normalize("NFKD", text).casefold())
    found = _LETTERS_OR_DIGITS.findall(plain)
    return [_SHORT_FORMS.get(word, word.lstrip("0") or "0") for word in found if word not in _FILLERS]


def reference_key(reference: str) -> str:
    """One key for "DCPI 306/2015", "dcpi306 of 2015" and "DCPI000306_2015"."""
    return " ".join(name_words(reference))


def searchable(*texts: str | None) -> str:
    """Words with a space on each side, so that a whole word can be sought as a substring."""
    return f" {' '.join(name_words(' '.join(filter(None, texts))))} "


def year_of(case: Case) -> int | None:
    found = _CITED_YEAR.search(f"{case.date} {case.citation}")
    return int(found[0]) if found else None
