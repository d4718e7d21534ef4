"""From the source that a line names to its judgement, within what the asker may reach."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from catchwords.commands.line import arguments, is_pasted, unquoted
from catchwords.commands.turn import Turn
from catchwords.commands.wording import shortened
from catchwords.core.citations import Citation, CitationKind, find_citations
from catchwords.core.errors import CatchwordsError, Misuse
from catchwords.core.judgement import Case, Judgement
from catchwords.core.web.links import link_in
from catchwords.core.words import words

PASTED = "pasted text"

_ID = re.compile(r"id:([0-9a-f]+)")
_PARTIES = re.compile(r"\S\s+(?:v|vs|versus)\.?\s+\S|^(?:in )?re\s+\S", re.IGNORECASE)
_PATH = re.compile(
    r"^(?:[~/]|\.{1,2}[/\\]|[A-Za-z]:[/\\]|\\\\|file:)|\.(?:pdf|docx?|rtf|txt|html?|xml|json|zip)$", re.I
)
_FILE_URL = re.compile(r"file://(?:localhost)?(?=/)")
_QUOTED_APOSTROPHE = re.compile(r"""'\\''|'"'"'|''""")  # as shells, and PowerShell, write one between single quotes
_MOST_NAMED = 5


class UnknownSource(CatchwordsError):
    """The text names nothing, so it may have been meant as something else."""


def opened(turn: Turn, source: str) -> Judgement:
    """The judgement, which stays with the conversation unless the library has it."""
    judgement = judgement_of(turn, source)
    record = turn.engine.library.record(judgement.id)
    if not record or record.case != judgement.case:
        turn.conversations.keep(turn.request.conversation, judgement)
    turn.conversations.hold(judgement)
    return judgement


def judgement_of(turn: Turn, source: str, joins: bool = True) -> Judgement:
    """One fetched from a court's site joins the library, if `joins`."""
    text = unquoted(source.strip())
    if not text:
        return _uploaded(turn) if turn.request.uploads else turn.judgement(turn.state.open)
    if is_pasted(text):
        turn.say("Reading")
        return turn.engine.read(text.encode(errors="ignore"), PASTED)
    if path := existing_path(turn, text):
        return _from_file(turn, path)
    if link := link_in(text):
        return _fetched(turn, link, joins)
    if len(files_in(turn, source)) > 1:
        raise Misuse("Give one file at a time; only “add” takes several.")
    if _PATH.search(text):  # even if a citation is in its name: that may be another decision in the same action
        return _opened_before(turn, text)
    if id := known_id(turn, text):
        return turn.judgement(id)
    if citation := _citation_in(text):
        return _fetched(turn, str(citation), joins)
    raise UnknownSource(f"“{shortened(text)}” is not a link, a citation, a file or a case in the library.")


def is_source(turn: Turn, text: str) -> bool:
    """Whether the words after `similar to` name a judgement, as against tags or a client's story."""
    text = unquoted(text)
    named = _ID.fullmatch(text) or _PATH.search(text) or _PARTIES.search(text) or link_in(text) or _citation_in(text)
    return not is_pasted(text) and bool(named or existing_path(turn, text))


def existing_path(turn: Turn, text: str) -> Path | None:
    """A path as typed, or as a terminal writes a dropped file. A guest cannot learn even whether one exists."""
    if turn.guest or not text:
        return None
    # Path's own methods raise on "~nobody" and on a long name.
    found = (os.path.expanduser(form) for form in _spellings(text) if "\0" not in form)  # noqa: PTH111
    return next((Path(form) for form in found if os.path.exists(form)), None)  # noqa: PTH110


def files_in(turn: Turn, text: str) -> list[str]:
    return [word for word in arguments(text) if "." in word[1:-1] and existing_path(turn, word)]


def _spellings(path: str) -> Iterator[str]:
    yield path
    yield re.sub(r"\\(\W)", r"\1", path)
    yield _QUOTED_APOSTROPHE.sub("'", path)
    if local := _FILE_URL.match(path):
        from urllib.request import url2pathname

        yield url2pathname(path[local.end() :])


def known_id(turn: Turn, text: str) -> str | None:
    """A judgement that is already here, by id, result number, citation, action number or name."""
    if by_id := _ID.fullmatch(text):
        return by_id[1]
    if text.isdecimal():
        return turn.result(text)
    citation = _citation_in(text)
    cases = {record.id: record.case for record in turn.engine.library.look_up(str(citation or text))}
    if not cases and not citation:
        own = turn.conversations.cases(turn.request.conversation)
        cases = {id: case for id, case in own.items() if _is_called(case, text)}
    if len(cases) > 1:
        choices = [f"{case.name}, {case.date or 'undated'} (id:{id})" for id, case in cases.items()]
        more = "; …" if len(choices) > _MOST_NAMED else ""
        raise CatchwordsError(
            f"“{shortened(text)}” fits {len(cases)} judgements, so name one by its citation or id: "
            f"{'; '.join(choices[:_MOST_NAMED])}{more}."
        )
    return next(iter(cases), None)


def _is_called(case: Case, text: str) -> bool:
    asked = set(words(text))
    return text == case.source or (bool(asked) and asked <= set(words(case.title)))


def _citation_in(text: str) -> Citation | None:
    """A case is often given with its name, or with several citations: the neutral one can be fetched."""
    return min(find_citations(text), key=lambda found: found.kind is not CitationKind.NEUTRAL, default=None)


def _from_file(turn: Turn, path: Path) -> Judgement:
    from catchwords.core.reading.bundles import File

    turn.say("Reading")
    return turn.engine.read(File(path).content(), str(path))


def _opened_before(turn: Turn, name: str) -> Judgement:
    """An upload, or a file that has since been moved."""
    for id, case in turn.conversations.cases(turn.request.conversation).items():
        if case.source == name:
            return turn.judgement(id)
    if turn.guest:
        raise CatchwordsError("Files on the server cannot be named here; upload the file instead.")
    raise CatchwordsError(f"There is no file called {shortened(name, 200)}.")


def _uploaded(turn: Turn) -> Judgement:
    """The first file sent. The others stay with the conversation, to be opened by name."""
    turn.say("Reading")
    first, *others = (turn.engine.read(upload.content, upload.name) for upload in turn.request.uploads)
    for other in others:
        turn.conversations.keep(turn.request.conversation, other)
    return first


def _fetched(turn: Turn, reference: str, joins: bool) -> Judgement:
    from catchwords.core.web.fetching import fetch

    engine = turn.engine
    turn.say("Fetching")
    fetched = fetch(reference, engine.cache, engine.home.settings, public_only=bool(turn.guest))
    if joins and fetched.from_court_site and not engine.library.record(fetched.judgement.id):
        from catchwords.core.intake import Intake

        Intake(engine, turn.guest, lambda *_: turn.say("Reading")).take([fetched.judgement])
    return fetched.judgement
