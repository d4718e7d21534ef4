"""What is not read: pages served in place of a judgement, and files past the limits."""

from catchwords.core.errors import CatchwordsError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 100 * MEGABYTE
MAX_MARKUP_BYTES = 64 * MEGABYTE  # HTML, XML, or one part of a Word file once unzipped
MAX_TAGS = 3_000_000  # or RTF control words
MAX_CHARACTERS = 10_000_000
MAX_LINES = 200_000
MAX_PAGES = 3_000
MAX_ZIP_FILES = 20_000
MAX_ZIP_BYTES = 2048 * MEGABYTE

KINDS_READ = "save the judgement as PDF, Word, RTF, HTML or plain text"
OTHER_OFFICE_FILE = f"The file is an office document of another kind; {KINDS_READ}."


class NotAJudgement(CatchwordsError):
    """A challenge, "not found" or maintenance page, saved or fetched."""


def check_size(size: int, limit: int, what: str = "The file") -> None:
    if size > limit:
        raise CatchwordsError(f"{what} is larger than the limit of {limit // MEGABYTE:,} MB.")


def check_count(count: int, limit: int, things: str, what: str = "The document") -> None:
    if count > limit:
        raise CatchwordsError(f"{what} has more than the limit of {limit:,} {things}; split it into smaller files.")


def damaged(kind: str) -> CatchwordsError:
    return CatchwordsError(f"The {kind} is damaged or incomplete; download or save it again.")


def locked(kind: str) -> CatchwordsError:
    return CatchwordsError(f"The {kind} is protected by a password; save a copy without one and try that.")
