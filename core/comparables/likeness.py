"""How like the client's case a profile is, from 0 to 1, and in which of its words."""

from collections.abc import Iterator
from dataclasses import dataclass

from catchwords.core.analysis import Reason
from catchwords.core.brief.values import plain
from catchwords.core.comparables.body import are_near
from catchwords.core.comparables.description import Client
from catchwords.core.comparables.injuries import GRAVITY
from catchwords.core.comparables.treatment import SURGERY
from catchwords.core.comparables.values import Circumstance, Harm, Injury, Measure, Profile
from catchwords.core.judgement import Quotation

_ALIKE = {
    frozenset((Harm.SOFT_TISSUE, Harm.PAIN)): 0.8,
    frozenset((Harm.SOFT_TISSUE, Harm.UNSPECIFIED)): 0.8,
    frozenset((Harm.PAIN, Harm.UNSPECIFIED)): 0.8,
    frozenset((Harm.WOUND, Harm.SCAR)): 0.8,
    frozenset((Harm.BURN, Harm.SCAR)): 0.5,
    frozenset((Harm.FRACTURE, Harm.DISLOCATION)): 0.6,
    frozenset((Harm.FRACTURE, Harm.CRUSH)): 0.6,
    frozenset((Harm.AMPUTATION, Harm.CRUSH)): 0.6,
    frozenset((Harm.AMPUTATION, Harm.PARALYSIS)): 0.7,
    frozenset((Harm.TEAR, Harm.DISLOCATION)): 0.55,
    frozenset((Harm.TEAR, Harm.DISC)): 0.55,
}
_ANOTHER_HARM = 0.3
_NEXT_SITE = 0.55
ON_THE_SKIN = (Harm.BURN, Harm.WOUND, Harm.SCAR)  # where these are matters less than what they are
_UNKNOWN = 0.4  # a fact that the judgement does not give is better than one that differs
_LEAST_INJURY = 0.4
_LEAST_ACCIDENT = 0.35


@dataclass(frozen=True)
class _Point:
    """One fact of the client's case, set against the profile's."""

    weight: float
    likeness: float
    asked: str
    found: Quotation | None


def score(client: Client, profile: Profile) -> float:
    """0 where the injury, or the accident if only that was asked about, is not alike enough to show."""
    main = _injuries(client, profile) if client.injuries else _accident(client.accident, profile.accident)
    if main < (_LEAST_INJURY if client.injuries else _LEAST_ACCIDENT):
        return 0
    points = list(_other_points(client, profile))
    return main * (1 + sum(p.weight * p.likeness for p in points)) / (1 + sum(p.weight for p in points))


def reasons(client: Client, profile: Profile) -> tuple[Reason, ...]:
    found = []
    for asked in client.injuries:
        best = max(profile.harms, key=lambda injury: _injury(asked, injury))
        if _injury(asked, best) > _ANOTHER_HARM:
            found.append((asked.text, best))
    points = [(p.asked, p.found) for p in _other_points(client, profile) if p.found and p.likeness > 0.6]
    if not client.injuries and client.accident and profile.accident:
        points.insert(0, (client.accident.text, profile.accident))
    return tuple(Reason(asked, plain(told)) for asked, told in [*found, *points])


def _injuries(client: Client, profile: Profile) -> float:
    """How much of the client's injury is there, lessened by what else the award had to pay for."""
    table = [[_injury(asked, found) for found in profile.harms] for asked in client.injuries]
    if not profile.harms:
        return 0
    covered = _weighted(client.injuries, [max(row) for row in table])
    accounted_for = _weighted(profile.harms, [max(column) for column in zip(*table, strict=True)])
    return covered * (0.5 + 0.5 * min(1, accounted_for / covered)) if covered else 0


def _weighted(injuries: tuple[Injury, ...], likenesses: list[float]) -> float:
    weights = [GRAVITY[injury.harm] ** 2 for injury in injuries]  # a bruise adds little to a fracture
    return sum(weight * likeness for weight, likeness in zip(weights, likenesses, strict=True)) / sum(weights)


def _injury(asked: Injury, found: Injury) -> float:
    harm = 1.0 if asked.harm is found.harm else _ALIKE.get(frozenset((asked.harm, found.harm)), 0)
    if asked.site and asked.site == found.site:
        return harm or (0.8 if asked.harm is Harm.UNSPECIFIED else _ANOTHER_HARM)
    if not asked.site:
        return harm
    if {asked.site, found.site} == {"Wrist", "Forearm"}:  # the radius, either way
        return harm * 0.85
    if are_near(asked.site, found.site):
        return harm * (0.8 if asked.site in ("Arm", "Leg", "Hand", "Head", "Chest") else _NEXT_SITE)
    return harm * 0.6 if asked.harm in ON_THE_SKIN else 0


def _other_points(client: Client, profile: Profile) -> Iterator[_Point]:
    if client.surgery:
        yield _Point(0.3, _surgery(client.surgery, profile.surgery), client.surgery.text, profile.surgery)
    elif client.injuries:
        yield _Point(0.3 if client.unoperated else 0.08, not _is_operation(profile.surgery), "no surgery", None)
    if client.accident and client.injuries:
        likeness = _accident(client.accident, profile.accident)
        yield _Point(
            0.8 if "Animal attack" in client.accident.terms else 0.12, likeness, client.accident.text, profile.accident
        )
    if client.sick_leave:
        yield _Point(0.08, _ratio(client.sick_leave, profile.sick_leave), client.sick_leave.text, profile.sick_leave)
    if client.age:
        likeness = max(0, 1 - abs(client.age.value - profile.age.value) / 30) if profile.age else _UNKNOWN
        yield _Point(0.06, likeness, client.age.text, profile.age)
    if client.trade:
        same = profile.job is not None and client.trade[:5] in profile.job.text.lower()
        yield _Point(0.03 if client.injuries else 0.15, same, client.trade, profile.job)
    # A judgement that can be opened and read is worth a little more than another judge's note of one.
    yield _Point(0.06 if client.injuries else 0.3, profile.cited is None, "", None)


def _is_operation(treatment: Circumstance | None) -> bool:
    return treatment is not None and SURGERY in treatment.terms


def _surgery(asked: Circumstance, found: Circumstance | None) -> float:
    if not found or not _is_operation(found):
        return 0.2 if found else 0
    shared = [term in found.terms for term in asked.terms[:2]]
    return 1 if all(shared) else 0.65


def _accident(asked: Circumstance | None, found: Circumstance | None) -> float:
    """Mostly the kind of accident; a little, the words for where and how."""
    if not asked or not found:
        return 0
    concepts = [term in found.terms for term in asked.terms if not term.islower()]
    words = [term in found.terms for term in asked.terms if term.islower()]
    foremost = found.terms[0] in asked.terms
    kind = 0.3 * any(concepts) + 0.7 * sum(concepts) / len(concepts)
    return kind * (0.6 + 0.1 * foremost + 0.3 * sum(words) / max(len(words), 1))


def _ratio(asked: Measure, found: Measure | None) -> float:
    if not found:
        return _UNKNOWN
    return (min(asked.value, found.value) + 1) / (max(asked.value, found.value) + 1)
