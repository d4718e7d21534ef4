"""What each conversation has open and was last shown. It is user data, so it is in SQLite and not in the cache."""

import secrets
import sqlite3
import threading
import time
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import get_args

import msgspec

from catchwords.commands.reply import Section
from catchwords.core.analysis import Tag
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home
from catchwords.core.judgement import Case, Judgement

LIFETIME = 30 * 24 * 3600
_AT_HAND = 8
_FORMAT = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS replies (id TEXT UNIQUE, conversation TEXT, used REAL, state BLOB, sections BLOB);
    CREATE INDEX IF NOT EXISTS replies_by_conversation ON replies (conversation);
    CREATE INDEX IF NOT EXISTS replies_by_age ON replies (used);
    CREATE TABLE IF NOT EXISTS judgements (
        conversation TEXT, id TEXT, used REAL, particulars BLOB, judgement BLOB, PRIMARY KEY (conversation, id)
    );
    CREATE INDEX IF NOT EXISTS judgements_by_age ON judgements (used);
    PRAGMA user_version = {_FORMAT};
    COMMIT;
"""
_SECTIONS = {kind.__name__: kind for kind in get_args(Section)}


class Expired(CatchwordsError):
    """A request was to follow a reply that is no longer kept."""


@dataclass(frozen=True)
class State:
    """Where a conversation stands after a reply. Judgements are named by their ids."""

    open: str | None = None
    tags: tuple[Tag, ...] = ()
    tagged: str | None = None  # whose tags those are
    results: tuple[str, ...] = ()
    exportable: str | None = None  # the reply that `export` would write


class Conversations:
    """Every query names its conversation, so that none can reach what another uploaded."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._at_hand: deque[Judgement] = deque(maxlen=_AT_HAND)

    def state(self, conversation: str, after: str | None = None) -> State:
        with self._database() as database:
            row = database.execute(
                "SELECT state FROM replies WHERE conversation = ? AND id = coalesce(?, id) ORDER BY rowid DESC",
                (conversation, after),
            ).fetchone()
        if after and not row:
            raise Expired("That reply has expired or been forgotten; send the judgement again.")
        return msgspec.json.decode(row[0], type=State) if row else State()

    def record(self, conversation: str, state: State, sections: tuple[Section, ...] | None) -> str:
        """Note a reply, and give it an id. Its sections are kept if it is worth exporting."""
        id = secrets.token_hex(8)
        state = state if sections is None else replace(state, exportable=id)
        kept = _packed([(type(section).__name__, section) for section in sections or ()])
        with self._database() as database:
            database.execute(
                "INSERT INTO replies VALUES (?, ?, ?, ?, ?)",
                (id, conversation, time.time(), msgspec.json.encode(state), kept),
            )
        return id

    def sections(self, conversation: str, reply: str | None) -> tuple[Section, ...]:
        with self._database() as database:
            query = "SELECT sections FROM replies WHERE conversation = ? AND id = ?"
            row = database.execute(query, (conversation, reply)).fetchone()
        kept = msgspec.json.decode(zlib.decompress(row[0]), type=list[tuple[str, msgspec.Raw]]) if row else []
        return tuple(msgspec.json.decode(section, type=_SECTIONS[kind]) for kind, section in kept)

    def keep(self, conversation: str, judgement: Judgement) -> None:
        values = (time.time(), msgspec.json.encode(judgement.case), conversation, judgement.id)
        with self._database() as database:
            update = "UPDATE judgements SET used = ?, particulars = ? WHERE conversation = ? AND id = ?"
            if not database.execute(update, values).rowcount:
                database.execute(
                    "INSERT INTO judgements (used, particulars, conversation, id, judgement) VALUES (?, ?, ?, ?, ?)",
                    (*values, _packed(judgement)),
                )

    def hold(self, judgement: Judgement) -> None:
        """Keep it in memory too, since unpacking a long one is most of the time of a cached answer."""
        if not self.at_hand(judgement.id, judgement.case):
            self._at_hand.append(judgement)

    def at_hand(self, id: str, case: Case) -> Judgement | None:
        return next((held for held in self._at_hand.copy() if (held.id, held.case) == (id, case)), None)

    def judgement(self, conversation: str, id: str) -> Judgement | None:
        query = "SELECT {} FROM judgements WHERE conversation = ? AND id = ?"
        with self._database() as database:
            if not (row := database.execute(query.format("particulars"), (conversation, id)).fetchone()):
                return None
            case = msgspec.json.decode(row[0], type=Case)
            if held := self.at_hand(id, case):
                return held
            row = database.execute(query.format("judgement"), (conversation, id)).fetchone()
        return row and replace(msgspec.json.decode(zlib.decompress(row[0]), type=Judgement), case=case)

    def cases(self, conversation: str) -> dict[str, Case]:
        """The conversation's own judgements by id, the last used first."""
        with self._database() as database:
            query = "SELECT id, particulars FROM judgements WHERE conversation = ? ORDER BY used DESC"
            rows = database.execute(query, (conversation,)).fetchall()
        return {id: msgspec.json.decode(case, type=Case) for id, case in rows}

    def forget(self, conversation: str) -> set[str]:
        return self._delete("conversation = ?", conversation)

    def expire(self) -> set[str]:
        return self._delete("used < ?", time.time() - LIFETIME)

    def _delete(self, condition: str, value: str | float) -> set[str]:
        """Gives the ids of the judgements that went."""
        with self._database() as database:
            ids = {id for (id,) in database.execute(f"SELECT id FROM judgements WHERE {condition}", (value,))}
            database.execute(f"DELETE FROM judgements WHERE {condition}", (value,))
            if database.execute(f"DELETE FROM replies WHERE {condition}", (value,)).rowcount or ids:
                self._at_hand.clear()
                database.commit()
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # else the text lingers in the log
        return ids

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                self._connection = self._connection or self._connect()
                with self._connection:
                    yield self._connection
        except sqlite3.Error as error:
            raise CatchwordsError(f"The conversation could not be kept in conversations.sqlite: {error}.") from error

    def _connect(self) -> sqlite3.Connection:
        path = self._home.file("conversations.sqlite")
        connection = sqlite3.connect(path, timeout=30, check_same_thread=False, isolation_level="IMMEDIATE")
        (found,) = connection.execute("PRAGMA user_version").fetchone()
        if found > _FORMAT:
            connection.close()
            raise CatchwordsError("These conversations were saved by a newer Catchwords; upgrade to open them.")
        if not found:
            connection.executescript(_SCHEMA)
        with suppress(sqlite3.OperationalError):  # SQLite will not wait for another process that is doing the same
            connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
        return connection


def _packed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), level=1)
