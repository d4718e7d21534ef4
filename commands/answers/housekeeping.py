"""Forgetting a conversation, and fetching the larger parser."""

from catchwords.commands.reply import Note, Reply
from catchwords.commands.turn import Turn
from catchwords.core.errors import Misuse
from catchwords.core.syntax.parser import download_stanford


def forget(turn: Turn) -> Reply:
    if turn.argument.lower() not in ("", "conversation", "this conversation", "everything", "all"):
        raise Misuse("“forget” wipes the whole conversation and takes nothing more; “remove” takes out one judgement.")
    conversation = turn.request.conversation
    turn.drop_from_cache(turn.conversations.forget(conversation) | {conversation})
    said = "This conversation and what it uploaded are forgotten. The library is as it was."
    return Reply((Note(said),), {"forgotten": True}, forgot=True)


def download_parser(turn: Turn) -> Reply:
    turn.say("Downloading")
    download_stanford(turn.engine.home)
    said = f'Downloaded. To use these models, put parser = "stanford" in {turn.engine.home.folder / "settings.toml"}.'
    return Reply((Note(said),), {"downloaded": True})
