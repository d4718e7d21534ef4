"""Awards and shares of blame, in words and as JSON."""

from catchwords.commands.fields import Fields
from catchwords.commands.wording import pinpoint
from catchwords.core.brief.damages.money import printed
from catchwords.core.brief.values import Award, Basis, Contribution, Deduction

_BASES = {Basis.DECIDED: "", Basis.AGREED: "(agreed)", Basis.ALTERNATIVE: "(in the alternative: the claim failed)"}


def described_award(award: Award) -> str:
    sum_given = _spaced(printed(award.amount, award.currency), _BASES[award.basis], pinpoint(award.source))
    return "; ".join(filter(None, [sum_given, described_deductions(award)]))


def described_deductions(award: Award) -> str:
    return "; ".join(_described_deduction(deduction, award.currency) for deduction in award.deductions)


def _described_deduction(deduction: Deduction, currency: str) -> str:
    percent = f"{deduction.percent:.4g}%" if deduction.percent else ""
    taken = percent or (printed(deduction.amount, currency) if deduction.amount else "a deduction")
    left = f", leaving {printed(deduction.net, currency)}" if deduction.net is not None else ""
    return _spaced(f"less {taken} for {deduction.reason}{left}", pinpoint(deduction.source))


def described_contribution(contribution: Contribution) -> str:
    share = f"{contribution.percent:.4g}%" if contribution.percent else "none"
    return _spaced(share, _BASES[contribution.basis], pinpoint(contribution.source))


def _spaced(*pieces: str) -> str:
    return " ".join(filter(None, pieces))


def award_fields(award: Award) -> Fields:
    deductions = [
        {"reason": d.reason, "percent": d.percent, "amount": d.amount, "net": d.net, "paragraph": d.source.paragraph}
        for d in award.deductions
    ]
    return {
        "head": award.head,
        "amount": int(award.amount) if award.amount == int(award.amount) else award.amount,
        "currency": award.currency,
        "party": award.party,
        "basis": award.basis,
        "paragraph": award.source.paragraph,
        "deductions": deductions,
    }


def contribution_fields(contribution: Contribution) -> Fields:
    return {
        "percent": contribution.percent,
        "party": contribution.party,
        "basis": contribution.basis,
        "paragraph": contribution.source.paragraph,
    }
