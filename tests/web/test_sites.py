"""Each site's way to its judgement. Names are invented, except in the last tests, which replay saved replies."""

import json

import pytest
from fake_web import Answer, redirect
from outside import SHARED, needs_shared

from catchwords.core.errors import CatchwordsError
from catchwords.core.samples import SAMPLES

JUDGEMENT = SAMPLES[0].read_bytes()
HTML = "".join(f"<p>{line}</p>" for line in JUDGEMENT.decode().splitlines())
HKLII = "www.hklii.hk/api/getjudgment?lang={}&abbr=hkdc&year=2023&num=9001"
EMPTY = "www.hklii.hk/api/getjudgment?lang=en&abbr=hkcfi&year=2026&num=3816"
LOOK_UP = "legalref.judiciary.hk/lrs/common/search/jud_search_ncn.jsp?selDatabase=ALL&ncnValue="
BODY = "legalref.judiciary.hk/lrs/common/ju/ju_body.jsp?DIS="
WORD = "legalref.judiciary.hk/doc/judg/word/vetted/other/en/2021/DCPI009001_2021.docx"
CASE_LAW = "caselaw.nationalarchives.gov.uk/uksc/2020/9001"
APPEAL = "supremecourt.uk/cases/uksc-2019-9001"
FEDERAL = "www.judgments.fedcourt.gov.au/judgments/Judgments/fca/single/2019/2019fca9001"
NSW, DECISION = "www.caselaw.nsw.gov.au", "/decision/0123456789abcdef01234567"
LISTENER = "www.courtlistener.com/api/rest/v4"


def page(body):
    return f"<html><body>{body}</body></html>".encode()


def hklii(**fields):
    cases = [{"title": "HO V. NG", "act": "DCPI9001/2021"}]
    stated = {"neutral": "[2023] HKDC 9001", "date": "2023-03-14T00:00:00+08:00", "db": "District Court"}
    return json.dumps(stated | {"cases": cases, "content": "", "doc": None} | fields).encode()


APPEAL_PAGE = page('<p id="neutral-citation-number">[2020] UKSC 9001</p><a id="judgment-pdf" href="/uploads/j.pdf">PDF')
WAYS = {
    "HKLII's API": ("[2023] HKDC 9001", {HKLII.format("en"): hklii(content=HTML)}),
    "HKLII's Word link": ("[2023] HKDC 9001", {HKLII.format("en"): hklii(doc=f"https://{WORD}"), WORD: JUDGEMENT}),
    "HKLII's other language": ("[2023] HKDC 9001", {HKLII.format("en"): b"", HKLII.format("tc"): hklii(content=HTML)}),
    "the Judiciary when HKLII is down": (
        "[2023] HKDC 9001",
        {
            HKLII.format("en"): Answer(status=500),
            f"{LOOK_UP}2023+HKDC+9001": page('<script>window.location.href="ju_frame.jsp?DIS=7&currpage=T";</script>'),
            f"{BODY}7": page(HTML),
        },
    ),
    "the Judiciary's Word link": (
        f"https://{BODY}7",
        {f"{BODY}7": page(f'<a href="//{WORD}">Word</a>'), WORD: JUDGEMENT},
    ),
    "Find Case Law's PDF": (
        "[2020] UKSC 9001",
        {
            f"{CASE_LAW}/data.xml": b'<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0"/>',
            CASE_LAW: page(f'<a href="https://assets.{CASE_LAW}/j.pdf">PDF</a>'),
            f"assets.{CASE_LAW}/j.pdf": JUDGEMENT,
        },
    ),
    "an appeal's citation": (f"https://{APPEAL}", {APPEAL: APPEAL_PAGE, f"{CASE_LAW}/data.xml": JUDGEMENT}),
    "an appeal's PDF": (
        f"https://{APPEAL}",
        {APPEAL: APPEAL_PAGE, f"{CASE_LAW}/data.xml": Answer(status=404), "supremecourt.uk/uploads/j.pdf": JUDGEMENT},
    ),
    "the Federal Court's Word link, from AustLII": (
        "https://www.austlii.edu.au/au/cases/cth/FCA/2019/9001.html",
        {FEDERAL: page(f'<a href="//{FEDERAL}.doc">Original Word Document (9 KB)</a>'), f"{FEDERAL}.doc": JUDGEMENT},
    ),
    "NSW's search and attachment": (
        "[2020] NSWSC 900",
        {
            f"{NSW}/search/advanced?mnc=%5B2020%5D%20NSWSC%20900": page(
                f'<a href="/decision/{"f" * 24}">Li v Wu [2020] NSWSC 9001</a>'
                f'<a href="{DECISION}">Ho v Ng [2020] NSWSC 900'
            ),
            NSW + DECISION: page('<a href="/asset/1.pdf">See Attachment (PDF)</a>'),
            f"{NSW}/asset/1.pdf": JUDGEMENT,
        },
    ),
    "a short link to BAILII, which is not asked": (
        "https://short.example/a",
        {
            "short.example/a": redirect("https://bailii.org/uk/cases/UKSC/2020/9001.html"),
            f"{CASE_LAW}/data.xml": JUDGEMENT,
        },
    ),
}


@pytest.mark.parametrize(("source", "pages"), WAYS.values(), ids=WAYS)
def test_a_site_is_followed_to_its_judgement(web, get, source, pages):
    web.pages = pages
    fetched = get(source, guest=True)
    assert web.asked == list(pages)
    assert "Wan Chai" in fetched.judgement.reasons
    assert fetched.judgement.case.source == source
    assert fetched.from_court_site


