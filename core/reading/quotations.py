"""Which lines are set off from the judge's own words."""

import re
from collections.abc import Mapping, Sequence

from catchwords.core.reading.cues import MARKER, introduces
from catchwords.core.reading.draft import Line, commonest
from catchwords.core.reading.numbering import Numbered

_OPENS = {"“": "”", '"': '"', "‘": "’", "'": "'", "「": "」"}
# A single mark is also an apostrophe: "the applicant's case", "the parties' costs".
_SINGLE_OPENING = re.compile(r"""(?<![^\s(\["“])['‘](?=\S)""")
_SINGLE_CLOSING = re.compile(r"(?<=\S)['’](?!\w)(?!(?<=s.) \w)")
_AFTERWORD = re.compile(r"(?:[.,;…\s]|\([^()]{0,80}\)|\[[^\[\]]{0,80}\]){0,8}$")  # ". (emphasis added)"
_CITES = re.compile(
    r"\b(?:said|says|stated|states|held|observed|observations?|provides?|provided|reads?|wrote|remarked|explained|noted"
    r"|put it|terms|passages?|words|reproduced?|extracts?|at \[\d+\])\W[^.]{0,60}$"
)
_NUMBER = re.compile(r"\[?(\d{1,4})[.\]]?\s")
_LONGEST = 40  # lines; a quotation mark left open for longer was a slip


def marked_quotations(lines: Sequence[Line]) -> list[bool]:
    """Those in a quotation's style, or that run from an opening quotation mark to its closing one."""
    quoted = [line.quoted for line in lines]
    index = 0
    while index < len(lines):
        if lines[index].text[:1] in _OPENS and not lines[index].label.strip("([.])").isdigit():
            end = _closing_line(lines, index)
            if end is not None:
                quoted[index : end + 1] = [True] * (end + 1 - index)
                index = end
        index += 1
    return quoted


def _closing_line(lines: Sequence[Line], start: int) -> int | None:
    opening = lines[start].text[0]
    closing = _OPENS[opening]
    for index in range(start, min(start + _LONGEST, len(lines))):
        text = lines[index].text
        if lines[index].certain:
            return None
        last = text.rfind(closing, 1)
        if last > 0 and _closes(text, opening):
            return index if _AFTERWORD.match(text, last + 1) else None
    return None


def is_left_open(text: str) -> bool:
    """The quotation with which it opens."""
    return not _closes(text, text[0])


def _closes(text: str, opening: str) -> bool:
    """A mark at the head of a line is not counted, as each paragraph of a quotation may repeat it."""
    if opening in "‘'":
        return len(_SINGLE_CLOSING.findall(text)) > len(_SINGLE_OPENING.findall(text, 1))
    if opening == '"':
        return text.count(opening, 1) % 2 == 1
    return text.count(_OPENS[opening]) > text.count(opening, 1)


def set_off(lines: Sequence[Line], marked: Sequence[bool], numbers: Mapping[int, Numbered]) -> list[bool]:
    """Those too that a colon introduces and that are indented, or numbered as another court's paragraphs."""
    margin = 14 + commonest((round(lines[at].indent), len(lines[at].text)) for at in numbers or range(len(lines)))
    quoted = list(marked)
    depth: float | None = None  # the indent of the quotation now running
    for index, line in enumerate(lines):
        if index in numbers:
            quoted[index], depth = False, None
        elif depth is not None and line.indent >= depth > margin:
            quoted[index] = True
        elif index and not line.rows and _is_introduced(line, lines[index - 1], margin):
            quoted[index], depth = True, line.indent - 2
        else:
            quoted[index] |= index > 0 and quoted[index - 1] and _is_next_paragraph(line, lines[index - 1])
            depth = None
    return quoted


def _is_next_paragraph(line: Line, above: Line) -> bool:
    this, last = _number_of(line), _number_of(above)
    return bool(last) and this == last + 1 and not above.text.endswith(tuple(_OPENS.values()))


def _number_of(line: Line) -> int:
    number = _NUMBER.match(line.labelled)
    return int(number[1]) if number else 0


def _is_introduced(line: Line, above: Line, margin: float) -> bool:
    if not introduces(above.text):
        return False
    cites = bool(_CITES.search(above.text[-100:]))
    marker = MARKER.match(line.labelled)
    if not marker:
        return (cites and len(line.text) > 40) or (line.indent > margin and len(line.text) > 80)
    number = marker[0].strip("[]. \t")
    return number.isdigit() and number != "1"
