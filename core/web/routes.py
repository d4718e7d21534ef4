"""From a link or citation to the places where the judgement may be had."""

from dataclasses import dataclass
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from catchwords.core.citations import Citation, CitationKind, action_number, neutral_citation, report_citation
from catchwords.core.courts import NEED_A_DIVISION
from catchwords.core.errors import CatchwordsError
from catchwords.core.web.barred import barred_site, citation_in
from catchwords.core.web.links import link_in
from catchwords.core.web.page import GIVE_THE_FILE
from catchwords.core.web.site import Site, on_hosts
from catchwords.core.web.sites import SITES


@dataclass(frozen=True)
class Route:
    address: str
    site: Site | None = None  # None for any other page on the web
    citation: Citation | None = None  # where the address was worked out from one


def routes(link_or_citation: str) -> list[Route]:
    """In the order in which to try them. There is at least one."""
    if link := link_in(link_or_citation):
        return _of_link(link)
    if citation := neutral_citation(link_or_citation) or report_citation(link_or_citation):
        return _of_citation(citation, _why_not(citation))
    if action := action_number(link_or_citation):
        raise CatchwordsError(
            f"No site can be asked for {action} by its number, so give me its citation, link or file."
        )
    raise CatchwordsError("That is neither a link nor a citation such as [2019] HKCFI 123.")


def is_court_host(host: str) -> bool:
    return any(on_hosts(host, site.hosts) for site in SITES)


def is_known(link: str) -> bool:
    """Whether the link is to a judgement on a court site, or to a site that must not be asked."""
    parts = _split(link)
    return bool(barred_site(parts.hostname or "") or _on_court_site(parts))


def _of_link(link: str) -> list[Route]:
    parts = _split(link)
    if name := barred_site(parts.hostname or ""):
        if not (citation := citation_in(unquote(f"{parts.path}&{parts.query}"))):
            raise CatchwordsError(f"{name} bars programs and that link holds no citation, so {GIVE_THE_FILE}.")
        return _of_citation(
            citation, f"{name} bars programs and no court site gives me {citation}, so {GIVE_THE_FILE}."
        )
    return _on_court_site(parts) or [Route(link.partition("#")[0])]


def _on_court_site(parts: SplitResult) -> list[Route]:
    query = {name.lower(): value for name, value in parse_qsl(parts.query)}
    return [
        Route(address, site)
        for site in SITES
        if on_hosts(parts.hostname or "", site.hosts) and (address := site.address_of_link(unquote(parts.path), query))
    ]


def _of_citation(citation: Citation, why_not: str) -> list[Route]:
    found = [Route(address, site, citation) for site in SITES if (address := site.address_of_citation(citation))]
    if not found:
        raise CatchwordsError(why_not)
    return found


def _why_not(citation: Citation) -> str:
    if citation.series in NEED_A_DIVISION and not citation.division:
        return f"{citation} needs its division, as in [2023] EWCA Civ 917 or [2022] EWHC 90 (QB)."
    if citation.kind is CitationKind.REPORT:
        return f"{citation} is a law report, which I cannot fetch, so give me the neutral citation, a link or the file."
    return f"No court site gives me {citation}, so find it in your browser, save the page or its PDF, and give me that."


def _split(link: str) -> SplitResult:
    try:
        parts = urlsplit(link)
    except ValueError as error:
        raise CatchwordsError("That link is not a well-formed web address.") from error
    return parts._replace(netloc=parts.netloc.removesuffix("."))
