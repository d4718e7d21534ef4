"""Files, folders and .zip files, and what is refused."""

import pickle
import random
import struct
from contextlib import suppress
from pathlib import Path

import pytest
from reading_files import LINES, TEXT, docx, paragraph, pdf, typeset, zipped

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading import read_bytes, read_file, read_text
from catchwords.core.reading.bundles import documents

WORD = docx(map(paragraph, LINES))
SAVED = Path(__file__).parent / "files"


def declaring(size, content):
    """The .zip with its last file said to be of this size."""
    at = content.rindex(b"PK\x01\x02") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


def test_a_folder_is_its_documents_in_order_without_clutter(tmp_path):
    folder = tmp_path / "cases"
    (folder / "sub").mkdir(parents=True)
    for name in ("b.pdf", "sub/c.docx", "~$c.docx", ".DS_Store"):
        (folder / name).write_bytes(WORD)
    (folder / "a.zip").write_bytes(zipped({"x/one.txt": TEXT, "__MACOSX/._one.txt": "junk", "../two.docx": WORD}))
    found = pickle.loads(pickle.dumps(list(documents(folder))))
    names = [each.source.removeprefix(f"{folder}/") for each in found]
    assert names == ["a.zip/../two.docx", "a.zip/x/one.txt", "b.pdf", "sub/c.docx"]
    assert {read_bytes(each.content(), "").id for each in found} == {read_text(TEXT).id}


def test_an_upload_is_one_document_or_a_zip_of_them():
    assert [each.content() for each in documents(WORD, "a.docx")] == [WORD]
    assert [each.source for each in documents(zipped({"one.txt": TEXT}), "a.zip")] == ["a.zip/one.txt"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"one.txt": TEXT})[:-30], "damaged"),
        (declaring(3 << 30, zipped({"one.txt": TEXT})), "limit of 2,048 MB"),
        (declaring(1 << 30, zipped({"one.txt": TEXT})), "limit of 100 MB"),
        (declaring(10, zipped({"one.txt": TEXT})), "damaged"),
    ],
    ids=["cut short", "too large in all", "one file too large", "larger than it says"],
)
def test_a_bad_zip_fails_in_its_turn(content, cause):
    (document,) = documents(content, "a.zip")
    with pytest.raises(CatchwordsError, match=cause):
        document.content()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (random.Random(1).randbytes(4000), "binary"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (WORD[:200], "damaged"),
        (docx([]), "no text"),
        (declaring(1 << 30, WORD), "limit of 64 MB"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), "another kind"),
        (zipped({"one.txt": TEXT}), r"\.zip"),
        (b'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "bb">]><akomaNtoso>&b;</akomaNtoso>', "entities"),
        (b'<?xml version="1.0"?><feed/>', "not a judgement"),
        (b'{"name": "a"}', "not a judgement"),
        (b"<html>" + b"<div>" * 1500 + b"The claim fails.", "nested"),
        (b"a\n" * 200_001, "200,000 lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(CatchwordsError, match=cause):
        read_bytes(content, "")


def test_a_missing_file_a_folder_and_a_huge_file(tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(101 << 20)
    for name, cause in (("none.txt", "no file"), (".", "folder"), ("huge.pdf", "limit of 100 MB")):
        with pytest.raises(CatchwordsError, match=cause):
            read_file(tmp_path / name)


@pytest.mark.parametrize(
    "content",
    [WORD, pdf([typeset(LINES)]), (SAVED / "invented.doc").read_bytes(), (SAVED / "invented.rtf").read_bytes()],
    ids=["docx", "pdf", "doc", "rtf"],
)
def test_a_corrupted_file_is_read_or_refused_but_never_crashes(content):
    chance = random.Random(0)
    for _ in range(40):
        corrupted = bytearray(content)
        for _ in range(len(content) // 500 + 1):
            corrupted[chance.randrange(8, len(content))] = chance.randrange(256)
        with suppress(CatchwordsError):
            assert read_bytes(bytes(corrupted), "").paragraphs
