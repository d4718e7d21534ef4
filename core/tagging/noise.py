"""Phrases that are well formed, and yet tell a reader nothing or break off too soon."""

import re

from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.text import Text

_EMPTY_OPENING = re.compile(
    r"(?:contents?|provisions|element|range|amount|magnitude|heads?|level|places?|mention(?:ing)?|admission"
    r"|series|pieces) (?:of|on|for) (?!evidence)"
)
_EMPTY_ENDING = re.compile(
    r"\b(?:of|in|on|at|from|\w+ing) (?:the |an? )?(?:accident|incident|company|application|grounds?)$"
    r"|\b(?:alleged \w+dent|report states|court file|to (?:the )?court of appeal)$"
)
_AFTER_A_STATUTE = re.compile(r"\b(?:Act|Ordinance)(?: \d{4})? (?:for|in|on|to|from|with|by) ")
_QUOTATION_MARKS = set('“”"')
_PLACES_THE_SITE = {"left", "right", "lower", "upper", "near", "of", "the", "and", "area", "region", "his", "her"}


def is_noise(text: Text, phrase: Candidate) -> bool:
    """Like "contents of circular", "directors of company" and "right knee". A legal term is never noise."""
    place = phrase.places[0]
    written, shape = text.written(place), text.shape[place.start : place.end]
    return bool(
        (shape[0] != "<" and _EMPTY_OPENING.match(written.lower()))
        or (shape[-1] != ">" and _EMPTY_ENDING.search(written.lower()))
        or _AFTER_A_STATUTE.search(written)
        or text.words[place.end] == "/"
        or not _QUOTATION_MARKS.isdisjoint(written)
        or _is_only_a_site(text, phrase)
    )


def _is_only_a_site(text: Text, phrase: Candidate) -> bool:
    place = phrase.places[0]
    sites = [term for term in text.terms_in(place) if "Body part" in term.concept.path]
    covered = {at for term in sites for at in range(term.start, term.end)}
    return bool(sites) and all(
        at in covered or text.words[at].lower() in _PLACES_THE_SITE for at in range(place.start, place.end)
    )
