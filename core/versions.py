"""Digests of whatever shapes an answer, so that an old answer is never taken for a new one."""

import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from catchwords.core.models import MODELS

# Raise this when a change to the code alone should re-analyse every library.
_ANALYSIS_REVISION = 2


@cache
def code_version() -> str:
    return _checksum(Path(__file__).parent.rglob("*.py"))


@cache
def models_version() -> str:
    models = (path for path in MODELS.iterdir() if path.suffix in (".npz", ".npy", ".json"))
    return f"{_ANALYSIS_REVISION}-{_checksum(models)}"


def _checksum(files: Iterable[Path]) -> str:
    checksum = 0
    for path in sorted(files):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{checksum:08x}"
