"""Plain text: saved by an editor, wrapped at a margin, or pasted from a PDF or a web page."""

import re
from itertools import pairwise

from catchwords.core.judgement import Part
from catchwords.core.reading.cues import MONTH_AND_YEAR, is_closed, is_hanging
from catchwords.core.reading.draft import Draft, Line, tidy
from catchwords.core.reading.formats.run_on import divided
from catchwords.core.reading.formats.wrapping import SOFT_HYPHEN, Printed, rejoin
from catchwords.core.reading.furniture import running_lines, without_margins
from catchwords.core.reading.refusals import MAX_CHARACTERS, MAX_LINES, check_count

_NOTE_MARKER = re.compile(r" ?\[note: ?\w{1,8}\]")
# The raised letters of "1st" are copied out of a PDF on a line of their own.
_SPLIT_ORDINAL = re.compile(r"\r?\n(?:(?<=\d\n)|(?<=\d\r\n))(st|nd|rd|th)\b(?:\r?\n(?= ))?")
_CERTIFICATE = re.compile(r"(?<=\S) (?=I certify that (?:the preceding|this and the) )")
_BARE_NUMBER = re.compile(r"(\d{1,3}) [A-Z]")
_RUN_ON = 500  # characters
_WIDEST_WRAP = 135


def read_plain(text: str) -> Draft:
    check_count(len(text), MAX_CHARACTERS, "characters")
    raw = _SPLIT_ORDINAL.sub(r"\1", text).splitlines()
    check_count(len(raw), MAX_LINES, "lines")
    texts = [tidy(line) + "-" * line.endswith(SOFT_HYPHEN) for line in raw]
    if text.count("\f") > 1:
        texts = _without_running_lines([[tidy(line) for line in page.splitlines()] for page in text.split("\f")])
    if len(text) > _RUN_ON * sum(map(bool, texts)) / 2 and max(map(len, texts), default=0) > len(text) * 0.6:
        texts = [line for each in texts for line in (divided(each) if len(each) > _RUN_ON else [each])]
    texts = _with_buried_numbers([piece for each in texts for piece in _CERTIFICATE.split(each)])
    kept = zip(texts, without_margins(texts), strict=True)
    lines = rejoin(_printed([after for before, after in kept if after or not before]))
    return Draft(_without_notes(lines) if "[note:" in text else lines)


def _with_buried_numbers(texts: list[str]) -> list[str]:
    """Text taken from a web page may run a heading into the number below it: "Background 2 On 3 May"."""
    opened = [(index, int(number[1])) for index, text in enumerate(texts) if (number := _BARE_NUMBER.match(text))]
    pieces: dict[int, tuple[str, ...]] = {}
    for (start, last), (end, following) in pairwise([(0, 0), *opened]):
        if following == last + 2:
            buried = re.compile(
                rf"((?:\S+ ){{0,9}}?[^\W\d]{{4,}}[?:]?) ({last + 1} (?!{MONTH_AND_YEAR})[A-Z][a-z]* .*)"
            )
            found = {index: match.groups() for index in range(start, end) if (match := buried.fullmatch(texts[index]))}
            pieces |= found if len(found) == 1 else {}
    return [piece for index, text in enumerate(texts) for piece in pieces.get(index, [text])]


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
