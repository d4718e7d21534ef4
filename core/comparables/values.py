"""An injured person as a judgement describes them, and a table of such people."""

from dataclasses import dataclass

from catchwords.core.analysis import Reason
from catchwords.core.brief.values import Award, Contribution
from catchwords.core.judgement import Case, Quotation


@dataclass(frozen=True)
class CitedCase:
    name: str
    reference: str | None  # its citation or action number, as the citing judge gives it
    year: int | None  # of the decision, where the citing judge gives it
    source: Quotation  # where the description starts


@dataclass(frozen=True)
class Profile:
    """Each quotation is a few of the judgement's own words, short enough for a table's cell."""

    cited: CitedCase | None  # None for the judgement's own plaintiff
    party: str | None
    age: Quotation | None
    job: Quotation | None
    accident: Quotation | None
    injuries: tuple[Quotation, ...]
    surgery: Quotation | None
    sick_leave: Quotation | None
    psla: Award | None
    contribution: Contribution | None
    features: tuple[str, ...]  # what it is ranked on


@dataclass(frozen=True)
class Entry:
    """One judgement of the library."""

    id: str
    case: Case
    profiles: tuple[Profile, ...]


@dataclass(frozen=True)
class Comparable:
    id: str  # of the library's judgement that the paragraph numbers belong to
    case: Case
    profile: Profile
    name: str  # the row's own case, as it is cited
    year: int | None
    score: float
    because: tuple[Reason, ...]


@dataclass(frozen=True)
class Spread:
    currency: str
    count: int
    low: float
    median: float
    high: float


@dataclass(frozen=True)
class Comparables:
    rows: tuple[Comparable, ...]
    spread: Spread | None  # only over five or more decided sums in one currency
    on_accident: bool  # ranked on how the accident happened, since no injury was described
