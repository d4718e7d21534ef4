"""A web page, saved or fetched: where on it the judgement is, and what the site says about it."""

import re
from dataclasses import replace

from lxml import etree

from catchwords.core.judgement import Case, Part
from catchwords.core.reading.cues import SITE_FOOTER
from catchwords.core.reading.draft import Draft, Line, fold
from catchwords.core.reading.formats.html_lines import lines_of
from catchwords.core.reading.formats.markup import Element
from catchwords.core.reading.notices import refuse_notice
from catchwords.core.reading.particulars import from_heading, names_a_case
from catchwords.core.reading.refusals import MAX_MARKUP_BYTES, MAX_TAGS, NotAJudgement, check_count, check_size, damaged


def _with_class(name: str) -> str:
    return f"//*[contains(concat(' ', @class, ' '), ' {name} ')]"


# The element that holds the judgement, site by site.
_CONTAINERS = (
    "//*[@id='divJudgement']",  # eLitigation
    "//*[@id='originalDocument']",  # CanLII
    _with_class("documentcontent"),  # CanLII, later pages
    _with_class("the-document"),  # AustLII
    _with_class("judgment_content"),  # Federal Court of Australia
    _with_class("judgment"),  # NSW Caselaw, Find Case Law
    _with_class("judgments"),  # Indian Kanoon
    "//main | //*[@role='main']",
    "//article",
)
_FURNITURE = re.compile(
    r"(?i)(?:^|[ _-])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|cookies?|share|social|toolbar|ribbon|panels"
    r"|page-(?:header|side)|site-(?:header|footer)|disclaimer|lastupdate|skip|advert|ad_doc|divCaseSummary)(?:$|[ _-])"
)
_SITE_LINE = re.compile(
    r"(?i)JISCBAILII_|press summary \(|back to top$|copyright © government|this judgment text has undergone conversion"
    r"|you are here:|(?:chinese|english) translation\b.{0,30}$|\[?(?:home|databases)\]"
)
_SINO_NAVIGATION = re.compile(r"<!--\s*sino noindex\s*-->")
_SINO_TEXT = re.compile(r"<!--\s*(?:sino index|make_database header end)\s*-->")
_SITE_NAME = re.compile(r" \| | [-–] (?=NSW Caselaw|Find Case Law|The National|HKLII|CourtListener)")
_SHORTEST_PAGE = 12  # words


def read_html(text: str) -> Draft:
    check_size(len(text), MAX_MARKUP_BYTES, "The page")
    check_count(text.count("<"), MAX_TAGS, "tags", "The page")
    root = _parsed(_without_sino_navigation(text))
    titles = [fold("".join(title.itertext())) for title in root.iter("title")]
    lines = _judgement_lines(root)
    words = " ".join(line.text for line in lines)
    refuse_notice(titles, words, text)
    if len(words.split()) < _SHORTEST_PAGE and len(words) < 60 and not words.endswith((".", "。")):
        raise NotAJudgement(
            "The page has no judgement in it; open the judgement itself, and save that page or its PDF."
        )
    return Draft(lines, _stated(root, next(filter(None, titles), "")))


def _parsed(text: str) -> Element:
    # The parser ignores whatever follows a closing tag that old pages put too early.
    text = re.sub(r"(?i)</(?:body|html)\s*>", "", text).replace("\x00", "")
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring(text.encode("utf-8", "replace") + b"<p>", parser)
    if root is None:
        raise damaged("page")
    etree.strip_tags(root, "font")  # old pages never close them, so they nest thousands deep
    return root


def _without_sino_navigation(text: str) -> str:
    """AustLII's older pages, and its sister sites', mark their navigation with comments."""
    first, *rest = _SINO_NAVIGATION.split(text)
    kept = [piece[resumed.end() :] for piece in rest if (resumed := _SINO_TEXT.search(piece))]
    return first + "".join(kept)


def _judgement_lines(root: Element) -> list[Line]:
    etree.strip_elements(root, "script", "style", "nav", with_tail=False)
    size = _size(root)
    candidates = (max(found, key=_size) for path in _CONTAINERS if (found := _found(root, path)))
    container = next((each for each in candidates if _size(each) > min(size * 0.15, 2000)), root)
    _remove_furniture(container)
    lines = [line for line in lines_of(container) if not _SITE_LINE.match(line.text)]
    footer = next((index for index, line in enumerate(lines) if re.match(SITE_FOOTER, line.text)), len(lines))
    return _with_terms_joined(lines[:footer])


def _found(root: Element, path: str) -> list[Element]:
    return root.xpath(path)  # type: ignore[no-any-return]


def _size(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())


def _remove_furniture(container: Element) -> None:
    half = _size(container) / 2
    for element in list(filter(_is_furniture, container.iterdescendants())):
        if _size(element) < half:
            element.clear(keep_tail=True)


def _is_furniture(element: Element) -> bool:
    names = f"{element.get('id', '')} {element.get('class', '')}"
    if "judgment" in names and "toolbar" not in names:
        return False
    if element.tag in ("aside", "footer") or names.strip() == "footer" or _FURNITURE.search(names):
        return "footnote" not in names
    if element.tag in ("header", "ul") and len(links := element.findall(".//a")) > 2:
        return sum(map(_size, links)) > _size(element) * 0.8
    return False


def _with_terms_joined(lines: list[Line]) -> list[Line]:
    """A list of terms is read as "Decision date: 3 June 2019", and not as two lines."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1] if joined else None
        if above and above.part is line.part is Part.COVER and above.text.endswith(":") and not line.rows:
            above.text += f"\t{line.text}"
        else:
            joined.append(line)
    return joined


def _stated(root: Element, title: str) -> Case:
    meta = {each.get("name", "").lower(): each.get("content", "") for each in root.iter("meta")}
    headings = _found(
        root, "//*[contains(@class, 'caseTitle') or contains(@class, 'HN-CaseName') or @class='doc_title']"
    )
    written = [" ".join(line.text for line in lines_of(each)) for each in headings[:1]]
    names = [meta.get("dc.title", ""), meta.get("mnc", ""), *written, *_SITE_NAME.split(title)]
    cases = [from_heading(name) for name in names if name]
    named = next((case for case in cases if case.title and (names_a_case(case.title) or case.date)), Case(""))
    if not named.title:
        named = next((case for case in cases if len(case.title) > 8 and (case.citation or case.action_number)), named)
    dated = from_heading(meta.get("dc.date") or meta.get("judgment_dated", ""))
    court = _found(root, "//*[@class='docsource_main' or @class='head']")
    return replace(
        named,
        citation=named.citation or next(filter(None, (case.citation for case in cases)), None),
        date=dated.date or named.date,
        court=next((name for each in court if "Court" in (name := fold(" ".join(each.itertext()))[:80])), None),
    )
