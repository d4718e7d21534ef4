"""All that a command needs to answer one line."""

from dataclasses import dataclass
from typing import Any

from catchwords.commands.conversations import Conversations, State
from catchwords.commands.reply import Request
from catchwords.commands.wording import shortened
from catchwords.core.analysis import Tag
from catchwords.core.engine import Engine
from catchwords.core.errors import CatchwordsError, Misuse
from catchwords.core.judgement import Judgement


@dataclass(frozen=True)
class Turn:
    engine: Engine
    conversations: Conversations
    request: Request
    state: State
    argument: str
    options: dict[str, Any]

    @property
    def guest(self) -> str | None:
        return self.request.guest

    def say(self, doing: str) -> None:
        self.request.progress(doing, 0, None)

    def judgement(self, id: str | None) -> Judgement:
        """One that this conversation may see: its own, or the library's."""
        if id is None:
            raise CatchwordsError("No judgement is open yet: give a link, a citation, a file or the text itself.")
        if own := self.conversations.judgement(self.request.conversation, id):
            return own
        if record := self.engine.library.record(id):
            return self.conversations.at_hand(id, record.case) or self.engine.library.judgement(id)
        raise CatchwordsError("That judgement is no longer here; give its link, citation or file again.")

    def tag(self, number: str) -> Tag:
        return self.state.tags[_index(number, len(self.state.tags), "tag", "open a judgement first")]

    def result(self, number: str) -> str:
        advice = f"try “similar” or “library” first, or “para {shortened(number, 9)}” for a paragraph"
        return self.state.results[_index(number, len(self.state.results), "result", advice)]

    def drop_from_cache(self, ids: set[str]) -> None:
        """Leave no trace of judgements that a conversation has let go, unless the library holds them."""
        for id in ids - self.engine.library.records(ids).keys() if ids else ():
            self.engine.cache.forget(id)


def _index(number: str, shown: int, noun: str, advice: str) -> int:
    if not shown:
        raise CatchwordsError(f"No {noun}s have been shown yet: {advice}.")
    if not (number.isdecimal() and len(number) < 10 and 1 <= int(number) <= shown):
        raise Misuse(f"Choose a {noun} by its number, from 1 to {shown}.")
    return int(number) - 1
