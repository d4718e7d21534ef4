"""The library, filtered as the user types."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from catchwords.assistant.tui.browser import Browser
from catchwords.assistant.tui.errands import Errand
from catchwords.assistant.tui.layout import Item, Row, plain
from catchwords.assistant.tui.themes import MUTED
from catchwords.commands.wording import counted, particulars

_LISTED = 300
_EMPTY = "The library is empty. Close this, and type: add <a file, a folder or a link>"


class LibraryScreen(Browser):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose", "Open", priority=True)]
    NAME = "Library"
    HINT = "Filter by name, citation, court or year"

    def look_up(self, typed: str) -> tuple[list[Item], str]:
        library = self.chat.engine.library
        total, matching = library.count(), library.count(typed)
        items = [
            Item(
                (Row((plain(record.case.name, "bold"),)), Row((plain(particulars(record.case), MUTED),))),
                Errand(f"open id:{record.id}", f"open {record.case.name}"),
            )
            for record in library.listing(typed, limit=_LISTED)
        ]
        if matching > len(items) or not items:
            note = _EMPTY if not total else "Type more to reach the rest." if items else "Nothing matches."
            items.append(Item((Row((plain(note, MUTED),)),)))
        return items, f"{matching:,} of " * bool(typed) + counted(total, "judgement")

    def errand_for(self, target: object) -> Errand:
        assert isinstance(target, Errand)
        return target
