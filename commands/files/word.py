"""A Word file, set out as a firm's case note."""

import io
from itertools import groupby
from math import ceil

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.shared import Cm, Emu, Length, Pt, RGBColor
from docx.text.paragraph import Paragraph

from catchwords.commands.files.tables import as_table
from catchwords.commands.reply import CaseHeader, Diagram, Heading, Note, Quotations, Section, Table, TagList
from catchwords.commands.wording import catchwords_line, cell_text, particulars, pinpoint, printable

_A4 = (Cm(21), Cm(29.7))
_MARGIN = Cm(1.8)
_INDENT = Cm(1.2)  # of a quotation, from its paragraph number
_CELL_PADDING = Cm(0.4)
_INK = RGBColor(0x1F, 0x2F, 0x4F)
_MOST_UPRIGHT_COLUMNS = 6
_FOOTER = "Quoted from the judgement by Catchwords. Numbers in square brackets are the court's paragraph numbers."

# In points: the size of the type, and the space before and after a paragraph.
_STYLES = {
    "Normal": (9.5, 0, 2),
    "Note": (9.5, 4, 2),
    "Extract": (9.5, 0, 2),
    "Title": (14, 0, 4),
    "Heading 1": (10.5, 6, 1),
    "Cell": (8.5, 0, 0),
    "Diagram": (8, 0, 4),
    "Footer": (8, 0, 0),
}
_SCALES = (1, 0.95, 0.89, 0.84)  # which bring the text down to 8 points, and no further
_MOST_ON_A_PAGE = 300  # paragraphs and cells; a longer file is not worth measuring
_LETTER, _CAPITAL, _LINE = 0.42, 0.6, 1.23  # Calibri's usual widths and its height, as shares of its size


def as_word(sections: tuple[Section, ...]) -> bytes:
    sideways = any(isinstance(each, Table) and len(each.columns) > _MOST_UPRIGHT_COLUMNS for each in sections)
    width, height = reversed(_A4) if sideways else _A4
    document = _blank(width, height)
    for section in sections:
        _add(document, section, width - 2 * _MARGIN)
    # What would run just past one page is set in smaller type.
    scales = _SCALES if len(document.element.body.xpath(".//w:p")) < _MOST_ON_A_PAGE else ()
    fitting = (scale for scale in scales if _depth(document, width - 2 * _MARGIN, scale) < height - 2 * _MARGIN)
    _set_type(document, next(fitting, 1))
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _blank(width: Length, height: Length) -> Document:
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    page = document.sections[0]
    page.orientation = WD_ORIENT.LANDSCAPE if width > height else WD_ORIENT.PORTRAIT
    page.page_width, page.page_height = width, height
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    page.footer_distance = Cm(1)
    page.footer.paragraphs[0].text = _FOOTER

    styles = document.styles
    for name in ("Note", "Extract", "Cell", "Diagram"):
        styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
    styles["Normal"].font.name, styles["Diagram"].font.name = "Calibri", "Courier New"
    styles["Title"].font.color.rgb = styles["Heading 1"].font.color.rgb = _INK
    hanging = styles["Extract"].paragraph_format
    hanging.left_indent, hanging.first_line_indent = _INDENT, Emu(-_INDENT)
    return document


def _set_type(document: Document, scale: float) -> None:
    for name, (size, before, after) in _STYLES.items():
        document.styles[name].font.size = _size(size, scale)
        spacing = document.styles[name].paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1


def _size(points: float, scale: float) -> Length:
    return Pt(round(2 * points * scale) / 2)  # Word keeps half points


def _depth(document: Document, room: int, scale: float) -> float:
    """How far down the page it would run. Word alone knows for sure, so this errs on the long side."""
    rows = (row.cells for table in document.tables for row in table.rows)
    in_tables = sum(max(_paragraph_depth(c.paragraphs[0], c.width - _CELL_PADDING, scale) for c in r) for r in rows)
    return in_tables + sum(_paragraph_depth(each, room - _INDENT, scale) for each in document.paragraphs)


def _paragraph_depth(paragraph: Paragraph, room: int, scale: float) -> float:
    points, before, after = _STYLES[paragraph.style.name if paragraph.style else "Normal"]
    size = _size(points, scale)
    lines = sum(ceil(_width(line, size) / max(room, size)) or 1 for line in paragraph.text.split("\n"))
    return lines * _LINE * size + Pt(before + after)


def _width(text: str, size: Length) -> float:
    return size * sum(_CAPITAL if letter.isupper() or letter.isdigit() else _LETTER for letter in text)


def _add(document: Document, section: Section, room: int) -> None:
    match section:
        case CaseHeader(case):
            document.core_properties.title = printable(case.name)[:255]
            document.add_paragraph(printable(case.name), "Title")
            document.add_paragraph().add_run(printable(particulars(case))).bold = True
        case Heading(text):
            document.add_heading(printable(text))
        case Note(text):
            document.add_paragraph(printable(text), "Note")
        case Diagram(text):
            document.add_paragraph(printable(text), "Diagram")
        case TagList(tags):
            document.add_paragraph().add_run(printable(catchwords_line(tags))).italic = True
        case Quotations(items):
            for (_, place), run in groupby(items, key=lambda item: (item.position, pinpoint(item))):
                quoted = " ".join(f"“{item.text}”" for item in run)
                document.add_paragraph(printable(f"{place}\t{quoted}"), "Extract")
        case _:
            _add_table(document, as_table(section), room)


def _add_table(document: Document, table: Table, room: int) -> None:
    rows = [list(map(cell_text, row)) for row in (table.columns, *table.rows)]
    # Each column has room for its longest word. What is left goes to those with the most to say.
    size = Pt(_STYLES["Cell"][0])
    columns = list(zip(*rows, strict=True))
    least = [_CELL_PADDING + max(_width(word[:14], size) for word in " ".join(cells).split(" ")) for cells in columns]
    wanted = [max(map(len, cells)) ** 0.8 + 1 for cells in columns]
    shares = [
        needed + max(0, room - sum(least)) * more / sum(wanted) for needed, more in zip(least, wanted, strict=True)
    ]
    grid = document.add_table(0, len(table.columns), "Light List Accent 1")
    grid.autofit = False
    for column, share in zip(grid.columns, shares, strict=True):
        column.width = Emu(int(room * share / sum(shares)))
    for row in rows:
        for cell, text in zip(grid.add_row().cells, row, strict=True):
            cell.paragraphs[0].style = "Cell"
            cell.paragraphs[0].add_run(text).bold = row is rows[0]
