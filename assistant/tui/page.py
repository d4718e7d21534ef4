"""A long scrolling text with a cursor: what the transcript, the reader and the library are drawn on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from catchwords.assistant.tui.layout import Item, Row, Span, drawn, row_lines

MARGIN = 2  # columns kept for the cursor's bar
_SCROLL_STEP = 2


class Page(ScrollView, can_focus=True):
    """Textual's own lists measure and style every entry at each resize, which takes seconds on a long judgement."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"page--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", "Move", show=False),
        Binding("down", "move(1)", "Move", show=False),
        Binding("pageup", "turn(-1)", show=False),
        Binding("pagedown", "turn(1)", show=False),
        Binding("home", "turn(-1_000_000)", show=False),
        Binding("end", "turn(1_000_000)", show=False),
    ]

    @dataclass
    class Chosen(Message):
        target: object

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.items: list[Item] = []
        self.cursor: int | None = None
        self._lines: list[tuple[int, int, tuple[Span, ...]]] = []  # item, row, and the spans of the row's cells
        self._tops = [0]  # each item's first line, and then the end
        self._width = 0

    @property
    def room(self) -> int:
        return max(20, (self.scrollable_content_region.width or self.app.size.width) - MARGIN - 1)

    @property
    def target(self) -> object:
        return None if self.cursor is None else self.items[self.cursor].target

    def show(self, items: Iterable[Item]) -> None:
        self.items, self._lines, self._tops, self.cursor = [], [], [0], None
        self._width = self.room
        self.extend(items)

    def extend(self, items: Iterable[Item]) -> None:
        for index, item in enumerate(items, len(self.items)):
            self.items.append(item)
            for number, row in enumerate(item.rows):
                self._lines.extend((index, number, spans) for spans in row_lines(row, self._width))
            self._tops.append(len(self._lines))
        self.virtual_size = Size(self._width, len(self._lines))
        self.refresh()

    def drop_first(self, count: int) -> None:
        """The other items move up without being wrapped again."""
        top = self._tops[count]
        self._lines = [(index - count, row, spans) for index, row, spans in self._lines[top:]]
        self.items, self._tops, self.cursor = self.items[count:], [each - top for each in self._tops[count:]], None

    def point_at(self, index: int | None) -> None:
        self.cursor = index
        self.refresh()
        self.refresh_bindings()

    def reveal(self, index: int) -> None:
        height = min(self._tops[index + 1] - self._tops[index], self.size.height)
        self.scroll_to_region(Region(0, self._tops[index], 1, height), animate=False, immediate=True, force=True)

    def bring_to_top(self, index: int, offset: int = 0, above: int = 0) -> None:
        """Scrolls to the line that holds this offset into the item's last cell, with some lines of context above."""
        lines = range(self._tops[index], self._tops[index + 1])
        line = next((line for line in lines if self._lines[line][2][-1][1] >= offset), lines.start)
        self.scroll_to(y=max(0, line - above), animate=False, immediate=True, force=True)

    def decorated(self, index: int, row: Row) -> Row:
        """A row as it is drawn. Its text must keep its length."""
        return row

    def rebuilt(self) -> Iterable[Item]:
        """The same items, made for a new width."""
        return self.items

    def on_resize(self) -> None:
        if self.room == self._width or not self.size:
            return
        line, cursor = min(self.scroll_offset.y, len(self._lines) - 1), self.cursor
        top = self._lines[line] if line >= 0 else None
        cursor_in_view = cursor is not None and self._is_in_view(cursor)
        at_end = line > 0 and self.is_vertical_scroll_end
        self.show(list(self.rebuilt()))
        self.cursor = cursor
        if at_end:
            self.scroll_to(y=self.max_scroll_y, animate=False, force=True)
        elif top:
            self.bring_to_top(top[0], top[2][-1][0])
        if cursor is not None and cursor_in_view and not self._is_in_view(cursor):
            self.reveal(cursor)

    def action_move(self, step: int) -> None:
        """Text between two stops, or an item taller than the screen, is scrolled through and never jumped over."""
        if self.cursor is None or not self._is_in_view(self.cursor):
            in_view = self._stops_in_view()
            if in_view:
                self.point_at(in_view[0] if step > 0 else in_view[-1])
                return
        start = self._first_in_view() if self.cursor is None else self.cursor
        onward = range(start + step, len(self.items) if step > 0 else -1, step)
        following = next((index for index in onward if self.items[index].target is not None), None)
        if following is not None and self._is_in_view(following, slack=_SCROLL_STEP + 1):
            self.point_at(following)
            if step > 0 or self._tops[following + 1] - self._tops[following] <= self.size.height:
                self.reveal(following)
        else:
            self.scroll_relative(y=step * _SCROLL_STEP, animate=False, immediate=True)

    def action_turn(self, pages: int) -> None:
        before = self.scroll_offset.y
        self.scroll_relative(y=pages * max(1, self.size.height - 2), animate=False, immediate=True)
        if in_view := self._stops_in_view():
            at_end = pages > 0 and (self.scroll_offset.y == before or self.is_vertical_scroll_end)
            self.point_at(in_view[-1] if at_end else in_view[0])

    def action_choose(self) -> None:
        if self.target is not None:
            self.post_message(self.Chosen(self.target))

    def on_click(self, event: events.Click) -> None:
        line = self.scroll_offset.y + event.y - self.gutter.top
        if 0 <= line < len(self._lines) and self.items[index := self._lines[line][0]].target is not None:
            self.point_at(index)
            if event.chain == 2:
                self.action_choose()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Without the offsets that selecting needs, which would give each run of text a new style to work out."""
        strips = [self._strip(y).crop(crop.x, crop.right) for y in crop.line_range]
        _, background = self.background_colors
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, background) for strip in strips]
        return strips

    def render_line(self, y: int) -> Strip:
        """Textual asks for this to learn which letter the mouse is on."""
        return self._strip(y).apply_offsets(0, self.scroll_offset.y + y)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        spans = ((line, selection.get_span(line)) for line in range(len(self._lines)))
        lines = (self._line(line).plain[max(MARGIN, s[0]) : None if s[1] < 0 else s[1]] for line, s in spans if s)
        return "\n".join(line.rstrip() for line in lines), "\n"

    def _strip(self, y: int) -> Strip:
        line, width, style = self.scroll_offset.y + y, self.outer_size.width, self.visual_style
        if line >= len(self._lines):
            return Strip.blank(width, style.rich_style)
        content = self._line(line)
        if self._lines[line][0] == self.cursor:
            style = self.get_visual_style("page--cursor")
        if self.text_selection and (span := self.text_selection.get_span(line)):
            content = content.stylize("reverse", span[0], None if span[1] < 0 else span[1])
        return Strip(content.render_segments(style)).adjust_cell_length(width, style.rich_style)

    def _line(self, line: int) -> Content:
        index, number, spans = self._lines[line]
        bar = Content.styled("▌ ", "$primary") if index == self.cursor else Content(" " * MARGIN)
        return bar + drawn(self.decorated(index, self.items[index].rows[number]), spans)

    def _is_in_view(self, index: int, slack: int = 0) -> bool:
        top = self.scroll_offset.y
        return self._tops[index] < top + self.size.height + slack and self._tops[index + 1] > top - slack

    def _first_in_view(self) -> int:
        return self._lines[min(self.scroll_offset.y, len(self._lines) - 1)][0] if self._lines else 0

    def _stops_in_view(self) -> list[int]:
        lines = self._lines[self.scroll_offset.y : self.scroll_offset.y + self.size.height]
        return [index for index in dict.fromkeys(line[0] for line in lines) if self.items[index].target is not None]
