"""The Judiciary's Legal Reference System shows a judgement in frames, under a number of its own called DIS."""

import re
from urllib.parse import parse_qsl, urlsplit

from catchwords.core.citations import Citation
from catchwords.core.courts import HONG_KONG_COURTS
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.web.page import NotFound, Page
from catchwords.core.web.site import Site, Visitor, read_or_follow

_ROOT = "https://legalref.judiciary.hk"
_LOOK_UP = "/lrs/common/search/jud_search_ncn.jsp"
_DOCUMENT = r"/doc/judg/(?:word|pdf)/"
_SCRIPT_REDIRECT = re.compile(rb"""location\.href\s*=\s*["']([^"'\s]+)""")


class HongKongJudiciary(Site):
    name = "the Hong Kong Judiciary's site"
    hosts = ("legalref.judiciary.hk", "legalref.judiciary.gov.hk")

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        if re.match(_DOCUMENT, path):
            return _ROOT + path
        if path == _LOOK_UP and "ncnvalue" in query:
            return _look_up(query["ncnvalue"])
        return _body(query["dis"]) if query.get("dis", "").isdecimal() else None

    def address_of_citation(self, citation: Citation) -> str | None:
        if citation.series not in HONG_KONG_COURTS:
            return None
        return _look_up(f"{citation.year} {citation.series} {citation.number}")

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        page = visit.get(address)
        if _LOOK_UP in page.url:
            page = visit.get(_body(_number_found(page)))
        return read_or_follow(page, visit, lambda body: body.link("//a/@href", _DOCUMENT))


def _body(number: str) -> str:
    return f"{_ROOT}/lrs/common/ju/ju_body.jsp?DIS={number}"


def _look_up(citation: str) -> str:
    return f"{_ROOT}{_LOOK_UP}?selDatabase=ALL&ncnValue={'+'.join(re.findall(r'[A-Za-z0-9]+', citation))}"


def _number_found(look_up: Page) -> str:
    """The look-up redirects by a script."""
    for link in _SCRIPT_REDIRECT.findall(look_up.content):
        if number := dict(parse_qsl(urlsplit(link.decode("latin-1")).query)).get("DIS"):
            return str(number)
    look_up.refuse_notice()
    raise NotFound("That citation was not found on the Hong Kong Judiciary's site, so check it.")
