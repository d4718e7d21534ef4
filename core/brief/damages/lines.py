"""The reasons as one run of sentences, headings and rows of figures, each with its speaker and its head of damage."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from catchwords.core.brief.damages.heads import head_of, heads_in
from catchwords.core.brief.patterns import pattern
from catchwords.core.brief.values import Head
from catchwords.core.judgement import Judgement, Kind, Part, Quotation
from catchwords.core.voices import Voice, quoted, voices

_TAKES_UP_HEAD = re.compile(
    r"\W*(?:\w{1,4}[.)] ?)?(?:(?:As (?:to|for|regards)|For|On|In re\w+ (?:to|of)|Regarding) .{0,30})?"
)
# A heading that stays within the head of damage above it: "The defendant's authorities"
_SUBHEADING = pattern(
    r" v\.? ",
    r"\b(?:cases?|authorit\w+|comparables?|discussion|analysis|injur\w+|submissions?|findings?|evidence|principles?"
    r"|decision|disabilit\w+|opinions?|discount|pre-existing)\b",
)
_NEW_TOPIC = re.compile(r"\b(?:interests?|costs|summar\w+|conclusion|total|judge?ment (?:for|is|be)|earnings?)\b", re.I)
_OPENING = 200
_PARAGRAPHS_ON_A_HEAD = 6  # how long a head lasts that no heading names


@dataclass(frozen=True)
class Line:
    text: str
    paragraph: str | None
    position: int
    kind: Kind
    voice: Voice
    cells: tuple[str, ...] = ()
    section: Head | None = None  # the head of damage under discussion

    @property
    def quotation(self) -> Quotation:
        return Quotation(self.text, self.paragraph, self.position)

    def quoting(self, start: int, end: int) -> Quotation:
        return Quotation(self.text[start:end], self.paragraph, self.position)


@lru_cache(maxsize=4)
def lines(judgement: Judgement) -> tuple[Line, ...]:
    section: Head | None = None
    headed, since = False, 0
    placed: list[Line] = []
    for line in _unplaced(judgement):
        if line.kind is Kind.HEADING:
            named = head_of(line.text)
            if named or not _SUBHEADING.search(line.text):
                section, headed = named, bool(named)
        elif (not placed or placed[-1].position != line.position) and line.kind is Kind.PROSE:
            opening = line.text[:_OPENING]
            if (taken_up := _head_taken_up(opening)) and taken_up is not section:
                section, headed, since = taken_up, False, line.position
            elif not headed and (named := head_of(opening)):
                section, since = named if named is Head.PSLA or named is section else None, line.position
            elif not headed and (_NEW_TOPIC.search(opening) or line.position - since > _PARAGRAPHS_ON_A_HEAD):
                section = None
        placed.append(replace(line, section=section) if section else line)
    return tuple(placed)


def _head_taken_up(opening: str) -> Head | None:
    """Without headings, a paragraph that opens "As to special damages, …" says what it is about."""
    first = next(iter(heads_in(opening[:90])), None)
    return first.head if first and _TAKES_UP_HEAD.fullmatch(opening[: first.start]) else None


def _unplaced(judgement: Judgement) -> Iterator[Line]:
    spoken = zip(voices(judgement), quoted(judgement), strict=True)
    number, voice = None, Voice.COURT
    for position, paragraph in enumerate(judgement.paragraphs):
        if paragraph.part is not Part.REASONS:
            continue
        number = paragraph.number
        for block in paragraph.blocks:
            if block.kind is Kind.HEADING:
                yield Line(block.text, number, position, block.kind, Voice.COURT)
            elif not block.sentences and not block.rows:  # a bare figure
                yield Line(block.text, number, position, block.kind, voice)
            for text, cells in zip(block.text.split("\n"), block.rows, strict=False):
                yield Line(text, number, position, block.kind, voice, cells)
            for text in block.sentences:
                voice, in_quotes = next(spoken)
                yield Line(text, number, position, Kind.QUOTATION if in_quotes else block.kind, voice)
