"""Markdown, in which a judgement's brackets and asterisks stay text."""

import re
from collections.abc import Iterable

from catchwords.commands.files.tables import as_table
from catchwords.commands.reply import CaseHeader, Cell, Diagram, Heading, Note, Quotations, Section, TagList
from catchwords.commands.wording import cell_text, particulars, pinpoint

# A bracket is a link only with a target after it, so "[2019]" and "[12]" can stay as they are.
_MARKUP = re.compile(r"[\\`*_<>|~]|&(?=#?\w+;)|\](?=[(\[:])|^[#+=-]|(?<=\d)[.)](?= )(?<!\D..)", re.MULTILINE)


def as_markdown(sections: tuple[Section, ...]) -> bytes:
    return ("\n\n".join(map(_section, sections)) + "\n").encode()


def _section(section: Section) -> str:
    match section:
        case CaseHeader(case):
            return f"# {_text(case.name)}\n\n{_text(particulars(case))}".strip()
        case Heading(text):
            return f"## {_text(text)}"
        case Note(text):
            return _text(text)
        case Diagram(text):
            return "\n".join(f"    {line}" for line in cell_text(text).split("\n"))
        case Quotations(items):
            return "\n\n".join("> " + _text(f"{item.text} {pinpoint(item)}".strip(), "  \n> ") for item in items)
        case TagList(tags):
            lines = (_text(f"{tag.text} {pinpoint(tag.sentence)}".strip()) for tag in tags)
            return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, start=1))
    table = as_table(section)
    return "\n".join([_row(table.columns), "|" + " --- |" * len(table.columns), *map(_row, table.rows)])


def _row(cells: Iterable[Cell]) -> str:
    return f"| {' | '.join(_text(cell, '; ') for cell in cells)} |"


def _text(text: Cell, line_break: str = "  \n") -> str:
    return _MARKUP.sub(r"\\\g<0>", cell_text(text)).replace("\n", line_break)
