"""Schedules of damages, whether ruled as tables or typed with tabs, and whose figures they give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from catchwords.core.brief.damages.heads import head_of
from catchwords.core.brief.damages.lines import Line, lines
from catchwords.core.brief.damages.money import NUMBER, SIGN, number
from catchwords.core.brief.patterns import pattern
from catchwords.core.brief.values import Head
from catchwords.core.judgement import Judgement, Kind
from catchwords.core.voices import Voice

_LONGEST_ROW = 220
_LONGEST_LABEL = 100
_MOST_LINES_BETWEEN_ROWS = 3

_MINUS = r"(?:[-–] ?)?"
_AMOUNT = rf"{_MINUS}\(?{_MINUS}(?:{SIGN}\s*)?\(?{NUMBER}\)?"  # 9,000, -$9,000, ($9,000)
_NIL = rf"(?:{SIGN} ?)?(?:nil|none|n/a|disallowed)"
_FIGURE = rf"{_AMOUNT}|{_NIL}|(?<= )[-–—]+"
_LAST_FIGURE = re.compile(rf"(?:^|(?<=[\s:=|])|(?=\$))(?<!\$ )(?<!\d, )(?<!HK)({_FIGURE})[\s|]*$", re.I)
# What may trail a row's figures, such as "; and" or "(plus interest)".
_AFTER_FIGURES = re.compile(r"(?<=[\dl)])(?:[\s.;,*_=|]|\band\b|\([a-z][^()$]{0,60}\)){1,30}$", re.I)
_ENDS_LIKE_A_ROW = re.compile(r"[\d)–—-]|[Nn](?:il|IL|one|/A)|allowed")
# A bare number may be a year, a count or the number of a row.
_IS_MONEY = re.compile(rf"{SIGN}|\d,\d|\d\.\d\d\b|^\D*0?\D*$|^\(?(?!19|20)\d{{3,}}\)?$|^200$")
# The "(a)" or "1." before a label.
_MARKER = re.compile(r"^\W*(?:(?:[a-z]|[ivx]{1,4}|\d{1,2})[.)]\s*)?\W*", re.I)
# A sentence that happens to end in a sum is no row.
_VERB = pattern(
    r"\b(?:I|we|is|are|was|were|be|been|claims|submits?|comes?|had|has|said|amounts to|reduced|made|should|would)\b"
)
_CALCULATION = re.compile(r"[x×+÷=/*]\s*$|\d%?\)? ?[-–]\s*$")
_NO_LABEL = pattern(r"interest", r"(?:HK)?\W*\d[\d,.]* ?[x×+/-]")
_TOTAL = pattern(
    r"^(?:the )?(?:sub[- ]?|grand |net |gross )?tota"
    r"|^(?:the )?(?:net|(?:sum )?remaining|in total|balance|amount (?:due|payable)|award\W*$)"
)
_ROW_WITH_A_VERB = pattern(
    r"(?:the (?:(?:remaining|net) (?:sum|amount|award|total)|sum remaining)|in total,? the award) (?:is|will be)",
    r"less\b.{0,70}",
)
_LESS = pattern(
    r"^(?:less|minus|deduct|credit|discount|after|reduc)", r"contributory", r"employees?\W{0,2}s? compensation|\bECC?\b"
)
_CLAIMED = pattern(
    r"\b(?:claim(?:s|ed|ing)|pleaded|pleads|submi(?:ts?|tted|ssions?)|seeks?|sought|contend\w*|suggest\w*|propos\w*)\b",
    r"\b(?:statement of damages|R?R?SOD|schedule of loss|answer|positions?|stances?|asks? for)\b",
    r"\b(?:(?:plaintiff|defendant)['’]s figures?|(?:quantifie[sd]|puts?) (?:his|her|their|its) claim)\b",
)
_ASSESSED = pattern(
    r"\b(?:I|we)\b~(?:award|allow|assess|find|grant|make|made|order|summari[sz]e|give|enter)",
    r"\b(?:is|are|be|been|as) (?:\w+ )?(?:assessed|awarded|allowed|agreed|summari[sz]ed)\b",
    r"\b(?:in summary|to (?:sum up|summari[sz]e)|entitled to|judge?ment|my (?:findings?|assessment))\b",
    r"\b(?:parties|counsel)~agree",
)
_CLAIM_ASSESSED = pattern(r"\bclaims?\b~(?:is|are|be) (?:\w+ ){0,2}(?:summari[sz]ed|assessed|allowed|awarded)\b")
_SUMS_UP = pattern(r"\b(?:summary|total|awards?|conclusions?|orders?|assess\w*)\b")
_COURTS_COLUMN = pattern(r"\b(?:award(?:ed|s)?|allowed|assess\w+|court|judge?ment|findings?|decision)\b")


@dataclass(frozen=True)
class Row:
    label: str
    figures: tuple[float | None, ...]  # one for each column; None for a dash
    line: Line
    index: int  # into the judgement's lines

    @property
    def head(self) -> Head | None:
        return None if self.is_deduction or _NO_LABEL.match(self.label) else head_of(self.label)

    @property
    def amount(self) -> float:
        return self.figures[0] or 0

    @property
    def is_deduction(self) -> bool:
        return bool(_LESS.search(self.label)) and not _TOTAL.search(self.label) and not head_of(self.label[:30])

    @property
    def is_total(self) -> bool:
        return not self.head and (bool(_TOTAL.search(self.label)) or not re.search("[a-z]{3}", self.label, re.I))


@dataclass(frozen=True)
class Schedule:
    rows: tuple[Row, ...]
    lead_in: Line  # the sentence or heading that introduces it
    caption: str  # what stands between that and the first row: the columns' titles

    @property
    def is_summary(self) -> bool:
        """It gathers the whole award, and does not merely break down one head."""
        heads = {row.head for row in self.rows}
        return bool(heads & {Head.PSLA, Head.GENERAL, Head.BEREAVEMENT, Head.DEPENDENCY, Head.FUNERAL})

    @property
    def foot(self) -> tuple[Row, ...]:
        """The row with the final figure; or every row, where they are not added up."""
        totals = [row for row in self.rows if row.is_total]
        after = [row for row in self.rows if totals and row.index > totals[-1].index]
        if totals and not any(row.head for row in after):
            apportioned = [row for row in totals[-2:-1] if "%" in totals[-1].label]
            # A bare figure says nothing without the rows that it adds up.
            if totals[-1].label.strip("( ") or self.is_announced:
                return (*apportioned, totals[-1], *(row for row in after if row.is_deduction))
            if len(totals) > 1:
                return tuple(row for row in self.rows if row.index >= totals[-2].index)
        return tuple(row for row in self.rows if any(row.figures))

    @property
    def is_announced(self) -> bool:
        """The lead-in speaks of it, and is not merely the sentence before."""
        text = self.lead_in.text
        return self.lead_in.kind is Kind.PROSE and bool(re.search(r"(?::\W*|follow\w*\W*|below\W*|[-–])$", text))

    @property
    def columns(self) -> int:
        counts = sorted(len(row.figures) for row in self.rows if row.head)
        return counts[len(counts) // 2]


@lru_cache(maxsize=4)
def schedules(judgement: Judgement) -> tuple[Schedule, ...]:
    """Those that give this court's figures. A party's, or another case's, is left out."""
    read, found = lines(judgement), []
    for rows in _runs(read):
        if len(rows) > 1 and any(row.head for row in rows) and rows[0].index:
            schedule = _introduced(rows, read)
            if _is_the_courts(schedule, read):
                found.append(_courts_column(schedule))
    return tuple(found)


