"""Where a link or citation leads. Nothing here is fetched."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchwords.core.errors import CatchwordsError
from catchwords.core.web.links import link_in
from catchwords.core.web.routes import routes

LINK = "https://court.example/a_(b)?x=1&section=2"
HKLII = "https://www.hklii.hk/api/getjudgment?lang=en&abbr=hkcfi&year=2019&num=123"
JUDICIARY = "https://legalref.judiciary.hk"
CASE_LAW = "https://caselaw.nationalarchives.gov.uk"
FEDERAL = "https://www.judgments.fedcourt.gov.au/judgments/Judgments/fca"
DECISION = "https://www.caselaw.nsw.gov.au/decision/0123456789abcdef01234567"
LISTENER = "https://www.courtlistener.com/api/rest/v4"


@pytest.mark.parametrize(
    "pasted",
    [
        f"{LINK}.",
        f"(see {LINK}),",
        f"<{LINK}>",
        f"“{LINK}”",
        f"[the case]({LINK})",
        f"{LINK}。",
        f"https://apc01.safelinks.protection.outlook.com/?url={quote(LINK + '.', safe='')}&data=05%7C01&reserved=0",
        f"https://www.google.com/url?q={quote(LINK, safe='')}&sa=D",
    ],
)
def test_a_pasted_link_is_unwrapped_and_trimmed(pasted):
    assert link_in(pasted) == LINK


@pytest.mark.parametrize("text", ["notes.com", "/srv/cases.hk/a.pdf", "Ho v Ng and/or Co.", "ftp://a.example/x"])
def test_other_text_holds_no_link(text):
    assert link_in(text) is None


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("[2019] hkcfi 123", HKLII),
        ("https://www.hklii.hk/en/cases/hkcfi/2019/123?hl=ladder#p3", HKLII),
        ("hklii.hk/tc/cases/hkcfi/2019/123", HKLII),
        ("https://v2.hklii.hk/en/cases/hkcfi/2019/123/", HKLII),
        ("http://www.hklii.org/eng/hk/cases/hkcfi/2019/123.html", HKLII),
        ("http://www.hklii.hk/cgi-bin/sinodisp/eng/hk/cases/hkcfi/2019/123.html?query=x", HKLII),
        (HKLII.replace("=en", "=tc"), HKLII),
        ("hklii.hk/en/cases/ukpc/1997/40", "https://www.hklii.hk/api/getother?lang=en&abbr=ukpc&year=1997&num=40"),
        (f"{JUDICIARY}/lrs/common/ju/ju_frame.jsp?DIS=7&currpage=T", f"{JUDICIARY}/lrs/common/ju/ju_body.jsp?DIS=7"),
        (
            f"{JUDICIARY}/lrs/common/search/search_result_detail_frame.jsp?DIS=7&QS=%2B&TP=JU",
            f"{JUDICIARY}/lrs/common/ju/ju_body.jsp?DIS=7",
        ),
        ("[2020] uksc 5", f"{CASE_LAW}/uksc/2020/5/data.xml"),
        ("[2023] EWCA Civ 917", f"{CASE_LAW}/ewca/civ/2023/917/data.xml"),
        ("[2023] ewhc 9003 (tcc)", f"{CASE_LAW}/ewhc/tcc/2023/9003/data.xml"),
        (f"{CASE_LAW}/uksc/2020/5/press-summary/1", f"{CASE_LAW}/uksc/2020/5/data.xml"),
        (f"{CASE_LAW}/tna.abc123xy#para_4", f"{CASE_LAW}/tna.abc123xy/data.xml"),
        ("https://www.supremecourt.uk/cases/uksc-2019-0124.html", "https://supremecourt.uk/cases/uksc-2019-0124"),
        ("[2019] FCA 496", f"{FEDERAL}/single/2019/2019fca0496"),
        (f"{FEDERAL}/full/2024/2024fcafc0056", f"{FEDERAL}/full/2024/2024fcafc0056"),
        (f"{DECISION}/export.pdf", DECISION),
        ("[2024] SGCA 1", "https://www.elitigation.sg/gd/s/2024_SGCA_1"),
        ("[2022] SGHC(A) 7", "https://www.elitigation.sg/gd/s/2022_SGHCA_7"),
        ("https://www.elitigation.sg/gdviewer/s/2024_SGCA_1", "https://www.elitigation.sg/gd/s/2024_SGCA_1"),
        ("https://www.elitigation.sg/gd/gd/2024_SGCA_1/pdf", "https://www.elitigation.sg/gd/s/2024_SGCA_1"),
        ("https://www.courtlistener.com/opinion/12/ho-v-ng/", f"{LISTENER}/clusters/12/"),
        ("750 F.3d 1339", f"{LISTENER}/citation-lookup/?volume=750&reporter=F.3d&page=1339"),
        ("www8.austlii.edu.au/cgi-bin/viewdoc/au/cases/cth/FCA/2019/496.html", f"{FEDERAL}/single/2019/2019fca0496"),
        (
            "http://classic.austlii.edu.au/cgi-bin/sign.cgi/au/cases/cth/FCA/2019/496",
            f"{FEDERAL}/single/2019/2019fca0496",
        ),
        ("https://www.bailii.org/ew/cases/EWHC/QB/2022/90.html", f"{CASE_LAW}/ewhc/qb/2022/90/data.xml"),
        (
            "bailii.org/cgi-bin/format.cgi?doc=/ew/cases/EWCA/Civ/2023/9.html&q=x",
            f"{CASE_LAW}/ewca/civ/2023/9/data.xml",
        ),
        ("www.nzlii.org/nz/cases/NZSC/2026/4.html", "https://www.courtsofnz.govt.nz/assets/cases/2026/2026-NZSC-4.pdf"),
    ],
)
def test_every_spelling_leads_to_one_address(source, address):
    first = routes(source)[0]
    assert first.address == address
    assert first.site


@pytest.mark.parametrize(
    "link", ["https://hklii.hk.example/en/cases/hkcfi/2019/123", "https://nothklii.hk/en/cases/hkcfi/2019/1", CASE_LAW]
)
def test_other_pages_are_not_taken_for_a_courts_judgement(link):
    assert [route.site for route in routes(link)] == [None]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("https://www.canlii.org/en/ab/abca/doc/2023/2023abca3/2023abca3.html", "CanLII bars .* 2023 ABCA 3.* save"),
        ("https://www.canlii.org/en/ca/fca/doc/2019/2019fca496/2019fca496.html", "CanLII bars .* 2019 FCA 496"),
        ("https://canlii.ca/t/abc12", "no citation.* save"),
        ("https://www.austlii.edu.au/au/cases/cth/HCA/1992/23.html", r"AustLII bars .*\[1992\] HCA 23"),
        ("https://www.bailii.org/uk/cases/UKHL/1932/100.html", "BAILII bars"),
        ("[1992] HCA 23", "No court site"),
        ("[2022] EWHC 90", "needs its division"),
        ("[1932] AC 562", "law report"),
        ("DCPI 306/2015", "by its number"),
        ("http://[broken/x", "well-formed"),
    ],
)
def test_what_cannot_be_fetched_says_what_to_do(source, words):
    with pytest.raises(CatchwordsError, match=words):
        routes(source)


@given(st.sampled_from(["http://", "https://hklii.hk/", "https://bailii.org/", f"{JUDICIARY}/?DIS=", ""]), st.text())
def test_any_text_is_routed_or_refused_in_a_sentence(start, rest):
    try:
        assert routes(start + rest)
    except CatchwordsError as error:
        assert str(error).endswith(".")
