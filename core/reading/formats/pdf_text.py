"""The printed lines of a PDF, each with its place and size. PDFium's objects stop here."""

import ctypes
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import pypdfium2
from pypdfium2 import raw

from catchwords.core.reading.cues import ends_in_unit
from catchwords.core.reading.draft import note_on, tidy
from catchwords.core.reading.formats.wrapping import SOFT_HYPHEN
from catchwords.core.reading.refusals import MAX_CHARACTERS, MAX_PAGES, check_count, damaged, locked

_PDFIUM = threading.Lock()  # it is not thread-safe
_HYPHENS = "\ufffe\x02\xad"  # PDFium's marks for a hyphen that ends a line
_RUN = re.compile(rf"[^\s{_HYPHENS}](?:[^\r\n{_HYPHENS}]*[^\s{_HYPHENS}])?[{_HYPHENS}]?")
_FIGURES = re.compile(r"\d+")
_SPACES = re.compile(" +")
_EMPHASIS = re.compile(rb"(?i)bold|italic|oblique|black")
_SMALLER = 0.82


@dataclass(slots=True)
class Row:
    text: str
    left: float
    right: float
    baseline: float  # up from the foot of the page
    size: float
    emphasised: bool
    note: str = ""  # the small figure that opens a footnote
    markers: dict[str, str] = field(default_factory=dict)  # the words before each footnote's marker


def pages_of(content: bytes) -> list[list[Row]]:
    with _PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(content)) as document:
                check_count(len(document), MAX_PAGES, "pages", "The PDF")
                pages, characters = [], 0
                for index in range(len(document)):
                    with closing(document[index]) as page, closing(page.get_textpage()) as text:
                        characters += text.count_chars()
                        check_count(characters, MAX_CHARACTERS, "characters", "The PDF")
                        pages.append(_merged(_Characters(text).runs()))
                return pages
        except pypdfium2.PdfiumError as error:
            is_locked = getattr(error, "err_code", None) in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise (locked if is_locked else damaged)("PDF") from error


class _Characters:
    """Of one page. Asking PDFium about each is slow, so only the ends of lines and the figures are measured."""

    def __init__(self, page: Any) -> None:
        self._page = page.raw
        count = page.count_chars()
        self._text: str = page.get_text_range() if count else ""
        if len(self._text) != count:
            self._text = "".join(chr(min(raw.FPDFText_GetUnicode(self._page, at), 0x10FFFF)) for at in range(count))

    def runs(self) -> Iterator[Row]:
        for start, end in (span for run in _RUN.finditer(self._text) for span in self._level_spans(*run.span())):
            samples = [at for at in (start, (start + end) // 2, (start + end) // 2 + 1, end - 1) if at < end]
            samples = [at for at in samples if not self._text[at].isspace()]
            size, largest = max((self._size(at), at) for at in samples)
            emphasised = all(self._is_emphasised(at) for at in samples if self._text[at].isalpha() or at == largest)
            row = Row("", self._box(start).left, self._box(end - 1).right, self._baseline(largest), size, emphasised)
            if row.right - row.left > (end - start) * size * 0.52:
                self._mark_columns(start, end, size)
            self._fill(row, start, end)
            yield row

    def _level_spans(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """PDFium takes a column of single letters for one line, written downwards."""
        step = self._size(start) * 0.8
        if abs(self._baseline(start) - self._baseline(end - 1)) > step:
            for before, at in pairwise(at for at in range(start, end) if not self._text[at].isspace()):
                if abs(self._baseline(before) - self._baseline(at)) > step:
                    yield start, before + 1
                    start = at
        yield start, end

    def _mark_columns(self, start: int, end: int, size: float) -> None:
        """A gap much wider than the line's other spaces becomes a tab."""
        spaces = list(_SPACES.finditer(self._text, start, end))
        gaps = [self._box(space.end()).left - self._box(space.start() - 1).right for space in spaces]
        for space, gap in zip(spaces, gaps, strict=True):
            if gap > size * 1.8 and (gap > min(gaps) * 4 or gap > size * 5):
                self._text = f"{self._text[: space.start()]}\t{self._text[space.start() + 1 :]}"

    def _fill(self, row: Row, start: int, end: int) -> None:
        kept, position = "", start
        for figures in _FIGURES.finditer(self._text, start, end):
            small = figures.end()
            while small > figures.start() and self._is_raised(small - 1, row):
                small -= 1
            before = kept + self._text[position:small]
            is_fraction = self._text.startswith(("/", "⁄"), figures.end()) or before.endswith(("/", "⁄"))
            if small == figures.end() or is_fraction or ends_in_unit(before):
                continue
            if before:
                row.markers[self._text[small : figures.end()]] = note_on(before)
            else:
                row.note = figures[0]
            kept, position = before, figures.end()
        text = kept + self._text[position:end]
        row.text = tidy(text) + (SOFT_HYPHEN if text.endswith(tuple(_HYPHENS)) else "")

    def _is_raised(self, at: int, row: Row) -> bool:
        rise = self._baseline(at) - row.baseline
        return rise > row.size * 0.25 or (rise > -0.5 and self._size(at) < row.size * _SMALLER)

    def _size(self, at: int) -> float:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._page, at, matrix)
        return float(abs(raw.FPDFText_GetFontSize(self._page, at) * (matrix.c**2 + matrix.d**2) ** 0.5))

    def _baseline(self, at: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._page, at, x, y)
        return y.value

    def _box(self, at: int) -> Any:
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self._page, at, box)
        return box

    def _is_emphasised(self, at: int) -> bool:
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._page, at, name, len(name), None)
        return bool(_EMPHASIS.search(name.value))


def _merged(runs: Iterator[Row]) -> list[Row]:
    """PDFium ends a line at every raised letter or figure, and those pieces are put together again."""
    rows: list[Row] = []
    for run in runs:
        row = rows[-1] if rows else None
        if row is None or not _is_beside(row, run):
            rows.append(run)
        elif _is_marker(row, run):
            row.markers[run.text], row.right = note_on(row.text), run.right
        elif row.text.isdigit() and row.size < run.size * _SMALLER:
            run.note, run.left = row.text, row.left
            rows[-1] = run
        else:
            if run.note:
                row.markers[run.note] = note_on(row.text)
            gap = 0 if run.text.startswith(tuple(".,;:)")) else (run.left - row.right) / row.size
            row.text = row.text.replace(SOFT_HYPHEN, "-") + ("\t" if gap > 2 else " " if gap > 0.15 else "") + run.text
            row.right, row.emphasised = run.right, row.emphasised and run.emphasised
            row.markers |= run.markers
            if run.size > row.size:
                row.size, row.baseline = run.size, run.baseline
    return [row for row in rows if row.text]


def _is_marker(row: Row, run: Row) -> bool:
    is_raised = run.size < row.size * _SMALLER and run.baseline > row.baseline - 0.5
    return run.text.isdigit() and is_raised and not ends_in_unit(row.text)


def _is_beside(row: Row, run: Row) -> bool:
    size = max(row.size, run.size)
    is_margin = any(len(each.text) == 1 and each.text.isupper() for each in (row, run)) and run.left - row.right > size
    return abs(row.baseline - run.baseline) < size * 0.6 and run.left > row.right - size and not is_margin
