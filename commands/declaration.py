"""How a command is declared. Parsing, help and completion all work from this."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING

from catchwords.commands.reply import Reply
from catchwords.commands.wording import shortened
from catchwords.core.errors import Misuse

if TYPE_CHECKING:
    from catchwords.commands.turn import Turn


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    value: str | None = None  # what help calls its value; a switch has none
    choices: type[StrEnum] | None = None
    most: int | None = None  # it takes a whole number, up to this

    @property
    def usage(self) -> str:
        return f"--{self.name} {self.value}" if self.value else f"--{self.name}"

    def read(self, typed: str) -> str | int:
        if self.choices:
            if typed.lower() not in list(self.choices):
                raise Misuse(f"--{self.name} takes one of {', '.join(self.choices)}, not “{shortened(typed)}”.")
            return self.choices(typed.lower())
        if self.most:
            if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= self.most):
                raise Misuse(f"--{self.name} takes a whole number from 1 to {self.most:,}, not “{shortened(typed)}”.")
            return int(typed)
        return typed


class Completes(Enum):
    NOTHING = auto()
    PATHS = auto()
    TERMS = auto()  # the tags last shown, then concepts
    COMMANDS = auto()


@dataclass(frozen=True)
class Command:
    name: str
    argument: str
    summary: str
    answer: Callable[["Turn"], Reply]
    examples: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    completes: Completes = Completes.NOTHING
    everyday: bool = False
    owner_only: bool = False
    exportable: bool = True  # else `export` still writes the reply before it

    @property
    def usage(self) -> str:
        return f"{self.name} {self.argument}".strip()
