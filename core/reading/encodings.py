"""Bytes to text."""

from charset_normalizer import from_bytes

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.refusals import KINDS_READ

# What Notepad, Word, macOS and the courts' sites write. Left to choose among every code page, the detector reads
# English with one accent as Baltic or Vietnamese.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman", "big5hkscs", "gb18030"]


def text_of(content: bytes) -> str:
    best = from_bytes(content, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None:
        raise CatchwordsError(f"The file is binary, or text in an unknown encoding; {KINDS_READ}.")
    return str(best)
