"""Running one step over many judgements through joblib: on every core, or on a Dask cluster."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr
from dataclasses import dataclass
from functools import cache
from typing import TypeVar, cast

from catchwords.core.engine import Engine
from catchwords.core.errors import CatchwordsError, explained
from catchwords.core.home import Home

Item = TypeVar("Item")
Result = TypeVar("Result")

_WORTH_SHARING = 16  # a worker takes about as long to load the models as this many judgements take to analyse
_ROUND_PER_WORKER = 24  # enough that workers seldom wait for each other; few enough that memory stays flat


@dataclass
class Workers:
    engine: Engine
    started: bool  # until they are, a few judgements are quicker done here

    def rounds(self, items: Sequence[Item]) -> Iterator[Sequence[Item]]:
        import joblib

        size = _ROUND_PER_WORKER * int(joblib.effective_n_jobs(-1))
        return (items[start : start + size] for start in range(0, len(items), size))

    def run(self, step: Callable[[Engine, Item], Result], items: Sequence[Item]) -> Iterator[Result | CatchwordsError]:
        """Each item's result, in order, or the error that it met."""
        self.started |= len(items) >= _WORTH_SHARING
        if not self.started:
            return (_attempt(step, self.engine, item) for item in items)
        import joblib

        parallel = joblib.Parallel(n_jobs=-1, batch_size=1, return_as="generator")
        with redirect_stderr(sys.__stderr__):  # a new process needs a real one, which the TUI has replaced
            results = parallel(joblib.delayed(_in_worker)(step, self.engine.home, item) for item in items)
        return cast("Iterator[Result | CatchwordsError]", results)


@contextmanager
def workers(engine: Engine, cluster: str | None = None) -> Iterator[Workers]:
    with ExitStack() as stack:
        if cluster:
            _join(cluster, stack)
        yield Workers(engine, started=bool(cluster))


def _join(cluster: str, stack: ExitStack) -> None:
    import joblib

    try:
        from distributed import Client
    except ImportError as error:
        raise CatchwordsError('A cluster needs Dask: run pip install ".[cluster]" in the Catchwords folder.') from error
    try:
        stack.enter_context(Client(cluster, timeout=10))
    except (OSError, ValueError) as error:
        raise CatchwordsError(f"No Dask scheduler answered at {cluster}.") from error
    stack.enter_context(joblib.parallel_config(backend="dask"))


@cache
def _engine(home: Home) -> Engine:
    engine = Engine(home)
    engine.load_models()  # joblib takes memory gained after a worker's first task for a leak, and replaces the worker
    return engine


def _in_worker(step: Callable[[Engine, Item], Result], home: Home, item: Item) -> Result | CatchwordsError:
    return _attempt(step, _engine(home), item)


def _attempt(step: Callable[[Engine, Item], Result], engine: Engine, item: Item) -> Result | CatchwordsError:
    try:
        return step(engine, item)
    except Exception as error:  # one bad file must not keep the rest out
        return CatchwordsError(explained(error))
