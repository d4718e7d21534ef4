"""diskcache with pickle taken out: whoever can write the folder must not be able to run code."""

import hashlib
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import diskcache
import msgspec

T = TypeVar("T")
Key = tuple[str | int | None, ...]

_FAULTS = (sqlite3.Error, OSError, diskcache.Timeout, msgspec.DecodeError, ValueError, TypeError)


class _BytesOnly(diskcache.Disk):  # type: ignore[misc]
    """Keeps values in the database itself, and reads nothing else: no pickle, and no file that a row names."""

    def get(self, key: object, raw: bool) -> object:
        return key

    def store(self, value: bytes, read: bool, key: object = None) -> tuple[int, int, None, bytes]:
        return 0, diskcache.core.MODE_RAW, None, value

    def fetch(self, mode: int, filename: str | None, value: object, read: bool) -> object:
        return value if mode == diskcache.core.MODE_RAW else None

    def remove(self, file_path: str) -> None:
        return None


class Cache:
    """Values by key. A cache that is missing, full or corrupt only costs time: no method raises for it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._opened: diskcache.Cache | None = None

    def get(self, key: Key, kind: type[T]) -> T | None:
        stored = self._attempt(lambda store: store.get(_digest(key)))
        with suppress(*_FAULTS):
            return msgspec.json.decode(stored, type=kind)
        return None

    def put(self, key: Key, value: object, owner: str | None = None, seconds: float | None = None) -> None:
        """Store a value that `forget(owner)` will take out again."""
        stored = msgspec.json.encode(value)
        self._attempt(lambda store: store.set(_digest(key), stored, tag=owner, expire=seconds))

    def remember(self, key: Key, kind: type[T], make: Callable[[], T], owner: str | None = None) -> T:
        value = self.get(key, kind)
        if value is None:
            value = make()
            self.put(key, value, owner)
        return value

    def forget(self, owner: str) -> None:
        if self._attempt(lambda store: store.evict(owner, retry=True)):
            # Deleted values linger in the write-ahead log until it is emptied.
            with suppress(*_FAULTS), closing(sqlite3.connect(self._folder / diskcache.core.DBNAME)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _attempt(self, action: Callable[[diskcache.Cache], Any]) -> Any:
        try:
            if self._opened is None:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                with suppress(FileExistsError):  # opening one that exists would drop this process's locks on it
                    (self._folder / diskcache.core.DBNAME).touch(mode=0o600, exist_ok=False)
                self._opened = diskcache.Cache(
                    self._folder, timeout=5, disk=_BytesOnly, tag_index=True, sqlite_secure_delete=1
                )
            return action(self._opened)
        except _FAULTS as fault:
            if type(fault) is sqlite3.DatabaseError:  # corrupt, as against busy or full
                shutil.rmtree(self._folder, ignore_errors=True)
            self._opened = None
            return None


def _digest(key: Key) -> str:
    return hashlib.sha256(msgspec.json.encode(key)).hexdigest()
