"""How an entry is laid into the tables, and taken out again."""

import json
import zlib
from collections.abc import Sequence
from sqlite3 import Connection

import msgspec

from catchwords.core.judgement import Case
from catchwords.core.library.entries import Entry, Record
from catchwords.core.library.names import reference_key, searchable, year_of
from catchwords.core.library.sameness import Fingerprint, same_judgement

# Texts that are nearly the same share most of their smallest hashes, so only these few need an index.
_INDEXED_HASHES = 16
_SHARED_HASHES = 4

AMONG = "IN (SELECT value FROM json_each(?))"


def select(connection: Connection, condition: str, values: Sequence[object] = ()) -> dict[int, Record]:
    """The records that meet a condition, by entry number."""
    query = f"SELECT number, id, particulars, added_by, added_at FROM entries WHERE {condition}"
    return {
        number: Record(key, msgspec.json.decode(particulars, type=Case), added_by, added_at)
        for number, key, particulars, added_by, added_at in connection.execute(query, values).fetchall()
    }


def twins(connection: Connection, sought: Fingerprint) -> dict[int, Record]:
    """The entries that are this same judgement, its very text first."""
    hashes = sought.sketch[:_INDEXED_HASHES]
    alike = f"SELECT number FROM shingles WHERE hash {AMONG} GROUP BY number HAVING count(*) >= ?"
    values = (sought.id, json.dumps(hashes), min(_SHARED_HASHES, len(hashes)), sought.id)
    candidates = select(connection, f"id = ? OR number IN ({alike}) ORDER BY id != ?, number", values)
    query = f"SELECT number, sketch FROM texts WHERE number {AMONG}"
    sketches = dict(connection.execute(query, [json.dumps(list(candidates))]))
    return {
        number: record
        for number, record in candidates.items()
        if number in sketches
        and same_judgement(sought, Fingerprint(record.id, record.case, tuple(msgspec.json.decode(sketches[number]))))
    }


def insert(connection: Connection, entry: Entry, added_by: str | None, added_at: str) -> None:
    case, indexed, sketch = entry.case, entry.indexed, entry.fingerprint.sketch
    particulars = (
        *(entry.id, msgspec.json.encode(case), added_by, added_at, entry.version, indexed.version),
        *(reference and reference_key(reference) for reference in (case.citation, case.action_number)),
        *(searchable(case.title), searchable(case.court, case.citation, case.action_number), case.date, year_of(case)),
    )
    number = connection.execute(f"INSERT INTO entries VALUES (NULL{', ?' * len(particulars)})", particulars).lastrowid
    rows: dict[str, list[tuple[object, ...]]] = {
        "texts": [(msgspec.json.encode(sketch), entry.tags, indexed.terms, entry.judgement)],
        "signatures": [(indexed.signature,)],
        "tag_vectors": [(indexed.tag_vectors,)],
        "concordances": [(indexed.concordance,)],
        "derived": list(entry.derived),
        "cites": [(key,) for key in sorted(set(map(reference_key, entry.cites)))],
        "shingles": [(value,) for value in sketch[:_INDEXED_HASHES]],
    }
    for table, values in rows.items():
        for row in values:
            connection.execute(f"INSERT INTO {table} VALUES (?{', ?' * len(row)})", (number, *row))
    connection.execute("INSERT INTO fulltext (rowid, terms) VALUES (?, ?)", (number, zlib.decompress(indexed.terms)))
    _count_change(connection)


def delete(connection: Connection, number: int) -> None:
    (terms,) = connection.execute("SELECT terms FROM texts WHERE number = ?", [number]).fetchone()
    forget = "INSERT INTO fulltext (fulltext, rowid, terms) VALUES ('delete', ?, ?)"
    connection.execute(forget, (number, zlib.decompress(terms)))
    connection.execute("DELETE FROM entries WHERE number = ?", [number])
    _count_change(connection)


def _count_change(connection: Connection) -> None:
    connection.execute("UPDATE generation SET changes = changes + 1")
