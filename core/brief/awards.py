"""The sums that this court assessed, head by head and plaintiff by plaintiff."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest

from catchwords.core.brief.damages.conclusions import conclusion, is_one_component
from catchwords.core.brief.damages.deductions import before_discount, deduction_of, reason_in, shares_in
from catchwords.core.brief.damages.findings import Finding, findings, is_agreed
from catchwords.core.brief.damages.heads import joins_heads
from catchwords.core.brief.damages.lines import Line, lines
from catchwords.core.brief.damages.money import DOLLARS, home_currency, sums_in
from catchwords.core.brief.damages.plaintiffs import Plaintiffs, plaintiffs
from catchwords.core.brief.damages.schedules import Row, Schedule, rows_of_schedules, schedules
from catchwords.core.brief.orders import Force, force
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.patterns import FIRST_PERSON, pattern
from catchwords.core.brief.result import claim_failed
from catchwords.core.brief.values import Award, Basis, Deduction, Head
from catchwords.core.judgement import Judgement

_SAME_HEAD = ({Head.PSLA, Head.GENERAL}, {Head.EARNINGS, Head.PAST_EARNINGS})
_ANOTHER_PERIOD = pattern(r"between |from |\d\d? [a-z]+ \d{4}")
_FOR_EACH = pattern(
    r"\beach of (?:them|the (?:\w+ )?(?:plaintiffs|claimants))|\b(?:to|for) each (?:plaintiff|claimant)"
)
_ORDERS_PAYMENT = pattern(r"\b(?:judge?ment|pay|damages|award)\b")
_NOT_DAMAGES = pattern(
    r"\b(?:costs|interest|fined?|disbursements|security|maintenance|dismiss\w*|set aside|increas\w+|employees"
    r"|counterclaim|credit)\b"
)

_Stated = dict[tuple[str | None, Head], list[Finding]]  # by plaintiff and head


@dataclass(frozen=True)
class _Assessment:
    lines: Sequence[Line]
    plaintiffs: Plaintiffs
    currency: str

    def award(self, head: Head, amount: float, party: str | None, line: Line) -> Award:
        written = next((found.currency for found in sums_in(line.text) if found.amount == amount), DOLLARS)
        basis = Basis.AGREED if is_agreed(line.text) else Basis.DECIDED
        return Award(head, amount, self.currency if written == DOLLARS else written, party, basis, line.quotation)


@lru_cache(maxsize=4)
def awards(judgement: Judgement) -> tuple[Award, ...]:
    """A schedule gives the final figures; the prose says which were agreed, and what they were before a discount."""
    read = lines(judgement)
    assessment = _Assessment(read, plaintiffs(judgement), home_currency(judgement))
    in_rows = rows_of_schedules(judgement)
    stated = _by_party([finding for finding in findings(read) if finding.index not in in_rows], assessment.plaintiffs)
    found = {(a.party, a.head): a for schedule in schedules(judgement) for a in _scheduled(schedule, assessment)}
    summarised = {party for party, head in found if head in (Head.PSLA, Head.GENERAL)}
    for (party, head), candidates in stated.items():
        if assessment.plaintiffs.names and party is None:
            continue  # one of several, and nothing shows which
        unscheduled = not any((party, other) in found for other in _alike(head))
        if (unscheduled or head is Head.PSLA) and party not in summarised and (finding := conclusion(candidates, read)):
            found.pop((party, Head.GENERAL) if head is Head.PSLA else (party, head), None)
            found[party, head] = assessment.award(head, finding.sum.amount, party, finding.line)
    explained = [whole for award in found.values() if (whole := _explained(award, stated, assessment))]
    explained = [award for award in explained if not is_one_component(award, read)]
    every = [*explained, *_payable(judgement, explained, assessment)]
    failed = {party for party in {award.party for award in every} if claim_failed(outcome(judgement), read, party)}
    every = [replace(award, basis=Basis.ALTERNATIVE) if award.party in failed else award for award in every]
    return tuple(sorted(every, key=lambda award: (award.party or "", list(Head).index(award.head))))


def _alike(head: Head) -> set[Head]:
    return next((heads for heads in _SAME_HEAD if head in heads), {head})


def _by_party(found: list[Finding], claimants: Plaintiffs) -> _Stated:
    stated: _Stated = {}
    for finding in found:
        each = claimants.names if _FOR_EACH.search(finding.line.text) else ()
        for party in each or (claimants.at(finding.index, finding.sum.start),):
            stated.setdefault((party, finding.head), []).append(finding)
    return stated


def _scheduled(schedule: Schedule, assessment: _Assessment) -> Iterator[Award]:
    for column, party in enumerate(_parties_of(schedule, assessment.plaintiffs)):
        rows = [
            replace(row, figures=(row.figures[column],))
            for row in schedule.rows
            if len(row.figures) == schedule.columns and row.figures[column] is not None
        ]
        heads = [row.head for row in rows]
        for row, following in zip_longest(rows, rows[1:]):
            # A head that is split over rows has no one figure.
            split = heads.count(row.head) > 1 or (following and _ANOTHER_PERIOD.match(following.label))
            if row.head and not split and not joins_heads(row.label):
                award = assessment.award(row.head, row.amount, party, row.line)
                yield replace(award, basis=Basis.AGREED) if is_agreed(schedule.lead_in.text) else award
        if schedule.is_summary:
            yield from _totals(rows, party, assessment)
        elif schedule.lead_in.section is Head.SPECIAL and Head.SPECIAL not in heads and _is_added_up(rows):
            yield assessment.award(Head.SPECIAL, rows[-1].amount, party, rows[-1].line)


def _is_added_up(rows: list[Row]) -> bool:
    *items, last = [row.amount for row in rows] or [0]
    return len(items) > 1 and rows[-1].is_total and abs(sum(items) - last) < 1


def _parties_of(schedule: Schedule, claimants: Plaintiffs) -> list[str | None]:
    """One for each column. Columns that are not headed by plaintiffs are not understood."""
    if schedule.columns == 1:
        return [claimants.at(schedule.rows[0].index)]
    headed: list[str | None] = [name for _, name in claimants.named_in(schedule.caption)]
    return headed if len(headed) == schedule.columns else []


def _totals(rows: list[Row], party: str | None, assessment: _Assessment) -> Iterator[Award]:
    last_head = max((at for at, row in enumerate(rows) if row.head), default=0)
    foot = rows[last_head + 1 :]
    taken = [row for row in foot if row.is_deduction]
    totals = [row for row in foot if row.is_total]
    largest = max((row.amount for row in rows if row.head), default=0)
    gross = [r for r in totals if (not taken or r.index < taken[0].index) and r.amount >= largest]
    net = [row for row in totals if taken and row.index > taken[-1].index and not _is_negative(row)]
    left = net[-1].figures[0] if net else None
    deductions = tuple(deduction_of(row, left if row is taken[-1] else None) for row in taken)
    if gross and deductions and not _adds_up(gross[-1], deductions):
        deductions = tuple(replace(deduction, net=None) for deduction in deductions)
    if gross and not any(row.is_deduction for row in rows[:last_head]):
        total = assessment.award(Head.TOTAL, gross[-1].amount, party, gross[-1].line)
        yield replace(total, deductions=deductions)
    elif left is not None:
        yield replace(assessment.award(Head.PAYABLE, left, party, net[-1].line), deductions=deductions)


def _adds_up(gross: Row, deductions: Sequence[Deduction]) -> bool:
    """If not, a row was misread, and the last figure is not what these deductions leave."""
    taken = sum(deduction.amount or 0 for deduction in deductions)
    return abs(gross.amount - taken - (deductions[-1].net or 0)) < 10


def _is_negative(row: Row) -> bool:
    return bool(re.search(r"[-–(]\s*(?:HK)?\$?\s*[\d,.]+\)?\W*$", row.line.text))


def _explained(award: Award, stated: _Stated, assessment: _Assessment) -> Award | None:
    """The award with the judge's own sentence for it, and as it stood before any discount."""
    if award.head in (Head.TOTAL, Head.PAYABLE):
        return award
    candidates = [finding for head in _alike(award.head) for finding in stated.get((award.party, head), [])]
    same = [finding for finding in candidates if finding.sum.amount == award.amount]
    if own := [finding for finding in same if finding.named or FIRST_PERSON.search(finding.line.text)]:
        finding = min(own, key=lambda finding: (finding.line.section not in _alike(award.head), -finding.index))
        head = Head.PSLA if finding.head is Head.PSLA else award.head
        agreed = award.basis is Basis.AGREED
        award = assessment.award(head, award.amount, award.party, finding.line)
        award = replace(award, basis=Basis.AGREED) if agreed else award
    passage = _passage(award, candidates, assessment)
    if discounted := before_discount(award.amount, passage):
        gross, line, deductions = discounted
        return replace(assessment.award(award.head, gross, award.party, line), deductions=deductions)
    if lowered := _before_unstated_discount(award, candidates):
        return lowered
    return None if _is_net_only(award) or (not same and _is_contradicted(award, candidates)) else award


