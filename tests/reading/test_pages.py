"""Web pages, LegalDocML and JSON replies, laid out as each site lays them out. Names are invented."""

import json
import quopri

import pytest
from reading_files import REASONS, numbered

from catchwords.core.reading import NotAJudgement, read_bytes

ONE, TWO, THREE = REASONS
TITLE = "Heron v Wren [2020] FCA 9001 (3 June 2020)"
TYPED = f"<p>1. {ONE}</p><p>2. {TWO}</p><p>3. {THREE}</p>"
NOISE = "Subscribe to our newsletter today."


def page(body, title=TITLE):
    return f"<html><head><title>{title}</title><script>var a = '{NOISE}'</script></head><body>{body}</body></html>"


def read(markup):
    return read_bytes(markup.encode(), "")


LAYOUTS = {
    "general": f"<nav>{NOISE}</nav><main>{TYPED}</main><footer>{NOISE}</footer>",
    "line breaks": f"<div class='sidebar'>{NOISE}</div>1. {ONE}<br><br>2. {TWO}<br><br>3. {THREE}",
    "preformatted": f"<pre>1. {ONE}\n\n2. {TWO}\n\n3. {THREE}</pre>",
    "austlii": f"<div id='page-side'>{NOISE}</div><article class='the-document'><h2>ORDERS</h2><ol><li>The claim be "
    f"allowed.</ol><h2>REASONS FOR JUDGMENT</h2><ol><li value=1>{ONE}</ol>"
    f"<ol><li value=2>{TWO}<li>{THREE}</ol></article>",
    "austlii classic": f"<!--sino noindex-->{NOISE}<!--sino index-->{TYPED}<!--sino noindex-->{NOISE}",
    "bailii": f"<p>JISCBAILII_CASE_TORT</p><ol><li value='1.'>{ONE}</li><li value='2.'>{TWO}</li><li value='3.'>{THREE}"
    f"</li></ol><hr><small><b>BAILII:</b> <a>Copyright Policy</a> | {NOISE}</small>",
    "nzlii": f"<!--sino noindex-->{NOISE}<!--sino index--><p>[1] {ONE}</p><p>[2] {TWO}</p><p>[3] {THREE}</p><hr>"
    f"<small><b>NZLII:</b> <a>Copyright Policy</a> | {NOISE}</small>",
    "canlii": f"<p>{NOISE}</p><div id='originalDocument'><p>[1] {ONE}</p><p>[2] {TWO}</p><p>[3] {THREE}</p></div>",
    "federal court": f"<p>{NOISE}</p><div class='judgment_content'>{TYPED.replace('. ', '&nbsp;&nbsp;', 1)}</div>",
    "nsw": f"<div class='judgment'><ol class='num1' start=1><li>{ONE}</li></ol><ol class='num1' start=2><li>{TWO}</li>"
    f"<li>{THREE}</li></ol><p class='disclaimer'>{NOISE}</p></div>",
    "elitigation": f"<div id='divJudgement'><div class='Judg-1'>1&emsp;{ONE}<sup><button>1</button></sup>"
    f"<div class='modal fade'><div class='modal-body'>Bundle, p 3.</div></div></div><div class='Judg-1'>2&emsp;{TWO}"
    f"</div><div class='Judg-1'>3&emsp;<span>{THREE[:3]}</span><span>{THREE[3:]}</span></div></div><p>{NOISE}</p>",
    "judiciary": f"<form name='search_body'><table><tr><td><p><a class='para'>1.</a> {ONE}<a href='#_ftn1'>[1]</a></p>"
    f"<p><a class='para'>2.</a> {TWO}</p><p><a class='para'>3.</a> {THREE}</p>"
    "<p><a href='#_ftnref1'>[1]</a> Bundle, p 3.</p></td></tr></table></form>",
}


@pytest.mark.parametrize("site", LAYOUTS)
def test_each_layout_gives_the_same_judgement(site):
    judgement = read(page(LAYOUTS[site]))
    assert numbered(judgement) == dict(zip("123", REASONS, strict=True))
    assert (judgement.case.name, judgement.case.date) == ("Heron v Wren [2020] FCA 9001", "2020-06-03")
    assert not any(NOISE in each.text or "JISC" in each.text for each in judgement.paragraphs)


def test_indian_kanoon():
    head = "<h2 class='docsource_main'>Delhi High Court</h2><h2 class='doc_title'>Heron vs Wren on 3 June, 2020</h2>"
    body = f"<p>{NOISE}</p><div class='judgments'><div class='ad_doc'>{NOISE}</div>{head}{TYPED}</div>"
    judgement = read(page(body, ""))
    case = judgement.case
    assert numbered(judgement) == dict(zip("123", REASONS, strict=True))
    assert (case.title, case.court, case.date) == ("Heron vs Wren", "Delhi High Court", "2020-06-03")
    assert not any(NOISE in each.text for each in judgement.paragraphs)


