"""Singapore's eLitigation files a judgement under its citation."""

import re

from catchwords.core.citations import Citation
from catchwords.core.web.site import Site

_ROOT = "https://www.elitigation.sg/gd/s"
_JUDGEMENT = re.compile(r"/GD(?:VIEWER)?/\w+/(\d{4}_SG[A-Z]+_\d+)(?:/|$)")


class ELitigation(Site):
    name = "eLitigation"
    hosts = ("elitigation.sg",)

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        return f"{_ROOT}/{match[1]}" if (match := _JUDGEMENT.match(path.upper())) else None

    def address_of_citation(self, citation: Citation) -> str | None:
        if not citation.series.startswith("SG"):
            return None
        return f"{_ROOT}/{citation.year}_{citation.series}{citation.division or ''}_{citation.number}"
