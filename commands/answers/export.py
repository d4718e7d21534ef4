"""The last reply, as a file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from catchwords.commands.line import unquoted
from catchwords.commands.reply import Attachment, Note, Reply, Section
from catchwords.commands.turn import Turn
from catchwords.core.errors import CatchwordsError, Misuse


def export(turn: Turn) -> Reply:
    name = unquoted(turn.argument.removeprefix("as ").strip())
    write = _writer(Path(name).suffix.lower())
    if turn.guest and any(mark in name for mark in "/\\:"):
        raise Misuse("Give just a file name, such as note.docx, and the file will arrive here.")
    if not (sections := turn.conversations.sections(turn.request.conversation, turn.state.exportable)):
        raise CatchwordsError(
            "There is nothing to export yet: ask for tags, a summary, a brief or similar cases first."
        )
    content = write(sections)
    if turn.guest:
        return Reply((Note(f"Here is {name}."),), {"file": name}, attachment=Attachment(name, content))
    path = Path(name).expanduser()
    _save(content, path, overwrite=turn.options.get("overwrite", False))
    return Reply((Note(f"Saved {path.absolute()}"),), {"file": str(path)})


def _writer(suffix: str) -> Callable[[tuple[Section, ...]], bytes]:
    if suffix == ".docx":
        from catchwords.commands.files.word import as_word

        return as_word
    if suffix == ".md":
        from catchwords.commands.files.markdown import as_markdown

        return as_markdown
    if suffix in (".csv", ".xlsx"):
        from catchwords.commands.files.spreadsheets import as_csv, as_xlsx

        return as_csv if suffix == ".csv" else as_xlsx
    raise Misuse("Name a file that ends in .docx, .md, .csv or .xlsx, as in “export note.docx”.")


def _save(content: bytes, path: Path, overwrite: bool) -> None:
    if path.exists() and not overwrite:
        raise CatchwordsError(f"{path} already exists: choose another name, or add --overwrite.")
    draft = path.with_name(f".{path.name}.part")  # so that a full disk cannot spoil the file being replaced
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise CatchwordsError(f"{path} could not be written: {str(error.strerror).lower()}.") from error