def test_a_list_whose_pieces_libreoffice_gave_one_start():
    pieces = (f"<ol start={min(number, 11)}><li>{TWO}</li></ol><p>{ONE}</p>" for number in range(1, 15))
    assert list(numbered(read(page("".join(pieces))))) == [str(number) for number in range(1, 15)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_page_saved_in_another_encoding_than_it_declares(encoding):
    markup = page(TYPED).replace("<head>", "<head>\r\n<meta charset='iso-8859-1'>")
    assert read_bytes(markup.encode(encoding), "") == read(page(TYPED))


def test_a_page_saved_as_a_single_file():
    head = 'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
    body = quopri.encodestring(page(TYPED).encode()).decode()
    assert read(f"{head}Content-Transfer-Encoding: quoted-printable\n\n{body}\n--b--") == read(page(TYPED))


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        (page("", "Making sure you&#39;re not a bot!"), "refused.*PDF"),
        (page("<p>Please enable JS and disable any ad blocker</p>", "canlii.org"), "refused"),
        (page("<html><head><title>Page Not Found</title></head><p>Sorry.</p></html>", ""), "not found"),
        (page("<p>The page you asked for could not be found.</p>", "Courts"), "not found"),
        (page("<p>We will be back at six.</p>", "Maintenance Notice"), "maintenance"),
        (page("<p>This decision is withheld.</p>", "Decision restricted - NSW Caselaw"), "restricted"),
        (page("<p>Heron v Wren, decided on 3 June 2020.</p><a href='/asset/1'>See Attachment (PDF)</a>"), "PDF"),
        (page("<div id='app'></div><noscript>This site needs JavaScript.</noscript>", "HKLII"), "no judgement"),
    ],
)
def test_a_notice_is_told_from_a_judgement_and_from_other_notices(markup, cause):
    with pytest.raises(NotAJudgement, match=cause):
        read(markup)


def test_a_judgement_may_speak_of_maintenance_and_things_not_found():
    text = "The lift was under maintenance, the file was not found, and the plaintiff had her access denied."
    assert numbered(read(page(f"<p>1. {text}</p>", "Heron v Lift Maintenance Ltd"))) == {"1": text}


def test_legaldocml():
    judgement = read(
        f"""<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0" xmlns:uk="urn:uk"><judgment><meta>
        <FRBRWork><FRBRdate date="2020-06-03"/><FRBRname value="Heron v Wren"/></FRBRWork>
        <proprietary><uk:cite>[2020] UKSC 99</uk:cite></proprietary></meta><header><p>Trinity Term</p></header>
        <judgmentBody><paragraph eId="para_1"><num>1.</num><content><p>{ONE}<authorialNote marker="1"><p>A note.</p>
        </authorialNote></p><block><embeddedStructure><paragraph><num>2.</num><content><p>It is settled.</p></content>
        </paragraph></embeddedStructure></block></content></paragraph>
        <paragraph><num>2.</num><content><p>{TWO}</p></content></paragraph>
        <paragraph eId="para_3"><num>3.</num><content><p>{THREE}</p></content></paragraph>
        </judgmentBody></judgment></akomaNtoso>"""
    )
    assert numbered(judgement) == {"1": f"{ONE}\n2. It is settled.", "2": TWO, "3": THREE}
    assert (judgement.case.name, judgement.case.court) == ("Heron v Wren [2020] UKSC 99", "Supreme Court")


def test_a_numbered_index_does_not_take_the_courts_numbers():
    def paragraphs(texts, marked):
        return "".join(
            f'<paragraph eId="{"para" if marked else "x"}_{n}"><num>{n}.</num><p>{text}</p></paragraph>'
            for n, text in enumerate(texts, 1)
        )

    index = paragraphs(["Introduction paragraph 1", "Analysis paragraphs 2 to 3"], marked=True)
    body = f"<p>INDEX</p>{index}{paragraphs([ONE, TWO, THREE], marked=False)}"
    judgement = read(f"<akomaNtoso><judgment><judgmentBody>{body}</judgmentBody></judgment></akomaNtoso>")
    assert numbered(judgement) == {"1": ONE, "2": TWO, "3": THREE}


def test_hklii_replies():
    reply = {"neutral": "[2020] HKDC 9001", "date": "2020-06-03T00:00:00+08:00", "cases": [{"title": "HO V. LAM"}]}
    case = read(json.dumps(reply | {"content": TYPED})).case
    assert (case.name, case.date) == ("HO v LAM [2020] HKDC 9001", "2020-06-03")
    with pytest.raises(NotAJudgement, match=r"no text.*https://court\.example/a\.docx"):
        read(json.dumps(reply | {"content": "", "doc": "https://court.example/a.docx"}))


def test_courtlistener_cuts_its_text_at_each_citation():
    markup = '<pre class="inline">We follow Heron v. Wren, </pre><span>1 U.S. 2</span><pre class="inline">, here.</pre>'
    assert read(json.dumps({"html_with_citations": markup, "plain_text": ""})).reasons == (
        "We follow Heron v. Wren, 1 U.S. 2, here."
    )
