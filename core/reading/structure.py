"""Lines to a judgement: the one stage that every format passes through."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph, Part
from catchwords.core.reading.cues import MARKER, is_row_of_figures, last_certificate
from catchwords.core.reading.draft import Draft, Line, fold
from catchwords.core.reading.furniture import margin_letters
from catchwords.core.reading.headings import Outline, author_of, reads_as_heading
from catchwords.core.reading.numbering import Numbered, court_numbers
from catchwords.core.reading.particulars import particulars
from catchwords.core.reading.parts import parts_of
from catchwords.core.reading.quotations import marked_quotations, set_off
from catchwords.core.reading.refusals import MAX_CHARACTERS, MAX_LINES, check_count
from catchwords.core.reading.sentences import split_sentences

_WORD = re.compile(r"[^\W\d]{2}")
_RULE = re.compile(r"[-_—–=─\s]*")


def judgement_of(draft: Draft, source: str, known: Case | None = None) -> Judgement:
    letters = set(margin_letters([line.text for line in draft.lines]))
    lines = [line for index, line in enumerate(draft.lines) if index not in letters and not _is_rule(line)]
    if not lines:
        raise CatchwordsError("The document has no text in it.")
    check_count(len(lines), MAX_LINES, "paragraphs")
    check_count(sum(len(line.text) for line in lines), MAX_CHARACTERS, "characters")
    _drop_pervasive_hints(lines)
    marked = marked_quotations(lines)
    certificate = last_certificate([line.text for line in lines])
    numbers = court_numbers(lines[:certificate], marked)
    parts = parts_of(lines, numbers, certificate)
    paragraphs = tuple(_paragraphs(lines, parts, numbers, set_off(lines, marked, numbers)))
    cover = [line for line, part in zip(lines, parts, strict=True) if part is Part.COVER]
    return Judgement(particulars(cover, paragraphs, source, [known, draft.stated]), paragraphs)


def _drop_pervasive_hints(lines: Sequence[Line]) -> None:
    """Where nearly everything is in bold, or set as a quotation, that marks nothing."""
    most = sum(len(line.text) for line in lines if not line.part) * 0.7
    all_emphasised = sum(len(line.text) for line in lines if line.emphasised) > most
    all_quoted = sum(len(line.text) for line in lines if line.quoted) > most > 1000 and not any(
        line.certain for line in lines
    )
    for line in lines:
        line.emphasised &= not all_emphasised
        line.quoted &= not all_quoted


def _is_rule(line: Line) -> bool:
    return not line.label and bool(_RULE.fullmatch(line.text))


def _paragraphs(
    lines: Sequence[Line], parts: Sequence[Part], numbers: dict[int, Numbered], quoted: Sequence[bool]
) -> Iterator[Paragraph]:
    headings = _headings(lines, parts, numbers, quoted)
    outline = Outline()
    author: str | None = None
    opened: Paragraph | None = None  # the numbered paragraph that following lines belong to
    blocks: list[Block] = []
    for index, line in enumerate(lines):
        numbered = numbers.get(index)
        is_reasons = parts[index] is Part.REASONS
        writer = author_of(numbered.text if numbered else line.text) if is_reasons and not quoted[index] else None
        if (
            writer
            and not numbered
            and (writer.rest or line.label or not _opens_opinion(lines, index, numbers, headings))
        ):
            writer = None
        if opened and index in headings and _heads_sub_paragraph(lines, index, numbers, headings):
            blocks.append(Block(Kind.HEADING, fold(line.labelled)))
            continue
        if opened and (numbered or writer or index in headings or not is_reasons):
            yield replace(opened, blocks=tuple(blocks))
            opened = None
        if writer:
            author = writer.name
            if not numbered:
                outline.clear()
        if not is_reasons:
            yield Paragraph(None, (_block(line, line.labelled, False),), parts[index], note_on=line.note_on.strip())
        elif numbered:
            opened = Paragraph(numbered.number, (), Part.REASONS, outline.headings, author)
            blocks = [_block(line, writer.rest if writer and writer.rest else numbered.text, False)]
        elif writer or index in headings:
            if not writer:
                outline.enter(line, under_heading=index - 1 in headings)
            yield Paragraph(
                None, (Block(Kind.HEADING, fold(line.labelled)),), Part.REASONS, outline.headings[:-1], author
            )
        elif opened:
            _append(blocks, _block(line, line.labelled, quoted[index]))
        else:
            yield Paragraph(None, (_block(line, line.labelled, quoted[index]),), Part.REASONS, outline.headings, author)
    if opened:
        yield replace(opened, blocks=tuple(blocks))


def _heads_sub_paragraph(lines: Sequence[Line], index: int, numbers: dict[int, Numbered], headings: set[int]) -> bool:
    """Such a heading stays inside its paragraph, so that what follows keeps the court's number."""
    marker = MARKER.match(lines[index + 1].labelled)
    if not marker or index + 1 in numbers or index + 1 in headings:
        return False
    return marker[0].strip("(.) \t") not in ("a", "i", "1") or lines[index - 1].text.endswith((":", ":-"))


