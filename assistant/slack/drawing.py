"""A reply as Block Kit, in one column, so that it reads on a phone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import assert_never

import msgspec

from catchwords.assistant.slack import blocks
from catchwords.assistant.slack.blocks import Block
from catchwords.assistant.slack.question import Press
from catchwords.commands.reply import (
    CaseHeader,
    Cell,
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
from catchwords.commands.wording import cell_text, particulars, pinpoint, printable
from catchwords.core.analysis import Match, Tag
from catchwords.core.judgement import Case, Quotation

# The one button that reads the tags ticked beside it.
FIND_SIMILAR = "similar"


@dataclass(frozen=True)
class Drawing:
    reply: Reply
    thread: str | None

    def blocks(self) -> list[Block]:
        drawn = [block for section in self.reply.sections for block in self._section(section)]
        return [*drawn, *self._next_steps()] or blocks.sections("Done.")

    def _section(self, section: Section) -> list[Block]:
        match section:
            case CaseHeader(case):
                return [*blocks.header(case.title), *blocks.context(_reference(case))]
            case Heading(text):
                return blocks.rich("section", bold=text)
            case Note(text):
                return blocks.sections(text)
            case Diagram(text):
                return blocks.rich("preformatted", text)
            case Quotations(items):
                return [block for quotation in items for block in _quotation(quotation)]
            case TagList(tags):
                return _choices(tags)
            case MatchList(matches):
                return [block for number, found in enumerate(matches, 1) for block in self._match(number, found)]
            case Table():
                return list(self._results(section)) if section.opens else _records(section)
        assert_never(section)

    def _match(self, number: int, match: Match) -> list[Block]:
        reasons = [_quotation(reason.found, f"{reason.asked}: ") for reason in match.because]
        return [
            *self._result(number, match.case.title),
            *blocks.context(_reference(match.case)),
            *blocks.merged(block for reason in reasons for block in reason),
        ]

    def _results(self, table: Table) -> Iterator[Block]:
        for number, row in enumerate(table.rows, 1):
            yield from self._result(number, cell_text(row[0]))
            yield from blocks.context(" · ".join(_labelled(table.columns[1:], row[1:])))

    def _result(self, number: int, title: str) -> list[Block]:
        return blocks.sections(f"{number}. {title}", self._button("Open", f"open {number}"))

    def _next_steps(self) -> list[Block]:
        kinds = {type(section) for section in self.reply.sections}
        if TagList not in kinds and (CaseHeader not in kinds or MatchList in kinds):
            return []
        shown = self.reply.data
        steps = [
            ("Find similar", FIND_SIMILAR, True),
            ("Summarise", "summarize", "sentences" not in shown),
            ("Tags", "tags", TagList not in kinds),
            ("Brief", "brief", "outcome" not in shown),
        ]
        return [{"type": "actions", "elements": [self._button(label, line) for label, line, wanted in steps if wanted]}]

    def _button(self, label: str, line: str) -> Block:
        value = msgspec.json.encode(Press(line, self.reply.id, self.thread)).decode()
        return {"type": "button", "text": blocks.plain(label), "action_id": line.replace(" ", "_"), "value": value}


def _reference(case: Case) -> str:
    return " · ".join(filter(None, [case.citation or case.action_number, particulars(case)]))


def _quotation(quotation: Quotation, label: str = "") -> list[Block]:
    lead = f"{pinpoint(quotation)} " if quotation.paragraph else ""
    return blocks.rich("quote", quotation.text, bold=label + lead)


def _choices(tags: Sequence[Tag]) -> list[Block]:
    labels = [printable(f"{number}. {tag.text} {pinpoint(tag.sentence)}").strip() for number, tag in enumerate(tags, 1)]
    options = [{"text": blocks.plain(_fitted(label)), "value": str(number)} for number, label in enumerate(labels, 1)]
    groups = [options[start : start + blocks.CHECKBOXES] for start in range(0, len(options), blocks.CHECKBOXES)]
    boxes = [{"type": "checkboxes", "action_id": f"tags_{group[0]['value']}", "options": group} for group in groups]
    in_full = "\n".join(label for label in labels if _fitted(label) != label)
    return [
        *({"type": "actions", "block_id": box["action_id"], "elements": [box]} for box in boxes),
        *blocks.context(in_full),
    ]


def _fitted(label: str) -> str:
    if blocks.length(label) <= blocks.OPTION_LENGTH:
        return label
    return f"{next(blocks.pieces(label, blocks.OPTION_LENGTH - 1))}…"


def _records(table: Table) -> list[Block]:
    """A grid would not fit a phone, so each row is its first cell in bold, with the others under it."""
    records = []
    for first, *rest in table.rows:
        details = map(cell_text, rest) if len(rest) == 1 else _labelled(table.columns[1:], rest)
        records += blocks.rich("section", "\n" + " · ".join(details), bold=cell_text(first))
    return blocks.merged(records)


def _labelled(columns: Sequence[str], cells: Sequence[Cell]) -> Iterator[str]:
    for column, text in zip(columns, map(cell_text, cells), strict=False):
        if text:
            yield f"{column}: {text}" if column else text
