"""The application: its themes, its command palette, and the rule that typing always reaches the prompt."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import ClassVar

import pyperclip
from rich.text import Text
from textual import events, work
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.markup import escape
from textual.screen import Screen

from catchwords.assistant.tui.chat_screen import ChatScreen
from catchwords.assistant.tui.history import History
from catchwords.assistant.tui.page import Page
from catchwords.assistant.tui.themes import DARK, LIGHT
from catchwords.commands.catalogue import COMMANDS
from catchwords.commands.chat import Chat
from catchwords.core.errors import CatchwordsError, explained

# Drawing gives up the interpreter's lock many times a frame, and by default waits 5 ms for the engine each time.
_SWITCH_INTERVAL = 0.0005


class CatchwordsApp(App[None]):
    TITLE = "Catchwords"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+p", "command_palette", "Menu", priority=True)]

    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self.chat = chat
        self.main = ChatScreen(chat, History(chat.engine.home))
        self._theme_file = chat.engine.home.file("theme.txt")
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if self._theme_file.read_bytes().strip() == b"light" else DARK.name

    def get_default_screen(self) -> ChatScreen:
        return self.main

    def on_ready(self) -> None:
        Thread(target=self._warm_up, daemon=True).start()  # a worker would hold up quitting until it had finished

    async def on_event(self, event: events.Event) -> None:
        """Focus moves before the key is routed, so that no letter of a fast typist's word is lost or reordered."""
        is_letter = isinstance(event, events.Key) and event.is_printable and event.key != "space"
        is_typing = is_letter or isinstance(event, events.Paste)
        if is_typing and self.screen is self.main and isinstance(self.focused, Page | None):
            self.main.focus_prompt()
        await super().on_event(event)

    def get_system_commands(self, screen: Screen[object]) -> Iterator[SystemCommand]:
        if screen is self.main:
            for command in COMMANDS:
                start = partial(self._start_line, f"{command.name} ")
                yield SystemCommand(command.name, escape(command.summary), start)
            yield SystemCommand("Library", "Browse and filter the library (Ctrl+L)", self.main.action_library)
            yield SystemCommand("Concept tree", "Browse the concepts (Ctrl+T)", self.main.action_concepts)
            if self.main.judgement:
                yield SystemCommand("Reader", "Show or hide the judgement (Ctrl+R)", self.main.action_reader)
                yield SystemCommand("Find words", "Search the judgement's text (Ctrl+F)", self.main.action_find)
        yield SystemCommand("Theme", "Switch between light and dark", self.action_toggle_dark)
        yield SystemCommand("Keys", "List the keys that work here", self.action_show_help_panel)
        yield SystemCommand("Quit", "Leave Catchwords (Ctrl+Q)", self.exit)

    def action_toggle_dark(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name
        self._theme_file.write_text(self.theme.removeprefix("catchwords-"), encoding="utf-8")

    def copy_to_clipboard(self, text: str) -> None:
        """By both routes: the terminal's works over SSH, and the system's works in macOS Terminal."""
        super().copy_to_clipboard(text)
        self._copy_to_system(text)

    def _fatal_error(self) -> None:
        """Textual would print a traceback with local variables, which hold the text of a client's judgement."""
        self.panic(Text(explained(self._exception)) if self._exception else "")

    @work(thread=True, exit_on_error=False)
    def _copy_to_system(self, text: str) -> None:
        pyperclip.copy(text)

    def _start_line(self, line: str) -> None:
        self.main.prompt.fill(line, complete=True)
        self.main.focus_prompt()

    def _warm_up(self) -> None:
        with suppress(CatchwordsError):  # the first line that needs the models will say what is wrong
            self.chat.warm_up()


def run(chat: Chat) -> int:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    app = CatchwordsApp(chat)
    app.run()
    return app.return_code or 0
