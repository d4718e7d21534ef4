"""A Word file, set out as a firm's case note."""

import io
from itertools import groupby

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Cm, Emu, Pt, RGBColor

from catchwords.commands.files.tables import as_table
from catchwords.commands.reply import CaseHeader, Diagram, Heading, Note, Quotations, Section, Table, TagList
from catchwords.commands.wording import catchwords_line, cell_text, particulars, pinpoint, printable

_A4 = (Cm(21), Cm(29.7))
_MARGIN = Cm(1.8)
_INK = RGBColor(0x1F, 0x2F, 0x4F)
_MOST_UPRIGHT_COLUMNS = 6
_FOOTER = "Quoted from the judgement by Catchwords. Numbers in square brackets are the court's paragraph numbers."


def as_word(sections: tuple[Section, ...]) -> bytes:
    document = _blank(sideways=any(isinstance(s, Table) and len(s.columns) > _MOST_UPRIGHT_COLUMNS for s in sections))
    for section in sections:
        _add(document, section)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _blank(sideways: bool) -> Document:
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    page = document.sections[0]
    page.orientation = WD_ORIENT.LANDSCAPE if sideways else WD_ORIENT.PORTRAIT
    page.page_width, page.page_height = reversed(_A4) if sideways else _A4
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    page.footer.paragraphs[0].text = _FOOTER

    styles = document.styles
    for name in ("Extract", "Cell", "Diagram"):
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
    for name, size, before, after in (
        ("Normal", 9.5, 0, 2),
        ("Title", 15, 0, 4),
        ("Heading 1", 10.5, 6, 1),
        ("Cell", 8.5, 0, 0),
        ("Diagram", 8, 0, 4),
        ("Footer", 8, 0, 0),
    ):
        styles[name].font.size = Pt(size)
        spacing = styles[name].paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
    styles["Normal"].font.name, styles["Diagram"].font.name = "Calibri", "Courier New"
    styles["Title"].font.color.rgb = styles["Heading 1"].font.color.rgb = _INK
    hanging = styles["Extract"].paragraph_format
    hanging.left_indent, hanging.first_line_indent = Cm(1.2), Cm(-1.2)
    return document


def _add(document: Document, section: Section) -> None:
    match section:
        case CaseHeader(case):
            document.core_properties.title = printable(case.name)[:255]
            document.add_paragraph(printable(case.name), "Title")
            document.add_paragraph().add_run(printable(particulars(case))).bold = True
        case Heading(text):
            document.add_heading(printable(text))
        case Note(text):
            document.add_paragraph(printable(text)).paragraph_format.space_before = Pt(4)
        case Diagram(text):
            document.add_paragraph(printable(text), "Diagram")
        case TagList(tags):
            document.add_paragraph().add_run(printable(catchwords_line(tags))).italic = True
        case Quotations(items):
            for (_, place), run in groupby(items, key=lambda item: (item.position, pinpoint(item))):
                quoted = " ".join(f"“{item.text}”" for item in run)
                document.add_paragraph(printable(f"{place}\t{quoted}"), "Extract")
        case _:
            _add_table(document, as_table(section))


def _add_table(document: Document, table: Table) -> None:
    rows = [list(map(cell_text, row)) for row in (table.columns, *table.rows)]
    # Width follows the root of a column's longest text, so that long cells wrap and short ones need not.
    shares = [max(map(len, column)) ** 0.5 + 1 for column in zip(*rows, strict=True)]
    room = (document.sections[0].page_width or 0) - 2 * _MARGIN
    grid = document.add_table(0, len(table.columns), "Light List Accent 1")
    grid.autofit = False
    for column, share in zip(grid.columns, shares, strict=True):
        column.width = Emu(int(room * share / sum(shares)))
    for row in rows:
        for cell, text in zip(grid.add_row().cells, row, strict=True):
            cell.paragraphs[0].style = "Cell"
            cell.paragraphs[0].add_run(text).bold = row is rows[0]
