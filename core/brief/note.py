"""The parts of a case note, gathered."""

from dataclasses import dataclass

from catchwords.core.brief.values import Authority, Award, Contribution, Digest, Enactment, plain
from catchwords.core.judgement import Judgement, Quotation


@dataclass(frozen=True)
class CaseNote:
    accident: tuple[Quotation, ...]
    digest: Digest
    outcome: tuple[Quotation, ...]
    awards: tuple[Award, ...]
    contributions: tuple[Contribution, ...]
    authorities: tuple[Authority, ...]
    legislation: tuple[Enactment, ...]


def case_note(judgement: Judgement) -> CaseNote:
    # The rules are slow to compile, and a cached note needs none of them.
    from catchwords.core.brief.accident import accident
    from catchwords.core.brief.authorities import authorities
    from catchwords.core.brief.awards import awards
    from catchwords.core.brief.contribution import contributions
    from catchwords.core.brief.digest import digest
    from catchwords.core.brief.legislation import legislation
    from catchwords.core.brief.outcome import outcome
    from catchwords.core.brief.restatements import once_each

    return CaseNote(
        tuple(map(plain, accident(judgement))),
        digest(judgement),
        once_each(outcome(judgement)),
        awards(judgement),
        contributions(judgement),
        authorities(judgement),
        legislation(judgement),
    )
