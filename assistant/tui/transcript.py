"""The conversation so far, with one cursor that moves over its tags, quotations and results."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar

from textual.binding import Binding, BindingType

from catchwords.assistant.tui.layout import BLANK, Item, Row, plain
from catchwords.assistant.tui.page import Page
from catchwords.assistant.tui.sections import Stop, reply_items
from catchwords.assistant.tui.themes import HEADING, MUTED
from catchwords.commands.reply import Reply, TagList
from catchwords.commands.wording import shortened
from catchwords.core.analysis import Tag

_KEPT = 200  # exchanges; each holds its judgement in memory
_STEPS = {
    "Open": "Paste a link, a citation or a judgement, or drop a file. Then Enter.",
    "Pick": "Tab goes to its tags. Space picks some; Ctrl+S finds similar cases.",
    "Read": "Enter on a tag, a sentence or a match shows its paragraph.",
    "Ask": "summarize · brief · find sick leave · similar to wet floor, wrist",
    "Keep": "add <file or folder> fills the library that similar cases come from.",
    "Help": "Type help or press F1. Ctrl+P lists every command. Ctrl+Q quits.",
}


@dataclass
class Exchange:
    shown: str
    reply: Reply
    picked: set[int] = field(default_factory=set)
    left_at: int = 0  # which of its stops the cursor was last on

    @property
    def tags(self) -> tuple[Tag, ...]:
        return next((section.tags for section in self.reply.sections if isinstance(section, TagList)), ())


class Transcript(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "pick", "Pick"),
        Binding("enter", "choose", "Read"),
        Binding("enter", "open", "Open"),
        Binding("right", "screen.why", "Why"),
        Binding("left", "screen.back", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.exchanges: list[Exchange] = []
        self._owners: list[Exchange | None] = []  # one for each item

    @property
    def stop(self) -> Stop | None:
        return self.target if isinstance(self.target, Stop) else None

    @property
    def exchange(self) -> Exchange | None:
        """The one under the cursor."""
        return None if self.cursor is None else self._owners[self.cursor]

    def on_mount(self) -> None:
        self.show(self.rebuilt())

    def wipe(self) -> None:
        self.exchanges.clear()
        self.show(self.rebuilt())

    def add(self, exchange: Exchange) -> None:
        """A reply is read from its top, so a long one does not scroll to its end."""
        if not self.exchanges:
            self._drop(len(self.items))  # the welcome
        elif len(self.exchanges) == _KEPT:
            self._drop(len(self._indices(self.exchanges.pop(0))))
        self.exchanges.append(exchange)
        self.extend(self._items_of(exchange))
        self.bring_to_top(self._indices(exchange)[0])
        if self.has_focus:
            self.point_at_latest()
        else:
            self.point_at(None)

    def point_at_latest(self) -> None:
        """An error or a note has nothing to rest on, so the cursor goes to the last reply that has."""
        for exchange in reversed(self.exchanges):
            if stops := self._stops(exchange):
                self.point_at(stops[exchange.left_at])
                if exchange is self.exchanges[-1] and exchange.left_at:
                    self.reveal(stops[exchange.left_at])
                return

    def point_at(self, index: int | None) -> None:
        super().point_at(index)
        if index is not None and self.exchange:
            self.exchange.left_at = self._stops(self.exchange).index(index)

    def enter(self) -> None:
        """Takes the focus from the prompt, with the cursor in sight."""
        self.screen.set_focus(self)
        if self.cursor is None:
            self.point_at_latest()
        if self.cursor is not None:
            self.reveal(self.cursor)

    def on_focus(self) -> None:
        if self.cursor is None:
            self.point_at_latest()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        stop = self.stop
        if action == "pick":
            return bool(stop and stop.tag)
        if action == "open":
            return bool(stop and stop.opens)
        return action != "choose" or bool(stop and not stop.opens and (stop.quotations or stop.paragraph))

    def action_pick(self) -> None:
        if self.exchange and self.stop:
            self.exchange.picked ^= {self.stop.number}
            self.refresh()

    def action_open(self) -> None:
        self.action_choose()

    def rebuilt(self) -> Iterator[Item]:
        self._owners = []
        if not self.exchanges:
            self._owners.append(None)
            yield _welcome()
        for exchange in self.exchanges:
            yield from self._items_of(exchange)

    def decorated(self, index: int, row: Row) -> Row:
        stop, owner = self.items[index].target, self._owners[index]
        if not (isinstance(stop, Stop) and stop.tag and owner and stop.number in owner.picked):
            return row
        aspect, mark, text, where = row.cells
        picked = "bold $text-success"
        return replace(row, cells=(aspect, plain(f"●{mark.plain[1:]}", picked), text.stylize(picked), where))

    def _items_of(self, exchange: Exchange) -> list[Item]:
        asked = Row((plain("❯", "bold $text-accent"), plain(shortened(exchange.shown, 300), "bold $text-accent")), (1,))
        items = [Item((asked,)), *reply_items(exchange.reply, self.room), Item((BLANK,))]
        self._owners += [exchange] * len(items)
        return items

    def _drop(self, count: int) -> None:
        del self._owners[:count]
        self.drop_first(count)

    def _indices(self, exchange: Exchange) -> list[int]:
        return [index for index, owner in enumerate(self._owners) if owner is exchange]

    def _stops(self, exchange: Exchange) -> list[int]:
        return [index for index in self._indices(exchange) if self.items[index].target]


def _welcome() -> Item:
    steps = (row for step, how in _STEPS.items() for row in (Row((plain(step, HEADING), plain(how)), (4,)), BLANK))
    promise = plain("Tags, a summary and similar cases, in the court's own words.", MUTED)
    return Item((BLANK, Row((promise,)), BLANK, *steps))
