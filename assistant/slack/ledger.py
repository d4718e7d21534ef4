"""Which questions have been answered, and which reply each thread of a direct message follows. It holds ids alone."""

import logging
import sqlite3
import threading
import time
from collections import OrderedDict
from typing import Any

from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home

_FILE_NAME = "slack.sqlite"
_KEPT_SECONDS = 30 * 24 * 3600
_MOST_CLAIMS = 50_000
_SCHEMA = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS answered (question TEXT, at REAL);
    CREATE TABLE IF NOT EXISTS threads (channel TEXT, thread TEXT, reply TEXT, at REAL, PRIMARY KEY (channel, thread));
"""

_log = logging.getLogger(__name__)


class Ledger:
    def __init__(self, home: Home) -> None:
        self._claiming, self._writing = threading.Lock(), threading.Lock()
        try:
            self._database = sqlite3.connect(home.file(_FILE_NAME), check_same_thread=False, isolation_level=None)
            self._database.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise CatchwordsError(f"{_FILE_NAME} cannot be used ({error}); it is safe to delete it.") from error
        for table in ("answered", "threads"):
            self._run(f"DELETE FROM {table} WHERE at < ?", time.time() - _KEPT_SECONDS)
        latest = self._run("SELECT question FROM answered ORDER BY rowid DESC LIMIT ?", _MOST_CLAIMS)
        self._claimed = OrderedDict.fromkeys(question for (question,) in reversed(latest))

    def claim(self, question: str) -> bool:
        """True for the first delivery. It waits for no disk, and only `settle` makes it outlive the process."""
        with self._claiming:
            if question in self._claimed:
                return False
            self._claimed[question] = None
            if len(self._claimed) > _MOST_CLAIMS:
                self._claimed.popitem(last=False)
            return True

    def settle(self, question: str) -> None:
        self._run("INSERT INTO answered VALUES (?, ?)", question, time.time())

    def reply_under(self, channel: str, thread: str) -> str | None:
        query = "SELECT reply FROM threads WHERE channel = ? AND thread = ? AND at > ?"
        rows = self._run(query, channel, thread, time.time() - _KEPT_SECONDS)
        return str(rows[0][0]) if rows else None

    def note_reply(self, channel: str, thread: str, reply: str) -> None:
        self._run("INSERT OR REPLACE INTO threads VALUES (?, ?, ?, ?)", channel, thread, reply, time.time())

    def forget_replies(self, channel: str) -> None:
        self._run("DELETE FROM threads WHERE channel = ?", channel)

    def close(self) -> None:
        self._database.close()

    def _run(self, query: str, *values: object) -> list[Any]:
        """A full disk must not stop the bot answering."""
        try:
            with self._writing:
                return self._database.execute(query, values).fetchall()
        except sqlite3.Error:
            _log.exception("%s cannot be used", _FILE_NAME)
            return []
