"""One thread at a time for each site, and for each document."""

import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from catchwords.core.errors import CatchwordsError

_locks: "WeakValueDictionary[Hashable, threading.Lock]" = WeakValueDictionary()
_making = threading.Lock()


@contextmanager
def turn(key: Hashable, seconds: float = -1) -> Iterator[None]:
    with _making:
        lock = _locks.setdefault(key, threading.Lock())
    if not lock.acquire(timeout=seconds):
        raise CatchwordsError("Other requests to that site are taking too long, so try again in a minute.")
    try:
        yield
    finally:
        lock.release()
