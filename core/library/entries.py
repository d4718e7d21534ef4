"""What goes into the library, and what comes out."""

import zlib
from dataclasses import dataclass
from functools import cache
from typing import TypeVar
from zipfile import ZipFile

import msgspec

from catchwords.core.judgement import Case
from catchwords.core.library.sameness import Fingerprint
from catchwords.core.models import MODELS

T = TypeVar("T")

_INDEXING = 1  # raise it whenever the way that a judgement is indexed changes
_INDEXING_MODELS = ("recommendation.npz", "vectors.npz")


@dataclass(frozen=True)
class Record:
    id: str
    case: Case
    added_by: str | None  # None is the machine's owner
    added_at: str  # ISO, UTC


@dataclass(frozen=True)
class Indexed:
    """What recommendation keeps of a judgement. The library stores these and does not look inside."""

    version: str
    signature: bytes  # of fixed size, and held in memory for every judgement
    tag_vectors: bytes
    concordance: bytes
    terms: bytes  # for FTS5: packed, and separated by spaces


@dataclass(frozen=True)
class Entry:
    """A judgement ready to be stored: all the work is done, so that `add` only writes."""

    id: str
    case: Case
    version: str
    fingerprint: Fingerprint
    judgement: bytes  # packed
    tags: bytes  # JSON
    indexed: Indexed
    derived: tuple[tuple[str, bytes], ...]  # JSON, by name
    cites: tuple[str, ...]


@cache
def index_version() -> str:
    """Names the models that index a judgement, by the checksums that their files already hold."""
    checksums = []
    for name in _INDEXING_MODELS:
        with ZipFile(MODELS / name) as model:
            checksums += [array.CRC for array in model.infolist()]
    return f"{_INDEXING}-{zlib.crc32(msgspec.json.encode(checksums)):08x}"


def pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


def unpack(packed: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(packed), type=kind)
