"""The lines typed before, kept between runs."""

from contextlib import suppress

from catchwords.commands.line import is_pasted
from catchwords.core.home import Home

_KEPT = 500


class History:
    def __init__(self, home: Home) -> None:
        self._file = home.file("prompt-history.txt")
        self.lines = self._file.read_text(encoding="utf-8", errors="replace").splitlines()
        if len(self.lines) > 2 * _KEPT:
            self.lines = self.lines[-_KEPT:]
            self._file.write_text("".join(f"{line}\n" for line in self.lines), encoding="utf-8")
        self._place = len(self.lines)
        self._draft = ""

    @property
    def is_recalling(self) -> bool:
        return self._place < len(self.lines)

    def add(self, typed: str) -> None:
        """A pasted judgement may be confidential, and is not kept."""
        line = " ".join(typed.splitlines())
        if not is_pasted(line) and self.lines[-1:] != [line]:
            self.lines.append(line)
            # Appended, since other windows write here too. A full disk loses the line, and not the chat.
            with suppress(OSError), self._file.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{line}\n")
        self._place = len(self.lines)

    def step(self, step: int, typed: str) -> str:
        """The line before or after. What was being typed comes back at the end."""
        if not self.is_recalling:
            self._draft = typed
        self._place = min(max(self._place + step, 0), len(self.lines))
        return self.lines[self._place] if self.is_recalling else self._draft

    def wipe(self) -> None:
        self.lines, self._place = [], 0
        self._file.write_bytes(b"")
