"""Lines that start with no command: a source, a source and a question, or a question about the open judgement."""

import re
from collections.abc import Iterable
from dataclasses import replace

from catchwords.commands.answers.find import find_in
from catchwords.commands.answers.tags import tags
from catchwords.commands.line import arguments, is_pasted, nearest
from catchwords.commands.reply import Reply
from catchwords.commands.sources import UnknownSource, existing_path, files_in, opened
from catchwords.commands.turn import Turn
from catchwords.commands.wording import shortened
from catchwords.core.citations import find_citations
from catchwords.core.errors import Misuse
from catchwords.core.web.links import link_in

_ABOUT_SOMETHING = re.compile(
    r"\b(?:on|about|regarding|re|mention|discuss|cover|deal with|relevant to|useful for) (?!(?:this|that|it|me)\b)\w",
    re.IGNORECASE,
)


def source_and_rest(turn: Turn) -> tuple[str, str]:
    """The source in a line, and the words that follow or go before it."""
    text = turn.argument
    if is_pasted(text) or existing_path(turn, text) or len(files := files_in(turn, text)) > 1:
        return text, ""
    for word in arguments(text):
        if link_in(word) or word in files:
            return word, re.sub(rf"\S?{re.escape(word)}\S?", "", text, count=1).strip(" \n-–—:,")
    if text.endswith("?") and (citations := find_citations(text)):
        return text[: citations[-1].end], text[citations[-1].end :].strip(" \n-–—:,")
    return ("", text) if turn.request.uploads or (text.endswith("?") and turn.state.open) else (text, "")


def uncommanded(turn: Turn, command_names: Iterable[str]) -> Reply:
    source, rest = source_and_rest(turn)
    if rest and (not (source or turn.request.uploads) or _names_a_point(turn, rest)):
        return find_in(turn, opened(turn, source), rest)
    try:
        return tags(replace(turn, argument=source))
    except UnknownSource:
        first = source.split()[0]
        if close := nearest(first, command_names):
            raise Misuse(f"“{shortened(first)}” is not a command; did you mean “{close}”?") from None
        raise Misuse(
            f"“{shortened(source)}” is not a command, a link, a citation, a file or a case in the library; try “help”."
        ) from None


def _names_a_point(turn: Turn, text: str) -> bool:
    """As "any use on occupiers' liability?" does, and "can you take a look at this?" does not."""
    if text.endswith("?") and _ABOUT_SOMETHING.search(text):
        return True
    return any(not mention.concept.generic for mention in turn.engine.tree.find(text))
