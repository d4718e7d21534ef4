"""HKLII's pages are empty shells: the text comes from its JSON API, or from the Word file that the API names."""

import re
from contextlib import suppress

import msgspec

from catchwords.core.citations import Citation
from catchwords.core.courts import HONG_KONG_COURTS
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.web.page import NotFound, Page
from catchwords.core.web.site import Site, Visitor

_CASE = re.compile(r"/cases/([a-z]+)/(\d{4})/(\d{1,6})\b", re.I)
_API = re.compile(r"/api/get(?:judgment|other)")


class _Reply(msgspec.Struct):
    content: str | None = None
    doc: str | None = None


class Hklii(Site):
    name = "HKLII"
    hosts = ("hklii.hk", "hklii.org")

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        if _API.match(path):
            path = f"/cases/{query.get('abbr')}/{query.get('year')}/{query.get('num')}"
        return _address(*match.groups()) if (match := _CASE.search(path)) else None

    def address_of_citation(self, citation: Citation) -> str | None:
        return (
            _address(citation.series, citation.year, citation.number) if citation.series in HONG_KONG_COURTS else None
        )

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        """English comes first whichever page was linked, since only English can be analysed."""
        with suppress(NotFound):
            return _read(visit.get(address), visit)
        return _read(visit.get(address.replace("lang=en", "lang=tc")), visit)


def _address(court: str, year: object, number: str) -> str:
    method = "getother" if court.lower() == "ukpc" else "getjudgment"
    return f"https://www.hklii.hk/api/{method}?lang=en&abbr={court.lower()}&year={year}&num={int(number)}"


def _read(page: Page, visit: Visitor) -> Judgement:
    from catchwords.core.reading.formats.replies import hklii_case

    try:
        reply = msgspec.json.decode(page.content.strip() or b"{}", type=_Reply)
    except msgspec.DecodeError:
        return page.read()  # a challenge or a notice, which the reader will name
    if reply.content and reply.content.strip():
        return page.read()
    if not reply.doc:
        raise NotFound("The judgement was not found on HKLII, so check the link.")
    return visit.get(reply.doc).read(hklii_case(page.content))
