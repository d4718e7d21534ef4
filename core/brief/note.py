"""The parts of a case note, gathered."""

from dataclasses import dataclass

from catchwords.core.brief.authorities import Authority, authorities
from catchwords.core.brief.awards import awards
from catchwords.core.brief.contribution import contributions
from catchwords.core.brief.digest import digest
from catchwords.core.brief.legislation import Enactment, legislation
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.values import Award, Contribution, Digest
from catchwords.core.judgement import Judgement, Quotation


@dataclass(frozen=True)
class CaseNote:
    digest: Digest
    outcome: tuple[Quotation, ...]
    awards: tuple[Award, ...]
    contributions: tuple[Contribution, ...]
    authorities: tuple[Authority, ...]
    legislation: tuple[Enactment, ...]


def case_note(judgement: Judgement) -> CaseNote:
    return CaseNote(
        digest(judgement),
        outcome(judgement),
        awards(judgement),
        contributions(judgement),
        authorities(judgement),
        legislation(judgement),
    )
