"""The judgement itself, with the words that were asked about highlighted, and find."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from catchwords.assistant.tui.layout import BLANK, Item, Row, plain
from catchwords.assistant.tui.page import Page
from catchwords.assistant.tui.themes import HEADING, MUTED, PINPOINT
from catchwords.commands.wording import pinpoints
from catchwords.core.judgement import Judgement, Kind, Part, Quotation
from catchwords.core.words import STOP_WORDS, words

_MARKED, _STRONG, _FOUND = "on $accent 22%", "bold underline", "$background on $warning"
_PARAGRAPH = re.compile(r"\[(\w+)\]|para(?:graph)? ?(\d\w*)", re.IGNORECASE)
_QUOTE_MARKS = {**dict.fromkeys("'‘’", "['‘’]"), **dict.fromkeys('"“”', '["“”]'), " ": r"\s+"}
_STEM_LETTERS = 5
_CONTEXT = 3


@dataclass(frozen=True, order=True)
class Place:
    index: int  # of the block's item
    start: int
    end: int


class JudgementPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "turn(1)", show=False)]

    def __init__(self) -> None:
        super().__init__()
        self.marks: dict[Place, Quotation] = {}
        self.strong: re.Pattern[str] | None = None  # a tag's own words, within its sentence
        self.sought: re.Pattern[str] | None = None
        self.found: Place | None = None

    def blocks(self) -> Iterator[tuple[int, Quotation]]:
        return ((index, item.target) for index, item in enumerate(self.items) if isinstance(item.target, Quotation))

    def go_to(self, place: Place) -> None:
        self.point_at(place.index)
        self.bring_to_top(place.index, place.start, above=max(_CONTEXT, self.size.height // 4))

    def decorated(self, index: int, row: Row) -> Row:
        text = row.cells[-1]
        for mark in (mark for mark in self.marks if mark.index == index):
            text = text.stylize(_MARKED, mark.start, mark.end)
            for word in self.strong.finditer(text.plain, mark.start, mark.end) if self.strong else ():
                text = text.stylize(_STRONG, *word.span())
        for hit in self.sought.finditer(text.plain) if self.sought else ():
            text = text.stylize(_FOUND if Place(index, *hit.span()) == self.found else "on $warning 35%", *hit.span())
        return replace(row, cells=(*row.cells[:-1], text))


class Reader(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "next(1)", "Next", priority=True),
        Binding("down,f3", "next(1)", show=False),
        Binding("up,shift+f3", "next(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.judgement: Judgement | None = None
        self.page = JudgementPage()
        self.finder = Input(placeholder="Words, or a paragraph: [12]", compact=True)
        self._find_bar = Horizontal(id="find-bar")
        self._title, self._tally = Static(id="reader-title"), Static(id="tally")
        self._places: list[Place] = []  # what Enter goes through: the hits of find, or else the marks
        self._at = 0

    def compose(self) -> ComposeResult:
        yield self._title
        yield self.page
        with self._find_bar:
            yield Static("Find", id="find-label")
            yield self.finder
            yield self._tally

    @property
    def quotation(self) -> Quotation | None:
        """What is highlighted under the cursor, or else the whole block."""
        marked = [quotation for place, quotation in self.page.marks.items() if place.index == self.page.cursor]
        return marked[0] if marked else self.page.target if isinstance(self.page.target, Quotation) else None

    @property
    def is_finding(self) -> bool:
        return self.display and self._find_bar.display

    def load(self, judgement: Judgement) -> None:
        if self.judgement is None or self.judgement.id != judgement.id:
            self.judgement = judgement
            self._title.update(plain(judgement.case.name))
            self.page.marks, self._places = {}, []
            self.page.show(_items(judgement))
            self.page.scroll_home(animate=False, immediate=True)

    def mark(self, quotations: tuple[Quotation, ...], tag: str = "") -> None:
        self.page.marks = {place: quotation for quotation in quotations if (place := self._place_of(quotation))}
        stems = "|".join(word[:_STEM_LETTERS] for word in words(tag) if word not in STOP_WORDS)
        self.page.strong = re.compile(rf"\b(?:{stems})\w*", re.IGNORECASE) if stems else None
        self.close_find()
        self._go(0)

    def open_find(self) -> None:
        self._find_bar.display = True
        self.screen.set_focus(self.finder)

    def close_find(self) -> None:
        if self.finder.has_focus:
            self.screen.set_focus(self.page)
        self._find_bar.display = False
        with self.finder.prevent(Input.Changed):
            self.finder.clear()
        self._tally.update("")
        self.page.sought, self._places = None, list(self.page.marks)
        self.page.refresh()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next" or len(self._places) > 1

    def action_next(self, step: int) -> None:
        self._go(self._at + step)

    @on(Input.Changed)
    def _find(self, event: Input.Changed) -> None:
        typed = " ".join(event.value.split())
        if len(typed) == 1 and typed.isascii():
            typed = ""  # one letter is found 100,000 times in a long judgement, and tells nothing
        pattern = "".join(_QUOTE_MARKS.get(letter) or re.escape(letter) for letter in typed)
        self.page.sought = re.compile(pattern, re.IGNORECASE) if typed else None
        self._places = self._numbered(typed) or list(self._hits())
        self._tally.update("not found" if typed else "")
        here = self.page.cursor or 0
        self._go(next((at for at, place in enumerate(self._places) if place.index >= here), 0))
        self.page.refresh()

    def _numbered(self, typed: str) -> list[Place]:
        asked = _PARAGRAPH.fullmatch(typed)
        numbered = (index for index, block in self.page.blocks() if asked and block.paragraph == (asked[1] or asked[2]))
        return [Place(index, 0, 0) for index in numbered if self.page.items[index].rows[0].cells[0]]

    def _hits(self) -> Iterator[Place]:
        for index, block in self.page.blocks():
            for hit in self.page.sought.finditer(block.text) if self.page.sought else ():
                yield Place(index, *hit.span())

    def _go(self, at: int) -> None:
        if self._places:
            self._at = at % len(self._places)
            self.page.found = self._places[self._at]
            self.page.go_to(self.page.found)
            self._tally.update(f"{self._at + 1:,} of {len(self._places):,}")

    def _place_of(self, quotation: Quotation) -> Place | None:
        text = plain(quotation.text).plain
        blocks = [(index, block) for index, block in self.page.blocks() if block.position == quotation.position]
        for index, block in blocks:
            if (start := block.text.find(text)) >= 0:
                return Place(index, start, start + len(text))
        return Place(blocks[0][0], 0, len(blocks[0][1].text)) if blocks else None


def _items(judgement: Judgement) -> Iterator[Item]:
    gutter = max((len(pinpoints([paragraph.number])) for paragraph in judgement.paragraphs), default=0)
    for position, paragraph in enumerate(judgement.paragraphs):
        for at, block in enumerate(paragraph.blocks):
            style = {Kind.HEADING: HEADING, Kind.QUOTATION: "italic"}.get(block.kind, "")
            text = plain(block.text, MUTED if paragraph.part in (Part.COVER, Part.BACK) else style)
            number = plain("" if at else pinpoints([paragraph.number]), PINPOINT)
            row = Row((number, text), (max(1, gutter) + 3 * (block.kind is Kind.QUOTATION),))
            yield Item((row,), Quotation(text.plain, paragraph.number, position))
            if paragraph.part is not Part.COVER or block.kind is Kind.HEADING:
                yield Item((BLANK,))
