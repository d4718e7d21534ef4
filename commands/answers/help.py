"""Help, written from the commands' declarations."""

from collections.abc import Iterable, Sequence

from catchwords.commands.declaration import Command
from catchwords.commands.line import named, nearest
from catchwords.commands.reply import Heading, Note, Reply, Section, Table
from catchwords.commands.wording import shortened
from catchwords.core.errors import Misuse


def help_on(topic: str, commands: Sequence[Command]) -> Reply:
    if not topic:
        return _overview(commands)
    by_name = named(commands)
    if not (command := by_name.get(topic.lower())):
        close = nearest(topic, by_name)
        advice = f"did you mean “{close}”?" if close else "“help” lists them."
        raise Misuse(f"There is no command “{shortened(topic)}”; {advice}")
    sections: list[Section] = [Heading(command.usage), Note(command.summary)]
    if command.options:
        sections.append(Table(("Option", "Meaning"), tuple((option.usage, option.help) for option in command.options)))
    sections += [Heading("Examples"), Note("\n".join(command.examples))]
    return Reply(tuple(sections), {"commands": [_fields(command)]})


def _overview(commands: Sequence[Command]) -> Reply:
    sections = (
        Note("Paste a link, a citation such as [2020] UKSC 5, a file or a judgement's text, and you get its tags."),
        Heading("Every day"),
        _table(command for command in commands if command.everyday),
        Heading("More"),
        _table(command for command in commands if not command.everyday),
        Note("Left out, the source is the judgement that is open. “help similar” and so on give options and examples."),
    )
    return Reply(sections, {"commands": list(map(_fields, commands))})


def _table(commands: Iterable[Command]) -> Table:
    return Table(("Command", "What it gives"), tuple((command.usage, command.summary) for command in commands))


def _fields(command: Command) -> dict[str, object]:
    options = [option.usage for option in command.options]
    return {"name": command.name, "summary": command.summary, "options": options, "examples": command.examples}
