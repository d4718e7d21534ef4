"""A reply's sections as the items of a page."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from rich.cells import cell_len
from textual.content import Content

from catchwords.assistant.tui.layout import BLANK, GAP, Item, Row, plain
from catchwords.assistant.tui.tables import PINPOINTS, table_rows
from catchwords.assistant.tui.themes import HEADING, MUTED, PINPOINT
from catchwords.commands.reply import (
    CaseHeader,
    Diagram,
    Heading,
    MatchList,
    Note,
    Quotations,
    Reply,
    Section,
    Table,
    TagList,
)
from catchwords.commands.wording import cell_text, cite, particulars, pinpoint
from catchwords.core.analysis import Aspect, Match, Tag
from catchwords.core.judgement import Case, Judgement, Part, Quotation

_TAG_COLUMN = 56
_TAG_FURNITURE = 16  # the mark, the number, the pinpoint and the gaps between them


@dataclass(frozen=True)
class Stop:
    """What the cursor can rest on. Its number is the one that `why 3` or `open 2` takes."""

    reply: Reply
    number: int = 0
    tag: Tag | None = None
    case: Case | None = None
    quotations: tuple[Quotation, ...] = ()
    opens: bool = False
    paragraph: str | None = None  # the first that a table's row points to
    text: str = ""  # what is copied, where there is no quotation

    @property
    def copied(self) -> str:
        if not self.case:
            return self.text
        return cite(self.quotations[0], self.case) if self.quotations else self.case.name

    def places_in(self, judgement: Judgement) -> tuple[Quotation, ...]:
        numbered = (
            Quotation(paragraph.blocks[0].text, paragraph.number, position)
            for position, paragraph in enumerate(judgement.paragraphs)
            if self.paragraph and paragraph.number == self.paragraph and paragraph.part is Part.REASONS
        )
        return self.quotations or tuple(islice(numbered, 1))


def reply_items(reply: Reply, width: int) -> Iterator[Item]:
    previous: Section | None = None
    for section in reply.sections:
        if previous and not isinstance(previous, Heading):
            yield Item((BLANK,))
        yield from _section_items(section, reply, width)
        previous = section


def _section_items(section: Section, reply: Reply, width: int) -> Iterator[Item]:
    match section:
        case CaseHeader(case):
            yield Item(tuple(Row((line,)) for line in _case_lines(case)))
        case Heading(text):
            yield _line(plain(text, HEADING))
        case Note(text):
            yield _line(plain(text, "$text-error" if text == reply.error else ""))
        case Diagram(text):
            yield _line(plain(text))
        case Quotations(items):
            yield from _quotations(items, reply)
        case TagList(tags):
            yield from _tags(tags, reply, width)
        case MatchList(matches):
            yield from _matches(matches, reply)
        case Table():
            yield from _table(section, reply, width)


def _line(content: Content) -> Item:
    return Item((Row((content,)),))


def _case_lines(case: Case) -> list[Content]:
    return [plain(case.name, "bold"), *filter(None, [plain(particulars(case), MUTED)])]


def _case_of(reply: Reply) -> Case | None:
    return reply.judgement.case if reply.judgement else None


def _quotations(quotations: tuple[Quotation, ...], reply: Reply) -> Iterator[Item]:
    gutter = max((len(pinpoint(quotation)) for quotation in quotations), default=0)
    for quotation in quotations:
        row = Row((plain(pinpoint(quotation), PINPOINT), plain(quotation.text)), (max(gutter, 4),))
        yield Item((row,), Stop(reply, case=_case_of(reply), quotations=(quotation,)))


def _tags(tags: tuple[Tag, ...], reply: Reply, width: int) -> Iterator[Item]:
    """Grouped by aspect, which is named once in the margin. Each keeps the number of its rank."""
    numbered = sorted(enumerate(tags, 1), key=lambda pair: list(Aspect).index(pair[1].aspect))
    margin = max((len(tag.aspect) for tag in tags), default=0)
    column = min(
        max((cell_len(tag.text) for tag in tags), default=0), _TAG_COLUMN, max(12, width - margin - _TAG_FURNITURE)
    )
    widths = (margin, 2 + len(str(len(tags))), column)
    room = width - sum(widths) - GAP * len(widths)
    for aspect, group in groupby(numbered, key=lambda pair: pair[1].aspect):
        for place, (number, tag) in enumerate(group):
            path = plain(" › ".join(tag.concept[:-1]), MUTED)
            where = plain(pinpoint(tag.sentence).ljust(6), PINPOINT)
            cells = (
                plain("" if place else aspect.capitalize(), HEADING),
                plain(f"○ {number:>{widths[1] - 2}}", MUTED),
                plain(tag.text),
                (where + path).truncate(room, ellipsis=True) if room > 24 else where.rstrip(),
            )
            yield Item((Row(cells, widths),), Stop(reply, number, tag, _case_of(reply), (tag.sentence,)))


def _matches(matches: tuple[Match, ...], reply: Reply) -> Iterator[Item]:
    gutter = (len(str(len(matches))),)
    for number, match in enumerate(matches, 1):
        lines = _case_lines(match.case)
        for found, reasons in groupby(match.because, key=lambda reason: reason.found):
            asked = plain(", ".join(reason.asked for reason in reasons), "$text-success")
            lines.append(Content.assemble(asked, plain(f"  “{found.text}” "), plain(pinpoint(found), PINPOINT)))
        rows = (Row((plain("" if at else str(number), MUTED), line), gutter) for at, line in enumerate(lines))
        quotations = tuple(reason.found for reason in match.because)
        if number > 1:
            yield Item((BLANK,))
        yield Item(tuple(rows), Stop(reply, number, case=match.case, quotations=quotations, opens=True))


def _table(table: Table, reply: Reply, width: int) -> Iterator[Item]:
    """The same items at any width, empty or not, so that the cursor keeps its place through a resize."""
    texts = [tuple(map(cell_text, row)) for row in table.rows]
    header, *drawn = table_rows(table.columns, texts, bool(table.opens), width)
    spaced = any(len(rows) > 1 for rows in drawn)
    yield Item(header)
    for number, (cells, rows) in enumerate(zip(texts, drawn, strict=True), 1):
        text = "\t".join(cells)
        place = PINPOINTS.search(text)
        yield Item((BLANK,) if spaced and number > 1 else ())
        yield Item(rows, Stop(reply, number, opens=bool(table.opens), paragraph=place and place[1], text=text))
