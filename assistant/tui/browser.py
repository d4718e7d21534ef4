"""What the library and the concept tree share: a filter that keeps the focus, over a list that the arrows move in."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Input, Static

from catchwords.assistant.tui.errands import Errand
from catchwords.assistant.tui.footer import Keys
from catchwords.assistant.tui.layout import Item, plain
from catchwords.assistant.tui.page import Page
from catchwords.commands.chat import Chat
from catchwords.core.errors import CatchwordsError


class Browser(Screen[Errand | None]):
    """It closes with the line of chat that the user chose, which is an item's target."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss", "Close"),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "turn(-1)", show=False),
        Binding("pagedown", "turn(1)", show=False),
    ]
    NAME: ClassVar[str]
    HINT: ClassVar[str]

    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self.chat = chat
        self.page, self.filter, self.tally = Page(), Input(placeholder=self.HINT), Static(id="open-case")
        self.page.can_focus = False
        self._listed: str | None = None  # the filter that the page answers
        self._is_chosen = False

    def look_up(self, typed: str) -> tuple[list[Item], str]:
        """The items that answer the filter, and a line that counts them. It runs off the UI thread."""
        raise NotImplementedError

    def errand_for(self, target: object) -> Errand:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Horizontal(id="title-bar"):
            yield Static(self.NAME, id="product")
            yield self.tally
        yield self.filter
        yield self.page
        yield Keys()

    def on_mount(self) -> None:
        self._search("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(event.value)

    def on_page_chosen(self, event: Page.Chosen) -> None:
        self.dismiss(self.errand_for(event.target))

    def action_choose(self) -> None:
        """Enter straight after the last letter means the list that is still on its way."""
        self._is_chosen = self._listed != self.filter.value
        if not self._is_chosen:
            self.page.action_choose()

    def action_move(self, step: int) -> None:
        self.page.action_move(step)

    def action_turn(self, pages: int) -> None:
        self.page.action_turn(pages)

    def _search(self, typed: str) -> None:
        def search() -> None:
            try:
                items, tally = self.look_up(typed.strip())
            except CatchwordsError as error:
                items, tally = [], str(error)
            self.app.call_from_thread(self._list, typed, items, tally)

        self.run_worker(search, thread=True, exclusive=True, exit_on_error=False)

    def _list(self, typed: str, items: list[Item], tally: str) -> None:
        if typed == self.filter.value:
            self.tally.update(plain(tally))
            self.page.show(items)
            self.page.scroll_home(animate=False, immediate=True)
            self.page.point_at(0 if items and items[0].target else None)
            self._listed = typed
            if self._is_chosen:
                self.action_choose()
