"""Text that lost its line breaks, or was set one sentence to a line, divided again as the court had it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from catchwords.core.reading.cues import CERTIFICATE, MONTH_AND_YEAR, ROLES, is_closed, is_hanging, last_certificate
from catchwords.core.reading.quotations import is_left_open
from catchwords.core.reading.sentences import OPENERS, split_sentences

_STRAY_CLOSER = re.compile(r"""(?<=[.?!])(?P<gap> *(?:\r\n?|\n) *| )(?P<marks>['"’”]{1,2}\)?)(?: |(?!\S))""")
_QUOTATION = re.compile(r"""(?<=:) (?=['"‘“])""")
_CERTIFICATE = re.compile(rf"(?:^| )()(?={CERTIFICATE})")  # the group leaves an empty line, so that none is rejoined
_NUMBER = re.compile(
    r"(?<!\S)(?P<typed>\[\d{1,4}\]|\d{1,4}\.?)"  # "[12]", "12." or "12"
    rf"""(?:\s(?!{MONTH_AND_YEAR})(?=["'“‘(]?(?P<word>[A-Z]\w{{0,20}}))"""  # before a capital
    r"|(?<=\.)$)"  # or cut off from its words by its own full stop
)
_REFERS = re.compile(r"(?i)\b(?:paras?|paragraphs?|sections?|ss?|nos?|rule|order|page|pp?|cap|art(?:icle)?)\.?$|\d\]$")
_SHORT_HEADING = re.compile(r"(?:^|[.?!]\S? )[A-Z]\w{2,}(?: \w+)? $")  # "Costs", "The appeal"
_AFTERWORD = re.compile(r"^\[[^\]]*\] ?")  # "[emphasis added]"
_COVER_BREAK = re.compile(
    r" (?=IN THE (?!MATTER)|BETWEEN\b|(?:Before|Coram|Between|Dates? of [A-Za-z ]{3,30}) ?:"
    r"|J ?U ?D ?G ?M ?E ?N ?T\b|REASONS FOR)"
    rf"|(?:{'|'.join(f'(?<={role})' for role in ROLES)}) (?=and |AND |[A-Z-])"
    r"| ?[-_]{5,} ?|(?<=JUDGMENT) "
)
_LONGEST_HEADING, _LONGEST_PARAGRAPH = 200, 5000  # characters
_GAP_COST = 1


@dataclass(slots=True)
class _Number:
    value: int
    line: int
    start: int
    score: float  # of the best run that ends here
    previous: "_Number | None"


def divided(texts: Sequence[str]) -> list[str]:
    """At the court's numbers, the headings above them, quotations and the certificate."""
    texts = [piece for text in texts for piece in _CERTIFICATE.split(text)]
    end = last_certificate(texts) or len(texts)
    return [piece for text in _at_numbers(texts[:end]) for piece in _at_quotation(text)] + texts[end:]


def with_quotations_closed(text: str) -> str:
    """Text that was cut at each full stop has the mark that closes a quotation at the head of the next sentence."""
    return _STRAY_CLOSER.sub(lambda stray: stray["marks"] + ("\n" if stray["gap"].strip(" ") else " "), text)


def _at_quotation(text: str) -> list[str]:
    """One that a colon introduces, and that goes on below, was set off."""
    *before, last = _QUOTATION.split(text)
    return [" ".join(before), last] if before and is_left_open(last) and last.endswith((".", "?")) else [text]


def _at_numbers(texts: Sequence[str]) -> Iterator[str]:
    run = _best_run(texts)
    buried: dict[int, list[int]] = {}
    for number in run if _is_throughout(run, texts) else ():
        if number.start:
            buried.setdefault(number.line, []).append(number.start)
    for index, text in enumerate(texts):
        done = 0
        for start in buried.get(index, ()):
            is_cover = (index, start) == (run[0].line, run[0].start)
            before = text[done : start - 1]
            yield from filter(None, _COVER_BREAK.split(before) if is_cover else _with_heading_apart(before))
            done = start
        yield text[done:]


def _with_heading_apart(text: str) -> tuple[str, str]:
    """What follows the last sentence is a heading, if it is short."""
    heading = "" if is_closed(text) else _AFTERWORD.sub("", split_sentences(text)[-1])
    return (text.removesuffix(heading).strip(), heading) if len(heading) < _LONGEST_HEADING else (text, "")


def _best_run(texts: Sequence[str]) -> list[_Number]:
    """Of 1, 2, 3 in one form, whether they open their lines or not."""
    ending: dict[tuple[str, int], _Number] = {}  # by form and value
    for index, text in enumerate(texts):
        for match in _NUMBER.finditer(text):
            form, value = match["typed"].strip("0123456789"), int(match["typed"].strip("[]."))
            if (weight := _weight(match)) is None:
                continue
            this = _Number(value, index, match.start(), weight - _GAP_COST * (value != 1), None)
            for gap in range(3):
                previous = ending.get((form, value - 1 - gap))
                if previous and (score := previous.score + weight - _GAP_COST * gap) > this.score:
                    this.score, this.previous = score, previous
            if (form, value) not in ending or this.score > ending[form, value].score:
                ending[form, value] = this
    run = []
    number = max(ending.values(), key=lambda each: each.score, default=None)
    while number:
        run.append(number)
        number = number.previous
    return run[::-1]


def _weight(number: re.Match[str]) -> float | None:
    """How like a paragraph's number it stands. One below zero is taken only to fill a gap, and None never is."""
    start = max(number.start() - 30, 0)
    before = number.string[start : number.start()].rstrip()
    opens_sentence = number["word"] in OPENERS
    if not before:
        return 1
    if is_hanging(before):
        return None
    if _REFERS.search(before):
        return -0.5 if opens_sentence else None  # "The costs order 12 The judge"
    if before.endswith((":", ";")):
        return -0.2
    if is_closed(before):
        return 0.8
    return 0.6 if opens_sentence or _SHORT_HEADING.search(number.string, start, number.start()) else -0.1


def _is_throughout(run: Sequence[_Number], texts: Sequence[str]) -> bool:
    """A numbered list in a judgement without numbers covers little of it."""
    if len(run) < 2 or run[0].value > 2:
        return False
    first, last = run[0], run[-1]
    covered = sum(map(len, texts[first.line : last.line])) - first.start + last.start
    paragraph = covered / (len(run) - 1)
    return paragraph < _LONGEST_PARAGRAPH and covered + paragraph > 0.6 * sum(map(len, texts))
