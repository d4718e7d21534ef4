"""The binary structures of a Word 97-2003 file, named as in Microsoft's specification [MS-DOC]."""

from bisect import bisect_right
from collections.abc import Iterator
from struct import unpack_from

from catchwords.core.reading.formats.word_numbering import Level
from catchwords.core.reading.refusals import MAX_CHARACTERS, check_count

Properties = dict[int, int]  # by Sprm; STYLE holds the Istd

STYLE = -1
_STYLES, _CHARACTER_PAGES, _PARAGRAPH_PAGES, _PIECES, _LISTS, _LIST_USES = 1, 12, 13, 33, 73, 74  # in FibRgFcLcb97
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)
_NUMBER_FORMS = {1: "upperRoman", 2: "lowerRoman", 3: "upperLetter", 4: "lowerLetter", 23: "bullet", 255: "none"}
_PAGE = 512


def integer(data: bytes, at: int, form: str = "<H") -> int:
    return int(unpack_from(form, data, at)[0])


def properties_in(grpprl: bytes) -> Properties:
    properties = {}
    at = 0
    while at + 2 < len(grpprl):
        sprm = integer(grpprl, at)
        size = _OPERAND_SIZES[sprm >> 13]
        if size:
            properties[sprm] = int.from_bytes(grpprl[at + 2 : at + 2 + size], "little", signed=size == 2)
        at += 2 + (size or (integer(grpprl + b"\0", at + 2) if sprm == 0xD608 else grpprl[at + 2]) + 1)
    return properties


class Runs:
    """Formatting, by place in the file."""

    def __init__(self, runs: Iterator[tuple[int, Properties]]) -> None:
        ordered = sorted(runs, key=lambda run: run[0])
        self.ends = [end for end, _ in ordered]
        self._properties = [properties for _, properties in ordered] + [{}]

    def at(self, offset: int) -> Properties:
        return self._properties[bisect_right(self.ends, offset)]


class WordFile:
    def __init__(self, document: bytes, table: bytes) -> None:
        self._document, self._table = document, table
        self.text_length = integer(document, 0x4C, "<I")
        self.notes_length = integer(document, 0x50, "<I")
        check_count(self.text_length + self.notes_length, MAX_CHARACTERS, "characters")
        self.characters = Runs(self._runs(_CHARACTER_PAGES))
        self.paragraphs = Runs(self._runs(_PARAGRAPH_PAGES))

    def _span(self, index: int) -> tuple[int, int]:
        start, size = unpack_from("<II", self._document, 0x9A + 8 * index)
        return start, size

    def _part(self, index: int) -> bytes:
        start, size = self._span(index)
        return self._table[start : start + size]

    def pieces(self) -> Iterator[tuple[str, int, int]]:
        """The text of the body and then the footnotes: each piece with its offset and its bytes per character."""
        clx, at = self._part(_PIECES), 0
        while clx[at] == 1:
            at += 3 + integer(clx, at + 1)
        count = (integer(clx, at + 1, "<I") - 4) // 12
        bounds = unpack_from(f"<{count + 1}I", clx, at + 5)
        left = self.text_length + self.notes_length
        for index in range(count):
            length = min(max(bounds[index + 1] - bounds[index], 0), left)
            left -= length
            offset = integer(clx, at + 5 + 4 * (count + 1) + 8 * index + 2, "<I")
            if offset & 0x40000000:
                offset = (offset & 0x3FFFFFFF) // 2
                yield self._document[offset : offset + length].decode("cp1252", "replace"), offset, 1
            else:
                yield "".join(map(chr, unpack_from(f"<{length}H", self._document, offset))), offset, 2

    def _runs(self, index: int) -> Iterator[tuple[int, Properties]]:
        plc = self._part(index)
        count = max(len(plc) - 4, 0) // 8
        for number in sorted(set(unpack_from(f"<{count}I", plc, 4 * (count + 1)) if count else ())):
            start = (number & 0x3FFFFF) * _PAGE
            page = self._document[start : start + _PAGE]
            bounds = unpack_from(f"<{page[-1] + 1}I", page)
            for run, end in enumerate(bounds[1:]):
                at = 2 * page[4 * len(bounds) + run * (13 if index == _PARAGRAPH_PAGES else 1)]
                if not at:
                    yield end, {}
                elif index == _CHARACTER_PAGES:
                    yield end, properties_in(page[at + 1 : at + 1 + page[at]])
                else:
                    papx = page[at + 1 : at + 2 * page[at]] if page[at] else page[at + 2 : at + 2 + 2 * page[at + 1]]
                    yield end, {STYLE: integer(papx, 0), **properties_in(papx[2:])}

    def styles(self) -> dict[int, tuple[str, int, Properties]]:
        """Each paragraph style's name, base and properties."""
        sheet, styles = self._part(_STYLES), {}
        at = 2 + integer(sheet, 0) if sheet else 0
        for index in range(integer(sheet, 2) if sheet else 0):
            style = sheet[at + 2 : at + 2 + integer(sheet, at)]
            at += 2 + len(style)
            if style and integer(style, 2) & 15 == 1:
                name = integer(sheet, 4) + 2
                papx = name + 2 * integer(style, name - 2) + 2
                chpx = papx + 2 + (integer(style, papx) + 1) // 2 * 2
                properties = properties_in(style[papx + 4 : papx + 2 + integer(style, papx)])
                properties |= properties_in(style[chpx + 2 :])
                styles[index] = (
                    style[name : papx - 2].decode("utf-16-le", "replace"),
                    integer(style, 2) >> 4,
                    properties,
                )
        return styles

    def lists(self) -> list[tuple[int, dict[int, Level], dict[int, int]]]:
        """For each Ilfo from 1: the list whose counters it shares, its levels, and the levels that it restarts."""
        at, size = self._span(_LISTS)
        uses, table = self._part(_LIST_USES), self._table
        if not size or not uses:
            return []
        heads = [at + 2 + 28 * index for index in range(integer(table, at))]
        at += 2 + 28 * len(heads)
        definitions: dict[int, dict[int, Level]] = {}
        for head in heads:
            levels = definitions[integer(table, head, "<I")] = {}
            for depth in range(1 if table[head + 26] & 1 else 9):
                levels[depth], at = _level(table, at)
        lists = []
        at = 4 + 16 * integer(uses, 0, "<I")
        for use in range(4, at, 16):
            identity = integer(uses, use, "<I")
            levels, restarts = dict(definitions.get(identity, {})), {}
            at += 4
            for _ in range(uses[use + 12]):
                start, flags = integer(uses, at, "<i"), uses[at + 4]
                at += 8
                if flags & 0x20:
                    levels[flags & 15], at = _level(uses, at)
                    start = levels[flags & 15].start
                if flags & 0x10:
                    restarts[flags & 15] = start
            lists.append((identity, levels, restarts))
        return lists


def _level(data: bytes, at: int) -> tuple[Level, int]:
    """With the place where the next begins."""
    text = at + 28 + data[at + 24] + data[at + 25] + 2
    end = text + 2 * integer(data, text - 2)
    pattern = "".join(
        f"%{ord(each) + 1}" if each < "\t" else each for each in data[text:end].decode("utf-16-le", "replace")
    )
    return Level(integer(data, at, "<i"), _NUMBER_FORMS.get(data[at + 4], "decimal"), pattern[:40]), end
