"""A judgement's passages on a point."""

from catchwords.commands.fields import case_fields, quotation_fields
from catchwords.commands.line import unquoted
from catchwords.commands.reply import CaseHeader, Note, Quotations, Reply
from catchwords.commands.sources import opened
from catchwords.commands.turn import Turn
from catchwords.commands.wording import shortened
from catchwords.core.engine import require_reasons
from catchwords.core.errors import Misuse
from catchwords.core.judgement import Judgement


def find(turn: Turn) -> Reply:
    if not turn.argument:
        raise Misuse("Say what to look for, as in “find occupiers' liability”.")
    return find_in(turn, opened(turn, ""), unquoted(turn.argument))


def find_in(turn: Turn, judgement: Judgement, point: str) -> Reply:
    from catchwords.core import passages

    require_reasons(judgement)
    turn.say("Searching")
    finding = passages.find(judgement, point, turn.engine.tree, turn.options.get("count", 5))
    said = {
        passages.Treatment.DISCUSSED: "The court's passages on “{}”:",
        passages.Treatment.IN_PASSING: "“{}” is only mentioned in passing:",
        passages.Treatment.ABSENT: "“{}” is absent from this judgement.",
    }[finding.treatment].format(shortened(finding.point))
    if point.endswith("?") and not finding.passages:
        said += " A question is searched for by its words; “brief” gives the issues, outcome and awards."
    quoted = [Quotations(finding.passages)] if finding.passages else []
    data = {
        "judgement": case_fields(judgement.case),
        "passages": list(map(quotation_fields, finding.passages)),
        "treatment": finding.treatment,
    }
    return Reply((CaseHeader(judgement.case), Note(said), *quoted), data, judgement)
