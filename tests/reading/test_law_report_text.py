"""Australian judgements as text taken from a law-report site's pages. The case and everyone in it are invented."""

import re

import pytest
from reading_files import numbered, sentences

from catchwords.core.judgement import Case, Part
from catchwords.core.reading import read_text

CITED = "[2008] FCA 9001 (14 March 2008)"
REASONS = """Introduction
1 The applicant seeks leave under s 24 of the Federal Court of Australia Act .
2 He is out of time ( Lark v Finch [2001] FCA 9002 ; (2001) 999 FCR 1). He lives at Level 3 Quay Street.
The principles that govern an extension of time under the Rules of the Court
3 In Lark v Finch the Full Court said:
'The applicants' delay must be explained. A busy solicitor is no 'special reason'. Merit alone is not enough.'
Ground 1
4 Wren &amp; Co served the demand in June. 14 days later he applied.
5 He called it 'an oversight.' That is no explanation.
Costs
6 Leave is refused with costs. There will be an order for the respondent."""
TRAILER = """I certify that the preceding six (6) numbered paragraphs are a true copy of the Reasons for Judgment \
herein of the Honourable Justice Quill.
Associate:
Dated: 14 March 2008
The Applicant appeared in person.
Counsel for the Respondent: Mr A Finch
AustLII: Copyright Policy | Disclaimers | Privacy Policy | Feedback"""
SCHEDULE = "".join(f"\n{n}. The lot is held by the respondent on the terms set out in the deed." for n in range(1, 41))


def cut_at_full_stops(text):
    return re.split(r"(?<=\.)(?: |(?='))", text)


LAYOUTS = {
    "a paragraph to a line": lambda text: text.replace("\n", " \n \n "),
    "cut at full stops": lambda text: "\n".join(cut_at_full_stops(text)),
    "a sentence to a line": lambda text: "\n".join(cut_at_full_stops(text.replace("\n", " "))),
    "one line": lambda text: " ".join(cut_at_full_stops(text.replace("\n", " "))),
}


def read(body, layout="a sentence to a line", title="Heron v Wren"):
    return read_text(f"{title} {CITED}\n\n{LAYOUTS[layout](body)}")


def unnumbered(text):
    return re.sub(r"(?m)^\d ", "", text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_courts_numbers_and_headings(layout):
    judgement = read(f"{REASONS}\n{TRAILER}", layout)
    assert {number: text[:9] for number, text in numbered(judgement).items()} == dict(
        zip("123456", ["The appli", "He is out", "In Lark v", "Wren & Co", "He called", "Leave is "], strict=True)
    )
    headings = [each.text for each in judgement.paragraphs if each.is_heading]
    assert [text[:14] for text in headings] == ["Introduction", "The principles", "Ground 1", "Costs"]
    assert "He called it 'an oversight.'" in sentences(judgement)


@pytest.mark.parametrize("layout", ["a paragraph to a line", "cut at full stops", "a sentence to a line"])
def test_a_quotation_in_single_marks_runs_past_apostrophes(layout):
    assert [each.text for each in read(REASONS, layout).sentences if each.quoted] == [
        "'The applicants' delay must be explained.",
        "A busy solicitor is no 'special reason'.",
        "Merit alone is not enough.'",
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("reasons", [REASONS, unnumbered(REASONS)], ids=["numbered", "unnumbered"])
def test_the_reasons_end_at_the_certificate(layout, reasons):
    judgement = read(f"{reasons}\n{TRAILER}{SCHEDULE}", layout)
    assert "The applicant seeks leave" in sentences(judgement)[0]
    assert sentences(judgement)[-1] == "There will be an order for the respondent."
    assert judgement.case.judges == ("Justice Quill",)


def test_a_corrigendum_has_a_certificate_of_its_own():
    corrigendum = "I certify that the preceding one (1) numbered paragraph is a true copy of the Corrigendum."
    assert len(numbered(read(f"{corrigendum}\n{REASONS}"))) == 6
    assert "certify" not in read(f"{unnumbered(REASONS)}\n{TRAILER}\nFor June read July.\n{corrigendum}").reasons


def test_the_sites_notices_are_left_out_where_there_is_no_certificate():
    assert read(f"{REASONS}\n{TRAILER.splitlines()[-1]}").paragraphs[-1].part is Part.BACK


@pytest.mark.parametrize(
    "title",
    [
        "Heron v Wren (No 2) (includes Corrigendum dated 3 May 2008)",
        "In the matter of Wren Ltd",
        "Heron, in the matter of Wren Pty Ltd (in liq) (ACN 000 000 000)",
        "Heron on behalf of the people of the upper and lower river and of the islands that lie at its mouth v State "
        "of Queensland and the other persons named in the schedule",
    ],
)
def test_the_first_line_gives_the_particulars(title):
    expected = Case(title, "[2008] FCA 9001", "Federal Court of Australia", "2008-03-14")
    assert read(unnumbered(REASONS), title=title).case == expected


def test_closing_orders_do_not_number_a_short_judgement():
    orders = "\n".join(f"{n}. The respondent is to do what the deed requires, and within a month." for n in "1234")
    reasons = "The parties have agreed on the orders that should be made, and I see no reason to doubt them.\n" * 4
    judgement = read(f"{reasons}The orders of the Court will be these:\n{orders}\n{TRAILER}", "a paragraph to a line")
    assert (numbered(judgement), judgement.paragraphs[1].part) == ({}, Part.REASONS)


def test_a_heading_in_capitals_does_not_make_a_cover_of_what_is_above_it():
    said = "The delegate refused the visa, and the applicant asked for a review.\n"
    assert len(sentences(read(f"{said * 2}DECISION\n{said * 20}", "a paragraph to a line"))) == 22


def test_quoted_numbers_and_a_certificate_that_names_two_judges():
    judgement = read_text(
        """Heron v Wren [2008] FCA 9001 (14 March 2008)
1 The applicant seeks leave.
He is out of time.
Background 2 The demand was served in June.
14 days later he applied.
3 In Lark v Finch the Court said:
4 The duty is imperative.
5 A breach of it is an error.
4 Leave is refused. I certify that the preceding four (4) numbered paragraphs are a true copy of the Reasons for \
Judgment herein of the Honourable Justices Quill and Lark.
Associate: Dated: 14 March 2008 Counsel for the Applicant: Mr A Finch"""
    )
    assert list(numbered(judgement)) == ["1", "2", "3", "4"]
    assert numbered(judgement)["4"] == "Leave is refused."
    assert [each.paragraph for each in judgement.sentences if each.quoted] == ["3", "3"]
    assert (judgement.case.date, judgement.case.judges) == ("2008-03-14", ("Justice Quill", "Justice Lark"))