def rows_of_schedules(judgement: Judgement) -> set[int]:
    """As indices into the judgement's lines."""
    return {row.index for schedule in schedules(judgement) for row in schedule.rows}


def is_row(text: str) -> bool:
    return _row_of(Line(text, None, 0, Kind.PROSE, Voice.COURT), 0) is not None


def _row_of(line: Line, index: int) -> Row | None:
    if not line.cells and (len(line.text) > _LONGEST_ROW or not _ENDS_LIKE_A_ROW.search(line.text[-8:])):
        return None
    label = _AFTER_FIGURES.sub("", (" | ".join(line.cells) or line.text)[-2 * _LONGEST_ROW :])
    figures: list[float | None] = []
    while (last := _LAST_FIGURE.search(label, max(0, len(label) - 40))) and _IS_MONEY.search(last[1]):
        before = label[: last.start()].rstrip(" |")
        if (figures and _CALCULATION.search(before)) or (last[1].count(")") > last[1].count("(")):
            break
        figures.insert(0, _value(last[1]))
        label = before
    is_prose = figures and not line.cells and _VERB.search(re.sub(r"\([^()]*\)", "", label))
    if not figures or (is_prose and not _ROW_WITH_A_VERB.fullmatch(label)):
        return None
    return Row(_MARKER.sub("", label), tuple(figures), line, index)


