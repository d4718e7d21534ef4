"""The National Archives' Find Case Law serves each judgement as LegalDocML."""

import re

from catchwords.core.citations import Citation
from catchwords.core.courts import NEED_A_DIVISION
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.web.site import Site, Visitor, read_or_follow

_ROOT = "https://caselaw.nationalarchives.gov.uk"
_COURTS = ("UKSC", "UKPC", "EWCA", "EWHC", "EWCOP", "EWFC", "EWCC", "EWCR", "UKUT", "UKFTT", "EAT", "UKIPTrib")
_JUDGEMENT = re.compile(r"(?:/id)?(/[a-z]+(?:/[a-z0-9]+)?/\d{4}/\d+|/tna\.[a-z0-9]+|/d-[0-9a-f-]{36})(?:/|$)")


class FindCaseLaw(Site):
    name = "Find Case Law"
    hosts = ("caselaw.nationalarchives.gov.uk",)

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        return f"{_ROOT}{match[1]}/data.xml" if (match := _JUDGEMENT.match(path.lower())) else None

    def address_of_citation(self, citation: Citation) -> str | None:
        if citation.series not in _COURTS or (citation.series in NEED_A_DIVISION and not citation.division):
            return None
        court = "/".join(filter(None, [citation.series, citation.division])).lower()
        return f"{_ROOT}/{court}/{citation.year}/{citation.number}/data.xml"

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        """Some judgements are held only as a PDF, which their page links to."""
        page = visit.get(address)
        if b"akomaNtoso" not in page.content:
            return page.read()
        landing = address.removesuffix("/data.xml")
        return read_or_follow(page, visit, lambda stub: visit.get(landing).link("//a/@href", r"\.pdf$"))
