"""A judgement as read: its particulars, its paragraphs, and the sentences of its reasons."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


@dataclass(frozen=True)
class Case:
    """The particulars that name a judgement. What the document does not state is left empty."""

    title: str
    citation: str | None = None
    court: str | None = None
    date: str | None = None  # ISO
    source: str = ""  # the URL or path given
    action_number: str | None = None
    parties: tuple[str, ...] = ()  # each with its role: "Chan Tai Man (Plaintiff)"
    judges: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """The case as it is cited."""
        reference = self.citation or self.action_number
        return f"{self.title} {reference}" if reference and reference not in self.title else self.title


class Part(StrEnum):
    COVER = "cover"  # parties, counsel, contents, a reporter's headnote or catchwords
    ORDERS = "orders"  # formal orders set out apart from the reasons
    REASONS = "reasons"
    BACK = "back"  # signature, counsel, certificate, annexures, footnotes


class Kind(StrEnum):
    PROSE = "prose"
    HEADING = "heading"
    QUOTATION = "quotation"  # set off from the judge's own words
    TABLE = "table"


@dataclass(frozen=True)
class Block:
    """One run of text on the page: a paragraph's opening, a sub-paragraph, a quotation, a heading or a table."""

    kind: Kind
    text: str  # a table's is its rows, one to a line
    sentences: tuple[str, ...] = ()  # each is a substring of `text`; headings and tables have none
    rows: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Paragraph:
    """All that stands under one of the court's numbers, or a heading or other block that stands under none."""

    number: str | None
    blocks: tuple[Block, ...]
    part: Part = Part.REASONS
    headings: tuple[str, ...] = ()  # those it stands under, outermost first
    author: str | None = None  # the judge, where several write: "Lord Kerr (dissenting)"
    note_on: str = ""  # of a footnote: the words just before its marker

    @property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    @property
    def is_heading(self) -> bool:
        return all(block.kind is Kind.HEADING for block in self.blocks)


@dataclass(frozen=True)
class Quotation:
    """Words of the judgement, exactly as written, and where they stand."""

    text: str
    paragraph: str | None  # the court's own number
    position: int  # index into `Judgement.paragraphs`, since not every paragraph has a number


@dataclass(frozen=True)
class Sentence(Quotation):
    quoted: bool = False  # it stands in a block quotation


@dataclass(frozen=True)
class Judgement:
    case: Case
    paragraphs: tuple[Paragraph, ...]

    def __hash__(self) -> int:
        """Results are remembered by their judgement, and hashing every paragraph for each look-up would be slow."""
        return hash(self.id)

    @cached_property
    def id(self) -> str:
        """A digest of the title and text: the key of everything worked out from them."""
        text = "\n".join([self.case.title, *(f"{p.number} {p.part} {p.text}" for p in self.paragraphs)])
        return hashlib.sha256(text.encode()).hexdigest()[:24]

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """The sentences of the reasons, in order. Tags and summaries come from these alone."""
        return tuple(
            Sentence(text, paragraph.number, position, block.kind is Kind.QUOTATION)
            for position, paragraph in enumerate(self.paragraphs)
            if paragraph.part is Part.REASONS
            for block in paragraph.blocks
            for text in block.sentences
        )

    @cached_property
    def reasons(self) -> str:
        """The text of the reasons, headings and tables included."""
        return "\n".join(paragraph.text for paragraph in self.paragraphs if paragraph.part is Part.REASONS)
