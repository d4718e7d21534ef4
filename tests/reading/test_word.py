"""Word's three formats. Names are invented."""

from pathlib import Path

import pytest
from reading_files import BACK, COVER, NUMBERING, REASONS, TEXT, automatic, docx, numbered, paragraph, run, word_table

from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Kind
from catchwords.core.reading import read_bytes, read_text

ROWS = (("Head", "Award"), ("Tonic food", "$3,000"))
MARKER = '<w:r><w:footnoteReference w:id="2"/></w:r>'
DOCX = docx(
    [
        *map(paragraph, COVER),
        paragraph(REASONS[0], automatic(), MARKER),
        paragraph("Liability"),
        paragraph(REASONS[1], automatic()),
        paragraph("It knew of the danger.", automatic(1)),
        word_table(ROWS),
        paragraph(REASONS[2], automatic()),
        *map(paragraph, BACK),
    ],
    numbering=NUMBERING,
    footnotes=f'<w:footnote w:id="2">{paragraph("See the bundle.")}</w:footnote>',
)
SAVED = Path(__file__).parent / "files"  # the same document, as LibreOffice saves it


@pytest.mark.parametrize(
    "content",
    [DOCX, (SAVED / "invented.doc").read_bytes(), (SAVED / "invented.rtf").read_bytes()],
    ids=["docx", "doc", "rtf"],
)
def test_numbers_tables_and_footnotes(content):
    judgement = read_bytes(content, "")
    second = f"{REASONS[1]}\n(a) It knew of the danger.\nHead\tAward\nTonic food\t$3,000"
    assert numbered(judgement) == {"1": REASONS[0], "2": second, "3": REASONS[2]}
    assert [block.rows for each in judgement.paragraphs for block in each.blocks if block.rows] == [ROWS]
    assert judgement.case == read_text(TEXT).case
    note = judgement.paragraphs[-1]
    assert (note.text, note.note_on) == ("[1] See the bundle.", REASONS[0][-40:].strip())


def test_a_list_that_restarts_after_the_orders():
    orders = [paragraph("THE COURT ORDERS THAT:"), paragraph("The claim be allowed.", automatic())]
    body = [*orders, paragraph("REASONS FOR JUDGMENT"), *(paragraph(text, automatic(0, 2)) for text in REASONS)]
    assert numbered(read_bytes(docx(body, numbering=NUMBERING), "")) == dict(zip("123", REASONS, strict=True))


def test_an_indented_passage_is_a_quotation():
    passage = paragraph(REASONS[1], '<w:ind w:left="1440"/>')
    body = [paragraph("1. The trial judge's finding was this:"), passage, paragraph("I agree with it.")]
    assert [block.kind for block in read_bytes(docx(body), "").paragraphs[0].blocks] == ["prose", "quotation", "prose"]


def test_only_what_word_would_show_is_read():
    changes = (
        f"<w:del><w:r><w:delText>fails</w:delText></w:r></w:del><w:ins>{run('succeeds')}</w:ins>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t> (draft)</w:t></w:r><w:r><w:instrText>PAGE</w:instrText></w:r>"
        f"<w:hyperlink>{run('.')}</w:hyperlink>"
    )
    assert numbered(read_bytes(docx([paragraph("1. The claim ", after=changes)]), "")) == {"1": "The claim succeeds."}


def test_a_table_that_only_lays_out_numbered_paragraphs():
    body = [word_table([(f"{number}.", text) for number, text in enumerate(REASONS, 1)])]
    assert numbered(read_bytes(docx(body), "")) == dict(zip("123", REASONS, strict=True))


def test_a_document_that_is_only_a_table():
    judgement = read_bytes(docx([word_table(ROWS)]), "")
    assert ([block.kind for block in judgement.paragraphs[0].blocks], judgement.sentences) == ([Kind.TABLE], ())


def test_rtf_as_macos_writes_it():
    content = (
        b"{\\rtf1\\ansi\\ansicpg1252\\cocoartf2709{\\fonttbl\\f0\\fswiss Helvetica;}{\\*\\expandedcolortbl;;}\n"
        b"\\f0 1. The caf\\'e9\\'92s floor was \\uc0\\u28629  wet.\\\n2. The claim {\\b succeeds}.}"
    )
    assert numbered(read_bytes(content, "")) == {"1": "The café’s floor was 濕 wet.", "2": "The claim succeeds."}


def test_a_doc_with_a_password():
    content = bytearray((SAVED / "invented.doc").read_bytes())
    content[content.index(b"\xec\xa5") + 11] |= 1
    with pytest.raises(CatchwordsError, match="password"):
        read_bytes(bytes(content), "")


def test_word_95_is_refused_with_a_way_out():
    content = bytearray((SAVED / "invented.doc").read_bytes())
    version = content.index(b"\xec\xa5") + 2
    content[version : version + 2] = b"\x68\x00"
    with pytest.raises(CatchwordsError, match=r"Word 95.*save it as \.docx"):
        read_bytes(bytes(content), "")
