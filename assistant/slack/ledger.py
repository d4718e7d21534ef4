"""Which questions have been answered, and which reply each thread of a direct message follows. It holds ids alone."""

import logging
import sqlite3
import threading
import time
from typing import Any

from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home

_FILE_NAME = "slack.sqlite"
_KEPT_SECONDS = 30 * 24 * 3600
_SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS notes (key TEXT PRIMARY KEY, value TEXT NOT NULL, at REAL NOT NULL);
    CREATE INDEX IF NOT EXISTS notes_by_age ON notes (at);
"""

_log = logging.getLogger(__name__)


class Ledger:
    def __init__(self, home: Home) -> None:
        self._lock = threading.Lock()
        self._in_hand: set[str] = set()
        try:
            self._database = sqlite3.connect(home.file(_FILE_NAME), check_same_thread=False, isolation_level=None)
            self._database.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise CatchwordsError(f"{_FILE_NAME} cannot be used ({error}); it is safe to delete it.") from error

    def claim(self, question: str) -> bool:
        """True for the first delivery. A claim dies with the process, so that Slack's retry is then answered."""
        with self._lock:
            if question in self._in_hand:
                return False
            self._in_hand.add(question)
        if self._get(f"answered {question}") is None:
            return True
        self._in_hand.discard(question)
        return False

    def settle(self, question: str) -> None:
        self._put(f"answered {question}", "")
        self._in_hand.discard(question)

    def reply_under(self, channel: str, thread: str) -> str | None:
        return self._get(f"thread {channel} {thread}")

    def note_reply(self, channel: str, thread: str, reply: str) -> None:
        self._put(f"thread {channel} {thread}", reply)

    def close(self) -> None:
        self._database.close()

    def _get(self, key: str) -> str | None:
        return next((str(value) for (value,) in self._run("SELECT value FROM notes WHERE key = ?", key)), None)

    def _put(self, key: str, value: str) -> None:
        self._run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", key, value, time.time())
        self._run("DELETE FROM notes WHERE at < ?", time.time() - _KEPT_SECONDS)

    def _run(self, query: str, *values: object) -> list[Any]:
        """A full disk must not stop the bot answering."""
        try:
            with self._lock:
                return self._database.execute(query, values).fetchall()
        except sqlite3.Error:
            _log.exception("%s cannot be used", _FILE_NAME)
            return []