def _before_unstated_discount(award: Award, candidates: list[Finding]) -> Award | None:
    """The judge names a sum, and in the next breath makes "a deduction" and allows a smaller one."""
    if not re.search(r"\b(?:make|making|made) an? (?:\w+ )?(?:deduction|discount|reduction)\b", award.source.text):
        return None
    own = [f for f in candidates if f.line.position == award.source.position and FIRST_PERSON.search(f.line.text)]
    larger = [finding for finding in own if finding.sum.amount > award.amount]
    if len(larger) != 1:
        return None
    deduction = Deduction(reason_in([award.source.text]), None, None, award.amount, award.source)
    return replace(award, amount=larger[0].sum.amount, source=larger[0].line.quotation, deductions=(deduction,))


def _is_contradicted(award: Award, candidates: list[Finding]) -> bool:
    """The judge's reasons give one figure for PSLA and the schedule another, and nothing explains it."""
    firm = [finding for finding in candidates if finding.named and FIRST_PERSON.search(finding.line.text)]
    return award.head is Head.PSLA and len(firm) == 1 and not is_agreed(firm[0].line.text)


def _passage(award: Award, candidates: list[Finding], assessment: _Assessment) -> list[Line]:
    """The paragraphs in which the court settles this head, last first."""
    positions = {award.source.position, *(finding.line.position for finding in candidates)}
    section = [at for at, line in enumerate(assessment.lines) if line.section in _alike(award.head)]
    near = {assessment.lines[at].position for at in section if assessment.plaintiffs.at(at) == award.party}
    positions |= set(sorted(near)[-3:])
    return [line for line in reversed(assessment.lines) if line.position in positions]


