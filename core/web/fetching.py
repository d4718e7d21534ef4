"""Fetch a judgement once."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from catchwords.cache.store import Cache, Key
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.versions import code_version
from catchwords.core.web.page import NotFound, Page
from catchwords.core.web.routes import Route, is_court_host, is_known, routes
from catchwords.core.web.turns import turn

if TYPE_CHECKING:
    from catchwords.core.web.network import Network
    from catchwords.core.web.visit import Visit

# As long as a conversation lasts: the page may be confidential, and a court may correct its judgement.
_KEPT_SECONDS = 30 * 24 * 3600
_FRAMES = 2


@dataclass(frozen=True)
class Fetched:
    judgement: Judgement
    from_court_site: bool  # and so public, and fit to join the library


def fetch(
    link_or_citation: str, cache: Cache, settings: Settings, public_only: bool, network: "Network | None" = None
) -> Fetched:
    ways = routes(link_or_citation)
    key: Key = ("fetched", code_version(), ways[0].address)
    # What the owner fetched may have come from a private address, so it is kept apart unless a court site gave it.
    own_key = key if public_only else (*key, "owner")
    with turn(own_key):
        fetched = cache.get(own_key, Fetched) or cache.get(key, Fetched)
        if fetched is None:
            from catchwords.core.web.visit import Visit

            fetched = _first_of(ways, Visit(network, public_only, is_court_host), settings)
            cache.put(key if fetched.from_court_site else own_key, fetched, fetched.judgement.id, _KEPT_SECONDS)
    case = replace(fetched.judgement.case, source=link_or_citation)
    return replace(fetched, judgement=replace(fetched.judgement, case=case))


def _first_of(ways: list[Route], visit: "Visit", settings: Settings) -> Fetched:
    failures = []
    for route in ways:
        try:
            return _follow(route, visit, settings)
        except CatchwordsError as failure:
            failures.append(failure)
    first = ways[0]
    if first.site and first.citation and isinstance(failures[0], NotFound):
        raise NotFound(
            f"{first.citation} was not found on {first.site.name}, so check the citation or give me the file."
        )
    raise failures[0]


def _follow(route: Route, visit: "Visit", settings: Settings) -> Fetched:
    if route.site is None:
        return _any_page(route.address, visit, settings, _FRAMES)
    visit.left_trusted_hosts = False
    judgement = route.site.read(route.address, visit, settings)
    if route.citation and not judgement.case.citation:
        judgement = replace(judgement, case=replace(judgement.case, citation=str(route.citation)))
    return Fetched(judgement, not visit.left_trusted_hosts)


def _any_page(address: str, visit: "Visit", settings: Settings, frames: int) -> Fetched:
    page = Page(address, b"") if is_known(address) else visit.get(address, stop_at=is_known)
    if is_known(page.url):
        return _first_of(routes(page.url), visit, settings)
    try:
        return Fetched(page.read(), from_court_site=False)
    except CatchwordsError:
        if not frames or not (inner := _framed(page)):
            raise
    return _any_page(inner, visit, settings, frames - 1)


def _framed(page: Page) -> str | None:
    """The document that a page does no more than frame."""
    return page.link("//frame[contains(@name, 'main')]/@src") or page.link(
        "//object/@data | //embed/@src | //iframe/@src", r"\.pdf(?:[?#]|$)"
    )
