"""Replies and progress, drawn with Rich. Text is always passed as `Text`, so it is never read as markup."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich import box, progress, table
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from catchwords.commands.reply import (
    CaseHeader,
    Cell,
    Diagram,
    Heading,
    MatchList,
    Note,
    Quotations,
    Reply,
    Section,
    Table,
    TagList,
)
from catchwords.commands.wording import cell_text, particulars, pinpoint, printable
from catchwords.core.analysis import Match
from catchwords.core.progress import Progress, silent

_COLUMN_WIDTH = 16  # with less for each column, a table reads better as one record after another


def draw_prompt(line: str) -> None:
    Console().print(_text(f"\n› {line}\n", "bold magenta"))


def draw(reply: Reply) -> None:
    console = Console()
    for at, section in enumerate(reply.sections):
        if at and not isinstance(reply.sections[at - 1], Heading):
            console.print()
        # The terminal wraps the program's own words, so that a path or a link in them can be copied whole.
        console.print(_drawn(section, console.width), soft_wrap=isinstance(section, Note) and not console.is_terminal)


def _drawn(section: Section, width: int) -> RenderableType:
    match section:
        case CaseHeader(case):
            return Group(_text(case.name, "bold"), *([_text(particulars(case), "dim")] if particulars(case) else []))
        case Heading(text):
            return _text(text, "bold cyan")
        case Note(text) | Diagram(text):
            return _text(text)
        case Quotations(items):
            return _grid([(_text(pinpoint(item), "cyan"), _text(item.text)) for item in items])
        case TagList(tags):
            lines = (_text(f"{tag.text} ", "bold") + _text(pinpoint(tag.sentence), "not bold cyan") for tag in tags)
            return _numbered(
                line + _text(f"  {tag.aspect}", "not bold dim") for line, tag in zip(lines, tags, strict=True)
            )
        case MatchList(matches):
            return _numbered(map(_match, matches))
        case Table(columns) if len(columns) * _COLUMN_WIDTH > width + _COLUMN_WIDTH:
            return _numbered(_record(columns, row) for row in section.rows)
    return _table(section)


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style, overflow="fold")


def _grid(rows: Iterable[tuple[RenderableType, RenderableType]]) -> table.Table:
    grid = table.Table.grid(table.Column(justify="right", no_wrap=True), table.Column(), padding=(0, 1))
    for row in rows:
        grid.add_row(*row)
    return grid


def _numbered(items: Iterable[RenderableType]) -> table.Table:
    return _grid((_text(f"{number}.", "dim"), item) for number, item in enumerate(items, start=1))


def _match(match: Match) -> RenderableType:
    reasons = (
        _text(f"{reason.asked}: ", "green")
        + _text(f"“{reason.found.text}” ", "default")
        + _text(pinpoint(reason.found), "cyan")
        for reason in match.because
    )
    return Group(_drawn(CaseHeader(match.case), 0), *reasons)


def _record(columns: tuple[str, ...], row: tuple[Cell, ...]) -> RenderableType:
    facts = [
        (_text(name, "dim"), _text(cell_text(cell))) for name, cell in zip(columns[1:], row[1:], strict=True) if cell
    ]
    return Padding(Group(_text(cell_text(row[0]), "bold"), _grid(facts)), (0, 0, 1, 0))


def _table(section: Table) -> table.Table:
    drawn = table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in ("#",) * bool(section.opens) + section.columns:
        drawn.add_column(_text(column))
    for number, row in enumerate(section.rows, start=1):
        drawn.add_row(*(_text(cell_text(cell)) for cell in (number,) * bool(section.opens) + row))
    return drawn


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """On standard error, and only where somebody is watching it."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield silent
        return
    columns = progress.SpinnerColumn(), progress.TextColumn("{task.description}"), progress.BarColumn()
    with progress.Progress(*columns, progress.TimeRemainingColumn(), console=console, transient=True) as bar:
        task = bar.add_task("", total=None, visible=False)

        def report(doing: str, done: int, total: int | None) -> None:
            description = f"{doing} {done:,}/{total:,}" if total else doing
            bar.update(task, description=description, completed=done, total=total, visible=True)

        yield report