def _opens_opinion(lines: Sequence[Line], index: int, numbers: dict[int, Numbered], headings: set[int]) -> bool:
    """A judge's name also stands over a passage quoted from another case, but no number of the court's follows."""
    if not numbers or index + 1 in numbers or index + 1 in headings:
        return True
    return not next(iter(numbers)) < index < next(reversed(numbers)) and index + 1 < len(lines)


def _headings(
    lines: Sequence[Line], parts: Sequence[Part], numbers: dict[int, Numbered], quoted: Sequence[bool]
) -> set[int]:
    """Among numbered paragraphs, a line that only reads like a heading must also stand just above one of them."""
    headings: set[int] = set()
    run = 0
    for index in reversed(range(len(lines) - 1)):
        line = lines[index]
        if parts[index] is not Part.REASONS or index in numbers or quoted[index] or not reads_as_heading(line):
            continue
        if parts[index + 1] is not Part.REASONS or ((writer := author_of(line.text)) and not writer.rest):
            continue
        run = run + 1 if index + 1 in headings else 0
        above = lines[index - 1] if index else Line("")
        is_introduced = above.text.endswith((":", ":-", ";", "; and")) and len(above.text) > 60
        is_styled = bool(line.level) or line.emphasised
        if numbers:
            leads = index + 1 in numbers or (index + 1 in headings and run < (4 if is_styled else 2))
            is_item = not is_styled and bool(MARKER.match(line.labelled)) and _continues_list(line, above)
            is_heading = (leads and not is_item and (is_styled or not is_introduced)) or (
                is_styled
                and not is_introduced
                and _heads_text(lines, index, headings)
                and (bool(line.level) or not MARKER.match(line.labelled))
            )
        else:
            is_heading = is_styled or (run < 2 and not is_introduced and len(line.text) < 90)
        if is_heading:
            headings.add(index)
    return headings


def _heads_text(lines: Sequence[Line], index: int, headings: set[int]) -> bool:
    """The bold heads of a table's columns stand over more scraps, and not over prose or a whole table."""
    below = lines[index + 1]
    return bool(lines[index].level) or index + 1 in headings or len(below.text) > 50 or bool(below.rows)


def _continues_list(line: Line, above: Line) -> bool:
    return line.labelled[0] == "(" and above.labelled.startswith("(") and not above.text.endswith(".")


def _append(blocks: list[Block], block: Block) -> None:
    """Rows of figures set out with tabs make one table, and a number that stood alone takes the text below it."""
    last = blocks[-1]
    if last.rows and block.rows and len(block.rows) == 1 and len(last.rows) < 100:
        blocks[-1] = Block(Kind.TABLE, f"{last.text}\n{block.text}", rows=last.rows + block.rows)
    elif last.text:
        blocks.append(block)
    else:
        blocks[-1] = block


def _block(line: Line, text: str, is_quoted: bool) -> Block:
    if line.rows:
        return Block(Kind.TABLE, text, rows=line.rows)
    if is_row_of_figures(text) and not is_quoted:
        return Block(Kind.TABLE, text, rows=(tuple(text.split("\t")),))
    text = fold(text)
    sentences = tuple(sentence for sentence in split_sentences(text) if _WORD.search(sentence))
    return Block(Kind.QUOTATION if is_quoted else Kind.PROSE, text, sentences)
