"""CSV and Excel. A judgement's words never become a formula."""

import csv
import io

from catchwords.commands.files.tables import as_table
from catchwords.commands.reply import CaseHeader, Cell, MatchList, Note, Quotations, Section, Table, TagList
from catchwords.commands.wording import printable
from catchwords.core.errors import CatchwordsError

_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST_COLUMN = 60
_LONGEST_CELL = 32_767  # Excel's limit


def as_csv(sections: tuple[Section, ...]) -> bytes:
    first, *others = _tables(sections)
    if others:
        raise CatchwordsError("This reply has several tables and a .csv holds one: export it as .xlsx or .docx.")
    text = io.StringIO()
    csv.writer(text).writerows([first.columns, *(map(_disarmed, row) for row in first.rows)])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads curly quotes and Chinese names


def _disarmed(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def as_xlsx(sections: tuple[Section, ...]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    notes = Table(("Notes",), tuple((section.text,) for section in sections if isinstance(section, Note)))
    book = Workbook()
    book.remove(book.worksheets[0])
    for table in [*_tables(sections), *([notes] if notes.rows else [])]:
        sheet = book.create_sheet(table.columns[0])
        sheet.freeze_panes = "A2"
        for column, values in enumerate(zip(table.columns, *table.rows, strict=True), start=1):
            width = max(len(str(value or "")) for value in values) + 2
            sheet.column_dimensions[get_column_letter(column)].width = min(width, _WIDEST_COLUMN)
            for row, value in enumerate(values, start=1):
                cell = sheet.cell(row, column, _fitted(value))
                cell.alignment = Alignment(vertical="top", wrap_text=True)
                cell.font = Font(bold=row == 1)
                if isinstance(value, str):
                    cell.data_type = "s"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fitted(value: Cell) -> Cell:
    if isinstance(value, str) and len(value) > _LONGEST_CELL:
        raise CatchwordsError("A passage is too long for a cell of Excel: export this reply as .docx or .md.")
    return printable(value) if isinstance(value, str) else value


def _tables(sections: tuple[Section, ...]) -> list[Table]:
    """Those with the same columns are joined, as a summary's aspects are. Each row names its judgement."""
    rows: dict[tuple[str, ...], list[tuple[Cell, ...]]] = {}
    case = tuple(section.case.name for section in sections if isinstance(section, CaseHeader))[:1]
    for section in sections:
        if isinstance(section, Table | TagList | MatchList | Quotations):
            table = as_table(section)
            rows.setdefault(table.columns + ("Judgement",) * len(case), []).extend(row + case for row in table.rows)
    if not rows:
        raise CatchwordsError("The last reply has no rows for a spreadsheet: export it as .docx or .md.")
    return [Table(columns, tuple(joined)) for columns, joined in rows.items()]
