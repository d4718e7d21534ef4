"""The Federal Court of Australia files a judgement under its citation."""

import re

from catchwords.core.citations import Citation
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.web.site import Site, Visitor, read_or_follow

_FOLDERS = {"fca": "single", "fcafc": "full"}
_JUDGEMENT = re.compile(r"/judgments/.*/(\d{4})(fca|fcafc)(\d{1,4})(?:\.html?|/)?$")
_WORD_LINK = "//a[contains(., 'Word Document')]/@href"


class FederalCourt(Site):
    name = "the Federal Court of Australia's site"
    hosts = ("fedcourt.gov.au",)

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        return _address(*match.groups()) if (match := _JUDGEMENT.match(path.lower())) else None

    def address_of_citation(self, citation: Citation) -> str | None:
        court = citation.series.lower()
        return _address(citation.year, court, citation.number) if court in _FOLDERS and not citation.canadian else None

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        return read_or_follow(visit.get(address), visit, lambda page: page.link(_WORD_LINK))


def _address(year: object, court: str, number: str) -> str:
    folder = f"https://www.judgments.fedcourt.gov.au/judgments/Judgments/fca/{_FOLDERS[court]}/{year}"
    return f"{folder}/{year}{court}{int(number):04}"
