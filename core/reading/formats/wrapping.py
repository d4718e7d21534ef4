"""Printed lines put back together as paragraphs, for PDFs and for text that was wrapped or copied from one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catchwords.core.reading.cues import MARKER, MONTH_AND_YEAR, ROLES, is_closed, is_hanging, is_row_of_figures
from catchwords.core.reading.draft import Line

SOFT_HYPHEN = "\xad"

_STANDS_ALONE = re.compile(r"[-_—–=─ ]{3,}|[-– ]{0,3}(?:and|AND|vs?\.?|Vs\.?|[Vv]ersus|[Bb]efore|BETWEEN)[-– :]{0,3}")
_COVER_LABEL = re.compile(r"(?:Dates? of [\w ]{3,40}|Before|Coram|Between|On appeal from|Hearing|Judgment) ?:")
_ROLE = re.compile(rf"\b(?:{'|'.join(ROLES)})s?\)?$")
_BROKEN_WORD = re.compile(r"([A-Za-z]{1,30})[-\xad]$")
_YEAR = re.compile(r"\[?(?:1[89]|20)\d\d[\].)]?\s?")
_OPENING = re.compile(rf"(?!{MONTH_AND_YEAR})[“\"‘(]?[A-Z]")
_FIRST_WORD = re.compile(r"[A-Za-z]+")
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_HYPHENATED_FIRST = frozenset(
    """self non well ill half cross quasi post anti semi vice so long short full third two three four five six seven
    eight nine ten one twenty thirty forty fifty sixty seventy eighty ninety year x e""".split()  # noqa: SIM905
)
_HYPHENATED_LAST = frozenset(
    """based related existing accident trial examination examined examine employed called known term time year old law
    up off party contractor contractors section paragraph""".split()  # noqa: SIM905
)
_ENDING = re.compile(r"(?:[st]?ions?|ing|t?ed|ly|ments?|[a-z]?[ae]n(?:ce|t)s?|tory|[a-z]?ity|[a-z]?able|tive|ness)")
_SOLID = frozenset({"selfish", "nonsense", "postpone", "postponed", "postal", "illness", "longer", "shortly", "fully"})


@dataclass(slots=True)
class Printed:
    """One line as printed."""

    line: Line
    full: bool  # it reaches the right margin, so that the next word could not have stood on it
    apart: bool = False  # the layout sets it off from the line above


def rejoin(printed: Sequence[Printed]) -> list[Line]:
    groups: list[list[Line]] = []
    for index, this in enumerate(printed):
        if index and _runs_on(printed[index - 1], this):
            groups[-1].append(this.line)
        else:
            groups.append([this.line])
    breaks = sum(line.text.endswith(("-", SOFT_HYPHEN)) for group in groups for line in group[:-1])
    vocabulary = set(_WORD.findall(" ".join(each.line.text for each in printed).lower())) if breaks else set()
    # A document that hyphenates does so every few lines. In any other, a hyphen that ends a line is the word's own.
    hyphenates = len(printed) < 100 or breaks * 40 > len(printed)
    return [_joined(group, vocabulary, hyphenates) for group in groups]


def _runs_on(above: Printed, below: Printed) -> bool:
    before, after = above.line.text, below.line.text
    if _STANDS_ALONE.fullmatch(after) or _STANDS_ALONE.fullmatch(before):
        return above.full and not below.apart and after == "and" and before.endswith((",", ";"))
    marker = MARKER.match(after)
    if is_row_of_figures(before):
        return False
    if len(before) < 7 and MARKER.fullmatch(before) and not before.isdigit():
        return not marker
    if after[0].islower() and not marker and len(before) > 3:
        is_open = not is_closed(before)
        return (above.full and (is_open or not below.apart)) or (is_open and (len(before) > 20 or not below.apart))
    hangs = is_hanging(before) and not (marker and is_closed(before) and before[-1] != ".")
    if below.apart or (is_row_of_figures(after) and is_closed(before)):
        return above.full and hangs and not marker
    if marker:
        is_open = not is_closed(before) and not _opens_sentence(after, marker)
        return above.full and (hangs or is_open or bool(_YEAR.fullmatch(marker[0])))
    if before.count("(") > before.count(")") and after.count(")") > after.count("("):
        return True
    return above.full and not _COVER_LABEL.match(after) and not _is_party(before)


def _is_party(text: str) -> bool:
    return bool(_ROLE.search(text[-20:])) and ("\t" in text[8:] or not re.search(r" [a-z]{2}", text))


def _opens_sentence(text: str, marker: re.Match[str]) -> bool:
    """As "12. The" and "(a) the" do, and "14.6 metres", "12 March" and "[2019] HKCFI 1" do not."""
    if not marker[0].lstrip("[")[0].isdigit() or marker[0].rstrip().endswith(")"):
        return True
    return not _YEAR.fullmatch(marker[0]) and bool(_OPENING.match(text, marker.end()))


def _joined(group: list[Line], vocabulary: set[str], hyphenates: bool) -> Line:
    first = group[0]
    pieces = [first.text]
    for line in group[1:]:
        above = pieces[-1]
        broken, rest = _BROKEN_WORD.search(above[-31:]), _FIRST_WORD.match(line.text)
        if broken and rest and rest[0] not in ("and", "or"):
            pieces[-1] = above[:-1] + ("-" if _keeps_hyphen(broken[1], rest[0], vocabulary, hyphenates) else "")
        elif not (above[-1] == "-" and above[-2:-1].isdigit()) and not (
            above[-1] > "\u3000" and line.text[0] > "\u3000"
        ):
            pieces.append(" ")
        pieces.append(line.text)
    first.text = "".join(pieces).replace(SOFT_HYPHEN, "-")
    first.emphasised = all(line.emphasised for line in group)
    return first


def _keeps_hyphen(head: str, tail: str, vocabulary: set[str], hyphenates: bool) -> bool:
    """The document's own spelling elsewhere decides, and failing that the usual compounds."""
    if tail[0].isupper() and not head.isupper():
        return True
    head, tail = head.lower(), tail.lower()
    if f"{head}-{tail}" in vocabulary:
        return True
    if head + tail in _SOLID or head + tail in vocabulary:
        return False
    is_compound = head in _HYPHENATED_FIRST or tail in _HYPHENATED_LAST
    return is_compound or (not hyphenates and not _ENDING.fullmatch(tail))
