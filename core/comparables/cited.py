"""Other cases, as the judge describes them: where each description runs, and the award that it gives."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from catchwords.core.brief.case_names import CaseName, case_names, short_names
from catchwords.core.brief.damages.deductions import before_discount
from catchwords.core.brief.damages.findings import is_agreed
from catchwords.core.brief.damages.heads import head_of, heads_in
from catchwords.core.brief.damages.lines import Line, lines
from catchwords.core.brief.damages.money import DOLLARS, Sum, sums_in
from catchwords.core.brief.patterns import LONGEST_READ, pattern
from catchwords.core.brief.values import Award, Basis, Head
from catchwords.core.citations import CitationKind, court_name, find_citations
from catchwords.core.comparables.values import CitedCase
from catchwords.core.judgement import Judgement, Kind, Paragraph
from catchwords.core.voices import Voice

_MOST_LINES = 25
_CITATION_LENGTH = 130  # characters after a name in which its reference and date stand
_BACK_TO_THIS_CASE = pattern(
    r"\b(?:present|instant|our) (?:case|plaintiff|claimant|action)\b|\b(?:plaintiff|claimant) here(?:in)?\b|^Here\b",
    r"\b(?:submit(?:s|ted)?|suggest(?:s|ed)?|contend(?:s|ed)?|argue[sd])\b~(?:appropriate|reasonable|should)\b",
)
_JUDGE_SPEAKS = re.compile(r"\b(?:I|[Ww]e|[Mm]y|me)\b")
# What may stand before a case's short name: "(a) ", "In the case of ".
_TAKEN_UP = re.compile(
    r"\W*(?:\w{1,4}[.)] )?(?:\w+, )?(?:[Ii]n|As (?:to|for)|For)(?: relation to)?(?: the)?(?: case of)? (?=[A-Z])"
    r"|\W*(?:\w{1,4}[.)] )(?=[A-Z])"
)
_AWARDS = re.compile(
    r"\bI (?:\w+ ){0,2}(?:award|allow|assess|consider that|think|find|view|agree)|\bof the view\b"
    r"|\bmy (?:view|judge?ment)"
)
_CITES_IN_TURN = pattern(
    r"^(?:In that case|There,)", r"^(?:The )?(?:learned )?(?:judge|court|master)\b~(?:cited|followed|applied)"
)
_ANOTHER_CASE = pattern(
    r"^\W*(?:\w{1,4}[.)] )?(?:In )?(?:another|the (?:other|second|third|next|former|latter)) (?:case|authority)"
)
# "3 May 2011", "3.5.2011", or a "(2011)" straight after the name
_DATED = re.compile(
    r"(?:\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?,? |\b\d\d?[./]\d\d?[./]"
    r"|^\W{0,2}[(\[])((?:19|20)\d\d)\b"
)
_GIVES = pattern(r"\b(?:award\w*|assess\w*|allowed|gave|given|granted|under this head)\b")
# Before a sum that was only asked for, or that the citing judge has brought up to date.
_NOT_GIVEN = pattern(
    r"\b(?:claim(?:s|ed)?|submi\w+|suggest\w+|sought|ask\w+|earn\w*|total|range|bracket|today|equivalent|inflation"
    r"|worth|updated?|adjust\w+|present[- ]day|would be about)\b[^$£,;]{0,45}$"
)
# After a sum that belongs to the next case, is today's value, opens a range or is a wage.
_ANOTHER_SUM = re.compile(
    r" (?:\w+ ){0,4}in\W*$| (?:in )?(?:today|now\b|\d{4} dollar)| ?(?:to|[-–]) ?(?:HK)?\$| (?:a|per) "
)
_AFTER_DISCOUNT = pattern(r"\bafter (?:\w+ ){0,3}(?:deduct|discount|reduc)", r"\breduced to\b")
_FAILED = pattern(
    r"\bwould have\b",
    r"\b(?:claim|action) (?:was dismissed|failed)",
    r"\b(?:if|had) liability\b",
    r"\bdismiss\w+ the \w*\W*s? ?claim",
)


@dataclass
class Description:
    case: CitedCase
    lines: list[Line] = field(default_factory=list)  # cut down to the words that are about this case
    indices: list[int] = field(default_factory=list)  # into the judgement's lines


def descriptions(judgement: Judgement) -> list[Description]:
    """Each runs from a case's name until the next name, or until the judge turns back to the case in hand."""
    found: list[Description] = []
    current: Description | None = None
    notes = [paragraph for paragraph in judgement.paragraphs if paragraph.note_on]
    for index, line in enumerate(lines(judgement)):
        within = current and _goes_on(current, line) and _CITES_IN_TURN.search(line.text)
        if not within and (opened := list(_opened(line, index, found, notes))):
            found += opened
            # After a bare list of names, nothing shows which of them the next sentence is about.
            current = opened[-1] if len(opened) == 1 or len(opened[-2].lines[0].text) > _CITATION_LENGTH else None
        elif current and _goes_on(current, line):
            current.lines.append(line)
            current.indices.append(index)
        else:
            current = None
    return found


