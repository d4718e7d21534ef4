"""Text as people save and paste it. Names are invented."""

import textwrap
import unicodedata

import pytest
from reading_files import LINES, REASONS, TEXT, numbered, sentences

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading import read_bytes, read_text
from catchwords.core.reading.language import require_english

CLEAN = read_text(TEXT)
LETTERS = list("ABCDEFGHIJKLMNOPQRSTUV")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    assert read_bytes(TEXT.replace("\n", line_end).encode(encoding), "") == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace(" ", "\xa0"),
        TEXT.replace(" ", "  ").replace("\n", " \n\n\n"),
        TEXT.replace("fl", "ﬂ").replace("mopped", "mop\xadped"),
        TEXT.replace("wet", "\x1b[31mwet\x1b[0m\x07").replace("tray", "\x1b]0;title\x07tray\u202e") + "\x1a",
    ],
)
def test_spacing_accents_and_control_characters(text):
    assert read_bytes(text.encode(), "") == CLEAN


@pytest.mark.parametrize("text", ["The plaintiff’s claim fails.", "Café law: the waiter’s lien fails.", "See § 14."])
def test_a_short_paragraph_saved_by_windows(text):
    text = f"The action was tried over two days, and both sides were represented by counsel throughout. {text}"
    assert read_bytes(f"1. {text}".encode("cp1252"), "").reasons == text


def test_bracketed_numbers_around_a_quotation_that_has_its_own():
    lines = [
        "[1] He fell.",
        "[2] In Lark v Finch the Court said:",
        "[3] A duty is owed.",
        "[3] I agree.",
        "[4] He wins.",
    ]
    assert numbered(read_text("\n".join(lines)))["3"] == "I agree."


def test_a_few_line_numbers_drawn_after_the_text():
    assert numbered(read_text("1. He fell.\n2. The claim fails.\n1\n2\n3\n4")) == {
        "1": "He fell.",
        "2": "The claim fails.",
    }


@pytest.mark.parametrize("width", [50, 72, 100])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_wrapped_text(width, between):
    judgement = read_text(between.join(textwrap.fill(line, width) for line in LINES))
    assert (judgement.case, judgement.reasons) == (CLEAN.case, CLEAN.reasons)


def test_text_that_lost_its_line_breaks():
    judgement = read_text(" ".join(LINES))
    assert list(numbered(judgement).values())[:2] == REASONS[:2]
    assert (judgement.case.title, judgement.case.date) == (CLEAN.case.title, CLEAN.case.date)


@pytest.mark.parametrize("margin", [LETTERS * 2, [f"{each} {each}" for each in LETTERS], [" ".join(LETTERS * 2)]])
def test_margin_letters_copied_from_a_pdf(margin):
    text = "\n".join(["1. He slipped on the", "- 2 -", *margin, "wet floor of Block C", "and fell."])
    assert numbered(read_text(text)) == {"1": "He slipped on the wet floor of Block C and fell."}


def test_margin_letters_that_share_their_lines_with_the_text():
    lines = textwrap.wrap(" ".join(REASONS), 40)
    text = "\n".join(f"{letter}   {line}   {letter}" for letter, line in zip(LETTERS, lines, strict=False))
    assert read_text(text).reasons.split() == " ".join(REASONS).split()


def test_running_headers_between_form_feeds():
    halves = [f"{half}\n" for text in REASONS[:2] for half in textwrap.wrap(text, 90)]
    pages = [f"Heron v Wren, transcript page {page}\n\n{half}" for page, half in enumerate(halves, 1)]
    assert read_text("\f".join(pages)).reasons.split() == " ".join(REASONS[:2]).split()


def test_bracketed_note_markers_leave_the_sentence():
    judgement = read_text("1 He earned $900. [note: 1] It was his all.\n2 The claim fails.\n[note: 1] Payslip, p 3.")
    assert sentences(judgement) == ["He earned $900.", "It was his all.", "The claim fails."]


def test_only_english_is_analysed():
    require_english(read_text(TEXT + "\n4. He wrote: “地板很濕，沒有警告牌。”"))
    chinese = read_bytes("1. 原告人在濕滑的地板上跌倒，本席裁定被告人疏忽。\n2. 本席判原告人勝訴。".encode("big5"), "")
    assert list(numbered(chinese)) == ["1", "2"]
    with pytest.raises(CatchwordsError, match="Chinese"):
        require_english(chinese)
    with pytest.raises(CatchwordsError, match="not in English"):
        require_english(read_text("La demanderesse est tombée sur le sol mouillé du café. " * 9))
