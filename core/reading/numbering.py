"""The court's own paragraph numbers: the best rising run among all the lines that open with a number.

Quotations from other cases, lists, orders and tables of contents are numbered too. They lose because they break the
run, are set differently, or follow a colon.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from catchwords.core.judgement import Part
from catchwords.core.reading.cues import MONTH_AND_YEAR, introduces, is_closed
from catchwords.core.reading.draft import Line, commonest
from catchwords.core.reading.headings import author_of

_TYPED = re.compile(r"\[(\d{1,4})\]\s*|(\d{1,4}) ?[.．、](?!\d)\s*|(\d{1,4})(?:\s+|$)|(\d{1,3})\)\s*")
_FORMS = ("", "[1]", "1.", "1", "1)")  # by the group of `_TYPED` that matched
_DECIMAL = re.compile(r"(\d{1,2})\.(\d{1,3})\.?\s+")
CONTENTS = re.compile(r"(?i)(?:table of )?contents|index")
_LABEL = re.compile(r"(\[?)(\d{1,4})[.\]．、]?")
_NOT_AN_OPENING = re.compile(rf"[a-z%,;)]|{MONTH_AND_YEAR}")
_SMALL_GAP = 3
_GAP_COST, _JUMP_COST, _CHANGE_COST, _OVERTAKING_COST = 1.1, 3.5, 0.55, 0.3


@dataclass(frozen=True, slots=True)
class Numbered:
    number: str
    text: str  # without the number


@dataclass(slots=True)
class _Candidate:
    index: int
    value: int
    form: str
    text: str
    weight: float = 1
    introduced: bool = False  # by a colon, as a list or a quotation is
    score: float = 0
    previous: "_Candidate | None" = None

    @property
    def is_prose(self) -> bool:
        return _is_prose(self.text)


def court_numbers(lines: Sequence[Line], quoted: Sequence[bool]) -> dict[int, Numbered]:
    """By the index of each line that opens a paragraph. Empty where the court gave no numbers."""
    contents = _contents(lines)
    candidates = [
        found for index, line in enumerate(lines) if index not in contents and (found := _candidate(index, line))
    ]
    _weigh(candidates, lines, quoted)
    run = _best_run(candidates)
    while len(run) > 1 and not run[0].is_prose and not run[0].weight > 1 and run[1].index - run[0].index > 8:
        del run[0]  # the first of a numbered list of parties, where the first paragraph has no number
    is_outline = sum(each.is_prose for each in run) * 2 < len(run) and _has_prose_between(run, lines)
    if not is_outline and _is_the_courts(run, lines):
        return {each.index: Numbered(str(each.value), each.text) for each in run}
    run = _decimal_run(lines, quoted)
    return {each.index: Numbered(each.form, each.text) for each in run} if _is_the_courts(run, lines) else {}


def _contents(lines: Sequence[Line]) -> range:
    """From the title of a table of contents to the first sentence. Publishers mark its entries up as paragraphs."""
    start = next((index for index, line in enumerate(lines[:200]) if CONTENTS.fullmatch(line.text)), len(lines))
    sentences = (index for index in range(start, len(lines)) if not lines[index].rows and _is_prose(lines[index].text))
    return range(start, next(sentences, start))


def _is_prose(text: str) -> bool:
    return is_closed(text) or len(text) > 120


def _candidate(index: int, line: Line) -> _Candidate | None:
    if line.rows or line.part not in (None, Part.REASONS):
        return None
    if line.label:
        if not (label := _LABEL.fullmatch(line.label)):
            return None
        retyped = re.match(rf"{label[2]}\.\s+", line.text)
        text = line.text[retyped.end() :] if retyped else line.text
        return _Candidate(index, int(label[2]), "[1]" if label[1] else "1.", text)
    typed = _TYPED.match(line.text)
    if not typed or not typed.lastindex:
        return None
    value, form, text = int(typed[typed.lastindex]), _FORMS[typed.lastindex], line.text[typed.end() :]
    highest = 5000 if form == "1." else 1800  # "[2019]" and "2019" are years
    if not 0 < value < highest or (form == "1" and _NOT_AN_OPENING.match(text)):
        return None
    return _Candidate(index, value, form, text)


def _weigh(candidates: list[_Candidate], lines: Sequence[Line], quoted: Sequence[bool]) -> None:
    usual = 12 * commonest((round(lines[each.index].indent / 12), 1) for each in candidates if len(each.text) > 120)
    is_marked_up = any(lines[each.index].certain for each in candidates)
    introduced = False
    for before, this in zip([None, *candidates], candidates, strict=False):
        line = lines[this.index]
        if line.certain:
            this.weight = 4
            continue
        above = lines[this.index - 1].text if this.index else ""
        continues = before is not None and before.value + 1 == this.value and before.form == this.form
        introduced = (introduces(above) and not author_of(above)) or (introduced and continues)
        this.introduced = introduced
        this.weight = 1 + min(len(this.text), 400) / 4000
        for doubt, factor in (
            (introduced, 0.6),
            (not this.is_prose, 0.3),
            (bool(line.level), 0.3),
            (quoted[this.index], 0.3),
            (line.indent > usual + 20, 0.6),
            (is_marked_up, 0.2),
        ):
            if doubt:
                this.weight *= factor
    _doubt_coincidences(candidates)


def _doubt_coincidences(candidates: list[_Candidate]) -> None:
    """A quoted paragraph may happen to bear the court's next number. The court's own then comes straight after."""
    runs = [list(run) for _, run in groupby(candidates, key=lambda each: each.introduced)]
    for before, run, after in zip(runs, runs[1:], runs[2:], strict=False):
        if run[0].introduced and len(run) < 6 and before[-1].value + 1 == run[0].value == after[0].value:
            for each in run:
                each.weight *= 0.3


def _best_run(candidates: list[_Candidate]) -> list[_Candidate]:
    ending: dict[int, dict[str, _Candidate]] = {}  # the best run so far to end at each value, in each form
    best: _Candidate | None = None
    for before, this in zip([None, *candidates], candidates, strict=False):
        this.score = this.weight - (0 if this.value == 1 else _GAP_COST / 2 if this.value == 2 else _GAP_COST)
        is_next = before is not None and before.value + 1 == this.value and before.form == this.form
        options = [each for gap in range(1, _SMALL_GAP + 2) for each in ending.get(this.value - gap, {}).values()]
        if is_next and before:
            options.append(before)
        if best and best.value < this.value:
            options.append(best)
        for option in options:
            gap = this.value - option.value - 1
            cost = 0 if gap == 0 else _GAP_COST + gap / 10 if gap <= _SMALL_GAP else _JUMP_COST + gap / 10
            cost += _CHANGE_COST * (option.form != this.form) + _OVERTAKING_COST * (is_next and option is not before)
            if (score := option.score + this.weight - cost) > this.score:
                this.score, this.previous = score, option
        rival = ending.setdefault(this.value, {}).get(this.form)
        if rival is None or this.score > rival.score:
            ending[this.value][this.form] = this
        if best is None or this.score > best.score:
            best = this
    run = []
    while best:
        run.append(best)
        best = best.previous
    return run[::-1]


def _has_prose_between(run: list[_Candidate], lines: Sequence[Line]) -> bool:
    """So the run numbers the sections, and its lines are their headings."""
    between = lines[run[0].index : run[-1].index + 3]
    return not between[0].certain and sum(len(line.text) > 60 and is_closed(line.text) for line in between) >= len(run)


def _decimal_run(lines: Sequence[Line], quoted: Sequence[bool]) -> list[_Candidate]:
    """Paragraphs numbered within sections: 1.1, 1.2, 2.1. The form of each holds its number as printed."""
    run: list[_Candidate] = []
    section, place = 0, 0
    for index, line in enumerate(lines):
        if (not line.text[:1].isdigit() and not line.label) or line.rows or line.part or quoted[index]:
            continue
        if typed := _DECIMAL.match(line.labelled):
            number = int(typed[1]), int(typed[2])
            if (number[0] == section and 0 < number[1] - place < 3) or (0 < number[0] - section < 3 and number[1] == 1):
                section, place = number
                run.append(_Candidate(index, len(run) + 1, f"{section}.{place}", line.labelled[typed.end() :], score=1))
    return run if sum(each.is_prose for each in run) > max(2, len(run) / 2) else []


def _is_the_courts(run: list[_Candidate], lines: Sequence[Line]) -> bool:
    """A judgement without numbers may still hold a numbered list or quotation, but that covers little of it."""
    if run and lines[run[0].index].certain:
        return True
    if not run or run[-1].score < 0.25:
        return False
    prose = [
        len(line.text) if len(line.text) > 60 and not line.rows and line.part in (None, Part.REASONS) else 0
        for line in lines
    ]
    first, last = run[0].index, run[-1].index
    before, after = sum(prose[:first]), sum(prose[last + 1 :])
    covered = sum(prose[first : last + 1]) + min(after, 1000)
    is_list = all(each.introduced for each in run) and before > 300 and (after > 300 or before > covered)
    if is_list or covered > 5000 * len(run):
        return False
    return covered >= 0.4 * sum(prose) or (len(run) >= 25 and run[0].value <= 2 and covered >= 0.15 * sum(prose))
