"""Word's older binary .doc, with its automatic numbers and tables, and without any other program."""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise

from olefile import OleFileIO

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.draft import Draft, Line, footnote, note_on, table, tidy, with_pairs_joined
from catchwords.core.reading.formats.doc_structures import STYLE, Properties, WordFile, integer
from catchwords.core.reading.formats.word_numbering import Counters
from catchwords.core.reading.formats.word_styles import styled_lines
from catchwords.core.reading.refusals import OTHER_OFFICE_FILE, damaged, locked

_DELETED, _HIDDEN, _EMPHASES = 0x0800, 0x083C, (0x0835, 0x0836, 0x2A3E)
_LIST, _DEPTH, _IN_TABLE, _ROW_END = 0x460B, 0x260A, 0x2416, 0x2417
_LEFT, _FIRST_LINE = 0x840F, 0x8411
_ENCRYPTED, _SECOND_TABLE, _WORD_97 = 0x100, 0x200, 0xC0
_SPECIAL = re.compile("([\r\x07\x0c\x13\x14\x15])")
_PLAIN = str.maketrans({"\x0b": "\n", "\x1e": "-"})
_NOTE_MARKER, _CELL_END = "\x02", "\x07"


def read_doc(content: bytes) -> Draft:
    try:
        with OleFileIO(BytesIO(content)) as file:
            if file.exists("EncryptedPackage"):
                raise locked("Word file")
            if not file.exists("WordDocument"):
                raise CatchwordsError(OTHER_OFFICE_FILE)
            document = file.openstream("WordDocument").read()
            flags = integer(document, 10)
            if flags & _ENCRYPTED:
                raise locked("Word file")
            if integer(document, 2) < _WORD_97:
                raise CatchwordsError("The file is from Word 95 or earlier; open it in Word and save it as .docx.")
            tables = file.openstream("1Table" if flags & _SECOND_TABLE else "0Table").read()
        return Draft(_Reader(WordFile(document, tables)).lines())
    except (OSError, struct.error, IndexError, ValueError, OverflowError) as error:
        raise damaged("Word file") from error


class _Reader:
    def __init__(self, file: WordFile) -> None:
        self._file = file
        self._styles = file.styles()
        self._lists = file.lists()
        self._counters: dict[int, Counters] = {}

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        anchors: list[str] = []
        notes: list[str] = []
        rows: list[list[list[Line]]] = [[[]]]
        for text, mark, own, emphasised, is_note in self._paragraphs():
            if is_note:
                notes += [text] if _NOTE_MARKER in text or not notes else [f"{notes.pop()} {text}"]
                continue
            anchors += [note_on(text[: marker.start()]) for marker in re.finditer(_NOTE_MARKER, text)]
            name, properties = self._styled(own)
            indent = (properties.get(_LEFT, 0) + min(properties.get(_FIRST_LINE, 0), 0)) / 20
            emphasised = emphasised or any(map(properties.get, _EMPHASES))
            found = styled_lines(text, self._label(properties), name, indent, emphasised)
            if properties.get(_ROW_END):
                rows.append([[]])
            elif properties.get(_IN_TABLE) or mark == _CELL_END:
                rows[-1][-1] += found
                rows[-1] += [[]] if mark == _CELL_END else []
            else:
                lines += [*table(_closed(rows)), *found]
                rows = [[[]]]
        footnotes = [
            footnote(number, tidy(text), before)
            for number, (text, before) in enumerate(zip(notes, anchors, strict=False), 1)
        ]
        return lines + table(_closed(rows)) + footnotes

    def _paragraphs(self) -> Iterator[tuple[str, str, Properties, bool, bool]]:
        """Each one's text, closing mark and properties, whether it is emphasised, and whether it is in a footnote."""
        pieces: list[str] = []
        in_code: list[bool] = []  # for each open field, whether its instructions are still running
        emphasised, position = True, 0
        for text, offset, character in self._runs():
            position += len(text)
            if text == "\x13":
                in_code.append(True)
            elif text in ("\x14", "\x15"):
                in_code[-1:] = [False] if text == "\x14" else []
            elif character.get(_DELETED, 0) & 1 or character.get(_HIDDEN, 0) & 1:
                continue
            elif text in ("\r", _CELL_END, "\x0c"):
                whole = with_pairs_joined("".join(pieces)).translate(_PLAIN)
                if text != "\x0c" or whole.strip():
                    yield whole, text, self._file.paragraphs.at(offset), emphasised, position > self._file.text_length
                pieces, emphasised = [], True
            elif not any(in_code):
                pieces.append(text)
                emphasised = emphasised and (any(map(character.get, _EMPHASES)) or not any(map(str.isalpha, text)))

    def _runs(self) -> Iterator[tuple[str, int, Properties]]:
        """Text cut wherever its formatting changes, and around each special character."""
        ends = self._file.characters.ends
        for text, offset, width in self._file.pieces():
            within = ends[bisect_right(ends, offset) : bisect_right(ends, offset + len(text) * width)]
            cuts = [0, *((end - offset) // width for end in within), len(text)]
            for start, end in pairwise(cuts):
                for piece in filter(None, _SPECIAL.split(text[start:end])):
                    yield piece, offset + start * width, self._file.characters.at(offset + start * width)
                    start += len(piece)

    def _styled(self, own: Properties) -> tuple[str, Properties]:
        index = own.get(STYLE, 0)
        name = self._styles[index][0] if index in self._styles else ""
        for _ in range(10):  # a style may be based on itself
            if index in self._styles:
                _, index, inherited = self._styles[index]
                own = inherited | own
        return name, own

    def _label(self, properties: Properties) -> str:
        if not 0 < properties.get(_LIST, 0) <= len(self._lists):
            return ""
        identity, levels, restarts = self._lists[properties[_LIST] - 1]
        counters = self._counters.setdefault(identity, Counters())
        return counters.next_label(levels, min(properties.get(_DEPTH, 0), 8), restarts)


def _closed(rows: list[list[list[Line]]]) -> list[list[list[Line]]]:
    """Without the cell that was opened after the last of each row."""
    return [row if row[-1] else row[:-1] for row in rows]
