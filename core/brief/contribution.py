"""The plaintiff's share of the blame."""

import re
from collections.abc import Iterator
from functools import lru_cache

from catchwords.core.brief.damages.deductions import shares_in
from catchwords.core.brief.damages.findings import court_speaks, is_agreed
from catchwords.core.brief.damages.lines import Line, lines
from catchwords.core.brief.damages.plaintiffs import plaintiffs
from catchwords.core.brief.damages.schedules import rows_of_schedules
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.patterns import FIRST_PERSON, LONGEST_READ, pattern
from catchwords.core.brief.result import claim_failed
from catchwords.core.brief.values import Basis, Contribution
from catchwords.core.judgement import Judgement, Kind

_CONTRIBUTORY = r"contributor(?:y|ily) (?:negligen|liab|fault)\w*"
_LINES_ON_TOPIC = 8
_INJURED = r"(?:plaintiff|claimant|deceased|(?-i:P\d?)|he|she)"
_TOPIC = pattern(_CONTRIBUTORY, r"\bto blame\b")
_BLAMED = pattern(
    _CONTRIBUTORY,
    # "The plaintiff was one third to blame"
    rf"\b{_INJURED}\b(?:(?!defendant)[^;]){{0,60}}\b(?:to blame|liable|responsib\w+|blame\w*|at fault)\b",
    r"\b(?:his|her|the (?:plaintiff|claimant)['’]s) (?:own )?(?:contribution|share|negligence|fault)\b",
)
_NONE = pattern(
    # "There is no evidence of contributory negligence"
    rf"\b(?:no|insufficient|without any) (?:(?!mention)[\w’']+ ){{0,14}}?{_CONTRIBUTORY}",
    rf"\b(?:nor (?:do|am|can) I|not (?:proved|established|substantiate|amount to))\b.{{0,160}}{_CONTRIBUTORY}",
    # "She was not guilty of contributory negligence"
    rf"\bnot (?:been |be |in any way |held |found )*(?:(?:guilty of|liable (?:in|for)) (?:any )?)?{_CONTRIBUTORY}",
    # "I cannot find any contributory fault"
    r"\b(?:not|unable to|cannot) (?:\w+ )?(?:find|found|see|think|consider|accept|satisfied|persuaded"
    rf"|hold)\b~{_CONTRIBUTORY}",
    rf"\b(?:reject|failed to (?:prove|establish|show|make out))\b~{_CONTRIBUTORY}",
    # "The plea of contributory negligence fails"
    rf"{_CONTRIBUTORY}~(?:fails?|not (?:been )?(?:made out|established|proved|proven)|rejected)\b",
)
_FIXES_SHARE = pattern(
    r"\bI (?:\w+ ){0,2}(?:find|assess|apportion|fix|put|reduce|deduct)\w*\b(?: \w+){0,5} (?=\d+ ?(?:%|per))"
)
_UNDECIDED = pattern(
    r"\b(?:no need|not necessary|unnecessary|need not|or need|whether"
    r"|no (?:doubt|dispute|hesitation|difficulty|defence))\b",
    r"\?",
)
_FINDS = pattern(r"\b(?:find|found|hold|held|assess\w*|apportion\w*|conclu\w+|should|would|accordingly|therefore)\b")
_ARGUED = pattern(r"\b(?:submi\w+|contend\w*|argu\w+|suggest\w*|assert\w*|alleg\w+|plead\w+|authorities|cases)\b")
_NOT_BLAME = pattern(r"^\W*(?:\w+ ){0,3}(?:costs|impairment|pre-existing|per annum|p\.a)", r"^ ?(?:to|[-–]) ?\d")
_DEFENDANTS_SHARE = pattern(r"\b(?:defendants?|(?-i:D\d?))\b(?:(?!plaintiff|claimant|contributor)[^,;]){0,40}$")


@lru_cache(maxsize=4)
def contributions(judgement: Judgement) -> tuple[Contribution, ...]:
    """One for each plaintiff on whom the court ruled. A finding that there was none is 0%."""
    if not _is_on_topic(judgement.reasons):
        return ()
    read = lines(judgement)
    claimants = plaintiffs(judgement)
    in_rows = rows_of_schedules(judgement)
    ruled: dict[str | None, tuple[tuple[bool, bool], float, Line]] = {}
    for index, line, percent in _rulings(read, in_rows):
        party = claimants.at(index)
        # The judge's own last word is better than a later sum that merely applies it.
        weight = (percent > 0 and index in in_rows, bool(FIRST_PERSON.search(line.text) and _FINDS.search(line.text)))
        held = ruled.get(party)
        if not held or (weight[1] > held[0][1] if held[1] == percent else weight >= held[0]):
            ruled[party] = (weight, percent, line)
    return tuple(
        Contribution(round(percent, 1), party, _basis(judgement, party, line), line.quotation)
        for party, (_, percent, line) in sorted(ruled.items(), key=lambda item: item[0] or "")
    )


def _is_on_topic(text: str) -> bool:
    return ("ontributor" in text or "blame" in text or "ONTRIBUTOR" in text) and bool(_TOPIC.search(text))


def _basis(judgement: Judgement, party: str | None, line: Line) -> Basis:
    if claim_failed(outcome(judgement), lines(judgement), party):
        return Basis.ALTERNATIVE
    return Basis.AGREED if is_agreed(line.text) else Basis.DECIDED


def _rulings(read: tuple[Line, ...], in_rows: set[int]) -> Iterator[tuple[int, Line, float]]:
    under_heading, last_raised = False, -_LINES_ON_TOPIC - 1
    for index, line in enumerate(read):
        text = line.text[:LONGEST_READ]
        if line.kind is Kind.HEADING:
            under_heading = _is_on_topic(text)
        if _is_on_topic(text):
            last_raised = index
        on_topic = under_heading or index - last_raised <= _LINES_ON_TOPIC
        if not on_topic or not (index in in_rows or court_speaks(line)):
            continue
        if _ARGUED.search(text) and not FIRST_PERSON.search(text):
            continue
        percent = _share(text, under_heading)
        if percent is not None:
            yield index, line, percent
        elif _NONE.search(text) and not _UNDECIDED.search(text) and (FIRST_PERSON.search(text) or _FINDS.search(text)):
            yield index, line, 0


def _share(text: str, under_heading: bool) -> float | None:
    """The percentage that stands nearest to the words of blame, unless it is the defendant's."""
    blamed = _BLAMED.search(text) or (_FIXES_SHARE.search(text) if under_heading else None)
    if not blamed or re.search(r"\bI (?:do not|cannot|reject)", text):
        return None
    shares = [
        (abs(found.start() - blamed.end()), percent)
        for percent, found in shares_in(text)
        if percent < 100
        and not _NOT_BLAME.search(text[found.end() :])
        and not re.search(r"(?:\d%? ?(?:to|[-–])|[x×]) ?$", text[: found.start()])
        and not (_DEFENDANTS_SHARE.search(text[: found.start()]) and not _TOPIC.search(text[found.end() :][:40]))
    ]
    return min(shares)[1] if shares else None
