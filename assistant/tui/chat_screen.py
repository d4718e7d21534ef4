"""The main screen: it turns keys into lines of chat, and shows each reply in the transcript and the reader."""

from dataclasses import replace
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from catchwords.assistant.tui.concepts_screen import ConceptsScreen
from catchwords.assistant.tui.errands import CONVERSATION, Errand, Errands
from catchwords.assistant.tui.footer import Keys, fitted
from catchwords.assistant.tui.history import History
from catchwords.assistant.tui.layout import plain
from catchwords.assistant.tui.library_screen import LibraryScreen
from catchwords.assistant.tui.page import Page
from catchwords.assistant.tui.prompt import Completions, Prompt
from catchwords.assistant.tui.reader import Reader
from catchwords.assistant.tui.sections import Stop
from catchwords.assistant.tui.themes import MUTED
from catchwords.assistant.tui.transcript import Exchange, Transcript
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Note, Reply, TagList
from catchwords.commands.wording import cite, shortened
from catchwords.core.judgement import Judgement

WIDE = 120  # columns needed for the transcript and the reader side by side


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
        self.errands, self.transcript, self.reader = Errands(chat), Transcript(), Reader()
        self.prompt = Prompt(history, lambda line: chat.complete(line, CONVERSATION), Completions())
        self.judgement: Judgement | None = None
        self._title = Static(id="open-case")
        self._trail: list[Exchange] = []  # the replies that Back goes through

    def compose(self) -> ComposeResult:
        with Horizontal(id="title-bar"):
            yield Static("Catchwords", id="product")
            yield self._title
        with Horizontal(id="panes"):
            yield self.transcript
            yield self.reader
        yield self.errands
        yield self.prompt.menu
        yield self.prompt
        yield Keys(compact=True)

    @property
    def is_reading(self) -> bool:
        return self.has_class("-reading")

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return fitted(super().active_bindings, self.size.width)

    def on_resize(self) -> None:
        if self.is_reading and self.size.width < WIDE and self.transcript.has_focus:
            self.set_focus(self.reader.page)
        self.refresh_bindings()

    def focus_prompt(self) -> None:
        self.set_focus(self.prompt)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        stop = self.transcript.stop if self.transcript.has_focus else None
        applies = {
            "cancel": self.errands.is_busy,
            "leave": not self.errands.is_busy
            and (self.is_reading or not self.prompt.has_focus or self.prompt.menu.lines),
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
    def _to_results(self) -> None:
        if not self.transcript.display:
            self.set_focus(self.reader.page)
        elif self.transcript.exchanges:
            self.transcript.enter()

    @on(Page.Chosen)
    def _chosen(self, event: Page.Chosen) -> None:
        if not isinstance(stop := event.target, Stop):
            return
        if stop.opens:
            self.errands.send(Errand(f"open {stop.number}", f"open {stop.number}", stop.reply.id, opened=stop))
        elif stop.reply.judgement:
            self._read(stop.reply.judgement, stop)

    @on(Errands.Answered)
    def _answered(self, event: Errands.Answered) -> None:
        errand, reply = event.errand, event.reply
        if reply.data.get("forgotten"):
            self._forget()
        self._show(Exchange(errand.shown, reply))
        if errand.opened and reply.judgement and errand.opened.places_in(reply.judgement):
            self._read(reply.judgement, errand.opened)

    def action_send(self, line: str, shown: str = "") -> None:
        self.errands.send(Errand(line, shown or line))

    def action_similar(self) -> None:
        """For the tags picked; else the tag under the cursor; else the whole of the open judgement."""
        in_list = self.transcript.has_focus and self.transcript.stop and self.transcript.stop.tag
        exchange = self.transcript.exchange if in_list else self._trail[-1] if self._trail else None
        numbers = sorted(exchange.picked) if exchange else []
        if in_list and self.transcript.stop:
            numbers = numbers or [self.transcript.stop.number]
        if exchange and numbers:
            tags = next(section.tags for section in exchange.reply.sections if isinstance(section, TagList))
            line, shown = " ".join(map(str, numbers)), ", ".join(tags[number - 1].text for number in numbers)
            self.errands.send(Errand(f"similar to {line}", f"similar to {shown}", exchange.reply.id))
        else:
            self.action_send("similar")

    def action_why(self) -> None:
        if stop := self.transcript.stop:
            self.errands.send(Errand(f"why {stop.number}", f"why {stop.number}", stop.reply.id))

    def action_back(self) -> None:
        """The earlier list is shown again at the foot, so that `open 2` means what is on the screen."""
        self.errands.cancel()
        self._trail.pop()
        earlier = self._trail.pop()
        self._close_reader()
        self.set_focus(self.transcript)
        self.errands.after = earlier.reply.id
        self._show(replace(earlier, picked=set(earlier.picked)))

    def action_copy(self) -> None:
        stop, quotation, judgement = self.transcript.stop, self.reader.quotation, self.reader.judgement
        if self.reader.has_focus_within:
            text = cite(quotation, judgement.case) if quotation and judgement else ""
        elif stop and stop.case:
            text = cite(stop.quotations[0], stop.case) if stop.quotations else stop.case.name
        else:
            text = stop.text if stop else ""
        if text:
            self.app.copy_to_clipboard(text)
            self.errands.say(plain("Copied  ", "bold $text-success") + plain(shortened(text, 400), MUTED))

    def action_reader(self) -> None:
        if self.is_reading:
            self._close_reader()
        elif self.judgement:
            self._read(self.judgement)
            self.set_focus(self.reader.page)

    def action_find(self) -> None:
        if self.judgement and not self.is_reading:
            self._read(self.judgement)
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
        elif self.is_reading and self.reader.is_finding:
            self.reader.close_find()
        elif self.is_reading:
            self._close_reader()
        else:
            self.focus_prompt()
        self.refresh_bindings()

    def action_turn(self, pages: int) -> None:
        in_reader = self.reader.has_focus_within or not self.transcript.display
        (self.reader.page if in_reader else self.transcript).action_turn(pages)

    def _send_chosen(self, errand: Errand | None) -> None:
        if errand:
            self.errands.send(errand)

    def _show(self, exchange: Exchange) -> None:
        judgement = exchange.reply.judgement
        if self.is_reading and (self.size.width < WIDE or (judgement and judgement.id != self._read_id())):
            self._close_reader()
        self.transcript.add(exchange)
        if judgement:
            self.judgement = judgement
            self._title.update(plain(judgement.case.name))
        if not all(isinstance(section, Note) for section in exchange.reply.sections):
            self._trail = [*self._trail[-50:], exchange]
        self.refresh_bindings()

    def _read_id(self) -> str | None:
        return self.reader.judgement.id if self.reader.judgement else None

    def _read(self, judgement: Judgement, stop: Stop | None = None) -> None:
        self.add_class("-reading")
        if self.size.width < WIDE and self.transcript.has_focus:
            self.set_focus(self.reader.page)
        self.call_after_refresh(self._fill_reader, judgement, stop)  # once the pane has its width
        self.refresh_bindings()

    def _fill_reader(self, judgement: Judgement, stop: Stop | None) -> None:
        self.reader.load(judgement)
        if stop:
            self.reader.mark(stop.places_in(judgement), stop.tag.text if stop.tag else "")

    def _close_reader(self) -> None:
        was_in_reader = self.reader.has_focus_within
        self.reader.close_find()
        self.remove_class("-reading")
        if was_in_reader:
            self.set_focus(self.prompt if self.transcript.cursor is None else self.transcript)
        self.refresh_bindings()

    def _forget(self) -> None:
        self._close_reader()
        self.transcript.wipe()
        self.prompt.past.wipe()
        self.judgement, self._trail = None, []
        self._title.update("")