def _is_net_only(award: Award) -> bool:
    """The court gives the figure only after a stated discount."""
    text = award.source.text
    if re.search(r"[x×] ?(?:0\.[1-9]|[1-9]\d%)|after (?:applying )?the (?:discount|reduction)|same discount", text):
        return True
    return any(
        re.search(r"\b(?:after|taking into|applying|adopting)\b", text[: found.start()], re.I)
        and re.search(r"discount|reduc|deduct|contributor", text[max(0, found.start() - 30) : found.end() + 30])
        and text.rfind(f"{award.amount:,.0f}") > found.start()
        for _, found in shares_in(text)
    )


def _payable(judgement: Judgement, assessed: list[Award], assessment: _Assessment) -> Iterator[Award]:
    """The sum in the order itself, where no schedule has already given it."""
    totals = [award for award in assessed if award.head in (Head.TOTAL, Head.PAYABLE)]
    known = {figure for total in totals for figure in (total.amount, *(taken.net for taken in total.deductions))}
    given = {total.party for total in totals if total.head is Head.PAYABLE}
    orders = {(order.position, order.text) for order in outcome(judgement) if force(order.text) >= Force.RELIEF}
    for index, line in reversed(list(enumerate(assessment.lines))):
        sums = sums_in(line.text) if (line.position, line.text) in orders else []
        if not sums or re.match(r" ?(?:[-+x×–]|plus [$£H]|per\b|for\b)", line.text[sums[0].end :]):
            continue
        before = line.text[: sums[0].start]
        party = assessment.plaintiffs.at(index, sums[0].start)
        if party not in given and _ORDERS_PAYMENT.search(before) and not _NOT_DAMAGES.search(before):
            given.add(party)
            if sums[0].amount not in known:
                yield assessment.award(Head.PAYABLE, sums[0].amount, party, line)
