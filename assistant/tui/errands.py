"""Lines on their way to `Chat`: answered one at a time off the UI thread, with progress, and cancellable."""

import gc
from collections import deque
from dataclasses import dataclass, field
from functools import partial
from threading import Event

from textual import work
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from catchwords.assistant.tui.layout import plain
from catchwords.assistant.tui.sections import Stop
from catchwords.assistant.tui.themes import MUTED
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Cancelled, Reply, Request
from catchwords.commands.wording import shortened

CONVERSATION = "tui"
_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_BAR = 16
_NEWS_SECONDS = 4
_TICK_SECONDS = 0.1


@dataclass
class Errand:
    line: str
    shown: str = ""  # in the transcript, where that is not the line itself
    after: str | None = None  # the reply that it follows, where that is not the latest
    opened: Stop | None = None  # the match that it opens
    cancelled: Event = field(default_factory=Event)
    progress: tuple[str, int, int | None] = ("", 0, None)

    def __post_init__(self) -> None:
        self.shown = self.shown or self.line

    def report(self, doing: str, done: int, total: int | None) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        self.progress = (doing, done, total)


class Errands(Static):
    """The status line. Lines typed while it is busy wait their turn."""

    @dataclass
    class Answered(Message):
        errand: Errand
        reply: Reply

    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self.chat = chat
        self.after: str | None = None  # the reply at the foot of the transcript
        self._waiting: deque[Errand] = deque()
        self._frame = 0

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_TICK_SECONDS, self._tick, pause=True)

    def send(self, errand: Errand) -> None:
        self._waiting.append(errand)
        if len(self._waiting) == 1:
            self._start()

    def cancel(self) -> list[Errand]:
        """The chat is free at once. The work itself stops at its next step."""
        dropped = list(self._waiting)
        self._waiting.clear()
        for errand in dropped:
            errand.cancelled.set()
        self._start()
        return dropped

    def say(self, news: Content) -> None:
        """A moment's message, which covers none of the text."""
        self.update(news, layout=False)
        self.set_timer(_NEWS_SECONDS, self._draw)

    def on_unmount(self) -> None:
        for errand in self._waiting:
            errand.cancelled.set()

    def _start(self) -> None:
        if self._waiting:
            errand = self._waiting[0]
            self._ask(
                errand, Request(errand.line, CONVERSATION, after=errand.after or self.after, progress=errand.report)
            )
            self._ticker.reset()  # a cached answer comes before the first tick, and so waits for no spinner
        else:
            self._ticker.pause()
            self._draw()
            self.refresh_bindings()

    @work(thread=True, group="chat", exit_on_error=False)
    def _ask(self, errand: Errand, request: Request) -> None:
        reply = self.chat.answer(request)
        if not errand.cancelled.is_set():
            self.app.call_from_thread(self._finish, errand, reply)

    def _finish(self, errand: Errand, reply: Reply) -> None:
        if not errand.cancelled.is_set():
            self._waiting.popleft()
            self.after = None if reply.forgot or reply.expired else reply.id or self.after
            self.post_message(self.Answered(errand, reply))
            self._start()
            self.set_timer(_TICK_SECONDS, partial(gc.collect, 1))  # while the reply is read, and not during the next

    def _tick(self) -> None:
        self._frame += 1
        self._draw()
        self.refresh_bindings()

    def _draw(self) -> None:
        status = self._status(self._waiting[0]) if self._waiting else ""
        if status != self.content:
            self.update(status, layout=False)

    def _status(self, errand: Errand) -> Content:
        doing, done, total = errand.progress
        parts = [
            plain(_SPINNER[self._frame % len(_SPINNER)], "$text-accent"),
            plain(shortened(doing or errand.shown, 40)),
        ]
        if total:
            filled = min(_BAR, _BAR * done // total)
            parts += [
                plain("━" * filled, "$text-accent") + plain("─" * (_BAR - filled), MUTED),
                plain(f"{done}/{total}"),
            ]
        if len(self._waiting) > 1:
            parts.append(plain(f"· {len(self._waiting) - 1} waiting", MUTED))
        return Content(" ").join(parts)
