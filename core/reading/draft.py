"""What every format is reduced to: lines of text, with whatever the format could tell about each."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from catchwords.core.judgement import Case, Part

Rows = tuple[tuple[str, ...], ...]

_ESCAPE = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]"  # sets a colour or moves the cursor
    r"|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)"  # sets a title or a link
    r"|[ -/]*[0-~])"
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ud800-\uf8ff\ufeff\ufffc\ufffe\uffff]"
)
_TYPESETTING = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "‐": "-", "‑": "-"}
_TYPESET = re.compile(f"[{''.join(_TYPESETTING)}]")
_NUMBER_CELL = re.compile(r"\[?\d{1,4}[.\]]?")


@dataclass(slots=True)
class Line:
    """A paragraph, heading or table as the file has it. Tabs are kept: cover sheets are laid out with them."""

    text: str
    label: str = ""  # a number or letter that the file generates, or keeps apart from the text
    certain: bool = False  # the markup says that the label is the court's paragraph number
    indent: float = 0  # of the whole paragraph, in points
    emphasised: bool = False  # bold, italic or underlined throughout
    level: int = 0  # of a heading, where the markup or style gives one
    quoted: bool = False
    rows: Rows = ()
    spread: tuple[str, ...] = ()  # a table as the eye reads it, where its cells hold several lines
    part: Part | None = None  # where the markup says
    note_on: str = ""  # of a footnote: the words just before its marker

    @property
    def labelled(self) -> str:
        return f"{self.label} {self.text}".strip() if self.label else self.text


@dataclass(frozen=True)
class Draft:
    lines: list[Line]
    stated: Case = field(default=Case(""))  # particulars that the file gives apart from its text


def printable(text: str) -> str:
    """Without terminal escapes, control characters and ligatures, and with accents composed."""
    if text.isascii() and text.isprintable():
        return text
    text = _INVISIBLE.sub("", _ESCAPE.sub("", text))
    return unicodedata.normalize("NFC", _TYPESET.sub(lambda match: _TYPESETTING[match[0]], text))


def fold(text: str) -> str:
    return " ".join(text.split())


def tidy(text: str) -> str:
    """Printable, with each run of white space made one tab if it held any, or else one space."""
    text = printable(text)
    if "\t" not in text:
        return fold(text)
    return "\t".join(filter(None, map(fold, text.split("\t"))))


def with_pairs_joined(text: str) -> str:
    """Word counts in UTF-16, and so gives a rare character as two halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def commonest(weighted: Iterable[tuple[float, int]]) -> float:
    """Of a size or an indent, the value with the most weight behind it."""
    counts: Counter[float] = Counter()
    for value, weight in weighted:
        counts[value] += weight
    return max(counts, key=counts.__getitem__, default=0)


def note_on(before: str) -> str:
    """The words before a footnote's marker, by which its place is found again."""
    return fold(printable(before[-120:]))[-40:]


def footnote(marker: int | str, text: str, on: str) -> Line:
    return Line(text, f"[{marker}]", part=Part.BACK, note_on=on)


def table(cells: list[list[list[Line]]]) -> list[Line]:
    """A table of rows of cells of lines. One that only lays out the page gives its lines back."""
    filled = [row for row in cells if any(row)]
    rows = tuple(tuple(fold(" ".join(line.labelled for line in cell)) for cell in row) for row in filled)
    is_layout = all(sum(map(bool, row)) < 2 for row in rows) or any(len(text) > 2500 for row in rows for text in row)
    if is_layout or any(line.certain for row in filled for cell in row for line in cell):
        return [line for row in filled for cell in row for line in cell]
    if _holds_numbered_prose(rows):
        return [line for row in filled for line in _as_prose([cell for cell in row if cell])]
    text = "\n".join("\t".join(filter(None, row)) for row in rows)
    return [Line(text, rows=rows, spread=tuple(each for row in filled for each in _spread(row)))]


def _spread(row: list[list[Line]]) -> list[str]:
    """Cells with as many lines as each other are read across, and others one after another."""
    cells = [[line.labelled for line in cell] for cell in row if cell]
    if len(set(map(len, cells))) == 1:
        return ["\t".join(across) for across in zip(*cells, strict=True)]
    return [text for cell in cells for text in cell]


def _holds_numbered_prose(rows: Rows) -> bool:
    pairs = [cells for row in rows if len(cells := [text for text in row if text]) > 1]
    is_numbered = all(len(cells) == 2 and _NUMBER_CELL.fullmatch(cells[0]) for cells in pairs)
    return is_numbered and sum(cells[1].endswith(".") for cells in pairs) * 2 > len(pairs)


def _as_prose(cells: list[list[Line]]) -> list[Line]:
    if len(cells) == 2:
        cells[1][0].label = cells[0][0].labelled
    return cells[-1]
