"""Tells the kind of a file by its content, whatever its name."""

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.bundles import open_zip
from catchwords.core.reading.draft import Draft
from catchwords.core.reading.plain import read_plain


def draft_of(content: bytes) -> Draft:
    if not content.strip():
        raise CatchwordsError("The file is empty.")
    if content.startswith(b"PK"):
        from catchwords.core.reading.docx import read_docx

        return read_docx(open_zip(content))
    return read_plain(content.decode("utf-8-sig", "replace"))