@pytest.mark.parametrize("frame", ['<frameset><frame name="mainFrame" src="j.pdf">', '<body><embed src="j.pdf">'])
def test_any_page_that_only_frames_a_document_gives_that_document(web, get, frame):
    web.pages = {"firm.example/a": f"<html>{frame}</html>".encode(), "firm.example/j.pdf": JUDGEMENT}
    assert "Wan Chai" in get("https://firm.example/a").judgement.reasons


@pytest.mark.parametrize(
    ("source", "pages", "words"),
    [
        ("[2023] HKDC 9001", {}, r"\[2023\] HKDC 9001 was not found on HKLII"),
        (f"https://{APPEAL}", {APPEAL: page("Awaiting judgment")}, "pending"),
        (f"https://{APPEAL}", {APPEAL: b"<html><title>Just a moment...</title></html>"}, "refused"),
        ("https://firm.example/a", {"firm.example/a": page('<div id="app">Loading</div>')}, "no judgement"),
        ("https://firm.example/a", {"firm.example/a": b"Please sign in."}, "empty"),
        ("750 F.3d 1339", {}, "courtlistener_token"),
        (
            "[2020] UKSC 9001",
            {f"{CASE_LAW}/data.xml": b"<html><title>Just a moment...</title></html>"},
            "(?i)refused.*file",
        ),
        (
            "[2023] HKDC 9001",
            {HKLII.format("en"): b"<html><title>Just a moment...</title></html>"},
            "(?i)refused.*file",
        ),
        ("[2020] UKSC 9001", {f"{CASE_LAW}/data.xml": b"<html><title>Page Not Found</title></html>"}, "(?i)not found"),
        (
            "[2020] UKSC 9001",
            {f"{CASE_LAW}/data.xml": b"<html><title>Maintenance Notice</title></html>"},
            "maintenance",
        ),
    ],
)
def test_what_is_not_a_judgement_is_named_and_never_cached(web, get, source, pages, words):
    web.pages = pages
    for _ in range(2):
        web.asked.clear()
        with pytest.raises(CatchwordsError, match=words):
            get(source)
        assert set(pages) <= set(web.asked)


def test_courtlistener_gets_the_token_alone_and_a_dissent_is_marked(web, get):
    opinions = [f"https://elsewhere.example/api/rest/v4/opinions/{number}/" for number in (2, 1)]
    cluster = {"case_name": "Ho v. Ng", "date_filed": "2014-05-09", "sub_opinions": opinions}
    cluster["citations"] = [{"volume": 750, "reporter": "F.3d", "page": "9001"}]
    dissent = {"id": 2, "type": "040dissent", "author_str": "Quill", "plain_text": SAMPLES[1].read_text()}
    web.pages = {
        f"{LISTENER}/citation-lookup/": json.dumps([{"status": 200, "clusters": [cluster]}]).encode(),
        f"{LISTENER}/opinions/2/": redirect("https://mirror.example/2"),
        "mirror.example/2": json.dumps(dissent).encode(),
        f"{LISTENER}/opinions/1/": json.dumps({"id": 1, "type": "020lead", "plain_text": JUDGEMENT.decode()}).encode(),
    }
    judgement = get("750 F.3d 9001", token="invented").judgement
    assert web.forms == ["volume=750&reporter=F.3d&page=9001"]
    assert [headers["Authorization"] for headers in web.headers] == ["Token invented"] * 2 + [None, "Token invented"]
    assert (judgement.case.citation, judgement.case.date) == ("750 F.3d 9001", "2014-05-09")
    assert [judgement.paragraphs[at].author for at in (0, -1)] == [None, "Quill (dissenting)"]


@needs_shared
@pytest.mark.parametrize(
    ("source", "files", "title", "citation"),
    [
        (
            "[2026] HKCFI 3816",
            {
                EMPTY: "hklii/getjudgment_empty_content.json",
                WORD.replace("2021/DCPI009001_2021", "2025/HCMP002265_2025"): "hk-judiciary/DCPI000306_2015.docx",
            },
            "LAM HEI KIU",
            "[2026] HKCFI 3816",
        ),
        (
            "[2021] HKCFA 14",
            {
                f"{LOOK_UP}2021+HKCFA+14": "hk-judiciary/citation_lookup_redirect.html",
                f"{BODY}135729": "hk-judiciary/2021_HKCFA_14.html",
            },
            "HSIN CHONG",
            "[2021] HKCFA 14",
        ),
        (
            "https://www.bailii.org/ew/cases/EWHC/QB/2022/90.html",
            {"caselaw.nationalarchives.gov.uk/ewhc/qb/2022/90/data.xml": "find-case-law/2022_EWHC_90_QB.xml"},
            " V ",
            "[2022] EWHC 90 (QB)",
        ),
        (
            "[2025] fca 796",
            {FEDERAL.replace("2019/2019fca9001", "2025/2025fca0796"): "fedcourt/2025FCA0796.docx"},
            " V ",
            "[2025] FCA 796",
        ),
        (
            "[2026] SGHC 85",
            {"www.elitigation.sg/gd/s/2026_SGHC_85": "elitigation/2026_SGHC_85.html"},
            " V ",
            "[2026] SGHC 85",
        ),
        (
            "https://www.courtlistener.com/opinion/2673149/slug/",
            {
                f"{LISTENER}/clusters/2673149/": "courtlistener/cluster_2673149.json",
                f"{LISTENER}/opinions/2673149/": "courtlistener/opinion_2673149.json",
            },
            "ORACLE AMERICA",
            "750 F.3d 1339",
        ),
    ],
)
def test_saved_replies(web, get, source, files, title, citation):
    web.pages = {address: (SHARED / "judgements" / file).read_bytes() for address, file in files.items()}
    fetched = get(source, token="invented")
    assert title in fetched.judgement.case.title.upper()
    assert fetched.judgement.case.citation == citation
    assert len(fetched.judgement.sentences) > 20
    assert fetched.from_court_site
