"""Where lines are typed, with their history and completions."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from textual import events, work
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import OptionList, TextArea

from catchwords.assistant.tui.history import History
from catchwords.assistant.tui.layout import plain
from catchwords.commands.line import is_pasted
from catchwords.commands.wording import counted, printable

_PAUSE = 0.06  # seconds; the next letter usually comes first, and saves the look-up


class Completions(OptionList, can_focus=False):
    """The menu above the prompt. Nothing is highlighted until an arrow is pressed, so Enter sends what was typed."""

    lines: tuple[str, ...] = ()

    def offer(self, lines: list[str]) -> None:
        if tuple(lines) == self.lines:
            return
        self.lines = tuple(lines)
        self.set_options(plain(line) for line in lines)
        self.highlighted = None
        self.display = bool(lines)
        self.refresh_bindings()


class Prompt(TextArea):
    # `on_key` acts on Tab, in order with the letters around it. It is declared for the footer.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "screen.results", "Results")]

    @dataclass
    class Sent(Message):
        line: str
        shown: str  # with a pasted judgement folded away

    class Left(Message):
        """The user moved on to the results."""

    def __init__(self, history: History, complete: Callable[[str], list[str]], menu: Completions) -> None:
        super().__init__(
            placeholder="Paste a link, a file or a judgement, or type a command", highlight_cursor_line=False
        )
        self.past, self.menu = history, menu
        self.cursor_blink = False
        self._complete = complete
        self._pasted: dict[str, str] = {}
        self._settled = ""  # text that was put here, not typed, and so needs no menu

    def fill(self, text: str, complete: bool = False) -> None:
        self._settled = "" if complete else text
        self.menu.offer([])
        self.text = text
        self.move_cursor(self.document.end)

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            self._enter()
        elif event.key == "tab":
            self._tab()
        elif event.key not in ("up", "down") or not self._arrow(1 if event.key == "down" else -1):
            return
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        """A judgement is held aside under a label: an editor would crawl with 150,000 words in it."""
        event.stop()
        event.prevent_default()
        text = event.text.replace("\r\n", "\n").replace("\r", "\n")
        if is_pasted(text):
            label = f"⟦pasted text, {counted(len(text.split()), 'word')}⟧"
            self._pasted[label] = text
        else:
            label = printable(" ".join(text.strip("\n").splitlines()))
        self.move_cursor(self.replace(label, *self.selection).end_location)

    def on_text_area_changed(self) -> None:
        if self.text.strip() and self.text != self._settled and not any(label in self.text for label in self._pasted):
            self._look_up(self.text)
        else:
            self.menu.offer([])

    def on_blur(self) -> None:
        self.menu.offer([])

    def _tab(self) -> None:
        if self.menu.highlighted is not None:
            self.fill(self.menu.lines[self.menu.highlighted], complete=True)
        elif lines := self._completions(self.text):
            self.fill(lines[0], complete=True)
        else:
            self.post_message(self.Left())

    def _enter(self) -> None:
        if self.menu.highlighted is not None:
            self.fill(self.menu.lines[self.menu.highlighted])
        elif shown := self.text.strip():
            line = shown
            for label, text in self._pasted.items():
                line = line.replace(label, text)
            self._pasted.clear()
            self.past.add(line)
            self.fill("")
            self.post_message(self.Sent(line, shown))

    def _arrow(self, step: int) -> bool:
        """Whether the key was used: inside a line that wraps, it still moves the cursor."""
        at_edge = self.navigator.is_last_wrapped_line if step > 0 else self.navigator.is_first_wrapped_line
        if self.menu.lines:
            (self.menu.action_cursor_down if step > 0 else self.menu.action_cursor_up)()
        elif self.text != self._settled and not at_edge(self.cursor_location):
            return False
        elif step > 0 and not self.past.is_recalling:
            self.post_message(self.Left())
        else:
            self.fill(self.past.step(step, self.text))
        return True

    def _completions(self, typed: str) -> list[str]:
        lines = self._complete(typed) if typed.strip() else []
        return [line for line in lines if line.strip() != typed.strip()]

    @work(exclusive=True, group="completion", exit_on_error=False)
    async def _look_up(self, typed: str) -> None:
        await asyncio.sleep(_PAUSE)
        lines = await asyncio.to_thread(self._completions, typed)
        if typed == self.text and self.has_focus:
            self.menu.offer(lines)