def _value(figure: str) -> float | None:
    if digits := re.search(NUMBER, figure):
        return number(digits[0])
    return 0 if re.search("nil|none|disallowed", figure, re.I) else None


def _is_label(line: Line) -> bool:
    """Part of a schedule, though it has no figure."""
    return line.kind is Kind.TABLE or (len(line.text) < _LONGEST_LABEL and not _VERB.search(line.text))


def _runs(read: Sequence[Line]) -> Iterator[list[Row]]:
    run: list[Row] = []
    for index, line in enumerate(read):
        row = _row_of(line, index)
        gap = index - run[-1].index if run else 0
        starts_again = row and row.head is Head.PSLA and (gap > 1 or any(other.head is Head.PSLA for other in run))
        new_paragraph = run and line.paragraph not in (None, run[-1].line.paragraph) and not row
        if run and (starts_again or new_paragraph or gap > _MOST_LINES_BETWEEN_ROWS or not (row or _is_label(line))):
            yield run
            run = []
        if row:
            run.append(_with_wrapped_label(row, run, read))
    yield run


def _with_wrapped_label(row: Row, run: list[Row], read: Sequence[Line]) -> Row:
    """A long label runs on to a second line, and the figure stands there."""
    above = read[row.index - 1]
    if not row.index or (run and run[-1].index == row.index - 1) or not _is_label(above):
        return row
    is_item = bool(re.match(r"\W*\w{1,4}[.)] |[-–•]", row.line.text)) and bool(row.label)
    runs_on = not row.label[:1].isupper() or bool(re.search(r"(?:\b(?:of|and|for|less)|[,&])\W*$", above.text, re.I))
    if is_item or not runs_on or (row.label and _TOTAL.search(row.label)):
        return row
    following = _row_of(read[row.index + 1], 0) if row.index + 1 < len(read) else None
    if following and not following.head and not following.label[:1].isupper() and "=" in row.line.text:
        return row  # the first of several periods
    return replace(row, label=f"{_MARKER.sub('', above.text)} {row.label}")


def _introduced(rows: list[Row], read: Sequence[Line]) -> Schedule:
    start = rows[0].index - 1
    while start > max(0, rows[0].index - 6) and _is_caption(read[start]):
        start -= 1
    return Schedule(tuple(rows), read[start], " | ".join(line.text for line in read[start + 1 : rows[0].index]))


def _is_caption(line: Line) -> bool:
    announces = _SUMS_UP.match(_MARKER.sub("", line.text)) or re.search(r"\w \w+ ?:[-–]?$", line.text)
    return _is_label(line) and (line.kind is Kind.TABLE or not announces or bool(head_of(line.text[:30])))


def _is_the_courts(schedule: Schedule, read: Sequence[Line]) -> bool:
    lead_in = schedule.lead_in
    if schedule.columns > 1 and _CLAIMED.search(f"{lead_in.text} {schedule.caption}"):
        return bool(_COURTS_COLUMN.search(schedule.caption[-30:]))
    if lead_in.voice in (Voice.OTHER_CASE, Voice.COURT_BELOW, Voice.DISSENT) or lead_in.kind is Kind.QUOTATION:
        return False
    announcement = lead_in.text
    if len(announcement) < 25 and lead_in.kind is Kind.PROSE:  # "They are:"
        announcement = f"{read[read.index(lead_in) - 1].text} {announcement}"
    claimed, assessed = _CLAIMED.search(announcement), _ASSESSED.search(announcement)
    if _CLAIM_ASSESSED.search(announcement) and _is_late(schedule, read):
        return True
    if claimed or re.search(r"\bclaim(?:ed|s)?\b", schedule.caption, re.I):
        return bool(
            assessed and re.search(r"\b(?:I|we|agreed)\b", announcement) and not _CLAIMED.search(schedule.caption)
        )
    late = _is_late(schedule, read)
    return bool(assessed) or (lead_in.voice is Voice.COURT and (late or bool(_SUMS_UP.search(lead_in.text))))


def _is_late(schedule: Schedule, read: Sequence[Line]) -> bool:
    return schedule.rows[0].index > 0.7 * len(read)


def _courts_column(schedule: Schedule) -> Schedule:
    """Where the parties' figures stand beside the court's, the court's are the last."""
    if schedule.columns == 1 or _COURTS_COLUMN.search(schedule.caption[-30:]):
        return replace(schedule, rows=tuple(replace(row, figures=row.figures[-1:]) for row in schedule.rows))
    return schedule
