"""What goes into the library, and what comes out."""

import zlib
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from catchwords.core.judgement import Case
from catchwords.core.library.sameness import Fingerprint

T = TypeVar("T")

# Raise it whenever the recommendation model, or the way that a judgement is indexed, changes.
INDEX_VERSION = "1"


@dataclass(frozen=True)
class Record:
    id: str
    case: Case
    added_by: str | None  # None is the machine's owner
    added_at: str  # ISO, UTC


@dataclass(frozen=True)
class Indexed:
    """What recommendation keeps of a judgement. The library stores these and does not look inside."""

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


def pack(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value))


def unpack(packed: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(zlib.decompress(packed), type=kind)
