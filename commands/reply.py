"""What a front end sends, and the few kinds of thing that it must be able to draw."""

from dataclasses import dataclass, field
from typing import Any

from catchwords.core.analysis import Match, Tag
from catchwords.core.judgement import Case, Judgement, Quotation
from catchwords.core.progress import Progress, silent


@dataclass(frozen=True)
class Attachment:
    name: str
    content: bytes


class Cancelled(Exception):
    """Raised by a front end's progress callback, to stop the work at its next step."""


@dataclass(frozen=True)
class Request:
    line: str
    conversation: str
    guest: str | None = None  # who asks, unless it is the machine's owner; a guest reaches no path or private address
    uploads: tuple[Attachment, ...] = ()
    after: str | None = None  # answer as if straight after this earlier reply: `Reply.id`
    progress: Progress = silent


@dataclass(frozen=True)
class CaseHeader:
    case: Case


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Note:
    """The program's own words."""

    text: str


@dataclass(frozen=True)
class Quotations:
    """Words of the reply's judgement, each shown with its paragraph number."""

    items: tuple[Quotation, ...]


@dataclass(frozen=True)
class TagList:
    """Numbered from 1 in this order, for `similar to 1 3` and `why 3`."""

    tags: tuple[Tag, ...]


@dataclass(frozen=True)
class MatchList:
    """Numbered from 1 in this order, for `open 2`."""

    matches: tuple[Match, ...]


Cell = str | int | float | None


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    opens: tuple[str, ...] = ()  # where the rows are results, numbered from 1 for `open 2`: the id behind each


@dataclass(frozen=True)
class Diagram:
    """Lines that need a fixed-width font: a parse, or a branch of the concept tree."""

    text: str


Section = CaseHeader | Heading | Note | Quotations | TagList | MatchList | Table | Diagram


@dataclass(frozen=True)
class Reply:
    """All text in a reply is plain text: a front end must never read it as markup."""

    sections: tuple[Section, ...]
    data: dict[str, Any] = field(default_factory=dict)  # what `--json` prints
    judgement: Judgement | None = None  # the one that its tags and quotations come from
    attachment: Attachment | None = None  # a guest's export
    status: int = 0  # as the exit status: 0 done, 1 failed in whole or part, 2 misused
    id: str = ""
    forgot: bool = False  # the conversation has just been wiped
    expired: bool = False  # the reply that the request was to follow is gone

    @property
    def error(self) -> str | None:
        return self.data.get("error")
