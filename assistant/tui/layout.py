"""Text in columns, cut into the lines of a screen. Lines are offsets, so that only those in view are ever styled."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from rich.cells import cell_len, chop_cells
from textual.content import Content

from catchwords.commands.wording import printable

Span = tuple[int, int]
GAP = 2
_MAY_BE_WIDE = re.compile(
    "[^\n -~¡-¬®-˿‐-‧]"
)  # measuring each line is most of the time that a long judgement takes to open


def plain(text: str, style: str = "") -> Content:
    """Text that is never markup and cannot move the cursor."""
    return Content.styled(printable(text).replace("\t", " "), style)


@dataclass(frozen=True)
class Row:
    """Cells side by side. Each wraps within its width, and the last takes the room that is left."""

    cells: tuple[Content, ...]
    widths: tuple[int, ...] = ()


BLANK = Row((Content(),))


@dataclass(frozen=True)
class Item:
    """Rows that belong together. The cursor stops on an item that has a target."""

    rows: tuple[Row, ...]
    target: object = None


def row_lines(row: Row, width: int) -> Iterator[tuple[Span, ...]]:
    """For each line of the row, the part of each cell that stands on it."""
    widths = (*row.widths, max(8, width - sum(row.widths) - GAP * len(row.widths)))
    columns = (line_spans(cell.plain, room) for cell, room in zip(row.cells, widths, strict=True))
    return zip_longest(*columns, fillvalue=(0, 0))


def line_spans(text: str, width: int) -> Iterator[Span]:
    """Breaks at spaces, or anywhere in a word too long for a line. Chinese characters take two columns each."""
    start, measure = 0, cell_len if _MAY_BE_WIDE.search(text) else len
    while True:
        ahead = text[start : start + width + 1].partition("\n")[0]
        if measure(ahead) <= width:
            end = start + len(ahead)
            following = end + 1
        else:
            fits = width if measure(ahead) == len(ahead) else max(1, len(chop_cells(ahead, width)[0]))
            space = ahead.rfind(" ", 1, fits + 1)
            end, following = (start + space, start + space + 1) if space > 0 else (start + fits, start + fits)
        yield start, end
        if following >= len(text):
            return
        start = following


def drawn(row: Row, spans: tuple[Span, ...]) -> Content:
    parts = [cell[start:end] for cell, (start, end) in zip(row.cells, spans, strict=True)]
    padded = (part.pad_right(room + GAP - part.cell_length) for part, room in zip(parts, row.widths, strict=False))
    return Content.assemble(*padded, parts[-1])
