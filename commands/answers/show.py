"""The judgement as read, or one paragraph."""

from collections.abc import Iterator
from itertools import groupby

from catchwords.commands.fields import case_fields
from catchwords.commands.line import PARAGRAPH
from catchwords.commands.reply import CaseHeader, Heading, Quotations, Reply, Section
from catchwords.commands.sources import opened
from catchwords.commands.turn import Turn
from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Judgement, Paragraph, Part, Quotation


def show(turn: Turn) -> Reply:
    wanted = PARAGRAPH.fullmatch(turn.argument)
    judgement = opened(turn, "" if wanted else turn.argument)
    shown = [numbered_paragraph(judgement, wanted[1])] if wanted else list(enumerate(judgement.paragraphs))
    paragraphs = [
        {
            "number": paragraph.number,
            "text": paragraph.text,
            "sentences": sentences_of(paragraph),
            "part": paragraph.part,
        }
        for _, paragraph in shown
    ]
    data = {"judgement": case_fields(judgement.case), "paragraphs": paragraphs}
    return Reply((CaseHeader(judgement.case), *_as_read(shown)), data, judgement)


def _as_read(shown: list[tuple[int, Paragraph]]) -> Iterator[Section]:
    for is_heading, run in groupby(shown, key=lambda item: item[1].is_heading):
        if is_heading:
            yield from (Heading(paragraph.text) for _, paragraph in run)
        else:
            yield Quotations(tuple(Quotation(paragraph.text, paragraph.number, at) for at, paragraph in run))


def sentences_of(paragraph: Paragraph) -> list[str]:
    return [sentence for block in paragraph.blocks for sentence in block.sentences]


def numbered_paragraph(judgement: Judgement, number: str) -> tuple[int, Paragraph]:
    numbered = [(at, p) for at, p in enumerate(judgement.paragraphs) if p.number and p.part is Part.REASONS]
    if not numbered:
        raise CatchwordsError("The court did not number the paragraphs of this judgement.")
    if found := next((item for item in numbered if item[1].number == number), None):
        return found
    raise CatchwordsError(f"This judgement has no paragraph {number}; its last is {numbered[-1][1].number}.")
