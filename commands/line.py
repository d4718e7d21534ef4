"""A line of chat, as people really type it, taken apart into command, argument and options."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from catchwords.commands.declaration import Command
from catchwords.commands.wording import shortened
from catchwords.core.errors import Misuse

PASTED_WORDS = 100
PARAGRAPH = re.compile(r"(?:(?:para(?:graph)?\.?|¶)\s*\[?|\[)(\d[\w.]{0,8}?)\]?\.?", re.IGNORECASE)

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
# A quote opens only at the start of a word and closes only at the end of one, so that an apostrophe stays text.
_QUOTED = "|".join(rf"{left}.{{0,4096}}?{right}(?=[\s,;]|$)" for left, right in _QUOTES.items())
_WORD = re.compile(rf"{_QUOTED}|(?:\\ |\S)+")
# Phones and Macs turn two hyphens into a dash.
_OPTION = re.compile(r"(?P<dash>--|—|–)(?P<name>[a-z][a-z-]*)(?:=(?P<value>.*))?", re.IGNORECASE)
_ASKING = re.compile(
    r"(?:(?:please|pls|kindly|(?:can|could|would) you|(?:give|show|get) me(?: the| an?)?)\b,?\s+)*", re.I
)
_THANKS = re.compile(r"(?:^|,?\s)(?:please|pls|thanks|thank you)[.!?]*$", re.IGNORECASE)
_LINKING_WORD = re.compile(r"(?:for|of|to|by|about|on)(?:\s+|$)", re.IGNORECASE)
_THIS_CASE = re.compile(r"(?:it|this|that|(?:this|that|the) (?:one|case|file|judge?ment))[.?!]?", re.IGNORECASE)
_LENGTH = re.compile(r"(?:^|\s)(?:in\s+)?(?:about\s+)?(\d+)\s+(word|sentence)s?[.?!]?$", re.IGNORECASE)
_TAG_BREAK = re.compile(rf"""(?<!\S)({_QUOTED})(?:\s+and\b)?|\band\s+(?=["“‘'])|[;\n]|,(?!\d{{3}}\b)""")


@dataclass(frozen=True)
class Line:
    command: Command | None
    argument: str
    options: dict[str, Any] = field(default_factory=dict)


def is_pasted(text: str) -> bool:
    return len(text.split(maxsplit=PASTED_WORDS)) >= PASTED_WORDS


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and _QUOTES.get(text[0]) == text[-1] else text


def arguments(text: str) -> list[str]:
    """Words, or runs of words in quotes, as a shell would pass them. Windows paths keep their backslashes."""
    return [unquoted(word) for word in _WORD.findall(text)]


def joined(words: Sequence[str]) -> str:
    """The line that a shell's arguments stand for."""
    if len(words) == 1:
        return words[0]
    first, *rest = words
    return " ".join([first, *(f"“{word}”" if re.search(r"\s", word) else word for word in rest)])


def asked_tags(text: str) -> list[str]:
    """The tags in `back pain, sick leave` or `“back injury” and ladder`. A bare "and" is part of its tag."""
    pieces = (unquoted(piece.strip()).strip(" .,") for piece in _TAG_BREAK.split(text) if piece)
    return list(dict.fromkeys(piece for piece in pieces if re.search(r"\w", piece)))


def nearest(typed: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(typed.lower()[:40], list(known), n=1, cutoff=0.75)), None)


def named(commands: Iterable[Command]) -> dict[str, Command]:
    return {name: command for command in commands for name in (command.name, *command.aliases)}


def parse(typed: str, commands: Iterable[Command], default: Command) -> Line:
    """A line that starts with no command may still carry the options of `default`."""
    text = typed.strip().removeprefix("& ")  # which is put before a file dropped into PowerShell
    asking = _ASKING.match(text)
    command, rest = command_in(text[asking.end() if asking else 0 :], named(commands))
    if command is None:
        return Line(None, text) if is_pasted(text) else Line(None, *_options_in(rest, default))
    argument, options = _options_in(rest, command)
    if command.name != "simplify" and not is_pasted(argument):  # a sentence may start or end with any word
        argument = _THANKS.sub("", argument).strip()
        if command.name == "summarize" and (length := _LENGTH.search(argument)):
            options |= _options_in(f"--{length[2]}s {length[1]}", command)[1]
            argument = argument[: length.start()]
        if linking := _LINKING_WORD.match(argument):
            argument = argument[linking.end() :]
        if _THIS_CASE.fullmatch(argument):
            argument = ""
    return Line(command, argument, options)


def command_in(text: str, commands: dict[str, Command]) -> tuple[Command | None, str]:
    for length in (2, 1):
        words = text.split(maxsplit=length)
        name = " ".join(words[:length]).lower()
        if command := commands.get(name.rstrip(":,.!?") or name):
            return command, "".join(words[length:])
    return None, text


def _options_in(text: str, command: Command) -> tuple[str, dict[str, Any]]:
    known = {option.name: option for option in command.options}
    options: dict[str, Any] = {}
    kept, start = [], 0
    words = _WORD.finditer(text)
    for word in words:
        typed = _OPTION.fullmatch(word[0])
        if not typed:
            continue
        name, value, end = typed["name"].lower(), typed["value"], word.end()
        if name in known:
            if known[name].value and value is None:
                following = next(words, None)
                if following is None:
                    raise Misuse(f"--{name} needs a value, as in “{known[name].usage}”.")
                value, end = following[0], following.end()
            options[name] = known[name].read(unquoted(value)) if known[name].value else True
        elif typed["dash"] != "--" or is_pasted(text):
            continue  # a dash in prose
        elif name == "help":
            options[name] = True
        elif name != "json":  # the command line's own option
            raise Misuse(_no_such_option(name, command))
        kept.append(text[start : word.start()].rstrip())
        start = end
    return "".join([*kept, text[start:]]).strip(), options


def _no_such_option(name: str, command: Command) -> str:
    close = nearest(name, (option.name for option in command.options))
    advice = f"did you mean --{close}?" if close else f"“help {command.name}” says what it takes."
    return f"“{command.name}” has no option --{shortened(name)}; {advice}"
