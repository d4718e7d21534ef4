"""Analysing the library again, from its stored text, once the models or the concept tree have changed."""

import threading
from dataclasses import dataclass, field

from catchwords.core.engine import Engine
from catchwords.core.errors import CatchwordsError
from catchwords.core.progress import Progress, silent
from catchwords.core.workers import workers

_MOST_AWAITED = 100  # judgements: about half a minute on two cores
_DOING = "Updating the library for new models"
_CATCHING_UP = threading.Lock()


@dataclass
class Update:
    done: int = 0
    failed: dict[str, str] = field(default_factory=dict)  # why, by id; each keeps its text and its old analysis


def bring_up_to_date(engine: Engine, progress: Progress = silent) -> Update:
    """Each entry is stored as it is finished, so an update that is stopped goes on next time."""
    library, update = engine.library, Update()
    stale = library.stale(engine.version)
    with workers(engine) as pool:
        for some in pool.rounds(stale):
            judgements = {}
            for id in some:
                try:
                    judgements[id] = library.judgement(id)
                except CatchwordsError as error:  # damaged, or removed meanwhile
                    update.failed[id] = str(error)
            progress(_DOING, update.done + len(update.failed), len(stale))
            for id, entry in zip(judgements, pool.run(Engine.entry, list(judgements.values())), strict=True):
                if isinstance(entry, CatchwordsError):
                    update.failed[id] = str(entry)
                else:
                    library.replace(entry, id)
                    update.done += 1
                progress(_DOING, update.done + len(update.failed), len(stale))
    return update


def catch_up(engine: Engine, progress: Progress = silent) -> int:
    """Update the library if the wait is short, and nobody else is at it. Gives the number analysed again."""
    if not 0 < engine.library.count_stale(engine.version) <= _MOST_AWAITED:
        return 0
    key = ("not updated", engine.version)  # else those that fail would delay every search
    if set(engine.library.stale(engine.version)) <= (engine.cache.get(key, set[str]) or set()):
        return 0
    if not _CATCHING_UP.acquire(blocking=False):
        return 0
    try:
        update = bring_up_to_date(engine, progress)
    finally:
        _CATCHING_UP.release()
    engine.cache.put(key, list(update.failed))
    return update.done
