"""Each kind of file to a `Draft`. The kind is told by content, and its reader is imported only when it is needed."""

import re

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.bundles import ZIP, is_office_file, open_zip
from catchwords.core.reading.draft import Draft
from catchwords.core.reading.encodings import text_of
from catchwords.core.reading.formats.plain import read_plain
from catchwords.core.reading.notices import refuse_notice
from catchwords.core.reading.refusals import MAX_FILE_BYTES, OTHER_OFFICE_FILE, check_size

_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_EARLY_WORD = (b"\xdb\xa5", b"\x9b\xa5", b"\x31\xbe\x00\x00", b"\xfe\x37\x00")
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\x00", b"MM\x00*", b"GIF8")
_PDF = re.compile(rb"%PDF-\d")
_HTML = re.compile(
    r"(?i)<(?:!doctype html|html|head|title|body|div|p|table|form|pre|h[1-6]|br|meta|opinion|script)[\s>/]"
)
_JSON = re.compile(r'(?:\[\s*)?\{\s*["}]|\[\s*\]$')
_WEB_ARCHIVE = re.compile(r"(?im)^content-type: multipart/related")


def draft_of(content: bytes) -> Draft:
    check_size(len(content), MAX_FILE_BYTES)
    try:
        return _from_binary(content) or _from_text(text_of(content))
    except RecursionError as error:
        raise CatchwordsError("The file's markup is nested too deeply to be a judgement.") from error


def _from_binary(content: bytes) -> Draft | None:
    if content.startswith(ZIP):
        return _from_zip(content)
    if _PDF.search(content, 0, 1024):
        from catchwords.core.reading.formats.pdf import read_pdf

        return read_pdf(content)
    if content.startswith(_OLE):
        from catchwords.core.reading.formats.doc import read_doc

        return read_doc(content)
    if content[:64].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{\\rtf"):
        from catchwords.core.reading.formats.rtf import read_rtf

        return read_rtf(content)
    if content.startswith(_EARLY_WORD):
        raise CatchwordsError("The file is from Word 2 or earlier; open it in Word and save it as .docx.")
    if content.startswith(_IMAGES):
        raise CatchwordsError("The file is a picture, with no text layer; run it through OCR (text recognition) first.")
    return None


def _from_zip(content: bytes) -> Draft:
    from catchwords.core.reading.formats.docx import read_docx

    with open_zip(content) as archive:
        if any(name.startswith("word/document") for name in archive.namelist()):
            return read_docx(archive)
        if is_office_file(archive):
            raise CatchwordsError(OTHER_OFFICE_FILE)
    raise CatchwordsError("The file is a .zip; unpack it and name one judgement, or “add” the whole of it.")


def _from_text(text: str) -> Draft:
    text = text.strip()
    opening = text[:4096]
    if not text:
        raise CatchwordsError("The file is empty.")
    if _JSON.match(opening):
        from catchwords.core.reading.formats.replies import read_reply

        return read_reply(text)
    is_markup = opening.startswith("<")
    if is_markup and ("akomaNtoso" in opening or (opening.startswith("<?xml") and not _HTML.search(opening))):
        from catchwords.core.reading.formats.legaldocml import read_legaldocml

        return read_legaldocml(re.sub(r"^<\?xml[^>]*>", "", text).encode())
    is_archive = not is_markup and _WEB_ARCHIVE.search(opening)
    if is_archive or (is_markup and _HTML.search(text, 0, 65_536)) or len(_HTML.findall(opening)) > 5:
        from catchwords.core.reading.formats.html import read_html

        return read_html(_archived_page(text) if is_archive else text)
    refuse_notice([], text)
    return read_plain(text)


def _archived_page(text: str) -> str:
    """A browser's "single file" holds the page and each of its frames, and the judgement is in the longest."""
    from email import message_from_bytes

    parts = message_from_bytes(text.encode()).walk()
    pages = [part.get_payload(decode=True) for part in parts if part.get_content_type() == "text/html"]
    return text_of(max((page for page in pages if isinstance(page, bytes)), key=len, default=b""))
