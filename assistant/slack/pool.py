"""A bounded pool that keeps each conversation in order and lets nobody take all of it."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

# Each busy worker slows the thread that acknowledges, so a burst is let in before more workers are set going.
_LULL_SECONDS = 0.1
_LONGEST_HOLD_SECONDS = 2.0

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Job:
    work: Callable[[], None]
    conversation: str
    shares: Mapping[Hashable, int]  # for each group that it belongs to, how many of the group may run at once


class Pool:
    def __init__(self, workers: int, capacity: int) -> None:
        self._capacity = capacity
        self._waiting: list[Job] = []
        self._running: list[Job] = []
        self._closed = False
        self._burst_began = self._last_arrival = 0.0
        self._changed = threading.Condition()
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(workers)]
        for thread in self._threads:
            thread.start()

    def submit(self, job: Job) -> bool:
        """False if the queue is full."""
        with self._changed:
            if self._closed or len(self._waiting) >= self._capacity:
                return False
            now = time.monotonic()
            if now - self._last_arrival > _LULL_SECONDS:
                self._burst_began = now
            self._last_arrival = now
            self._waiting.append(job)
            self._changed.notify()
            return True

    def finish(self) -> None:
        """Take no more, and return when all that was taken is done."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _serve(self) -> None:
        while job := self._take():
            try:
                job.work()
            except Exception:
                _log.exception("A question went unanswered")
            with self._changed:
                self._running.remove(job)
                self._changed.notify_all()

    def _take(self) -> Job | None:
        with self._changed:
            while (hold := self._hold()) or not (job := self._next()):
                if self._closed and not self._waiting:
                    return None
                self._changed.wait(hold or None)
            self._waiting.remove(job)
            self._running.append(job)
            self._changed.notify()
            return job

    def _hold(self) -> float:
        until = min(self._last_arrival + _LULL_SECONDS, self._burst_began + _LONGEST_HOLD_SECONDS)
        return max(until - time.monotonic(), 0) if self._running and self._waiting else 0

    def _next(self) -> Job | None:
        held = {job.conversation for job in self._running}
        running = Counter(group for job in self._running for group in job.shares)
        for job in self._waiting:
            if job.conversation not in held and all(running[group] < most for group, most in job.shares.items()):
                return job
            held.add(job.conversation)
        return None
