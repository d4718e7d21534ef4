"""Plain text: saved by an editor, wrapped at a margin, or pasted from a PDF or a web page."""

import re

from catchwords.core.judgement import Part
from catchwords.core.reading.draft import Draft, Line, tidy
from catchwords.core.reading.refusals import MAX_CHARACTERS, MAX_LINES, check_count
from catchwords.core.reading.wrapping import Printed, is_closed, rejoin

_NOTE_MARKER = re.compile(r" ?\[note: ?\d+\]")
_WIDEST_WRAP = 135


def read_plain(text: str) -> Draft:
    check_count(len(text), MAX_CHARACTERS, "characters")
    raw = text.splitlines()
    check_count(len(raw), MAX_LINES, "lines")
    texts = [tidy(line) for line in raw]
    lines = rejoin(_printed(texts))
    return Draft(_without_notes(lines) if "[note:" in text else lines)


def _printed(texts: list[str]) -> list[Printed]:
    width = _wrapped_at([text for text in texts if text])
    printed = []
    for index, text in enumerate(texts):
        if text:
            if width:
                following = texts[index + 1] if index + 1 < len(texts) else ""
                full = len(text) + len(following.partition(" ")[0]) >= width * 0.85
            else:
                full = len(text) > 70 and not is_closed(text) and not _NOTE_MARKER.search(text[-12:])
            printed.append(Printed(Line(text), full, apart=index > 0 and not texts[index - 1]))
    return printed


def _wrapped_at(texts: list[str]) -> int | None:
    """The margin, if most of the longer lines stop near it in mid-sentence."""
    lengths = sorted(map(len, texts))
    if len(lengths) < 3 or (width := lengths[len(lengths) * 9 // 10]) > _WIDEST_WRAP:
        return None
    long = [text for text in texts if len(text) > width * 0.8]
    return width if width > 25 and sum(not is_closed(text) for text in long) * 2 > len(long) else None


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
