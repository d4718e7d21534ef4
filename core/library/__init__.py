"""The library: the judgements that a home keeps, in one SQLite file."""

from catchwords.core.library.entries import Entry, Record
from catchwords.core.library.sameness import Fingerprint
from catchwords.core.library.store import Library

__all__ = ["Entry", "Fingerprint", "Library", "Record"]
