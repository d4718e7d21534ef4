"""A line goes in and a reply comes out, the same for every front end."""

import gc
from dataclasses import replace

from catchwords.commands.answers.opening import source_and_rest, uncommanded
from catchwords.commands.catalogue import COMMANDS, HELP, TAGS
from catchwords.commands.completion import completions
from catchwords.commands.conversations import Conversations, Expired, State
from catchwords.commands.line import PARAGRAPH, Line, named, parse
from catchwords.commands.reply import Cancelled, MatchList, Note, Reply, Request, Table, TagList
from catchwords.commands.turn import Turn
from catchwords.commands.wording import printable
from catchwords.core.engine import Engine
from catchwords.core.errors import CatchwordsError, Misuse, explained
from catchwords.core.home import Home
from catchwords.core.samples import SAMPLES


class Chat:
    """Safe to share between threads."""

    def __init__(self, home: Home) -> None:
        self.engine = Engine(home)
        self._conversations = Conversations(home)

    def answer(self, request: Request) -> Reply:
        """Whatever goes wrong is itself a reply. Only `Cancelled` is raised."""
        try:
            return self._answer(request)
        except Cancelled:
            raise
        except Exception as error:
            message = printable(explained(error))
            status = 2 if isinstance(error, Misuse) else 1
            return Reply((Note(message),), {"error": message}, status=status, expired=isinstance(error, Expired))

    def warm_up(self) -> None:
        """For a front end that stays open: load what a cached answer needs, and then the models."""
        self._conversations.state("")
        self.engine.version  # noqa: B018 - it reads every model, once
        self.engine.note(self.engine.read(SAMPLES[0].read_bytes(), SAMPLES[0].name))
        self.engine.warm_up()
        gc.freeze()  # else a collection, walking all that has been loaded, now and then adds 100 ms to an answer

    def complete(self, line: str, conversation: str) -> list[str]:
        try:
            return completions(line, self._conversations.state(conversation).tags, self.engine.tree)
        except CatchwordsError:  # the next answer will say what is wrong
            return []

    def _answer(self, request: Request) -> Reply:
        line = parse(request.line, COMMANDS, TAGS)
        turn = Turn(self.engine, self._conversations, request, State(), line.argument, line.options)
        turn.drop_from_cache(self._conversations.expire())
        turn = replace(turn, state=self._conversations.state(request.conversation, request.after))
        line = _as_meant(line, turn)
        turn, command = replace(turn, argument=line.argument, options=line.options), line.command

        if command and command.owner_only and request.guest:
            raise Misuse(f"Only the machine's owner may use “{command.name}”.")
        reply = command.answer(turn) if command else uncommanded(turn, named(COMMANDS))
        if reply.forgot:
            return reply
        kept = reply.sections if (command or TAGS).exportable else None
        return replace(reply, id=self._conversations.record(request.conversation, _after(turn.state, reply), kept))


def _as_meant(line: Line, turn: Turn) -> Line:
    """An empty line means `help`, `[12]` means `show [12]`, and a command may follow its source."""
    if line.options.get("help"):
        return Line(HELP, line.command.name if line.command else "")
    if line.command:
        return line
    if not line.argument and not turn.request.uploads:
        return Line(HELP, "")
    if PARAGRAPH.fullmatch(line.argument):
        return parse(f"show {line.argument}", COMMANDS, TAGS)
    source, rest = source_and_rest(turn)
    following = parse(rest, COMMANDS, TAGS)
    if source and following.command and not following.argument:
        return replace(following, argument=source, options=line.options | following.options)
    return line


def _after(state: State, reply: Reply) -> State:
    if reply.judgement:
        state = replace(state, open=reply.judgement.id)
    if "matches" in reply.data:  # an empty search leaves nothing to open
        state = replace(state, results=())
    for section in reply.sections:
        match section:
            case TagList(tags):
                state = replace(state, tags=tags, tagged=state.open)
            case MatchList(matches):
                state = replace(state, results=tuple(match.id for match in matches))
            case Table(opens=ids) if ids:
                state = replace(state, results=ids)
    return state
