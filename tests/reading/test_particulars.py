"""Names are invented."""

import pytest
from reading_files import TEXT

from catchwords.core.judgement import Case
from catchwords.core.reading import read_bytes, read_text


def case_of(*cover):
    return read_text("\n".join([*cover, "1. The claim fails for want of proof."]), "notes/ruling.txt").case


def test_a_hong_kong_cover_sheet():
    assert read_text(TEXT, "a.txt").case == Case(
        "RENÉE MÜLLER v CAFÉ HARBOUR LIMITED",
        "[2023] HKDC 9001",
        "District Court",
        "2023-05-05",
        "a.txt",
        "DCPI 9001/2021",
        ("RENÉE MÜLLER (Plaintiff)", "CAFÉ HARBOUR LIMITED (Defendant)"),
        ("Deputy District Judge Quill",),
    )


def test_what_the_site_says_comes_first():
    case = read_bytes(TEXT.encode(), "link", Case("Müller v Café\x1b[0m", date="2023-05-06")).case
    assert (case.title, case.date, case.citation) == ("Müller v Café", "2023-05-06", "[2023] HKDC 9001")


@pytest.mark.parametrize(
    ("cover", "title"),
    [
        (["Heron v Wren [2020] UKSC 99 (3 June 2020)"], "Heron v Wren"),
        (["Heron (Appellant) v Wren Ltd (Respondent)"], "Heron v Wren Ltd"),
        (["Between", "HERON\tClaimant", "- and -", "(1) WREN (2) FINCH\tDefendants"], "HERON v WREN and another"),
        (["BETWEEN", "HO KA, a minor by his father\tPlaintiff", "and", "LAM\tDefendant"], "HO KA v LAM"),
        (["BETWEEN", "HO\tPlaintiff", "and", "KAM TAI\tDefendant", "COMPANY LIMITED"], "HO v KAM TAI COMPANY LIMITED"),
        (["Between", "Heron", "… Appellant", "And", "Public Prosecutor", "… Respondent"], "Heron v Public Prosecutor"),
        (["BWTWEEN", "HO\tPlaintiff", "and", "LAM\tDefendant", "ASSESSMENT OF DAMAGES"], "HO v LAM"),
        (["BETWEEN", "HO by her son", "and next friend WU\tPlaintiff", "and", "LAM林\tDefendant"], "HO v LAM"),
        (["HKSAR", "v", "Ho Ka-ming"], "HKSAR v Ho Ka-ming"),
        (["IN THE HIGH COURT", "IN THE MATTER OF Heron Holdings Limited"], "Re Heron Holdings Limited"),
        ([], "ruling"),
    ],
)
def test_titles(cover, title):
    assert case_of(*cover).title == title


@pytest.mark.parametrize(
    ("rows", "first", "second"),
    [
        ("LAM\t1st Defendant|（林）|KAM TAI|LIMITED\t2nd Defendant", "LAM （林）", "KAM TAI LIMITED"),
        ("KAM TAI\t1st Defendant|HOLDINGS LIMITED|LAM\t2nd Defendant", "KAM TAI HOLDINGS LIMITED", "LAM"),
        ("LAM trading as\t1st Defendant|KAM TAI|WU\t2nd Defendant", "LAM trading as KAM TAI", "WU"),
        ("LAM\t1st Defendant|KAM TAI BUS|(1973) LIMITED\t2nd Defendant", "LAM", "KAM TAI BUS (1973) LIMITED"),
        ("LAM\t1st Defendant|KAM LTD|(formerly TAI LTD)\t2nd Defendant", "LAM", "KAM LTD (formerly TAI LTD)"),
        ("LAM|KAM TAI|INSURANCE LTD|1st Defendant|2ND DEFENDANT", "LAM", "KAM TAI INSURANCE LTD"),
    ],
)
def test_names_that_run_over_several_rows(rows, first, second):
    parties = case_of("BETWEEN", "HO\tPlaintiff", "and", *rows.split("|"), "Date: 3 June 2020").parties
    assert parties == ("HO (Plaintiff)", f"{first} (1st Defendant)", f"{second} (2nd Defendant)")


@pytest.mark.parametrize("row", ["Coram: Before Master Quill in Court", "Before: Master Quill (Open Court)"])
def test_the_judge_is_named_without_the_words_around(row):
    assert case_of("Heron v Wren", row).judges == ("Master Quill",)


@pytest.mark.parametrize(
    ("cover", "date"),
    [
        (["Date of Judgment: 7 June 2021", "Date of Reasons for Judgment: 18 June 2021"], "2021-06-18"),
        (["Date of Hearing and Decision: 2nd March, 2020"], "2020-03-02"),
        (["JUDGMENT GIVEN ON", "6 March 2025", "Heard on 6 November 2024"], "2025-03-06"),
        (["Argued April 23, 2013—Decided June 13, 2013"], "2013-06-13"),
        (["Date: 03/11/2023"], "2023-11-03"),
        (["判案書日期：2025年8月6日"], "2025-08-06"),
        (["Date of Hearing: 2 March 2020"], None),
        (["Date of Judgment: 31 February 2020"], None),
    ],
)
def test_dates(cover, date):
    assert case_of("Heron v Wren", *cover).date == date


@pytest.mark.parametrize(
    ("cover", "citation"),
    [
        (["[2025] UKSC 99", "On appeal from: [2024] EWCA Civ 9001"], "[2025] UKSC 99"),
        (["On appeal from: [2024] EWCA Civ 9001", "Neutral Citation: [2025] UKSC 99"], "[2025] UKSC 99"),
        (["ON APPEAL FROM THE HIGH COURT", "[2024] EWHC 9001 (Ch)"], None),
    ],
)
def test_the_decision_below_does_not_lend_its_citation(cover, citation):
    assert case_of("Heron v Wren", *cover).citation == citation
