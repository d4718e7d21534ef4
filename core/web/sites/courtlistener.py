"""CourtListener's API, with the user's own token. A case is a cluster of opinions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

import msgspec

from catchwords.core.citations import Citation, report_citation
from catchwords.core.courts import US_REPORTS
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement, Paragraph
from catchwords.core.web.page import GIVE_THE_FILE, NotFound, Page, Refused
from catchwords.core.web.site import Site, Visitor

T = TypeVar("T")

_API = "https://www.courtlistener.com/api/rest/v4"
_LOOK_UP = f"{_API}/citation-lookup/"
_CLUSTER = re.compile(r"/(?:opinion|api/rest/v\d/clusters)/(\d+)")
_OPINION = re.compile(r"/api/rest/v\d/opinions/(\d+)")
_CITED = re.compile(r"/c/([^/]+)/(\d+)/(\d+)")


class _Cluster(msgspec.Struct):
    sub_opinions: list[str]


class _Opinion(msgspec.Struct):
    cluster_id: int | None = None
    type: str = ""  # sorts as the opinions are printed: "010combined", "020lead", "030concurrence", "040dissent"
    author_str: str = ""


class _LookUp(msgspec.Struct):
    clusters: list[msgspec.Raw] = []


class CourtListener(Site):
    name = "CourtListener"
    hosts = ("courtlistener.com",)

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        if match := _CLUSTER.match(path):
            return f"{_API}/clusters/{match[1]}/"
        if match := _OPINION.match(path):
            return f"{_API}/opinions/{match[1]}/"
        cited = (match := _CITED.match(path)) and report_citation(f"{match[2]} {match[1]} {match[3]}")
        return self.address_of_citation(cited) if cited else None

    def address_of_citation(self, citation: Citation) -> str | None:
        if citation.series not in US_REPORTS:
            return None
        return (
            f"{_LOOK_UP}?{urlencode({'volume': citation.volume, 'reporter': citation.series, 'page': citation.number})}"
        )

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        if not (token := (settings.courtlistener_token or "").strip()):
            raise CatchwordsError(
                f"CourtListener needs your API token as courtlistener_token in settings.toml; or {GIVE_THE_FILE}."
            )
        try:
            return _Api(visit, f"Token {token}").judgement(address)
        except Refused as refusal:
            raise CatchwordsError("CourtListener refused the courtlistener_token in settings.toml.") from refusal


class _Api:
    def __init__(self, visit: Visitor, authorization: str) -> None:
        self._visit, self._authorization = visit, authorization

    def judgement(self, address: str) -> Judgement:
        from catchwords.core.reading.formats.replies import cluster_case

        cluster = self._cluster(address)
        opinions = sorted(self._opinions(_decoded(cluster, _Cluster)), key=lambda pair: pair[0].type)
        if not opinions:
            raise NotFound("CourtListener lists that case but holds no opinion for it.")
        case = cluster_case(cluster.content)
        lead = opinions[0][1].read(case)
        if "combined" in opinions[0][0].type:
            return lead
        others = (_signed(page.read(case), opinion) for opinion, page in opinions[1:])
        return replace(lead, paragraphs=tuple(chain(lead.paragraphs, *others)))

    def _cluster(self, address: str) -> Page:
        if address.startswith(_LOOK_UP):
            found = self._visit.get(_LOOK_UP, self._authorization, dict(parse_qsl(address.partition("?")[2])))
            clusters = [cluster for item in _decoded(found, list[_LookUp]) for cluster in item.clusters]
            if not clusters:
                raise NotFound("That citation was not found on CourtListener.")
            return Page(found.url, bytes(clusters[0]))
        page = self._visit.get(address, self._authorization)
        if _OPINION.search(address):
            return self._cluster(f"{_API}/clusters/{_decoded(page, _Opinion).cluster_id}/")
        return page

    def _opinions(self, cluster: _Cluster) -> Iterator[tuple[_Opinion, Page]]:
        # The address is rebuilt from the id, so that no reply can send the token elsewhere.
        for number in _OPINION.findall(" ".join(cluster.sub_opinions)):
            page = self._visit.get(f"{_API}/opinions/{number}/", self._authorization)
            opinion = _decoded(page, _Opinion)
            yield opinion, page
            if "combined" in opinion.type:  # it holds them all, and requests are rationed
                return


def _decoded(page: Page, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(page.content, type=kind)
    except msgspec.DecodeError as error:
        raise CatchwordsError(f"CourtListener sent something other than the case, so {GIVE_THE_FILE}.") from error


def _signed(separate: Judgement, opinion: _Opinion) -> Iterator[Paragraph]:
    stance = "dissenting" if "dissent" in opinion.type else "concurring"
    author = f"{opinion.author_str or 'A judge'} ({stance})"
    return (replace(paragraph, author=author) for paragraph in separate.paragraphs)
