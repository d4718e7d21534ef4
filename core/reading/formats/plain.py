"""Plain text: saved by an editor, wrapped at a margin, or pasted from a PDF or a web page."""

import re
from html import unescape
from itertools import pairwise

from catchwords.core.judgement import Part
from catchwords.core.reading.cues import is_closed, is_hanging
from catchwords.core.reading.draft import Draft, Line, tidy
from catchwords.core.reading.formats.run_on import divided, with_quotations_closed
from catchwords.core.reading.formats.wrapping import SOFT_HYPHEN, Printed, rejoin
from catchwords.core.reading.furniture import running_lines, without_margins
from catchwords.core.reading.refusals import MAX_CHARACTERS, MAX_LINES, check_count

_ENTITY = re.compile(r"&#?\w{2,8};")  # left in text that was taken from a page's source
_NOTE_MARKER = re.compile(r" ?\[note: ?\w{1,8}\]")
# The raised letters of "1st" are copied out of a PDF on a line of their own.
_SPLIT_ORDINAL = re.compile(r"\r?\n(?:(?<=\d\n)|(?<=\d\r\n))(st|nd|rd|th)\b(?:\r?\n(?= ))?")
_WIDEST_WRAP = 135


def read_plain(text: str) -> Draft:
    check_count(len(text), MAX_CHARACTERS, "characters")
    text = _ENTITY.sub(lambda entity: unescape(entity[0]), _SPLIT_ORDINAL.sub(r"\1", text))
    text = with_quotations_closed(text)
    raw = text.splitlines()
    check_count(len(raw), MAX_LINES, "lines")
    texts = [tidy(line) + "-" * line.endswith(SOFT_HYPHEN) for line in raw]
    if text.count("\f") > 1:
        texts = _without_running_lines([[tidy(line) for line in page.splitlines()] for page in text.split("\f")])
    kept = zip(texts, without_margins(texts), strict=True)
    lines = rejoin(_printed(divided([after for before, after in kept if after or not before])))
    return Draft(_without_notes(lines) if "[note:" in text else lines)


def _without_running_lines(pages: list[list[str]]) -> list[str]:
    """Text taken from a PDF has a form feed between its pages."""
    filled = [[index for index, text in enumerate(page) if text] for page in pages]
    running = running_lines([[page[index] for index in indices] for page, indices in zip(pages, filled, strict=True)])
    texts = []
    for number, page in enumerate(pages):
        if kept := [index for place, index in enumerate(filled[number]) if (number, place) not in running]:
            texts += page[kept[0] : kept[-1] + 1]
    return texts


def _printed(texts: list[str]) -> list[Printed]:
    width = _wrapped_at([text for text in texts if text])
    printed = []
    for index, text in enumerate(texts):
        if text:
            if width:
                following = texts[index + 1] if index + 1 < len(texts) else ""
                full = len(text) + len(following.partition(" ")[0]) >= width * 0.85
                full = full or (len(text) > width * 0.65 and " " in text and not is_closed(text) and not text.isupper())
            else:
                full = len(text) > 70 and _breaks_off(text)
            printed.append(Printed(Line(text), full, apart=index > 0 and not texts[index - 1]))
    return printed


def _breaks_off(text: str) -> bool:
    """In text that is not wrapped, a page break may still fall in mid-sentence. A heading is shorter."""
    if is_closed(text) or text.endswith(("]", "…")):
        return False
    return len(text) > _WIDEST_WRAP or is_hanging(text)


def _wrapped_at(texts: list[str]) -> int | None:
    """The margin, if most of the longer lines stop near it in mid-sentence."""
    lengths = sorted(map(len, texts))
    if len(lengths) < 3 or (width := lengths[len(lengths) * 9 // 10]) > _WIDEST_WRAP:
        return None
    long = [text for text in texts if len(text) > width * 0.8]
    runs_on = any(not is_closed(above) and below[0].islower() and len(below) > 3 for above, below in pairwise(texts))
    return width if runs_on and width > 25 and sum(not is_closed(text) for text in long) * 2 > len(long) else None


def _without_notes(lines: list[Line]) -> list[Line]:
    """Singapore's reports mark a footnote "[note: 1]", and list the notes last."""
    first = next((i for i, line in enumerate(lines) if i > len(lines) / 2 and "[note: 1]" in line.text), len(lines))
    if first < len(lines) and any("[note: 1]" in line.text for line in lines[:first]):
        text, marker, notes = lines[first].text.partition("[note: 1]")
        lines[first : first + 1] = [Line(text.strip()), Line(marker + notes)]
        for line in lines[first + 1 :]:
            line.part = Part.BACK
    for line in lines:
        if line.part is None:
            line.text = _NOTE_MARKER.sub("", line.text).strip()
    return [line for line in lines if line.text]
