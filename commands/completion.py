"""Ways to finish a line that is being typed."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from catchwords.commands.catalogue import COMMANDS
from catchwords.commands.declaration import Command, Completes
from catchwords.commands.line import command_in, named
from catchwords.core.analysis import Tag
from catchwords.core.concepts import ConceptTree

_MOST = 20
_BEFORE_TERM = re.compile(r"(?:.*,\s*|to\s+)?")


def completions(line: str, tags: Sequence[Tag], tree: ConceptTree) -> list[str]:
    if not line.strip() or "\n" in line:
        return []
    command, rest = command_in(line, named(COMMANDS))
    if command and (rest or line.endswith(" ")):
        found = _after(command, line, rest, tags, tree)
    else:
        found = iter([*_extended(line, line, (command.name for command in COMMANDS)), *_paths(line, line)])
    return list(islice((whole for whole in dict.fromkeys(found) if whole != line), _MOST))


def _after(command: Command, line: str, rest: str, tags: Sequence[Tag], tree: ConceptTree) -> Iterator[str]:
    *earlier, last = line.split(" ")
    option = next((option for option in command.options if f"--{option.name}" == earlier[-1]), None)
    if option:
        yield from _extended(line, last, option.choices or ())
    elif last.startswith("-"):
        yield from _extended(line, last, (f"--{option.name}" for option in command.options))
    elif command.completes is Completes.COMMANDS:
        yield from _extended(line, rest, (command.name for command in COMMANDS))
    elif command.completes is Completes.PATHS:
        yield from _paths(line, rest) or _paths(line, last)
    elif command.completes is Completes.TERMS:
        typed = _BEFORE_TERM.sub("", rest, count=1)
        yield from _extended(line, typed, [*(tag.text for tag in tags), *(tree.complete(typed) if typed else ())])


def _extended(line: str, typed: str, choices: Iterable[str]) -> list[str]:
    """The line with its end, `typed`, run on into each choice that starts that way."""
    return [line + choice[len(typed) :] for choice in choices if choice.lower().startswith(typed.lower())]


def _paths(line: str, typed: str) -> list[str]:
    folder, start = os.path.split(typed.lstrip("\"'"))
    with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder) or ".") as entries:  # noqa: PTH111
        names = [entry.name + os.sep * entry.is_dir() for entry in entries if typed and entry.name.startswith(start)]
        return _extended(line, start, sorted(name for name in names if start or not name.startswith(".")))
    return []
