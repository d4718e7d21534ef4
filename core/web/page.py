"""What a site sent, and the links in it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING
from urllib.parse import urljoin

from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Case, Judgement
from catchwords.core.reading import read_bytes
from catchwords.core.reading.notices import refuse_notice

if TYPE_CHECKING:
    from lxml.html import HtmlElement

GIVE_THE_FILE = "open it in your browser, save the page or its PDF, and give me that file"
_FEWEST_CHARACTERS = 120


class NotFound(CatchwordsError):
    """The site answered, and has nothing at that address."""


class Refused(CatchwordsError):
    """The site would not give the page to a program, or to this token."""


@dataclass(frozen=True)
class Page:
    url: str  # where it was in the end, after redirects
    content: bytes

    def read(self, known: Case | None = None) -> Judgement:
        """A gateway or a sign-in may answer with a few words, or none."""
        judgement = read_bytes(self.content, self.url, known) if self.content.strip() else None
        if judgement is None or sum(len(paragraph.text) for paragraph in judgement.paragraphs) < _FEWEST_CHARACTERS:
            raise CatchwordsError(f"That page is empty, or nearly so, to a program, so {GIVE_THE_FILE}.")
        return judgement

    def refuse_notice(self) -> None:
        """For a page that lacks the link it should have: a challenge or maintenance notice is not "not found"."""
        titles = self._tree.xpath("//title/text() | //h1/text()")
        text = " ".join(self._tree.xpath("//body//text()[not(parent::script or parent::style)]"))
        refuse_notice(titles, " ".join(text.split()))

    def select(self, xpath: str) -> list["HtmlElement"]:
        return self._tree.xpath(xpath)  # type: ignore[no-any-return]

    def link(self, xpath: str, pattern: str = "") -> str | None:
        """The first address among the attributes at `xpath` that has the pattern in it."""
        return next((self.absolute(href) for href in self._tree.xpath(xpath) if re.search(pattern, href, re.I)), None)

    def absolute(self, href: str) -> str | None:
        try:
            return urljoin(self.url, href.strip())
        except ValueError:
            return None

    @cached_property
    def _tree(self) -> "HtmlElement":
        from lxml import etree, html

        try:
            return html.document_fromstring(self.content)
        except etree.ParserError:
            return html.Element("html")
