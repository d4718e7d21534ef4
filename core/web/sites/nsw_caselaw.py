"""NSW Caselaw files a decision under an id of its own, so a citation needs its search."""

import re
from urllib.parse import parse_qs, quote, urlsplit

from catchwords.core.citations import Citation, find_citations
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.web.page import NotFound, Page
from catchwords.core.web.site import Site, Visitor, read_or_follow

_ROOT = "https://www.caselaw.nsw.gov.au"
_SEARCH = f"{_ROOT}/search/advanced?mnc="
_DECISION = re.compile(r"/decision/[0-9a-f]{24}")
_ATTACHMENT = "//a[contains(., 'See Attachment')]/@href"


class NswCaselaw(Site):
    name = "NSW Caselaw"
    hosts = ("caselaw.nsw.gov.au",)

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        if query.get("jgmtid", "").isdecimal():
            return f"{_ROOT}/action/PJUDG?jgmtid={query['jgmtid']}"
        return _ROOT + match[0] if (match := _DECISION.match(path.lower())) else None

    def address_of_citation(self, citation: Citation) -> str | None:
        return _SEARCH + quote(str(citation)) if citation.series.startswith("NSW") else None

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        page = visit.get(address)
        if address.startswith(_SEARCH) and not _DECISION.search(page.url):
            page = visit.get(_result(page, parse_qs(urlsplit(address).query)["mnc"][0]))
        return read_or_follow(page, visit, lambda decision: decision.link(_ATTACHMENT))


def _result(results: Page, citation: str) -> str:
    """The search is loose: "[2020] NSWSC 1" also finds "[2020] NSWSC 10"."""
    for link in results.select("//a[@href]"):
        decision = _DECISION.search(link.get("href", ""))
        if decision and citation in map(str, find_citations(link.text_content())):
            return _ROOT + decision[0]
    results.refuse_notice()
    raise NotFound(f"{citation} was not found on NSW Caselaw.")
