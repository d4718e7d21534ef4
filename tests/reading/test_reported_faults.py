"""Faults that other readers of judgements have had. Names are invented. Those of sentences are in test_sentences."""

import pytest
from reading_files import NUMBERING, automatic, docx, numbered, paragraph, pdf, sentences, typeset

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading import NotAJudgement, read_bytes


def printed(lines):
    return pdf([typeset(lines)])


def copied(lines):
    return "\n".join(lines).encode()


@pytest.mark.parametrize("saved", [printed, copied])
def test_line_numbers_are_neither_words_nor_paragraphs(saved):
    judgement = read_bytes(saved(["7 The ladder was not", "8 secured at its foot."]), "")
    assert (sentences(judgement), numbered(judgement)) == (["The ladder was not secured at its foot."], {})


@pytest.mark.parametrize("first", [True, False])
def test_line_numbers_drawn_apart_from_the_text(first):
    lines = ["1. The ladder that he had been given was not", "secured at its foot.", "2. The claim succeeds."]
    margin = typeset([str(number) for number in range(1, 26)], left=30)
    judgement = read_bytes(pdf([margin + typeset(lines) if first else typeset(lines) + margin]), "")
    assert numbered(judgement) == {"1": f"{lines[0][3:]} {lines[1]}", "2": "The claim succeeds."}


@pytest.mark.parametrize("times", [1, 30])
def test_a_broken_font_map_is_called_unreadable(times):
    with pytest.raises(CatchwordsError, match="unreadable"):
        read_bytes(printed(["7KH FODLP IDLOV"] * times), "")


@pytest.mark.parametrize("saved", [printed, copied])
def test_broken_words_are_mended_and_compounds_kept(saved):
    judgement = read_bytes(saved(["There was contribu-", "tory negligence by a self-", "employed driver."]), "")
    assert sentences(judgement) == ["There was contributory negligence by a self-employed driver."]


@pytest.mark.parametrize(
    "opening",
    [[("3", 72, 83, 6), ("The payslips for that year", 80, 80, 9)], [("3 The payslips for that year", 72, 80, 9)]],
)
def test_a_footnote_stays_out_of_the_sum_and_the_sentence(opening):
    first = [("1. He earned $18,000", 72, 700, 12), ("3", 216, 705, 8), (" a month until the day of the", 221, 700, 12)]
    pages = [[*first, *opening, ("were not disputed.", 72, 69, 9)], typeset(["accident."])]
    judgement = read_bytes(pdf(pages), "")
    assert sentences(judgement) == ["He earned $18,000 a month until the day of the accident."]
    assert judgement.paragraphs[-1].text == "[3] The payslips for that year were not disputed."


@pytest.mark.parametrize("form", [b"%s", b"<html><body><p>%s</p></body></html>"])
def test_undeclared_utf8_is_decoded_once(form):
    assert sentences(read_bytes(form % b"For the rule, see \xc2\xa7 14.", "")) == ["For the rule, see § 14."]


@pytest.mark.parametrize("properties", [automatic(), '<w:pStyle w:val="Reasons"/>'])
def test_automatic_numbers_run_on_into_typed_ones(properties):
    styles = (
        f'<w:style w:styleId="Base"><w:pPr>{automatic()}</w:pPr></w:style>'
        '<w:style w:styleId="Reasons"><w:basedOn w:val="Base"/></w:style>'
    )
    body = [
        paragraph("He sues.", properties),
        paragraph("He wins.", properties),
        paragraph("3. Costs follow the event."),
    ]
    judgement = read_bytes(docx(body, numbering=NUMBERING, styles=styles), "")
    assert numbered(judgement) == {"1": "He sues.", "2": "He wins.", "3": "Costs follow the event."}


def test_a_word_file_needs_no_numbering_part():
    assert numbered(read_bytes(docx([paragraph("1. The appeal fails.")]), "")) == {"1": "The appeal fails."}


def test_a_challenge_is_a_refusal_and_not_a_missing_page():
    with pytest.raises(NotAJudgement, match=r"refused.*save") as refusal:
        read_bytes(b"<html><head><title>Just a moment...</title></head><body></body></html>", "")
    assert "not found" not in str(refusal.value)


@pytest.mark.parametrize("in_columns", [True, False])
def test_margin_letters_go_and_block_c_stays(in_columns):
    letters = list("ABCDEFGHIJKLMNOPQRSTUV")
    above, below = "1. He slipped on the", "wet floor of Block C"
    page = typeset([above, *letters, *letters, below])
    if in_columns:
        page = typeset([above]) + typeset(letters, left=20) + typeset(letters, left=560) + typeset(["", below])
    assert numbered(read_bytes(pdf([page]), "")) == {"1": "He slipped on the wet floor of Block C"}
