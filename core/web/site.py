"""What each file in `sites/` declares."""

from collections.abc import Callable, Mapping
from typing import Protocol

from catchwords.core.citations import Citation
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Settings
from catchwords.core.judgement import Judgement
from catchwords.core.web.page import Page


class Visitor(Protocol):
    """A `Visit`, which is not imported here so that a cached judgement does not load the HTTP client."""

    def get(self, address: str, authorization: str | None = None, form: Mapping[str, str] | None = None) -> Page: ...


class Site:
    """A public court site. An address is its one spelling of a judgement's link, and so the key in the cache."""

    name: str
    hosts: tuple[str, ...]  # with their subdomains

    def address_of_link(self, path: str, query: dict[str, str]) -> str | None:
        """None for a page of the site that is not a judgement."""
        raise NotImplementedError

    def address_of_citation(self, citation: Citation) -> str | None:
        return None

    def read(self, address: str, visit: Visitor, settings: Settings) -> Judgement:
        return visit.get(address).read()


def on_hosts(host: str, hosts: tuple[str, ...]) -> bool:
    return any(f".{host}".endswith(f".{known}") for known in hosts)


def read_or_follow(page: Page, visit: Visitor, onward: Callable[[Page], str | None]) -> Judgement:
    """The page itself or, where it holds no judgement, the document that it points to."""
    try:
        return page.read()
    except CatchwordsError:
        if not (link := onward(page)):
            raise
    return visit.get(link).read()
