"""LegalDocML (Akoma Ntoso), as Find Case Law publishes it."""

import re
from collections.abc import Iterator

from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Case, Part
from catchwords.core.reading.draft import Draft, Line, footnote, note_on, table, tidy
from catchwords.core.reading.formats.markup import EMPHASIS, Element, parse_xml, points

_TEXT_BLOCKS = frozenset({"p", "heading", "subheading", "crossHeading", "tocItem", "listIntroduction"})
_PARTS = {
    **dict.fromkeys(["header", "coverPage", "preface"], Part.COVER),
    **dict.fromkeys(["conclusions", "attachments"], Part.BACK),
}
_COURTS_NUMBER = re.compile(r"para_\d+")


def read_legaldocml(content: bytes) -> Draft:
    root = parse_xml(content, "XML file")
    for element in root.iter():
        element.tag = str(element.tag).rpartition("}")[2]
    if root.tag != "akomaNtoso" or not len(root):
        raise CatchwordsError("The XML file is not a judgement in LegalDocML.")
    reader = _Reader()
    lines = []
    for section in root[0]:
        for line in () if section.tag == "meta" else reader.lines(section, quoted=False):
            line.part = _PARTS.get(str(section.tag), line.part)
            lines.append(line)
    body = next((line for line in lines if line.part is None), None)
    if body and lines[0] is not body and not any(line.certain for line in lines):
        body.part = Part.REASONS
    return Draft(lines + reader.notes, _stated(root))


def _stated(root: Element) -> Case:
    name, date = root.find(".//FRBRWork/FRBRname"), root.find(".//FRBRWork/FRBRdate")
    is_dated = date is not None and date.get("name") != "dummy"
    return Case(
        "" if name is None else name.get("value", ""),
        citation=root.findtext(".//proprietary/cite"),
        date=date.get("date", "")[:10] if date is not None and is_dated else None,
    )


class _Reader:
    def __init__(self) -> None:
        self.notes: list[Line] = []

    def lines(self, element: Element, quoted: bool) -> Iterator[Line]:
        if element.tag in _TEXT_BLOCKS or (element.tag == "block" and element.find("embeddedStructure") is None):
            yield from self._text_lines(element, quoted)
        elif element.tag == "table":
            yield from table([[list(self.lines(cell, quoted)) for cell in row] for row in element.iterfind("tr")])
        else:
            quoted = quoted or element.tag in ("embeddedStructure", "quotedStructure")
            lines = [line for child in element if child.tag != "num" for line in self.lines(child, quoted)]
            number = element.find("num")
            if number is not None and (label := tidy("".join(number.itertext()))):
                if not lines or lines[0].label or lines[0].rows:
                    lines.insert(0, Line("", quoted=quoted))
                lines[0].label = label
                lines[0].certain = not quoted and bool(_COURTS_NUMBER.fullmatch(element.get("eId", "")))
            yield from lines

    def _text_lines(self, block: Element, quoted: bool) -> Iterator[Line]:
        pieces: list[tuple[str, bool]] = []
        self._gather(block, False, pieces)
        text = "".join(piece for piece, _ in pieces)
        emphasised = all(is_emphasised for piece, is_emphasised in pieces if any(map(str.isalpha, piece)))
        for each in filter(None, map(tidy, text.split("\u2028") if len(text) < 200 else [text])):
            yield Line(
                each,
                indent=points(block.get("style", ""), "margin-left"),
                emphasised=emphasised or block.tag == "heading",
                quoted=quoted or "Quot" in block.get("class", ""),
                part=Part.COVER if block.tag == "tocItem" else None,
            )

    def _gather(self, element: Element, emphasised: bool, pieces: list[tuple[str, bool]]) -> None:
        emphasised = emphasised or element.tag in ("b", "i", "u") or bool(EMPHASIS.search(element.get("style", "")))
        pieces.append((element.text or "", emphasised))
        for child in element:
            if child.tag == "authorialNote":
                text = " ".join(line.text for line in self.lines(child, quoted=False))
                before = note_on("".join(piece for piece, _ in pieces))
                self.notes.append(footnote(tidy(child.get("marker", "")), text, before))
            elif child.tag in ("br", "eol", "marker"):
                pieces.append(("\t" if child.tag == "marker" else "\u2028", True))
            else:
                self._gather(child, emphasised, pieces)
            pieces.append((child.tail or "", emphasised))
