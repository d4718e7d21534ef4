"""A table in the room there is: plain columns, columns under a title line, or a card for each row."""

import re

from rich.cells import cell_len
from textual.content import Content

from catchwords.assistant.tui.layout import GAP, Row, plain
from catchwords.assistant.tui.themes import HEADING, MUTED, PINPOINT

Texts = tuple[str, ...]
PINPOINTS = re.compile(r"\[(\d{1,3}[A-Z]?)\]")
_NARROWEST = 12  # for a column that wraps
_NARROWEST_BESIDE_TITLE = 28


def table_rows(columns: Texts, rows: list[Texts], numbered: bool, width: int) -> list[tuple[Row, ...]]:
    """The header, and then each row."""
    numbers = [plain(str(number) if number else "", MUTED) for number in range(len(rows) + 1)]
    gutter = (numbers[-1].cell_length,)
    room = width - gutter[0] - GAP
    texts = [columns, *rows]
    cells = [tuple(plain(name, HEADING) for name in columns), *(tuple(map(_cell, row)) for row in rows)]

    narrowest = _NARROWEST_BESIDE_TITLE if len(columns) > 2 else _NARROWEST
    if widths := _widths(texts, room if numbered else width, narrowest) or (len(columns) == 1 and (room,)):
        if not numbered:
            return [(Row(row, widths[:-1]),) for row in cells]
        return [(Row((number, *row), (*gutter, *widths[:-1])),) for number, row in zip(numbers, cells, strict=True)]

    if widths := _widths([row[1:] for row in texts], room, _NARROWEST):
        bodies = [Row((Content(), *row[1:]), (*gutter, *widths[:-1])) for row in cells]
    else:
        bodies = [Row((Content(), _labelled(columns[1:], row[1:])), gutter) for row in texts]
    titles = (
        Row((number if numbered else Content(), row[0].stylize("bold")), gutter)
        for number, row in zip(numbers[1:], cells[1:], strict=True)
    )
    return [(bodies[0],) if widths else (), *zip(titles, bodies[1:], strict=True)]


def _cell(text: str) -> Content:
    return plain(text).highlight_regex(PINPOINTS, style=PINPOINT)


def _widths(rows: list[Texts], width: int, narrowest: int) -> tuple[int, ...]:
    """The widest columns give way first. Empty where they would be too narrow to read."""
    wanted = [max(1, *map(cell_len, column)) for column in zip(*rows, strict=True)]
    room = width - GAP * (len(wanted) - 1)
    fits = (tuple(min(most, each) for each in wanted) for most in range(max(room, narrowest), narrowest - 1, -1))
    return next((widths for widths in fits if sum(widths) <= room), ())


def _labelled(columns: Texts, row: Texts) -> Content:
    facts = (plain(f"{name}: ", MUTED) + _cell(text) for name, text in zip(columns, row, strict=True) if text)
    return plain(" · ", MUTED).join(facts)
