"""The Courts of New Zealand publish the Supreme Court's judgements, and a selection of the others, as PDFs."""

import re

from catchwords.core.citations import Citation
from catchwords.core.web.site import Site

_ROOT = "https://www.courtsofnz.govt.nz"
_PDF = re.compile(r"/assets/cases/\d{4}/\d{4}-NZ[A-Z]+-\d+\.pdf$")


class CourtsOfNewZealand(Site):
    name = "the Courts of New Zealand's site"
    hosts = ("courtsofnz.govt.nz",)

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        return _ROOT + path if _PDF.match(path) else None

    def address_of_citation(self, citation: Citation) -> str | None:
        if citation.series not in ("NZSC", "NZCA", "NZHC"):
            return None
        return f"{_ROOT}/assets/cases/{citation.year}/{citation.year}-{citation.series}-{citation.number}.pdf"
