"""Adding, finding and removing judgements."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec

from catchwords.core.analysis import Filters, Tag
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home
from catchwords.core.judgement import Case, Judgement
from catchwords.core.library import tables
from catchwords.core.library.conditions import condition_for, has_words
from catchwords.core.library.database import Database, explained
from catchwords.core.library.entries import Entry, Record, index_version, unpack
from catchwords.core.library.index import Index
from catchwords.core.library.names import name_words, reference_key
from catchwords.core.library.sameness import Fingerprint
from catchwords.core.library.tables import AMONG

T = TypeVar("T")

_NEWEST_DECIDED = "ORDER BY year DESC, date DESC, id"
# Written as ranges, because an index cannot answer "not equal".
_STALE = """index_version < ?1 OR index_version > ?1
    OR (index_version = ?1 AND version < ?2) OR (index_version = ?1 AND version > ?2)"""
_ABSENT = "That judgement is not in the library."


class Library:
    """Safe to use from several threads and processes at once."""

    def __init__(self, home: Home) -> None:
        self._database = Database(home)
        self.index = Index(self._database)

    def add(self, entry: Entry, added_by: str | None = None) -> tuple[Record, bool]:
        """The entry that now stands for this judgement, and whether it is new."""
        return self.add_all([entry], added_by)[0]

    def add_all(self, entries: Iterable[Entry], added_by: str | None = None) -> list[tuple[Record, bool]]:
        """Add several in one transaction."""
        results = []
        with self._database.change() as connection:
            for entry in entries:
                twin = next(iter(tables.twins(connection, entry.fingerprint).values()), None)
                record = twin or Record(entry.id, entry.case, added_by, datetime.now(UTC).isoformat())
                if twin is None:
                    tables.insert(connection, entry, added_by, record.added_at)
                results.append((record, twin is None))
        return results

    def replace(self, entry: Entry, id: str | None = None) -> None:
        """Give a judgement its new analysis. One that was removed meanwhile stays removed."""
        with self._database.change() as connection:
            for number, record in tables.select(connection, "id = ?", [id or entry.id]).items():
                tables.delete(connection, number)
                tables.insert(connection, entry, record.added_by, record.added_at)

    def remove(self, id: str, guest: str | None = None) -> Record:
        with self._database.change() as connection:
            if not (found := tables.select(connection, "id = ?", [id])):
                raise CatchwordsError(_ABSENT)
            number, record = found.popitem()
            if guest is not None and record.added_by != guest:
                raise CatchwordsError("You can remove only the judgements that you added.")
            tables.delete(connection, number)
        self._database.scrub()
        return record

    def twin(self, fingerprint: Fingerprint) -> Record | None:
        """The same judgement, if it is here in any format."""
        return next(iter(self.index.twins(fingerprint).values()), None)

    def record(self, id: str) -> Record | None:
        return self.records([id]).get(id)

    def records(self, ids: Iterable[str]) -> dict[str, Record]:
        return {record.id: record for record in self._select(f"id {AMONG}", json.dumps(list(ids)))}

    def by_reference(self, text: str) -> list[Record]:
        """The judgements that have this citation or action number."""
        return self._select(f"citation = ?1 OR action_number = ?1 {_NEWEST_DECIDED}", reference_key(text))

    def look_up(self, text: str) -> list[Record]:
        """The judgements that an id, a citation, an action number or the parties' names may mean."""
        if not (sought := name_words(text)):
            return []
        return list(self.records([text]).values()) or self.by_reference(text) or self._named(text, sought)

    def citing(self, case: Case) -> list[Record]:
        keys = [reference_key(reference) for reference in (case.citation, case.action_number) if reference]
        cited = f"number IN (SELECT number FROM cites WHERE reference {AMONG}) {_NEWEST_DECIDED}"
        return [record for record in self._select(cited, json.dumps(keys)) if record.case != case]

    def listing(self, filter: str | Filters = "", limit: int | None = None) -> list[Record]:
        """The last added comes first."""
        condition, values = condition_for(filter)
        return self._select(f"{condition} ORDER BY added_at DESC LIMIT ?", *values, -1 if limit is None else limit)

    def count(self, filter: str | Filters = "") -> int:
        condition, values = condition_for(filter)
        return int(self._database.rows(f"SELECT count(*) FROM entries WHERE {condition}", *values)[0][0])

    def judgement(self, id: str) -> Judgement:
        with explained():
            return unpack(self._text("judgement", id), Judgement)

    def tags(self, id: str) -> tuple[Tag, ...]:
        with explained():
            return msgspec.json.decode(self._text("tags", id), type=tuple[Tag, ...])

    def derived(self, name: str, kind: type[T]) -> dict[str, T]:
        """What was stored under this name with each entry, by id. What another version shaped otherwise is left out."""
        query = "SELECT id, value FROM entries JOIN derived USING (number) WHERE name = ?"
        decode, found = msgspec.json.Decoder(kind).decode, {}
        with explained():
            for key, value in self._database.rows(query, name):
                with suppress(msgspec.ValidationError):
                    found[key] = decode(value)
        return found

    def stale(self, version: str) -> list[str]:
        """The ids of the entries that other models or another concept tree analysed."""
        return [
            key for (key,) in self._database.rows(f"SELECT id FROM entries WHERE {_STALE}", index_version(), version)
        ]

    def count_stale(self, version: str) -> int:
        return int(self._database.rows(f"SELECT count(*) FROM entries WHERE {_STALE}", index_version(), version)[0][0])

    def generation(self) -> int:
        """A number that grows whenever any process changes the library."""
        return int(self._database.rows("SELECT changes FROM generation")[0][0])

    def backup(self, path: Path) -> None:
        self._database.backup(path)

    def close(self) -> None:
        self._database.close()

    def _select(self, condition: str, *values: object) -> list[Record]:
        with self._database.connection() as connection:
            return list(tables.select(connection, condition, values).values())

    def _named(self, text: str, sought: list[str]) -> list[Record]:
        """The names may have a citation or a court after them. "A v B" is not "B v A", where both are here."""
        condition, values = has_words("title_words || court_words", text)
        found = self._select(f"instr(title_words, ?) AND {condition} {_NEWEST_DECIDED}", f" {sought[0]} ", *values)
        return [record for record in found if name_words(record.case.title) == sought] or found

    def _text(self, column: str, id: str) -> bytes:
        rows = self._database.rows(f"SELECT {column} FROM entries JOIN texts USING (number) WHERE id = ?", id)
        if not rows:
            raise CatchwordsError(_ABSENT)
        return bytes(rows[0][0])
