"""Keeping the library."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from catchwords.commands.fields import case_fields
from catchwords.commands.line import arguments, is_pasted, unquoted
from catchwords.commands.reply import Note, Reply, Section, Table
from catchwords.commands.sources import existing_path, judgement_of, known_id
from catchwords.commands.turn import Turn
from catchwords.commands.wording import counted, pinpoint, shortened
from catchwords.core.citations import find_citations
from catchwords.core.errors import CatchwordsError, Misuse
from catchwords.core.judgement import Judgement
from catchwords.core.library import Record
from catchwords.core.updating import bring_up_to_date
from catchwords.core.web.links import link_in

if TYPE_CHECKING:
    from catchwords.core.intake import Difference
    from catchwords.core.reading.bundles import Document

EMPTY = "The library is empty: fill it with “add” and a folder, a file, a link or a citation."
_MOST_LISTED = 50


def add(turn: Turn) -> Reply:
    from catchwords.core.intake import Intake

    if turn.guest and "cluster" in turn.options:
        raise Misuse("Only the machine's owner may use a cluster.")
    intake = Intake(turn.engine, turn.guest, turn.request.progress)
    found: list[Document | Judgement] = []
    for source in _sources(turn):
        try:
            found += _documents(turn, source)
        except (CatchwordsError, OSError) as error:
            intake.fail(shortened(source, 500), error)
    intake.take(found, turn.options.get("cluster"))

    only = f": {intake.added[0].name}" if len(intake.added) == 1 else ""
    said = [f"Added {counted(len(intake.added), 'judgement')}{only}."]
    said += [f"Skipped {len(intake.skipped):,} already there."] if intake.skipped else []
    said.append(f"The library holds {turn.engine.library.count():,}, shared by everyone who uses it, Slack included.")
    sections: list[Section] = [Note(" ".join(said))]
    if intake.failed:
        sections.append(
            Table(("Not added", "Why"), tuple((failure.source, failure.error) for failure in intake.failed))
        )
    sections += [Note(_differs(one)) for one in intake.differing[:_MOST_LISTED]]
    data = {
        "added": list(map(case_fields, intake.added)),
        "skipped": list(map(case_fields, intake.skipped)),
        "failed": list(map(asdict, intake.failed)),
        "differing": [
            {"source": one.source, "id": one.held.id, "paragraph": one.first_at.paragraph} for one in intake.differing
        ],
    }
    return Reply(tuple(sections), data, status=1 if intake.failed else 0)


def _differs(difference: "Difference") -> str:
    place = f", first at {pinpoint(difference.first_at)}" if difference.first_at.paragraph else ""
    return (
        f"The words of {difference.source} differ from the library's {difference.held.case.name}{place}. "
        f"If it is a correction, “remove id:{difference.held.id}” and add it again."
    )


def _sources(turn: Turn) -> list[str]:
    """Several files, links and citations, or one source that needs no quotes."""
    text = turn.argument
    if existing_path(turn, unquoted(text)):
        return [unquoted(text)]
    words = arguments(text)
    if is_pasted(text) and sum(bool(existing_path(turn, word) or link_in(word)) for word in words) < len(words) / 2:
        return [text]
    sources: list[str] = []
    loose: list[str] = []  # words that are one name, or some citations
    for word in [*words, ""]:
        if word and not (" " in word or existing_path(turn, word) or link_in(word) or Path(word).suffix[1:].isalpha()):
            loose.append(word)
            continue
        sources += list(map(str, find_citations(" ".join(loose)))) or [" ".join(loose)]
        sources.append(word)
        loose = []
    return list(filter(None, sources)) or [""]


def _documents(turn: Turn, source: str) -> "Iterator[Document | Judgement]":
    from catchwords.core.reading.bundles import documents

    if not source and turn.request.uploads:
        for upload in turn.request.uploads:
            yield from documents(upload.content, upload.name)
    elif path := existing_path(turn, source):
        if not (inside := list(documents(path))):
            raise CatchwordsError("There are no files in it.")
        yield from inside
    else:
        yield judgement_of(turn, source, joins=False)


def remove(turn: Turn) -> Reply:
    from catchwords.core.library.sameness import fingerprint

    if not (named := unquoted(turn.argument)):
        raise Misuse("Say which judgement to remove, by its name, citation or number in the last list.")
    library = turn.engine.library
    if existing_path(turn, named) or link_in(named):
        judgement = judgement_of(turn, named, joins=False)
        record = library.twin(fingerprint(judgement))
        turn.engine.cache.forget(judgement.id)
    else:
        id = known_id(turn, named)
        record = library.record(id) if id else None
    if not record:
        raise CatchwordsError(f"“{shortened(named)}” is not in the library.")
    turn.say("Erasing it from the library's file")
    turn.engine.remove(record.id, turn.guest)
    return Reply((Note(f"Removed {record.case.name} from the library."),), {"removed": case_fields(record.case)})


def listing(turn: Turn) -> Reply:
    if turn.argument.lower() == "update":
        return _update(turn)
    words = unquoted(turn.argument)
    records = turn.engine.library.listing(words)
    shown = records[: turn.options.get("count", _MOST_LISTED)]
    if words:
        said = f"{len(records):,} of {counted(turn.engine.library.count(), 'judgement')} match “{shortened(words)}”."
    else:
        said = f"The library holds {counted(len(records), 'judgement')}." if records else EMPTY
    if len(shown) < len(records):
        said += f" These are the last {len(shown)} added: narrow the list with a word, or lengthen it with --count."
    table = [records_table(shown, "Added by", [record.added_by or "owner" for record in shown])] if shown else []
    judgements = [case_fields(record.case) | {"added_by": record.added_by} for record in records]
    return Reply((Note(said), *table), {"count": len(records), "judgements": judgements})


def _update(turn: Turn) -> Reply:
    update = bring_up_to_date(turn.engine, turn.request.progress)
    failed = list(turn.engine.library.records(update.failed).values())
    said = (
        f"Analysed {counted(update.done, 'judgement')} again." if update.done or failed else "Nothing is out of date."
    )
    table = [records_table(failed, "Not updated", [update.failed[record.id] for record in failed])] if failed else []
    data = {
        "updated": update.done,
        "failed": [{"source": record.case.source, "error": update.failed[record.id]} for record in failed],
    }
    return Reply((Note(said), *table), data, status=1 if failed else 0)


def records_table(records: Sequence[Record], column: str, cells: Sequence[str]) -> Table:
    rows = tuple((r.case.name, r.case.court, r.case.date, cell) for r, cell in zip(records, cells, strict=True))
    return Table(("Case", "Court", "Date", column), rows, opens=tuple(record.id for record in records))


def backup(turn: Turn) -> Reply:
    if not turn.argument:
        raise Misuse("Name the file to write, as in “backup library-backup.db”.")
    path = Path(unquoted(turn.argument)).expanduser()
    turn.engine.library.backup(path)
    count = turn.engine.library.count()
    return Reply((Note(f"Copied {counted(count, 'judgement')} to {path}."),), {"file": str(path), "count": count})
