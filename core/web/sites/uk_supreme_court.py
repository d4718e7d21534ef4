"""The Supreme Court's page for an appeal gives its citation and a link to the PDF."""

import re
from contextlib import suppress

from catchwords.core.citations import find_citations
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.web.site import Site, Visitor
from catchwords.core.web.sites.find_case_law import FindCaseLaw

_ROOT = "https://supremecourt.uk"
_APPEAL = re.compile(r"/cases/(?:[a-z-]+/)?(uksc-\d{4}-\d{4}(?:-[a-z])?)(?:\.html|/)?$")
_PDF = re.compile(r"/(?:uploads|cases/docs)/[\w-]*judgment[\w-]*\.pdf$")


class UkSupremeCourt(Site):
    name = "the Supreme Court's site"
    hosts = ("supremecourt.uk",)

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        if _PDF.match(path):
            return _ROOT + path
        return f"{_ROOT}/cases/{match[1]}" if (match := _APPEAL.match(path.lower())) else None

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        page = visit.get(address)
        if address.endswith(".pdf"):
            return page.read()
        # Find Case Law's XML marks paragraphs, quotations and footnotes, which in a PDF must be inferred.
        stated = " ".join(element.text_content() for element in page.select("//*[@id='neutral-citation-number']"))
        for xml in filter(None, map(FindCaseLaw().address_of_citation, find_citations(stated)[:1])):
            with suppress(CatchwordsError):
                return visit.get(xml).read()
        pdf = page.link("//*[@id='judgment-pdf']/descendant-or-self::*/@href")
        if pdf := pdf or page.link("//a/@href", _PDF.pattern):
            return visit.get(pdf).read()
        page.refuse_notice()
        raise CatchwordsError(
            "The Supreme Court's page links to no judgement, so the appeal may still be pending; "
            "if it has been decided, give me its citation or PDF."
        )
