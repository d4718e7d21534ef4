"""The main screen: it turns keys into lines of chat, and shows each reply in the transcript and the reader."""

from dataclasses import replace
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from catchwords.assistant.tui.concepts_screen import ConceptsScreen
from catchwords.assistant.tui.errands import CONVERSATION, Errand, Errands
from catchwords.assistant.tui.footer import Keys
from catchwords.assistant.tui.history import History
from catchwords.assistant.tui.layout import plain
from catchwords.assistant.tui.library_screen import LibraryScreen
from catchwords.assistant.tui.page import Page
from catchwords.assistant.tui.panes import WIDE, Panes
from catchwords.assistant.tui.prompt import Completions, Prompt
from catchwords.assistant.tui.sections import Stop
from catchwords.assistant.tui.themes import MUTED
from catchwords.assistant.tui.transcript import Exchange
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Note, Reply
from catchwords.commands.wording import shortened
from catchwords.core.judgement import Judgement

_STEPS_BACK = 50


class ChatScreen(Screen[None]):
    AUTO_FOCUS = "Prompt"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "similar", "Similar", priority=True),
        Binding("ctrl+y", "copy", "Copy", priority=True),
        Binding("ctrl+o,alt+left", "back", "Back", priority=True),
        Binding("ctrl+f", "find", "Find", priority=True),
        Binding("ctrl+r", "reader", "Reader", priority=True),
        Binding("ctrl+l", "library", "Library", priority=True),
        Binding("ctrl+t", "concepts", "Concepts", priority=True),
        Binding("f1", "send('help')", "Help"),
        Binding("escape", "cancel", "Cancel", priority=True),
        Binding("escape", "leave", "Leave", priority=True),
        Binding("pageup", "turn(-1)", show=False, priority=True),
        Binding("pagedown", "turn(1)", show=False, priority=True),
    ]

    def __init__(self, chat: Chat, history: History) -> None:
        super().__init__()
        self.chat = chat
        self.errands, self.panes = Errands(chat), Panes()
        self.transcript, self.reader = self.panes.transcript, self.panes.reader
        self.prompt = Prompt(history, lambda line: chat.complete(line, CONVERSATION), Completions())
        self.judgement: Judgement | None = None
        self._title = Static(id="open-case")
        self._trail: list[Exchange] = []  # the replies that Back goes through

    def compose(self) -> ComposeResult:
        with Horizontal(id="title-bar"):
            yield Static("Catchwords", id="product")
            yield self._title
        yield self.panes
        yield self.errands
        yield self.prompt.menu
        yield self.prompt
        yield Keys()

    @on(Panes.Left)
    def focus_prompt(self) -> None:
        self.set_focus(self.prompt)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        stop = self.transcript.stop if self.transcript.has_focus else None
        applies = {
            "cancel": self.errands.is_busy,
            "leave": not self.errands.is_busy
            and (self.panes.is_reading or not self.prompt.has_focus or self.prompt.menu.lines),
            "results": self.transcript.exchanges,
            "why": stop and stop.tag,
            "copy": stop or self.reader.has_focus_within,
            "back": len(self._trail) > 1,
            **dict.fromkeys(["similar", "find", "reader"], self.judgement),
        }
        return bool(applies.get(action, True))

    @on(Prompt.Sent)
    def _typed(self, event: Prompt.Sent) -> None:
        if event.line.lower() in ("quit", "exit"):
            self.app.exit()
        else:
            self.action_send(event.line, event.shown)

    @on(Prompt.Left)
    def action_results(self) -> None:
        self.panes.enter()

    @on(Page.Chosen)
    def _chosen(self, event: Page.Chosen) -> None:
        if not isinstance(stop := event.target, Stop):
            return
        if stop.opens:
            self.errands.send(Errand(f"open {stop.number}", after=stop.reply.id, opened=stop))
        elif stop.reply.judgement:
            self.panes.read(stop.reply.judgement, stop)

    @on(Errands.Answered)
    def _answered(self, event: Errands.Answered) -> None:
        errand, reply = event.errand, event.reply
        if reply.forgot:
            self._forget()
        self._show(Exchange(errand.shown, reply))
        if errand.opened and reply.judgement and errand.opened.places_in(reply.judgement):
            self.panes.read(reply.judgement, errand.opened)

    def action_send(self, line: str, shown: str = "") -> None:
        self.errands.send(Errand(line, shown))

    def action_similar(self) -> None:
        """For the tags picked; else the tag under the cursor; else the whole of the open judgement."""
        stop = self.transcript.stop if self.transcript.has_focus else None
        if stop and stop.tag and (exchange := self.transcript.exchange):
            self.errands.send(_similar_to(exchange, exchange.picked or {stop.number}))
        elif self._trail and self._trail[-1].picked:
            self.errands.send(_similar_to(self._trail[-1], self._trail[-1].picked))
        else:
            self.action_send("similar")

    def action_why(self) -> None:
        if stop := self.transcript.stop:
            self.errands.send(Errand(f"why {stop.number}", after=stop.reply.id))

    def action_back(self) -> None:
        """The earlier list is shown again at the foot, so that `open 2` means what is on the screen."""
        self.errands.cancel()
        self._trail.pop()
        earlier = self._trail.pop()
        self.panes.close_reader()
        self.set_focus(self.transcript)
        self.errands.after = earlier.reply.id
        self._show(replace(earlier, picked=set(earlier.picked)))

    def action_copy(self) -> None:
        if text := self.panes.copied:
            self.app.copy_to_clipboard(text)
            self.errands.say(plain("Copied  ", "bold $text-success") + plain(shortened(text, 400), MUTED))

    def action_reader(self) -> None:
        if self.panes.is_reading:
            self.panes.close_reader()
        elif self.judgement:
            self.panes.read(self.judgement)
            self.set_focus(self.reader.page)

    def action_find(self) -> None:
        if self.judgement and not self.panes.is_reading:
            self.panes.read(self.judgement)
        self.reader.open_find()

    def action_library(self) -> None:
        self.app.push_screen(LibraryScreen(self.chat), self._send_chosen)

    def action_concepts(self) -> None:
        self.app.push_screen(ConceptsScreen(self.chat), self._send_chosen)

    def action_cancel(self) -> None:
        for errand in self.errands.cancel():
            self._show(Exchange(errand.shown, Reply((Note("Cancelled."),))))

    def action_leave(self) -> None:
        if self.prompt.menu.lines:
            self.prompt.menu.offer([])
        elif self.panes.is_reading and self.reader.is_finding:
            self.reader.close_find()
        elif self.panes.is_reading:
            self.panes.close_reader()
        else:
            self.focus_prompt()
        self.refresh_bindings()

    def action_turn(self, pages: int) -> None:
        self.panes.turn(pages)

    def _send_chosen(self, errand: Errand | None) -> None:
        if errand:
            self.errands.send(errand)

    def _show(self, exchange: Exchange) -> None:
        self.panes.show(exchange)
        if judgement := exchange.reply.judgement:
            self.judgement = judgement
            self._title.update(plain(judgement.case.name), layout=False)
        if not all(isinstance(section, Note) for section in exchange.reply.sections):
            self._trail = [*self._trail[-_STEPS_BACK:], exchange]
        self.refresh_bindings()

    def _forget(self) -> None:
        self.panes.close_reader()
        self.transcript.wipe()
        self.prompt.past.wipe()
        self.judgement, self._trail = None, []
        self._title.update("")


def _similar_to(exchange: Exchange, picked: set[int]) -> Errand:
    numbers = sorted(picked)
    line, shown = " ".join(map(str, numbers)), ", ".join(exchange.tags[number - 1].text for number in numbers)
    return Errand(f"similar to {line}", f"similar to {shown}", exchange.reply.id)
