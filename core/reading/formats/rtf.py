"""RTF, with the automatic numbers, tables and footnotes that converters to plain text lose."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, replace

from catchwords.core.reading.draft import Draft, Line, footnote, note_on, table, tidy, with_pairs_joined
from catchwords.core.reading.refusals import MAX_TAGS, check_count

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?"  # a control word and its number: \li720
    rb"|((?:\\'[0-9a-fA-F]{2}[\r\n]*)+)"  # bytes: \'e9
    rb"|\\(.)|([{}])|([^\\{}]+)",  # a control symbol, a brace, or text
    re.S,
)
_UNSEEN = frozenset(
    b"""fonttbl colortbl stylesheet info pict object fldinst header headerl headerr headerf footer footerl footerr
    footerf listtable listoverridetable revtbl rsidtbl annotation shp shpinst nonshppict xe tc""".split()
)
_CHARACTERS = {
    b"tab": "\t", b"line": " ", b"emdash": "—", b"endash": "–", b"emspace": " ", b"enspace": " ", b"bullet": "•",
    b"lquote": "‘", b"rquote": "’", b"ldblquote": "“", b"rdblquote": "”",
    b"~": " ", b"_": "-", b"\\": "\\", b"{": "{", b"}": "}",
}  # fmt: skip
_FONT_CHARSET = re.compile(rb"\\f(\d{1,6})[^;{}]{0,80}?\\fcharset(134|136)\b")
_CHINESE_PAGES = {b"134": "gbk", b"136": "big5hkscs"}


@dataclass(frozen=True)
class _Group:
    """What holds between a pair of braces."""

    target: str = "text"  # or "label", "note", "nothing"
    emphases: frozenset[bytes] = frozenset()
    hidden: bool = False
    encoding: str | None = None  # the font's
    substitutes: int = 1  # how many characters follow a Unicode one, for readers that do not know it


def read_rtf(content: bytes) -> Draft:
    check_count(content.count(b"\\") + content.count(b"{"), MAX_TAGS, "control words", "The RTF file")
    return Draft(_Reader(content).read())


class _Reader:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._encoding = "mac_roman" if content.startswith(b"{\\rtf1\\mac") else "cp1252"
        self._fonts = {int(font): _CHINESE_PAGES[page] for font, page in _FONT_CHARSET.findall(content[:100_000])}
        self._group = _Group()
        self._outer: list[_Group] = []
        self._written: dict[str, list[str]] = {"text": [], "label": [], "note": []}
        self._layout: dict[bytes, int] = {}
        self._plain = False
        self._skip = 0
        self._lines: list[Line] = []
        self._notes: list[Line] = []
        self._cell: list[Line] = []
        self._rows: list[list[list[Line]]] = [[]]

    def read(self) -> list[Line]:
        position = 0
        while token := _TOKEN.search(self._content, position):
            word, number, escaped, symbol, brace, text = token.groups()
            position = token.end() + (max(int(number or 0), 0) if word == b"bin" else 0)
            if brace:
                self._brace(brace)
            elif self._group.target == "nothing" and word not in (b"footnote", b"listtext"):
                continue
            elif word or symbol:
                self._control(word or symbol, None if number is None else int(number))
            else:
                data = (
                    bytes.fromhex(escaped.replace(b"\\'", b"").decode()) if escaped else text.translate(None, b"\r\n")
                )
                data, self._skip = data[self._skip :], max(self._skip - len(data), 0)
                self._write(data.decode(self._group.encoding or self._encoding, "replace"))
        self._end_paragraph(in_table=False)
        return self._lines + self._notes

    def _brace(self, brace: bytes) -> None:
        self._skip = 0
        if brace == b"{":
            self._outer.append(self._group)
        elif self._outer:
            inner, self._group = self._group, self._outer.pop()
            if inner.target == "note" != self._group.target and (text := self._take("note")):
                before = note_on("".join(self._written["text"][-40:]))
                self._notes.append(footnote(len(self._notes) + 1, text, before))

    def _control(self, word: bytes, number: int | None) -> None:
        group = self._group
        if word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word == b"u" and number is not None:
            self._write(chr(number % 65536))
            self._skip = group.substitutes
        elif word in _UNSEEN or word == b"*":
            self._group = replace(group, target="nothing")
        elif word in (b"listtext", b"pntext", b"footnote"):
            self._group = replace(group, target="note" if word == b"footnote" else "label", hidden=False)
        elif word in (b"b", b"i", b"ul", b"ulnone"):
            is_on = number != 0 and word != b"ulnone"
            self._group = replace(group, emphases=group.emphases | {word} if is_on else group.emphases - {word[:2]})
        elif word in (b"v", b"deleted"):
            self._group = replace(group, hidden=number != 0)
        elif word == b"plain":
            self._group = _Group(group.target, substitutes=group.substitutes)
        elif word == b"f" and self._fonts:
            self._group = replace(group, encoding=self._fonts.get(number or 0))
        elif word == b"uc":
            self._group = replace(group, substitutes=max(number or 0, 0))
        elif word == b"ansicpg":
            with suppress(LookupError):
                self._encoding = codecs.lookup(f"cp{number}").name
        elif group.target == "text":
            self._lay_out(word, number)
        elif word == b"par":
            self._write(" ")

    def _lay_out(self, word: bytes, number: int | None) -> None:
        if word in (b"par", b"sect", b"\n", b"\r"):
            self._end_paragraph(in_table=b"intbl" in self._layout)
        elif word == b"cell":
            self._end_paragraph(in_table=True)
            self._rows[-1].append(self._cell)
            self._cell = []
        elif word == b"row":
            self._rows.append([])
        elif word == b"pard":
            self._layout = {}
        elif word in (b"li", b"fi", b"intbl", b"outlinelevel"):
            self._layout[word] = number or 0

    def _write(self, text: str) -> None:
        if not self._group.hidden:
            self._written[self._group.target].append(text)
            if self._group.target == "text" and not self._group.emphases:
                self._plain = self._plain or any(map(str.isalpha, text))

    def _take(self, target: str) -> str:
        text = with_pairs_joined("".join(self._written[target]))
        self._written[target] = []
        return tidy(text)

    def _end_paragraph(self, in_table: bool) -> None:
        if not in_table and (self._cell or any(self._rows)):
            self._lines += table([*self._rows, [self._cell]])
            self._rows, self._cell = [[]], []
        indent = (self._layout.get(b"li", 0) + min(self._layout.get(b"fi", 0), 0)) / 20
        level = (self._layout.get(b"outlinelevel", 9) + 1) % 10
        line = Line(self._take("text"), self._take("label"), indent=indent, emphasised=not self._plain, level=level)
        if line.text:
            (self._cell if in_table else self._lines).append(line)
        self._plain = False
