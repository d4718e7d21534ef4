"""Pasted text that lost its line breaks, divided again at the court's numbers and the cover's labels."""

import re

_NUMBER = re.compile(r"(?<!\S)(?:\[(\d{1,4})\]|(\d{1,4})\.?) (?=[“\"‘(]?[A-Z])")
_SENTENCE_END = re.compile(r"[.?!:][”\"’')\]]{0,2} ")
_REFERS = re.compile(
    r"(?i)\b(?:at|paras?\.?|paragraphs?|sections?|ss?\.?|nos?\.?|rule|order|page|pp?\.|cap\.|and|to|of|in|on) $"
)
_COVER_BREAK = re.compile(
    r" (?=IN THE (?!MATTER)|BETWEEN\b|(?:Before|Coram|Between|Dates? of [A-Za-z ]{3,30}) ?:"
    r"|J ?U ?D ?G ?M ?E ?N ?T\b|REASONS FOR)"
    r"|(?:(?<=Plaintiff)|(?<=Defendant)|(?<=Claimant)|(?<=Appellant)|(?<=Respondent)"
    r"|(?<=Applicant)) (?=and |AND |[A-Z-])"
    r"| ?[-_]{5,} ?|(?<=JUDGMENT) "
)
_LONGEST_HEADING = 60


def divided(text: str) -> list[str]:
    starts = _paragraph_starts(text)
    if len(starts) < 2:
        return [text]
    lines = _COVER_BREAK.split(text[: starts[0]].strip())
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        paragraph = text[start:end].strip()
        closed = max((stop.end() for stop in _SENTENCE_END.finditer(paragraph + " ", 6)), default=len(paragraph))
        lines += [paragraph[:closed].strip(), paragraph[closed:]]  # what follows the last sentence is a heading
    return [line for line in lines if line]


def _paragraph_starts(text: str) -> list[int]:
    """The longest run of 1, 2, 3 in one form, each after the end of a sentence or a short heading."""
    runs: dict[str, list[int]] = {}
    for number in _NUMBER.finditer(text):
        run = runs.setdefault(number[0].strip("0123456789 ")[-1:], [])
        before = text[max(number.start() - _LONGEST_HEADING, 0) : number.start()]
        if int(number[1] or number[2]) != len(run) + 1 or _REFERS.search(before[-12:]):
            continue
        if not run or _SENTENCE_END.search(before):
            run.append(number.start())
    return max(runs.values(), key=len, default=[])
