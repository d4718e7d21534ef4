"""What recommendation reads from the library. It knows entries by number."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from catchwords.core.analysis import Filters, Tag
from catchwords.core.judgement import Judgement
from catchwords.core.library import tables
from catchwords.core.library.conditions import condition_for
from catchwords.core.library.database import Database, explained
from catchwords.core.library.entries import Record, index_version, unpack
from catchwords.core.library.sameness import Fingerprint
from catchwords.core.library.tables import AMONG

Bulk = Literal["signatures", "tag_vectors"]


@dataclass(frozen=True)
class Stored:
    record: Record
    judgement: Judgement
    tags: tuple[Tag, ...]


class Index:
    def __init__(self, database: Database) -> None:
        self._database = database

    def numbers(self, filters: Filters) -> list[int]:
        """The entries that pass the filters. Those that another model indexed cannot be compared, and are left out."""
        condition, values = condition_for(filters)
        query = f"SELECT json_group_array(number) FROM entries WHERE index_version = ? AND {condition}"
        return list(msgspec.json.decode(self._database.rows(query, index_version(), *values)[0][0]))

    def after(self, table: Bulk, number: int, limit: int) -> list[tuple[int, bytes]]:
        """The next rows of a table, in order of entry number."""
        query = f"""SELECT number, value FROM {table} CROSS JOIN entries USING (number)
            WHERE number > ? AND index_version = ? ORDER BY number LIMIT ?"""
        return self._database.rows(query, number, index_version(), limit)

    def concordances(self, numbers: Iterable[int]) -> dict[int, bytes]:
        query = f"SELECT number, value FROM concordances WHERE number {AMONG}"
        return dict(self._database.rows(query, json.dumps(list(numbers))))

    def stored(self, number: int) -> Stored | None:
        with self._database.connection() as connection:
            record = tables.select(connection, "number = ?", [number]).get(number)
        rows = self._database.rows("SELECT judgement, tags FROM texts WHERE number = ?", number)
        if record is None or not rows:
            return None
        with explained():
            return Stored(record, unpack(rows[0][0], Judgement), msgspec.json.decode(rows[0][1], type=tuple[Tag, ...]))

    def number(self, id: str) -> int | None:
        rows = self._database.rows("SELECT number FROM entries WHERE id = ?", id)
        return rows[0][0] if rows else None

    def twins(self, fingerprint: Fingerprint) -> dict[int, Record]:
        with self._database.connection() as connection:
            return tables.twins(connection, fingerprint)

    def ranked(self, terms: Iterable[str], among: Sequence[int]) -> list[tuple[int, float]]:
        """Each of these entries that has any of the terms, with its BM25."""
        # Without the plus, FTS5 would run the whole search again for each number.
        query = f"SELECT rowid, -bm25(fulltext) FROM fulltext WHERE fulltext MATCH ? AND +rowid {AMONG}"
        return self._database.rows(query, _joined(terms, "OR"), json.dumps(among))

    def holding(self, terms: Iterable[str], limit: int) -> list[int]:
        """The last entries that have all the terms."""
        query = "SELECT rowid FROM fulltext WHERE fulltext MATCH ? ORDER BY rowid DESC LIMIT ?"
        return [number for (number,) in self._database.rows(query, _joined(terms, "AND"), limit)]


def _joined(terms: Iterable[str], operator: str) -> str:
    """Quoted, because binding a value does not stop FTS5 from reading it as syntax."""
    return f" {operator} ".join('"' + term.replace('"', '""') + '"' for term in terms) or '""'
