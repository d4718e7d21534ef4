"""The sick leave that the court accepted."""

import re
from collections.abc import Sequence

from catchwords.core.brief.patterns import FIRST_PERSON, pattern
from catchwords.core.comparables.values import Measure
from catchwords.core.judgement import Quotation

_NUMBERS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty""".split()  # noqa: SIM905
_MONTHS_IN = {"day": 1 / 30.4, "week": 7 / 30.4, "month": 1.0, "year": 12.0}
_COUNT = rf"\d{{1,4}}(?:\.\d+)?|{'|'.join(_NUMBERS)}"
_DURATION = pattern(
    rf"(?<![\d,.$/])\b(?:\d{{1,2}} ?(?:to|[-–]) ?)?(?P<count>{_COUNT}|a(?= (?:month|year|week)\b(?!\W*$)))"
    r"(?: ?½| and a half)?[- ]?"
    r"(?P<unit>day|week|month|year)s?\b(?![- ](?:old|after|later|before|ago|of age))"
    r"(?:,? (?:and )?(?P<months>\d\d?) months?)?"
)
_MONTH_NAMES = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_DATE = rf"\b(?:(\d\d?)(?:st|nd|rd|th)? )?({'|'.join(_MONTH_NAMES)})[a-z]*,? (\d{{4}})"
_DATES = pattern(rf"{_DATE},? (?:to|until|till|up to|and) {_DATE}")
_A_DATE = pattern(_DATE)
_UNTIL = pattern(
    rf"\bsick leave\b(?:(?!from)[^;]){{0,50}}?(?:from the (?:date of (?:the )?)?accident )?"
    rf"\b((?:up to|until|till|(?<=accident )to) [^;,$]{{0,70}}?{_DATE})"
)
_TELLS_OF_ACCIDENT = pattern(
    r"^(?!.*\bborn\b).*\b(?:accident|injured|injuries|fell|slipped|assaulted|collided|bitten)\b"
)
_EXPERTS_AGREE = pattern(r"\b(?:both|experts|doctors|parties)\b~(?:agree|opine|consider|endorse)")
_AS_CERTIFIED = pattern(
    r"\bsick leaves?(?: periods?)? (?:(?:granted|given|issued|certif)\w*~)?(?:is|was|are|were|as) (?:\w+ )?"
    r"(?:reasonable|appropriate|justified)",
    r"\b(?:full|whole|entire) (?:period of )?(?:the )?sick leave",
)
_SICK_LEAVE = pattern(r"\bsick[- ]leaves?\b|\b(?:off work|medical leave|signed off)\b")
_ACCEPTS = pattern(
    r"\b(?:accept|allow|find|found|consider|hold|satisfied|adopt|agree|view|judgment|conclude|assess|award)\w*"
)
_FAIR = pattern(
    r"\b(?:reasonable|appropriate|justified|sufficient|adequate|excessive|unreasonable|too long|prolonged)\b"
)
_DISAPPROVES = pattern(
    r"\b(?:I (?:\w+ )?(?:not|cannot|reject|doubt)|excessive|(?<!not )unreasonable|too long|not (?:\w+ )?justified)"
)
_AFTER_LEAVE = pattern(r"\b(?:after|beyond|expiry|further|another|additional|post|plus|together with)\b[^,;]{0,40}$")
_OPENING = 25  # sentences
_REACH = 90  # characters between "sick leave" and its length


def month_of_accident(own: Sequence[Quotation]) -> float | None:
    """Counted from the year 0. Judges date the accident in their opening."""
    dated = (_A_DATE.search(passage.text) for passage in own[:_OPENING] if _TELLS_OF_ACCIDENT.search(passage.text))
    return min((_month(*found.groups()) for found in dated if found), default=None)


def accepted_sick_leave(own: Sequence[Quotation], hurt_in: float | None) -> Measure | None:
    """The period on which the judge rules, or both experts agree; or the period certified, if nobody cuts it down."""
    about = [passage for passage in own if _SICK_LEAVE.search(passage.text)]
    approving = [passage for passage in about if not _DISAPPROVES.search(passage.text)]
    rulings = [passage for passage in approving if FIRST_PERSON.search(passage.text) and _ACCEPTS.search(passage.text)]
    ruled = [
        (bool(_FAIR.search(passage.text)), at, period)
        for at, passage in enumerate(rulings)
        if (period := _period(passage, FIRST_PERSON.search(passage.text)) or _end_date(passage, hurt_in))
    ]
    if ruled:
        return max(ruled, key=lambda ruling: ruling[:2])[2]
    if len(approving) < len(about):
        return None
    opinions = [passage for passage in about if _FAIR.search(passage.text)]
    agreed = [passage for passage in opinions if _EXPERTS_AGREE.search(passage.text)]
    if periods := [period for passage in agreed if (period := _period(passage) or _end_date(passage, hurt_in))]:
        return periods[-1]
    if opinions and not any(_AS_CERTIFIED.search(passage.text) for passage in (*rulings, *agreed)):
        return None
    return _certified([passage for passage in about if passage not in opinions])


def _certified(passages: Sequence[Quotation]) -> Measure | None:
    periods = [period for passage in passages if (period := _period(passage))]
    longest = max(periods, key=lambda period: period.value, default=None)
    # Of several certificates, none is the whole; a period in days or months may be.
    spells = {period.value for period in periods if _DATES.fullmatch(period.text)}
    return None if longest and len(spells) > 1 and longest.value in spells else longest


def _end_date(passage: Quotation, hurt_in: float | None) -> Measure | None:
    """Leave "up to 9 May 2020" runs from the accident."""
    found = _UNTIL.search(passage.text)
    if not found or not hurt_in or (months := _month(*found.groups()[1:]) - hurt_in) <= 0:
        return None
    return Measure(found[1], passage.paragraph, passage.position, round(months, 1))


def _month(day: str | None, month: str, year: str) -> float:
    return int(year) * 12 + _MONTH_NAMES.index(month.lower()) + int(day or 15) / 31.5


def sick_leave_in(passages: Sequence[Quotation]) -> Measure | None:
    """In a short description, the last period given is the one that the court settled on."""
    periods = [period for passage in passages if (period := _period(passage))]
    return periods[-1] if periods else None


def _period(passage: Quotation, speaker: re.Match[str] | None = None) -> Measure | None:
    text = passage.text
    leaves = list(_SICK_LEAVE.finditer(text))
    near = [
        (gap + (30 if found.re is _DATES else 0), found)
        for found in [*_DURATION.finditer(text), *_DATES.finditer(text)]
        for leave in leaves
        if (gap := max(found.start() - leave.end(), leave.start() - found.end())) <= _REACH
        and not _AFTER_LEAVE.search(text[max(0, min(found.start(), leave.start()) - 45) : found.start()])
        and not re.search(
            r" and (?:he|she) |;", text[min(found.end(), leave.end()) : max(found.start(), leave.start())]
        )
        and not re.match(r"\W*(?:after|beyond)\b", text[found.end() :])
        and not re.search(r"hospital\w*(?: \w+){0,2} $|[x×] ?$", text[: found.start()])
    ]
    ruled = [pair for pair in near if speaker and pair[1].start() > speaker.start()]
    if not near:
        return None
    found = min(ruled or near, key=lambda pair: pair[0])[1]
    return Measure(found[0], passage.paragraph, passage.position, round(_months(found), 1))


def _months(found: re.Match[str]) -> float:
    if found.re is _DATES:
        return max(_month(*found.groups()[3:]) - _month(*found.groups()[:3]), 0)
    word = found["count"].lower()
    count = 1 if word == "a" else _NUMBERS.index(word) + 1 if word in _NUMBERS else float(word)
    return count * _MONTHS_IN[found["unit"].lower()] + int(found["months"] or 0)
