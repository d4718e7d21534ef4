"""Word's .docx, read straight from its XML: python-docx is several times slower, and does not count numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from zipfile import ZipFile

from catchwords.core.reading.bundles import unzip
from catchwords.core.reading.draft import Draft, Line, footnote, note_on, table
from catchwords.core.reading.formats.markup import Element, parse_xml
from catchwords.core.reading.formats.word_numbering import Counters, Level
from catchwords.core.reading.formats.word_styles import styled_lines
from catchwords.core.reading.refusals import MAX_MARKUP_BYTES

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_VAL, _P, _R, _T, _PPR, _RPR, _TBL = (W + name for name in ("val", "p", "r", "t", "pPr", "rPr", "tbl"))
_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_EMPHASES = {W + "b", W + "i", W + "u"}
_NOTE_MARKERS = {W + "footnoteReference", W + "endnoteReference"}
_OFF = ("0", "false", "none")
_UNSEEN = {W + "del", W + "moveFrom", _PPR, W + "sdtPr"}


@dataclass(frozen=True)
class _Format:
    """Of a paragraph or a style."""

    list_id: str | None = None
    depth: int = 0
    left: float | None = None
    hanging: float = 0
    emphasised: bool = False
    name: str = ""


def read_docx(archive: ZipFile) -> Draft:
    def part(name: str) -> Element | None:
        path = next((each for each in archive.namelist() if re.fullmatch(rf"word/{name}\d?\.xml", each)), None)
        if path is None:
            return None
        return parse_xml(unzip(archive, path, MAX_MARKUP_BYTES).replace(_STRICT, W[1:-1].encode()), "Word file")

    reader = _Reader(part("styles"), part("numbering"))
    document = part("document")
    lines = [] if document is None else list(reader.lines(document))
    for notes in (part("footnotes"), part("endnotes")):
        real = [] if notes is None else [note for note in notes if note.get(W + "type", "normal") == "normal"]
        for number, note in enumerate(real, 1):
            before = reader.anchors.get((f"{note.tag!s}Reference", note.get(W + "id")))
            if before is not None and (text := " ".join(line.text for line in reader.lines(note))):
                lines.append(footnote(number, text, before))
    return Draft(lines)


class _Reader:
    def __init__(self, styles: Element | None, numbering: Element | None) -> None:
        self._styles = {} if styles is None else {each.get(W + "styleId"): each for each in styles.iter(W + "style")}
        self._formats: dict[str | None, _Format] = {}
        self._lists = _Lists(numbering)
        self.anchors: dict[tuple[object, str | None], str] = {}  # the words before each note's marker

    def lines(self, parent: Element) -> Iterator[Line]:
        for child in parent:
            if child.tag == _P:
                yield from self._paragraph(child)
            elif child.tag == _TBL:
                rows = _within(child, W + "tr")
                yield from table([[list(self.lines(cell)) for cell in _within(row, W + "tc")] for row in rows])
            elif child.tag not in _UNSEEN:
                yield from self.lines(child)

    def _style(self, name: str | None) -> _Format:
        if name not in self._formats:
            self._formats[name] = _Format()  # a style may be based on itself
            if (style := self._styles.get(name)) is not None:
                inherited = _formatted(self._style(_value(style, "basedOn")), style.find(_PPR))
                emphasised = _emphasis(style.find(_RPR), inherited.emphasised)
                self._formats[name] = replace(inherited, name=_value(style, "name") or "", emphasised=emphasised)
        return self._formats[name]

    def _paragraph(self, paragraph: Element) -> Iterator[Line]:
        properties = paragraph.find(_PPR)
        style = self._style(None if properties is None else _value(properties, "pStyle"))
        own = _formatted(style, properties)
        raw, emphasised = self._text(paragraph, style.emphasised)
        if not raw.strip() and properties is not None and properties.find(f"{_RPR}/{W}del") is not None:
            return
        label, list_indent = self._lists.next_label(own.list_id, own.depth)
        indent = list_indent if own.left is None else own.left - own.hanging
        yield from styled_lines(raw, label, style.name, indent, emphasised)
        for box in paragraph.iter(W + "txbxContent"):
            # Each text box is written twice, the second time for older readers.
            if next(box.iterancestors(_P)) is paragraph and next(box.iterancestors("{*}Fallback"), None) is None:
                yield from self.lines(box)

    def _text(self, paragraph: Element, style_emphasised: bool) -> tuple[str, bool]:
        pieces = []
        emphasised = True
        for run in _within(paragraph, _R):
            properties = None
            for child in run:
                tag = child.tag
                if tag == _T:
                    text = child.text or ""
                    pieces.append(text)
                    if emphasised and any(map(str.isalpha, text)):
                        by_style = properties is not None and self._style(_value(properties, "rStyle")).emphasised
                        emphasised = _emphasis(properties, style_emphasised or by_style) or len(text.strip()) < 4
                elif tag == _RPR:
                    properties = child
                    if (hidden := child.find(W + "vanish")) is not None and hidden.get(_VAL) not in _OFF:
                        break
                elif tag in _CHARACTERS:
                    pieces.append(_CHARACTERS[tag])
                elif tag in _NOTE_MARKERS:
                    self.anchors[tag, child.get(W + "id")] = note_on("".join(pieces[-40:]))
        return "".join(pieces), emphasised


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Its children of this kind, also through links, insertions and content controls."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag not in _UNSEEN and len(child):
            yield from _within(child, tag)


def _value(parent: Element, name: str) -> str | None:
    child = parent.find(W + name)
    return None if child is None else child.get(_VAL)


def _integer(text: str | None, default: int = 0) -> int:
    return int(text) if text and re.fullmatch(r"-?\d{1,9}", text) else default


def _emphasis(properties: Element | None, inherited: bool) -> bool:
    states = [] if properties is None else [each.get(_VAL) not in _OFF for each in properties if each.tag in _EMPHASES]
    return any(states) if states else inherited


def _formatted(base: _Format, properties: Element | None) -> _Format:
    if properties is None:
        return base
    list_id, depth, left, hanging = base.list_id, base.depth, base.left, base.hanging
    if (numbering := properties.find(W + "numPr")) is not None:
        list_id = _value(numbering, "numId") or list_id
        depth = min(max(_integer(_value(numbering, "ilvl"), depth), 0), 8)
    if (indent := properties.find(W + "ind")) is not None:
        if twips := indent.get(W + "left") or indent.get(W + "start"):
            left = _integer(twips) / 20
        if indent.get(W + "hanging") or indent.get(W + "firstLine"):
            hanging = _integer(indent.get(W + "hanging")) / 20
    return _Format(list_id, depth, left, hanging, base.emphasised, base.name)


class _Lists:
    """Lists that share a definition share its counters, and one that overrides a start restarts them once."""

    def __init__(self, numbering: Element | None) -> None:
        children = [] if numbering is None else list(numbering)
        self._definitions = {each.get(W + "abstractNumId"): each for each in children if each.tag == W + "abstractNum"}
        self._instances = {each.get(W + "numId"): each for each in children if each.tag == W + "num"}
        self._opened: dict[str, tuple[Counters, dict[int, Level], dict[int, float], dict[int, int]]] = {}
        self._counters: dict[Element, Counters] = {}

    def next_label(self, list_id: str | None, depth: int) -> tuple[str, float]:
        """With the indent of its level."""
        if list_id is None or list_id not in self._instances:
            return "", 0
        if list_id not in self._opened:
            self._opened[list_id] = self._open(self._instances[list_id])
        counters, levels, indents, restarts = self._opened[list_id]
        return counters.next_label(levels, depth, restarts), indents.get(depth, 0)

    def _open(self, instance: Element) -> tuple[Counters, dict[int, Level], dict[int, float], dict[int, int]]:
        definition = self._definitions.get(_value(instance, "abstractNumId"), instance)
        if link := _value(definition, "numStyleLink"):
            definition = next((d for d in self._definitions.values() if _value(d, "styleLink") == link), definition)
        levels, indents = {}, {}
        for level in (*definition.iter(W + "lvl"), *instance.iter(W + "lvl")):
            depth = _integer(level.get(W + "ilvl"))
            start = _integer(_value(level, "start"), 1)
            levels[depth] = Level(start, _value(level, "numFmt") or "decimal", (_value(level, "lvlText") or "")[:40])
            layout = _formatted(_Format(), level.find(_PPR))
            indents[depth] = (layout.left or 0) - layout.hanging
        restarts = {
            _integer(override.get(W + "ilvl")): _integer(restart)
            for override in instance.iter(W + "lvlOverride")
            if (restart := _value(override, "startOverride"))
        }
        return self._counters.setdefault(definition, Counters()), levels, indents, restarts
