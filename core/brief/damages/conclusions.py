"""Which of the figures that a judge gives for one head, with no schedule, is the award."""

from collections.abc import Sequence
from itertools import takewhile

from catchwords.core.brief.damages.findings import Finding
from catchwords.core.brief.damages.heads import head_of
from catchwords.core.brief.damages.lines import Line
from catchwords.core.brief.damages.money import DOLLARS, has_money, sums_in
from catchwords.core.brief.patterns import FIRST_PERSON, LONGEST_READ, pattern
from catchwords.core.brief.values import Award, Head
from catchwords.core.judgement import Kind

_MAY_ASSESS_BY_INJURY = ("SGD", DOLLARS)  # Singapore's "component approach", or a forum that is not known
_LEAST_PSLA = 100  # less is a figure that has lost its thousands
# "for the fractured wrist and its scar"
_FOR_ONE_INJURY = pattern(
    r"\b(?:for|in (?:respect of|relation to)|caused by|consequent to|arising out of|from) (?:[\w’'“()-]+ ){0,5}?"
    r"(?:injur(?:y|ies)|fractures?|scar\w*|disorders?|amputation|abrasions?|lacerations?|depression|PTSD|arrest)\b"
)
_TOTS_UP = pattern(
    r"\b(?:in total|total (?:award|of|sum)|totall?ing|overall|aggregate|in all|in summary|resulting in)\b"
)
_AWARDS_A_SUM = pattern(r"\b(?:I|we) (?:\w+ ){0,2}(?:award|assess|allow)\w*\b[^$£]{0,120}[$£]")
_ADJUSTS = pattern(r"discount|reduc|deduct|uplift|pre-existing|contributor|less \d+ ?(?:%|per)")


def conclusion(candidates: Sequence[Finding], lines: Sequence[Line]) -> Finding | None:
    """None where the figures cannot be told from the parts of a larger one."""
    if candidates[-1].head in (Head.PSLA, Head.GENERAL):
        return _general_damages(candidates, lines)
    # Other heads are built up period by period, so the last sentence must itself name the head.
    return candidates[-1] if candidates[-1].named else None


def is_one_component(award: Award, lines: Sequence[Line]) -> bool:
    """Where the practice is to assess injury by injury, a sum is the whole of PSLA only if the judge says so."""
    if award.head is not Head.PSLA or award.currency not in _MAY_ASSESS_BY_INJURY:
        return False
    text = award.source.text[:LONGEST_READ]
    earlier = list(takewhile(lambda found: found.amount != award.amount, sums_in(text)))
    clause = text[earlier[-1].end :] if earlier else text
    headings = [line.text for line in lines if line.kind is Kind.HEADING and line.position <= award.source.position]
    named = any(head_of(told) is Head.PSLA and not _FOR_ONE_INJURY.search(told) for told in (text, *headings[-1:]))
    named = named or bool(_TOTS_UP.search(clause))
    return bool(_FOR_ONE_INJURY.search(clause)) or not named


def _general_damages(candidates: Sequence[Finding], lines: Sequence[Line]) -> Finding | None:
    pool = [finding for finding in candidates if finding.line.section is finding.head] or candidates
    own = [finding for finding in pool if FIRST_PERSON.search(finding.line.text)] or pool
    anchor = ([finding for finding in own if finding.named] or own)[-1]
    last = [finding for finding in pool if finding.line.position == anchor.line.position][-1]
    rivals = [
        finding
        for finding in candidates
        if (finding in pool or finding.sum.amount > last.sum.amount)
        and finding.line.position != last.line.position
        and finding.sum.amount != last.sum.amount
        and FIRST_PERSON.search(finding.line.text)
        and (finding.named or not anchor.named)
    ]
    if 0 < last.sum.amount < _LEAST_PSLA:
        return None
    if _TOTS_UP.search(last.line.text) and all(last.sum.amount >= other.sum.amount for other in candidates):
        return last
    adjusted = any(_ADJUSTS.search(finding.line.text) for finding in (*rivals, last))
    one_of_several = _FOR_ONE_INJURY.search(last.line.text) and len({other.sum.amount for other in candidates}) > 1
    return None if ((rivals or one_of_several) and not adjusted) or _is_piecemeal(lines) else last


def _is_piecemeal(lines: Sequence[Line]) -> bool:
    """Some courts give a sum for each injury, and never add them up."""
    texts = (line.text[:LONGEST_READ] for line in lines if has_money(line.text))
    return sum(bool(_AWARDS_A_SUM.search(text) and _FOR_ONE_INJURY.search(text)) for text in texts) > 1
