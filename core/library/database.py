"""The library's SQLite file: its connections, transactions and faults."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home
from catchwords.core.library.schema import MIGRATIONS

FILE_NAME = "library.sqlite"
_PATIENCE = 300  # seconds to wait for another writer, which may be rewriting a large file

_DAMAGED = f"The library is damaged; put a backup in the place of {FILE_NAME}, or move that file away to start afresh."
_UNSCRUBBED = "It was removed, but fragments may stay in the file until the next “remove” can rewrite it: {}."
_SENTENCES = {
    sqlite3.SQLITE_FULL: "The disk is full, so the library was left as it was.",
    sqlite3.SQLITE_IOERR: "The disk is full or failing, so the library was left as it was.",
    sqlite3.SQLITE_BUSY: "Another program is keeping the library busy; try again in a moment.",
    sqlite3.SQLITE_READONLY: "The library is read-only, so it cannot be changed.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


@contextmanager
def explained() -> Iterator[None]:
    """Turn a fault of the disk or the file into one sentence."""
    try:
        yield
    except sqlite3.Error as error:
        raise CatchwordsError(_SENTENCES.get(_code(error), f"The library cannot be used: {error}.")) from error
    except (zlib.error, msgspec.DecodeError) as error:
        raise CatchwordsError(_DAMAGED) from error
    except OSError as error:
        raise CatchwordsError(f"The library cannot be used: {error.strerror}.") from error


class Database:
    """Lends each transaction a connection of its own, so that no thread's reading waits for another's writing."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._idle: list[sqlite3.Connection] = []

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.connection() as connection:
            return connection.execute(query, values).fetchall()

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        with explained():
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = _connect(self._home.file(FILE_NAME))
            try:
                yield connection
            finally:
                self._idle.append(connection)

    @contextmanager
    def change(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when it ends."""
        with self.connection() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            _format(connection)  # a newer program may have migrated it since it was opened
            yield connection

    def scrub(self) -> None:
        """Deleted rows are already overwritten, but the log has their pages, and a row that once moved left a copy."""
        with self.connection() as connection:
            try:
                connection.executescript("INSERT INTO fulltext (fulltext) VALUES ('optimize'); VACUUM")
            except sqlite3.OperationalError as error:
                raise CatchwordsError(_UNSCRUBBED.format(error)) from error
            finally:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def backup(self, path: Path) -> None:
        """The copy is made under another name, so that a file of this name is always whole."""
        if path.exists():
            raise CatchwordsError(f"{path.name} already exists; give the backup a new name.")
        partial = path.with_name(f"{path.name}.partial")
        with self.connection() as connection:
            try:
                partial.touch(mode=0o600, exist_ok=False)
            except OSError as error:
                raise CatchwordsError(f"{partial.name} cannot be written: {error.strerror}.") from error
            try:
                with closing(sqlite3.connect(partial)) as copy:
                    connection.backup(copy)
                    if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                        raise CatchwordsError(_DAMAGED)
                partial.rename(path)
            finally:
                partial.unlink(missing_ok=True)

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
    try:
        is_current = _format(connection) == len(MIGRATIONS)
        connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON")
        _write_ahead(connection)
        if not is_current:
            _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _format(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise CatchwordsError("The library is from a newer Catchwords, and was left untouched; upgrade to use it.")
    return found


def _write_ahead(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this needs, when two programs start a new library at once."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[_format(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
