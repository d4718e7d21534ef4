"""Citations as people type them. The parties' names are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchwords.core.citations import action_number, court_name, find_citations, neutral_citation, report_citation
from catchwords.core.courts import COURTS


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[2019] HKCFI 123", "[2019] HKCFI 123"),
        ("[2020] uksc 5", "[2020] UKSC 5"),
        ("[2023] ewca civ 917", "[2023] EWCA Civ 917"),
        ("[2023] EWCA (Civ) 917", "[2023] EWCA Civ 917"),
        ("[2023] ewhc 9003 (tcc)", "[2023] EWHC 9003 (TCC)"),
        ("[2001] EWHC Admin 12", "[2001] EWHC 12 (Admin)"),
        ("[2022]\u00a0EWHC\u00a090(QB).", "[2022] EWHC 90 (QB)"),
        ("[2019]FCA0496", "[2019] FCA 496"),
        ("2024 sgca 1", "[2024] SGCA 1"),
        ("[2022] SGHC(A) 7", "[2022] SGHC(A) 7"),
        ("[2020] sgca(i) 2", "[2020] SGCA(I) 2"),
        ("(2021) hkldt 4", "[2021] HKLdT 4"),
        ("“[2026] NZSC 4”", "[2026] NZSC 4"),
        ("2023 abca 3", "2023 ABCA 3"),
        ("2019 SCC 65", "2019 SCC 65"),
    ],
)
def test_a_neutral_citation_is_printed_properly(typed, printed):
    assert str(neutral_citation(typed)) == printed


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[1932] AC 562", "[1932] AC 562"),
        ("[1932] A.C. 562", "[1932] AC 562"),
        ("(2005) 8 HKCFAR 1", "(2005) 8 HKCFAR 1"),
        ("[2007] 4 SLR (R) 100", "[2007] 4 SLR(R) 100"),
        ("[1993-1994] 2 SLR(R) 10", "[1993-1994] 2 SLR(R) 10"),
        ("(1992) 175 CLR 1", "(1992) 175 CLR 1"),
        ("[1980] hklr 657", "[1980] HKLR 657"),
        ("[1969] 1 All E.R. 555", "[1969] 1 All ER 555"),
        ("[1990] 2 Lloyd’s Rep. 25", "[1990] 2 Lloyd's Rep 25"),
        ("[1998] PIQR P324", "[1998] PIQR P324"),
        ("(1985) 18 DLR (4th) 321", "(1985) 18 DLR (4th) 321"),
        ("(2017) 10 SCC 1", "(2017) 10 SCC 1"),
        ("[2004] XYZLR 9", "[2004] XYZLR 9"),
        ("(1871) L.R. 6 Q.B. 597", "(1871) LR 6 QB 597"),
        ("[2006] HKLRD (Yrbk) 374", "[2006] HKLRD (Yrbk) 374"),
        ("[2001] HKLRD A3", "[2001] HKLRD A3"),
        ("98 ER 165", "98 ER 165"),
        ("1932 SC (HL) 31", "1932 SC (HL) 31"),
        ("AIR 1950 SC 27", "AIR 1950 SC 27"),
        ("750 F.3d 1339", "750 F.3d 1339"),
        ("347 US 483", "347 U.S. 483"),
        ("12 F. Supp. 2d 345", "12 F. Supp. 2d 345"),
    ],
)
def test_a_law_report_is_printed_properly(typed, printed):
    assert str(report_citation(typed)) == printed
    assert neutral_citation(typed) is None


@pytest.mark.parametrize(
    "typed",
    ["DCPI 306/2015", "dcpi306/2015", "DCPI No. 306 of 2015", "DCPI000306/2015", "DCPI000306A_2015", "DCPI 306 / 15"],
)
def test_an_action_number_has_one_form(typed):
    assert str(action_number(typed)) == "DCPI 306/2015"


def test_citations_are_found_in_order_with_their_places():
    text = "See Chan v Lee [1992] HCA 23; (1992) 175 CLR 1 at 42, and Ho v Ng (HCA 23/1992, unreported), 750 F.3d 1339."
    assert [(c.kind, text[c.start : c.end]) for c in find_citations(text)] == [
        ("neutral", "[1992] HCA 23"),
        ("report", "(1992) 175 CLR 1"),
        ("action", "HCA 23/1992"),
        ("report", "750 F.3d 1339"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "In (2015) he earned 18,000 a month.",
        "The report (2012) at 14 says so.",
        "It cost (2019) HK$ 500 and then (2020) HKD 600.",
        "Between 12 and 14 May, 3 of us 4 times.",
        "He was told in 2019 eat 3 meals.",
        "A table: 12 F 34 M 56",
        "They were sad 3 of 10 days.",
        "Smith (2003) p. 45",
    ],
)
def test_ordinary_words_are_not_citations(text):
    assert find_citations(text) == []


def test_a_citation_among_other_words_is_not_the_whole_text():
    assert neutral_citation("tags [2020] UKSC 5") is None
    assert action_number("DCPI 306/2015 and more") is None


@pytest.mark.parametrize(
    ("typed", "court"),
    [
        ("[2021] HKDC 718", "District Court"),
        ("[2023] EWCA Civ 917", "Court of Appeal (Civil Division)"),
        ("HCPI 1/2020", "Court of First Instance"),
        ("2023 ABCA 3", "Court of Appeal of Alberta"),
        ("2023 FCA 3", "Federal Court of Appeal of Canada"),
        ("[2023] FCA 3", "Federal Court of Australia"),
        ("[1932] AC 562", None),
    ],
)
def test_the_court_is_named(typed, court):
    assert court_name(find_citations(typed)[0]) == court


@given(st.sampled_from(sorted(COURTS)), st.integers(1990, 2030), st.integers(1, 9999))
def test_printing_a_citation_keeps_its_meaning(court, year, number):
    citation = neutral_citation(f"{year} {court.lower()} {number}")
    assert (citation.series, citation.year, citation.number) == (court, year, str(number))
    assert neutral_citation(str(citation)) == citation
