"""The table of comparable awards for a client's injuries or accident."""

from collections.abc import Iterable

from catchwords.commands.answers.sums import award_fields, contribution_fields, described_award, described_contribution
from catchwords.commands.fields import Fields, case_fields, match_fields, quotation_fields, reason_fields
from catchwords.commands.reply import Cell, Heading, Note, Reply, Table
from catchwords.commands.turn import Turn
from catchwords.commands.wording import counted, pinpoint, shortened
from catchwords.core.analysis import Filters, Match
from catchwords.core.brief.damages.money import printed
from catchwords.core.comparables.values import Comparable, Spread
from catchwords.core.judgement import Quotation

_COLUMNS = ("Case", "Year", "Age", "Job", "Accident", "Injuries", "Surgery", "Sick leave", "PSLA", "Contrib. neg.")


def comparables(turn: Turn, description: str, count: int, filters: Filters) -> Reply | None:
    """None where the words describe no injury or accident, or no award is close."""
    from catchwords.core.comparables.description import wants_comparables

    engine = turn.engine
    if not wants_comparables(description, engine.tree):
        return None
    found = engine.comparables().rank(description, engine.tree, count, filters)
    if not found.rows:
        return None
    searched = engine.library.count(filters)
    shown = [at for at, column in enumerate(_COLUMNS) if found.on_accident or column != "Accident"]
    rows = tuple(tuple(cells[at] for at in shown) for cells in map(_cells, found.rows))
    ranked_on = "accident" if found.on_accident else "injuries"
    sections = (
        Heading(f"Comparable awards: {shortened(description, 300)}"),
        Note(f"Looked through {counted(searched, 'judgement')}, and the cases they describe, by the {ranked_on}."),
        Table(tuple(_COLUMNS[at] for at in shown), rows, opens=tuple(row.id for row in found.rows)),
        Note(f"{_spread(found.spread)}Sums are not adjusted for inflation."),
    )
    best = {row.id: row for row in reversed(found.rows)}
    matches = [Match(row.id, row.case, row.score, row.because) for row in found.rows if best[row.id] is row]
    data = {
        "matches": list(map(match_fields, matches)),
        "comparables": list(map(_fields, found.rows)),
        "psla": found.spread,
        "searched": searched,
    }
    return Reply(sections, data)


def _spread(spread: Spread | None) -> str:
    if not spread:
        return ""
    low, median, high = (printed(amount, spread.currency) for amount in (spread.low, spread.median, spread.high))
    return f"The {spread.count} decided sums for PSLA run from {low} to {high}, with a median of {median}. "


def _name(row: Comparable) -> str:
    if cited := row.profile.cited:
        place = f" at {pinpoint(cited.source)}" if cited.source.paragraph else ""
        return f"{row.name}, as described in {row.case.name}{place}"
    return f"{row.name} ({row.profile.party})" if row.profile.party else row.name


def _cells(row: Comparable) -> tuple[Cell, ...]:
    profile = row.profile
    return (
        _name(row),
        row.year,
        *(_quoted([fact]) for fact in (profile.age, profile.job, profile.accident)),
        _quoted(profile.injuries),
        *(_quoted([fact]) for fact in (profile.surgery, profile.sick_leave)),
        described_award(profile.psla) if profile.psla else None,
        described_contribution(profile.contribution) if profile.contribution else None,
    )


def _quoted(facts: Iterable[Quotation | None]) -> str | None:
    return "; ".join(f"{fact.text} {pinpoint(fact)}".strip() for fact in facts if fact) or None


def _fields(row: Comparable) -> Fields:
    profile = row.profile
    facts = {name: getattr(profile, name) for name in ("age", "job", "accident", "surgery", "sick_leave")}
    return {
        "case": _name(row),
        "year": row.year,
        "judgement": case_fields(row.case),
        "described_at": profile.cited.source.paragraph if profile.cited else None,
        **{name: fact and quotation_fields(fact) for name, fact in facts.items()},
        "injuries": list(map(quotation_fields, profile.injuries)),
        "psla": profile.psla and award_fields(profile.psla),
        "contributory_negligence": profile.contribution and contribution_fields(profile.contribution),
        "score": round(row.score, 4),
        "because": list(map(reason_fields, row.because)),
    }
