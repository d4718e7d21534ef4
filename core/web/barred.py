"""Sites whose terms bar programs. They are never asked for anything: their links only give a citation."""

import re

from catchwords.core.citations import Citation, neutral_citation
from catchwords.core.web.site import on_hosts

_HOSTS = {
    "AustLII": ("austlii.edu.au", "austlii.org"),
    "NZLII": ("nzlii.org",),
    "CanLII": ("canlii.org", "canlii.ca"),
    "BAILII": ("bailii.org",),
}
# "/au/cases/cth/FCA/2008/12.html", "/ew/cases/EWHC/QB/2022/90.html"
_FILED_BY_COURT = re.compile(
    r"""(?x) /(?:au/cases/[a-z]+|(?!au)[a-z]+/cases)
    /(?P<court>[A-Za-z]+)(?:/(?P<division>[A-Za-z]+))?/(?P<year>\d{4})/(?P<number>\d+)(?:\.[a-z]+|[/&]|$)"""
)
_FILED_BY_CITATION = re.compile(r"/doc/\d{4}/(\d{4}[a-z]+\d+)")  # "/doc/2019/2019scc65"


def barred_site(host: str) -> str | None:
    return next((name for name, hosts in _HOSTS.items() if on_hosts(host, hosts)), None)


def citation_in(path_and_query: str) -> Citation | None:
    if match := _FILED_BY_COURT.search(path_and_query):
        return neutral_citation("[{year}] {court} {division} {number}".format(**match.groupdict("")))
    return neutral_citation(match[1].upper()) if (match := _FILED_BY_CITATION.search(path_and_query)) else None
