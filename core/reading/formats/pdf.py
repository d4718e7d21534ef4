"""A PDF's pages made one text: furniture dropped, footnotes set aside, and lines rejoined by their layout."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.cues import MARKER, is_closed
from catchwords.core.reading.draft import Draft, Line, commonest, footnote
from catchwords.core.reading.formats.pdf_text import Row, pages_of
from catchwords.core.reading.formats.wrapping import SOFT_HYPHEN, Printed, rejoin
from catchwords.core.reading.furniture import running_lines, without_margins, without_stamps
from catchwords.core.reading.language import is_junk

_NOTE_NUMBER = re.compile(r"\[?(\d{1,4})[.\]]?(?:\s+|(?=[A-Z])|$)")
_SEPARATOR = re.compile(r"[_—–-]{4,}")
_SCAN = "The PDF is a scan with no text layer; run it through OCR (text recognition), or get the court's Word file."
_JUNK = "The PDF's text is unreadable, because its fonts are broken; run it through OCR, or get the court's Word file."


def read_pdf(content: bytes) -> Draft:
    pages = _without_furniture(pages_of(content))
    text = " ".join(row.text for page in pages for row in page)
    if (sum(len(page) > 1 for page in pages) < len(pages) / 4 and len(text) < 40 * (len(pages) - 1)) or not text:
        raise CatchwordsError(_SCAN)
    if is_junk(text):
        raise CatchwordsError(_JUNK)
    size = commonest((round(row.size, 1), len(row.text)) for page in pages for row in page) or 1
    bodies, notes = _without_footnotes(pages, size)
    lines = rejoin(list(_printed(bodies, size)))
    return Draft([replace(line, text=text) for line in lines if (text := without_stamps(line.text))] + notes)


def _without_furniture(pages: list[list[Row]]) -> list[list[Row]]:
    for page in pages:
        stacked = _margin_columns(page)
        for row, text in zip(page, without_margins([row.text for row in page]), strict=True):
            row.text = text
        for row in stacked:
            row.text = ""
    downwards = [sorted((row for row in page if row.text), key=lambda row: -row.baseline) for page in pages]
    cover = _head_of_cover([row for row in pages[0] if row.text] if pages else [])
    for number, index in running_lines([[row.text for row in page] for page in downwards]):
        row = downwards[number][index]
        # The case's name or number may head every page, and on the first it may be all that names the case.
        if not row.note and not (number == 0 and len(row.text) > 12 and row in cover):
            row.text = ""
    return [[row for row in page if row.text] for page in pages]


def _head_of_cover(page: list[Row]) -> list[Row]:
    """The first lines of the first page, if a cover sheet follows them and not the reasons."""
    has_cover = sum(len(row.text) < 50 and not is_closed(row.text) for row in page[1:8]) > 3
    return [row for row in page[:3] if has_cover and row.baseline > page[-1].baseline]


def _margin_columns(page: list[Row]) -> list[Row]:
    """Single letters stacked outside the text, in whatever order they were drawn."""
    columns: dict[int, list[Row]] = {}
    for row in page:
        if len(row.text) == 1 and row.text.isupper():
            columns.setdefault(round((row.left + row.right) / 40), []).append(row)
    return [row for column in columns.values() if len({row.text for row in column}) >= 8 for row in column]


def _without_footnotes(pages: list[list[Row]], size: float) -> tuple[list[list[Row]], list[Line]]:
    markers: dict[str, str] = {}
    bodies: list[list[Row]] = []
    notes: list[Line] = []
    for page in pages:
        for row in page:
            markers |= row.markers
        foot = _foot(page, size, markers, notes[-1].text if notes else "")
        for row in (row for row in foot if not _SEPARATOR.fullmatch(row.text)):
            typed = _NOTE_NUMBER.match(row.text)
            number = row.note or (typed[1] if typed and typed[1] in markers else "")
            text = row.text[typed.end() :] if typed and number and not row.note else row.text
            if number or not notes:
                notes.append(footnote(number, text, markers.pop(number, "")))
            else:
                notes[-1].text += f" {text}"
        bodies.append([row for row in page if not any(row is each for each in foot)])
    for note in notes:
        note.text = note.text.replace(f"{SOFT_HYPHEN} ", "").replace(SOFT_HYPHEN, "-").strip()
    return bodies, notes


def _foot(page: list[Row], size: float, markers: dict[str, str], last_note: str) -> list[Row]:
    """The small type at the foot of the page, from the first line that opens with a note's number."""
    downwards = sorted(page, key=lambda row: -row.baseline)
    start = len(downwards)
    while start and downwards[start - 1].size < size - 0.4:
        start -= 1
    small = downwards[start:] if start else []
    for index, row in enumerate(small):
        if last_note and _SEPARATOR.fullmatch(row.text):
            return small[index:]
        if row.note or ((typed := _NOTE_NUMBER.match(row.text)) and typed[1] in markers):
            carried = (
                last_note
                and not is_closed(last_note)
                and all(abs(each.size - row.size) < 0.3 for each in small[:index])
            )
            return small if carried else small[index:]
    opening = next((index for index, row in enumerate(downwards) if row.note and row.note in markers), None)
    return [] if opening is None else downwards[opening:]


def _printed(pages: list[list[Row]], size: float) -> Iterator[Printed]:
    rows = [row for page in pages for row in page]
    leading = commonest(
        (round(step), 1)
        for page in pages
        for above, below in pairwise(page)
        if (step := above.baseline - below.baseline) > 0 and not is_closed(above.text)
    )
    rights = sorted(row.right for row in rows)
    margin = rights[len(rights) * 9 // 10]
    left = commonest((round(row.left), len(row.text)) for row in rows)
    for page in pages:
        for index, row in enumerate(page):
            above, below = page[index - 1] if index else None, page[index + 1] if index + 1 < len(page) else None
            line = Line(row.text, indent=max(row.left - left, 0), emphasised=row.emphasised)
            yield Printed(
                line,
                _is_full(row, above, below, margin, size),
                _is_apart(above, row, leading * max(row.size / size, 1)),
            )


def _is_full(row: Row, above: Row | None, below: Row | None, margin: float, size: float) -> bool:
    """A quotation has a right margin of its own, which shows in the lines around it."""
    if row.left > margin / 2:
        return False  # set against the right margin
    if row.size > size * 1.15 and len(row.text) > 35 and below and below.size == row.size:
        return True  # a title
    word = (len(below.text.partition(" ")[0]) + 2 if below else 8) * row.size * 0.55
    if row.right + word > margin:
        return True
    beside = [each.right for each in (above, below) if each and abs(each.left - row.left) < 40]
    is_long = row.right - row.left > (margin - row.left) * 0.6 and len(row.text) > 35
    return is_long and (not is_closed(row.text) or any(abs(right - row.right) < 3 for right in beside))


def _is_apart(above: Row | None, row: Row, leading: float) -> bool:
    if above is None:
        return False
    step = above.baseline - row.baseline
    is_indented = (
        row.left > above.left + row.size * 0.8 and not MARKER.match(above.text.lstrip("“")) and is_closed(above.text)
    )
    changes = abs(above.size - row.size) > 1.5 or (
        above.emphasised != row.emphasised
        and is_closed(above.text) is row.emphasised
        and len(row.text if row.emphasised else above.text) < 55
    )
    return step > leading * 1.2 + 0.5 or step < 0 or is_indented or changes
