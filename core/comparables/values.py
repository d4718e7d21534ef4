"""An injured person as a judgement describes them, and a table of such people."""

from dataclasses import dataclass
from enum import StrEnum

from catchwords.core.analysis import Reason
from catchwords.core.brief.values import Award, Contribution
from catchwords.core.judgement import Case, Quotation


class Harm(StrEnum):
    AMPUTATION = "amputation"
    PARALYSIS = "loss of function"
    FRACTURE = "fracture"
    DISLOCATION = "dislocation"
    TEAR = "tear"
    DISC = "disc or nerve"
    CRUSH = "crush"
    BURN = "burn"
    PSYCHIATRIC = "psychiatric"
    DISEASE = "disease"
    WOUND = "wound"
    SCAR = "scar"
    SOFT_TISSUE = "soft tissue"
    UNSPECIFIED = "injury"
    PAIN = "pain"


@dataclass(frozen=True)
class Injury(Quotation):
    harm: Harm
    site: str  # a part of the body, or a disease's name; empty where the words give none


@dataclass(frozen=True)
class Measure(Quotation):
    value: float  # an age in years, or sick leave in months


@dataclass(frozen=True)
class Circumstance(Quotation):
    terms: tuple[str, ...]  # what it is ranked on: concepts, capitalised, and plain words


@dataclass(frozen=True)
class CitedCase:
    name: str
    reference: str | None  # its citation or action number, as the citing judge gives it
    court: str | None
    year: int | None  # of the decision, where the citing judge gives it
    source: Quotation  # where the description starts


@dataclass(frozen=True)
class Profile:
    """Each quotation is a few of the judgement's own words, short enough for a table's cell."""

    cited: CitedCase | None  # None for the judgement's own plaintiff
    party: str | None
    age: Measure | None
    job: Quotation | None
    accident: Circumstance | None
    harms: tuple[Injury, ...]  # the gravest first
    surgery: Circumstance | None
    sick_leave: Measure | None
    psla: Award | None
    contribution: Contribution | None

    @property
    def injuries(self) -> tuple[Quotation, ...]:
        """The words for the harms, once each: "neck and back sprain" tells two."""
        told = list({harm.text: harm for harm in self.harms}.values())
        return tuple(one for one in told if not any(one.text in other.text for other in told if other is not one))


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
