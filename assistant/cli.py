"""The `catchwords` command."""

import gc
import json
import os
import secrets
import sys
from collections.abc import Iterable
from contextlib import chdir
from dataclasses import replace
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from catchwords.assistant.terminal import draw, draw_prompt, progress_bar
from catchwords.commands.answers.help import help_on
from catchwords.commands.catalogue import COMMANDS
from catchwords.commands.chat import Chat
from catchwords.commands.line import joined
from catchwords.commands.reply import Diagram, Heading, Reply, Request
from catchwords.core.errors import CatchwordsError, Misuse, explained
from catchwords.core.home import Home
from catchwords.core.samples import SAMPLES

_CONVERSATION = "cli"
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # at Python's 700, importing torch or unpacking a judgement sets off hundreds
_USAGE = """\
catchwords          the chat, in this terminal
catchwords <line>   answer one line, going on from the one before
catchwords batch    answer the lines on standard input
catchwords slack    run the Slack bot
catchwords demo     see it work on invented judgements
--json              each reply as one line of JSON"""
_DEMO = (
    f"add {' '.join(sample.name for sample in SAMPLES)}",
    SAMPLES[0].name,
    "summarize",
    "similar --count 3",
    "similar to 52-year-old cleaner, slipped on a wet floor, fractured left wrist --count 5",
)


def main() -> int:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    words = [word for word in sys.argv[1:] if word != "--json"]
    as_json = "--json" in sys.argv[1:]
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old terminal cannot show every name
    try:
        return _run(words, as_json)
    except CatchwordsError as error:
        print(explained(error), file=sys.stderr)
        return 2 if isinstance(error, Misuse) else 1
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # piped to a reader that has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(words: list[str], as_json: bool) -> int:
    chat = Chat(Home.default())
    match words:
        case []:
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                raise Misuse("The chat needs a terminal; from a script, use “catchwords <line>” or “catchwords batch”.")
            from catchwords.assistant.tui import app

            return app.run(chat)
        case ["slack"]:
            from catchwords.assistant.slack import bot

            return bot.run(chat)
        case ["demo"]:
            return _demo(as_json)
        case ["batch"]:
            return _batch(chat, (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer), as_json)
        case ["--version"]:
            from importlib.metadata import version

            print("catchwords", version("catchwords"))
            return 0
        case (
            ["help" | "--help" | "-h"]
            | ["slack" | "demo" | "batch", "--help" | "-h"]
            | ["help", "slack" | "demo" | "batch"]
        ):
            reply = help_on("", COMMANDS)
            return _print(replace(reply, sections=(*reply.sections, Heading("From a shell"), Diagram(_USAGE))), as_json)
        case ["slack" | "demo" | "batch" as program, *_]:
            raise Misuse(f"“catchwords {program}” takes nothing more.")
    return _answer(chat, joined(words), _CONVERSATION, as_json)


def _batch(chat: Chat, lines: Iterable[str], as_json: bool) -> int:
    conversation = f"batch {secrets.token_hex(8)}"
    statuses = [_answer(chat, line, conversation, as_json) for line in lines if line.strip()]
    return 1 if any(statuses) else 0


def _demo(as_json: bool) -> int:
    status = 0
    with TemporaryDirectory() as folder, chdir(SAMPLES[0].parent):
        chat = Chat(Home.throwaway(Path(folder)))
        for line in _DEMO:
            if not as_json:
                draw_prompt(line)
            status |= _answer(chat, line, _CONVERSATION, as_json)
    if not as_json:
        print("\nThose judgements are invented, and their library is gone. Run “catchwords” to try your own.")
    return status


def _answer(chat: Chat, line: str, conversation: str, as_json: bool) -> int:
    with progress_bar() as progress:
        reply = chat.answer(Request(line, conversation, progress=progress))
    return _print(reply, as_json)


def _print(reply: Reply, as_json: bool) -> int:
    if reply.error:
        print(reply.error, file=sys.stderr)
    if as_json:
        print(json.dumps(reply.data, default=msgspec.to_builtins), flush=True)  # ASCII, so safe on any terminal
    elif not reply.error:
        draw(reply)
    return reply.status
