"""Bytes to text."""

import re

import chardet

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.refusals import KINDS_READ

# What Notepad, Word, macOS and the courts' sites write. Left to choose among every code page, a detector may read
# English with one accent as Baltic or Vietnamese.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman", "big5hkscs", "gb18030",
)  # fmt: skip
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1a\ufffd]")
_SAMPLE = 10_000


def text_of(content: bytes) -> str:
    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=len(content) + 1, compat_names=False)
    text = content.decode(found["encoding"] or "utf-8", "replace")
    if len(_NOT_TEXT.findall(text, 0, _SAMPLE)) * 10 > len(text[:_SAMPLE]):
        raise CatchwordsError(f"The file is binary, not a document; {KINDS_READ}.")
    return text
