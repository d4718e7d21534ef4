"""The lines of any HTML element, as a browser would show them."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from catchwords.core.judgement import Part
from catchwords.core.reading.cues import ends_in_unit
from catchwords.core.reading.draft import Line, note_on, table, tidy
from catchwords.core.reading.formats.markup import EMPHASIS, Element, points
from catchwords.core.reading.formats.plain import read_plain
from catchwords.core.reading.formats.word_numbering import numeral

_BLOCKS = frozenset(
    """address article blockquote body center dd div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6
    header hr li main ol p section ul td th tr caption parties coram date representation charge author opinion
    docketnumber court decisiondate attorneys judges footnote""".split()  # noqa: SIM905
)
_UNSEEN = frozenset(
    "script style head title noscript template svg select button textarea nav iframe object page-number".split()  # noqa: SIM905
)
_EMPHASES = frozenset({"b", "strong", "i", "em", "u"})
_LIST_FORMS = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden")
_NOT_TEXT = re.compile(r"(?:^| )(?:star-pagination|page-label|sr-only|visually-hidden|no-print|modal-header)(?: |$)")
_HEADING_CLASS = re.compile(r"(?i)heading-?(\d)?")
_NUMBERED_CLASS = re.compile(r"(?:^| )(?:Judg-1|paragWrapper|para|pseudopara|judgment-body__number)(?: |$)")
_COVER_CLASS = re.compile(r"coversheet|catchwords|HN-|judgment-header")
_BACK_CLASS = re.compile(r"Judg-(?:Sign|Lawyers)|(?:^| )footnotes?(?: |$)|FootnoteText|modal-body|judgment-footer")
_NOTE_LINK = re.compile(r"(?i)#_?(?:ftn|edn|fn|(?:sd)?footnote|note)[-_]?(\d+)")
_NOTE_BACK_LINK = re.compile(r"(?i)#_?(?:ftnref|ednref|fnB|fnref|footnote-?ref|sdfootnote(?=\d+anc))[-_]?(\d+)")
_NOTE_MARK = re.compile(r"\s*(?:\[(?:note: ?)?\d{1,4}\]|\(?\d{1,4}\)?|[*†]+)\s*")
_CUT_AT_CITATIONS = "pre[@class='inline']"  # as CourtListener's plain text is
_LINE_BREAK = "\x00"  # the parser lets none through


@dataclass(frozen=True)
class _Setting:
    """What an element inherits from those around it."""

    indent: float = 0
    emphasised: bool = False
    level: int = 0
    quoted: bool = False
    part: Part | None = None


def lines_of(element: Element) -> list[Line]:
    walker = _Walker({}, _stuck_starts(element))
    walker.visit(element, _Setting())
    walker.flush(_Setting())
    return sorted(walker.lines, key=lambda line: bool(line.note_on))


class _Walker:
    def __init__(self, anchors: dict[str, str], reached: dict[int, int]) -> None:
        self.lines: list[Line] = []
        self._anchors = anchors  # the words before each footnote's marker
        self._reached = reached  # the last number given, for each start that is stuck
        self._pieces: list[str] = []
        self._plain = False  # some of the words are not emphasised
        self._label = self._note = ""
        self._certain = False

    def visit(self, element: Element, outer: _Setting) -> None:
        tag, classes, style = element.tag, element.get("class", ""), element.get("style", "")
        if not isinstance(tag, str) or tag in _UNSEEN or element.get("hidden") is not None:
            return
        if _HIDDEN.search(style) or _NOT_TEXT.search(classes) or self._is_note_marker(element):
            return
        if tag == "br":
            self._pieces.append(_LINE_BREAK)
        elif tag == "pre" or element.find(_CUT_AT_CITATIONS) is not None:
            self.flush(outer)
            self.lines += read_plain("".join(element.itertext())).lines
        elif tag == "table":
            self.flush(outer)
            self.lines += table([[self._apart(cell, outer) for cell in row] for row in _rows(element)])
        elif "modal" in classes.split():  # a footnote that pops up in the middle of its paragraph
            before = note_on("".join(self._pieces[-40:]))
            note = (line for child in element for line in self._apart(child, outer))
            self.lines += [replace(line, part=Part.BACK, note_on=before) for line in note]
        else:
            self._enter(element, outer, _setting(outer, tag, classes, style))

    def _enter(self, element: Element, outer: _Setting, setting: _Setting) -> None:
        is_block = element.tag in _BLOCKS
        if is_block:
            self.flush(outer)
        if _NUMBERED_CLASS.search(element.get("class", "")) and not setting.quoted:
            self._certain = True
        self._add(element.text, setting)
        start = _number(element.get("start"), 1)
        count = self._reached.get(start, start - 1)
        for child in element:
            if child.tag == "li" and (element.tag == "ol" or child.get("value")):
                self.flush(setting)
                count = _number(child.get("value"), count + 1)
                self._label = _list_label(element, count)
                self._certain = "num1" in element.get("class", "").split() and not setting.quoted
            self.visit(child, setting)
            self._add(child.tail, setting)
        if start in self._reached:
            self._reached[start] = count
        if is_block:
            self.flush(setting)

    def _add(self, text: str | None, setting: _Setting) -> None:
        if text:
            self._pieces.append(text.replace("\t", " "))
            self._plain = self._plain or (not setting.emphasised and any(map(str.isalpha, text)))

    def flush(self, setting: _Setting) -> None:
        if not self._pieces:
            return
        for text in _broken("".join(self._pieces)):
            part = Part.BACK if self._note else setting.part
            line = Line(
                text, self._label, self._certain, setting.indent, not self._plain, setting.level, setting.quoted
            )
            self.lines.append(replace(line, part=part, note_on=self._note))
            self._label, self._certain = "", False
        self._pieces, self._plain, self._note = [], False, ""

    def _apart(self, element: Element, setting: _Setting) -> list[Line]:
        walker = _Walker(self._anchors, self._reached)
        walker.visit(element, setting)
        walker.flush(setting)
        return walker.lines

    def _is_note_marker(self, element: Element) -> bool:
        if element.tag not in ("a", "sup"):
            return False
        link = element if element.tag == "a" else element.find(".//a")
        address = "" if link is None else link.get("href", "")
        if back := _NOTE_BACK_LINK.search(address):
            self._note = self._anchors.get(back[1], " ")
            return False
        if not _NOTE_MARK.fullmatch("".join(element.itertext())):
            return False
        before = "".join(self._pieces[-12:])
        if note := _NOTE_LINK.search(address):
            self._anchors[note[1]] = note_on(before)
        is_quantity = ends_in_unit(before) or (element.tail or "").startswith(("/", "⁄"))
        return bool(before.strip()) and bool(note or (element.tag == "sup" and not is_quantity))


def _setting(outer: _Setting, tag: str, classes: str, style: str) -> _Setting:
    if not classes and not style and tag in ("p", "span", "a", "div"):
        return outer
    heading = _HEADING_CLASS.search(classes) if tag in ("p", "div") else None
    level = int(tag[1]) if re.fullmatch("h[1-6]", tag) else int(heading[1]) if heading and heading[1] else outer.level
    part = Part.COVER if _COVER_CLASS.search(classes) else outer.part
    if _BACK_CLASS.search(classes) or tag in ("representation", "footnote"):
        part = Part.BACK
    indent = points(style, "margin-left") + min(points(style, "text-indent"), 0) + 24 * (tag in ("ol", "ul"))
    return _Setting(
        outer.indent + indent,
        outer.emphasised or tag in _EMPHASES or bool(heading or EMPHASIS.search(classes + style)),
        level,
        outer.quoted or tag == "blockquote" or (tag in _BLOCKS and "quot" in classes.lower()),
        part,
    )


def _rows(element: Element) -> list[list[Element]]:
    """Old pages leave text loose in a table or a row, and that counts as a cell."""
    rows = []
    for child in element:
        if child.tag in ("thead", "tbody", "tfoot", "form"):
            rows += _rows(child)
        else:
            rows.append(list(child) if child.tag == "tr" else [child])
    return rows


def _broken(text: str) -> list[str]:
    """A line break divides a paragraph, except in the middle of a sentence."""
    pieces = re.split(rf"{_LINE_BREAK}(?!\s*[a-z]+\s+\w)", text)
    return [tidied for piece in pieces if (tidied := tidy(piece.replace(_LINE_BREAK, " ")))]


def _number(text: str | None, default: int) -> int:
    digits = re.match(r"\s*(\d{1,5})", text or "")
    return int(digits[1]) if digits else default


def _stuck_starts(page: Element) -> dict[int, int]:
    """LibreOffice gives every piece of a list that was restarted the start of the first. They must be counted on."""
    starts = Counter(_number(each.get("start"), 1) for each in page.iter("ol") if each.get("type", "1") == "1")
    # Short lists often start at the same low number.
    return {start: start - 1 for start, uses in starts.items() if start > 9 and uses > 2 and start + 1 not in starts}


def _list_label(parent: Element, count: int) -> str:
    form = _LIST_FORMS.get(parent.get("type", ""))
    is_nested = next(parent.iterancestors("li"), None) is not None
    return f"({numeral(count, form or 'decimal')})" if form or is_nested else f"{count}."
