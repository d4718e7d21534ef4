"""Names are invented."""

import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest
from reading_files import LINES, TEXT, numbered, pdf, typeset

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading import read_bytes, read_text


def paged(size):
    lines = [each for line in LINES for each in [*textwrap.wrap(line.replace("\t", " " * 9), 60), ""]]
    pages = [typeset(lines[start : start + size]) for start in range(0, len(lines), size)]
    for number, page in enumerate(pages, 1):
        page += [("Approved Judgment", 72, 810, 9), (str(number), 290, 30, 10)]
    return pdf(pages)


@pytest.mark.parametrize("size", [13, 25, 26, 31])
def test_a_pdf_reads_as_its_text_wherever_the_pages_break(size):
    judgement, text = read_bytes(paged(size), ""), read_text(TEXT)
    assert (judgement.case, judgement.reasons, numbered(judgement)) == (text.case, text.reasons, numbered(text))


def test_threads_can_read_at_once():
    with ThreadPoolExecutor(4) as pool:
        assert len({each.id for each in pool.map(read_bytes, [paged(25)] * 8, "a" * 8)}) == 1


def test_a_square_metre_is_not_a_footnote():
    page = [("1. The flat measured 40 m", 72, 700, 12), ("2", 252, 704, 8), (" in all.", 257, 700, 12)]
    assert numbered(read_bytes(pdf([page]), "")) == {"1": "The flat measured 40 m2 in all."}


LOCK = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%s>/U<%s>>>/ID[<01><01>]" % (b"ab" * 32, b"cd" * 32)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf([[], []]), "scan"),
        (pdf([typeset(["Scanned by the registry"]), [], [], [], []]), "scan"),
        (pdf([typeset(["1. The claim fails."])], LOCK), "password"),
        (pdf([typeset(["1. The claim fails."])])[:150], "damaged"),
        (pdf([[]] * 3001), "3,000 pages"),
        (pdf([typeset(['!"#$ %&!( )*+"# $%&'] * 9)]), "unreadable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(content, cause):
    with pytest.raises(CatchwordsError, match=cause):
        read_bytes(content, "")