def _opened(line: Line, index: int, earlier: list[Description], notes: list[Paragraph]) -> Iterator[Description]:
    text = line.text[:LONGEST_READ]
    names = case_names(text)
    for name, end in zip(names, [*(name.start for name in names[1:]), len(text)], strict=False):
        cited_as = text[name.start : end][: len(name.text) + _CITATION_LENGTH]
        case = _cited(name, f"{cited_as} {_footnote(text[: name.end], notes)}", line)
        yield Description(case, [_until_the_judge_speaks(line, name.end, end)], [index])
    opening = None if names else _TAKEN_UP.match(text)
    if opening and (case_named := _by_short_name(text[opening.end() :], earlier)):
        told = _until_the_judge_speaks(line, 0, len(text))
        yield Description(replace(case_named, source=line.quoting(0, 80)), [told], [index])


def _footnote(up_to_name: str, notes: list[Paragraph]) -> str:
    """Some judges give the citation in a note that hangs on the name."""
    hanging = (note for note in notes if up_to_name.rstrip(" .,").endswith(note.note_on.rstrip(" .,")))
    return next((note.text[:_CITATION_LENGTH] for note in hanging if len(note.note_on) > 5), "")


def _until_the_judge_speaks(line: Line, start: int, end: int) -> Line:
    """In "Following A v B, I award $60,000", and in "I award, as in A v B, $60,000", the sum is this court's."""
    own = _AWARDS.search(line.text, 0, end)
    return replace(line, text=line.text[start : max(start, own.start()) if own else end])


def _by_short_name(text: str, earlier: list[Description]) -> CitedCase | None:
    """The one case already cited whose name the text opens with."""
    matches = [
        (len(short), description.case)
        for description in earlier[-40:]
        for short in short_names(description.case.name.partition(" v ")[0])
        if re.match(rf"{re.escape(short)}(?:['’]s)?(?: [Cc]ase\b|[,:(]| [(a-z])", text)
    ]
    longest = max((length for length, _ in matches), default=0)
    cases = [case for length, case in matches if length == longest]
    return cases[0] if len({case.name for case in cases}) == 1 else None


def _cited(name: CaseName, text: str, line: Line) -> CitedCase:
    """`text` opens with the name, whose last word may really be the first of an action number."""
    citations = find_citations(text)
    length = min(name.end - name.start, citations[0].start if citations else len(text))
    dated = _DATED.search(text[length:])
    decided = int(dated[1]) if dated else None
    reported = next((citation.year for citation in citations if citation.kind is not CitationKind.ACTION), None)
    year = decided if decided and (not reported or abs(decided - reported) < 2) else reported
    court = next(filter(None, map(court_name, citations)), None)
    title = name.text[: len(name.text) - (name.end - name.start - length)].rstrip(" ,(")
    return CitedCase(title, str(citations[0]) if citations else None, court, year, line.quoting(0, 80))


def _goes_on(description: Description, line: Line) -> bool:
    last = description.lines[-1]
    if line.kind is Kind.HEADING or len(description.lines) >= _MOST_LINES or _ANOTHER_CASE.search(line.text):
        return False
    if line.kind is not Kind.QUOTATION and (_JUDGE_SPEAKS.search(line.text) or _BACK_TO_THIS_CASE.search(line.text)):
        return False
    if line.position == last.position:
        return True
    unfinished = not any(sums_in(earlier.text) for earlier in description.lines)
    return unfinished and (line.paragraph is None or line.voice is Voice.OTHER_CASE or last.kind is Kind.HEADING)


def award_in(description: Description, currency: str) -> Award | None:
    """The sum for PSLA, where the description gives just one, or one before and after a discount."""
    given = {found.amount: (found, line) for line in description.lines for found in _general_damages(line)}
    amounts = sorted(given)
    if not amounts:
        return None
    as_told = [replace(line, voice=Voice.COURT) for line in description.lines]
    discounted = before_discount(amounts[0], as_told)
    found, line = given[amounts[0]]
    if not discounted and (len(amounts) > 1 or _AFTER_DISCOUNT.search(line.text)):
        return None
    amount, source, deductions = discounted or (found.amount, line, ())
    failed = any(_FAILED.search(told.text) for told in description.lines if told is line or "would" not in told.text)
    basis = Basis.ALTERNATIVE if failed else Basis.AGREED if is_agreed(line.text[-150:]) else Basis.DECIDED
    in_currency = currency if found.currency == DOLLARS else found.currency
    return Award(Head.PSLA, amount, in_currency, None, basis, source.quotation, deductions)


def _general_damages(line: Line) -> Iterator[Sum]:
    text = line.text[:LONGEST_READ]
    named = {mention.head for mention in heads_in(text)}
    in_section = line.section in (Head.PSLA, Head.GENERAL)
    for found in sums_in(text):
        before, after = text[max(0, found.start - 90) : found.start], text[found.end :]
        head = head_of(after[:45].partition("$")[0]) or head_of(before.rpartition("$")[2])
        is_general = head in (Head.PSLA, Head.GENERAL) or (head is None and Head.PSLA in named)
        unnamed = not named and in_section and (_GIVES.search(text) or len(text) < 60)
        is_other = _NOT_GIVEN.search(before) or _ANOTHER_SUM.match(after)
        if (is_general or unnamed) and found.amount >= 1000 and not is_other:
            yield found
