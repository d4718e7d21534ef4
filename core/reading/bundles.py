"""A file, a folder or a .zip as the documents in it. Nothing is read until it is asked for, or unpacked to disk."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.refusals import (
    MAX_FILE_BYTES,
    MAX_ZIP_BYTES,
    MAX_ZIP_FILES,
    check_count,
    check_size,
    damaged,
    locked,
)

ZIP = (b"PK\x03\x04", b"PK\x05\x06")  # how one starts: with a file, or empty
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_CLUTTER = frozenset({"thumbs.db", "desktop.ini", "__macosx"})
_DOCUMENTS = (".pdf", ".docx", ".doc", ".rtf", ".html", ".htm", ".xml", ".txt")


@dataclass(frozen=True)
class File:
    path: Path

    @property
    def source(self) -> str:
        return str(self.path)

    def content(self) -> bytes:
        try:
            if self.path.is_dir():
                raise CatchwordsError(f"{self.path} is a folder; name one file in it, or “add” the whole folder.")
            check_size(self.path.stat().st_size, MAX_FILE_BYTES)
            with self.path.open("rb") as file:
                return file.read(MAX_FILE_BYTES + 1)
        except FileNotFoundError as error:
            raise CatchwordsError(f"There is no file at {self.path}.") from error
        except OSError as error:
            raise CatchwordsError(
                f"{self.path} cannot be read: {(error.strerror or 'unknown cause').lower()}."
            ) from error


@dataclass(frozen=True)
class Member:
    """A file in a .zip, which is on disk or in memory."""

    source: str
    archive: Path | bytes
    name: str

    def content(self) -> bytes:
        with open_zip(self.archive) as archive:
            return unzip(archive, self.name, MAX_FILE_BYTES)


@dataclass(frozen=True)
class Held:
    """A file already in memory."""

    source: str
    data: bytes

    def content(self) -> bytes:
        return self.data


@dataclass(frozen=True)
class Refused:
    """A .zip that cannot be opened. It fails in its turn, so that the rest of its folder is still read."""

    source: str
    reason: str

    def content(self) -> bytes:
        raise CatchwordsError(self.reason)


Document = File | Member | Held | Refused


def documents(path: Path | bytes, source: str = "") -> Iterator[Document]:
    """In order of name. `source` names bytes, which are a .zip or one document."""
    if isinstance(path, bytes):
        yield from _members(path, source) if path.startswith(ZIP) else [Held(source, path)]
    elif path.is_dir():
        for each in sorted(path.rglob("*")):
            if each.is_file() and not _is_clutter(each.relative_to(path).parts):
                yield from documents(each)
    else:
        yield from _members(path, str(path)) if _starts_as_zip(path) else [File(path)]


def open_zip(archive: Path | bytes) -> ZipFile:
    try:
        return ZipFile(BytesIO(archive) if isinstance(archive, bytes) else archive)
    except _ZIP_FAULTS as error:
        raise damaged("Word or .zip file") from error


def unzip(archive: ZipFile, name: str, limit: int) -> bytes:
    entry = archive.getinfo(name)
    if entry.flag_bits & 1:
        raise locked(".zip file")
    check_size(entry.file_size, limit, "Once unzipped, the file")
    try:
        with archive.open(entry) as member:
            return member.read(entry.file_size)  # no more than it declares is ever inflated
    except _ZIP_FAULTS as error:
        raise damaged("Word or .zip file") from error


def is_office_file(archive: ZipFile) -> bool:
    return any(name in ("[Content_Types].xml", "word/document.xml", "mimetype") for name in archive.namelist())


def _starts_as_zip(path: Path) -> bool:
    try:
        if not path.is_file():
            return False  # a pipe can be read only once
        with path.open("rb") as file:
            return file.read(4) in ZIP
    except OSError:
        return False  # reading it will say why


def _members(zipped: Path | bytes, source: str) -> list[Document]:
    try:
        with open_zip(zipped) as archive:
            if is_office_file(archive):
                return [Held(source, zipped) if isinstance(zipped, bytes) else File(zipped)]
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        check_count(len(entries), MAX_ZIP_FILES, "files", "The .zip")
        check_size(sum(entry.file_size for entry in entries), MAX_ZIP_BYTES, "Once unzipped, the .zip")
    except CatchwordsError as error:
        return [Refused(source, str(error))]
    names = sorted({entry.filename for entry in entries if not _is_clutter(PurePosixPath(entry.filename).parts)})
    return [Member(f"{source}/{name}", zipped, name) for name in names]


def _is_clutter(parts: tuple[str, ...]) -> bool:
    """Hidden files, Word's lock files, and the folder of images that a browser saves beside a page."""
    is_hidden = any((part.startswith((".", "~$")) and part != "..") or part.lower() in _CLUTTER for part in parts)
    is_page_asset = len(parts) > 1 and parts[-2].endswith("_files") and not parts[-1].lower().endswith(_DOCUMENTS)
    return is_hidden or is_page_asset
