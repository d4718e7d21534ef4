"""What the timed benchmarks need of the operating system."""

import multiprocessing
import resource
import sys
from collections.abc import Callable


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> int:
    return resource.getrusage(who).ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def run_apart(step: Callable[..., object], *arguments: object) -> None:
    """In a new process, so that it inherits no other step's models or memory."""
    process = multiprocessing.get_context("spawn").Process(target=step, args=arguments)
    process.start()
    process.join()
    if process.exitcode:
        sys.exit(process.exitcode)
