"""The sick leave that the court accepted."""

import re
from collections.abc import Sequence

from catchwords.core.brief.patterns import FIRST_PERSON, pattern
from catchwords.core.comparables.periods import Period, first_date, periods_in
from catchwords.core.comparables.values import Measure
from catchwords.core.judgement import Quotation

_OPENING = 25  # sentences
_REACH = 110  # characters between "sick leave" and its length
_CUT_DOWN = 0.85  # an opinion under this share of the leave certified disputes it

_LEAVE = r"\b(?:sick[- ]leaves?|(?<!leave )off work|medical leave|signed off)\b"
_SICK_LEAVE = pattern(_LEAVE)
_TELLS_OF_ACCIDENT = pattern(
    r"^(?!.*\bborn\b).*\b(?:accident|injured|injuries|fell|slipped|assaulted|collided|bitten)\b"
)
_ACCEPTS = pattern(
    r"\b(?:accept|allow|find|found|consider|hold|satisfied|adopt|agree|view|judgment|conclude|assess|award|opine)"
)
_FAIR = pattern(r"\b(?:reasonable|appropriate|justified|sufficient|adequate|acceptable|proper)\b")
_OPINES = pattern(r"\b(?:opin\w+|submit\w*|argue\w*|suggest\w*|recommend(?:s|ed)|endorse\w*|should|normal)\b")
_EXPERTS_AGREE = pattern(r"\b(?:both|experts|doctors|parties)\b~(?:agree|opine|consider|endorse|not? dispute)")
_DISAPPROVES = pattern(
    r"\bI (?:\w+ )?(?:not|cannot|reject|doubt)",
    r"\b(?:excessive|(?<!not )unreasonable|too long|prolonged|high side|not (?:\w+ )?justified|not bound|much less)",
)
_AS_CERTIFIED = pattern(
    # "The sick leave granted was reasonable"
    rf"{_LEAVE}(?: periods?)? (?:(?:granted|given|issued|certif)\w*~)?(?:is|was|are|were|as|to be) (?:\w+ )?"
    r"(?:reasonable|appropriate|justified|acceptable)",
    rf"\b(?:full|whole|entire) (?:period of )?(?:the )?{_LEAVE}|\baccept the {_LEAVE}",
    # "full loss of earnings for the sick leave period"
    rf"\bloss of (?:earnings?|income) (?:for|during) (?:the|his|her) {_LEAVE}",
)
_NONE_TAKEN = pattern(rf"\b(?:(?:not|never) (?:been )?(?:taken?|given|granted)|without) (?:any )?{_LEAVE}")
# Before a period that is not the leave's: one that follows it, a stay in hospital, a multiplier.
_AFTER_LEAVE = pattern(r"\b(?:after|beyond|expiry|further|another|additional|post|plus|together with)\b[^,;]{0,40}$")
_OF_SOMETHING_ELSE = pattern(
    r"(?:hospitali[sz]\w+|in hospital)(?: \w+){0,2} $|[x×] ?$",
    r"\b(?:the first|the remaining|was more than) $|\bexpiry of\b",
)
_GRANTED = pattern(rf"(?:[\w.]+ ){{1,3}}was (?:granted|given) {_LEAVE}")
_ONE_CERTIFICATE = pattern(r"\b(?:discharged|occasion|again)\b")
_BREAK = re.compile(r" and (?:he|she|to) |;")


def month_of_accident(own: Sequence[Quotation]) -> float | None:
    """Counted from the year 0. Judges date the accident in their opening."""
    dates = (first_date(passage.text) for passage in own[:_OPENING] if _TELLS_OF_ACCIDENT.search(passage.text))
    return min(filter(None, dates), default=None)


def accepted_sick_leave(own: Sequence[Quotation], hurt_in: float | None) -> Measure | None:
    """The period on which the judge rules, or both experts agree; or the period certified, if nobody cuts it down."""
    about = [passage for passage in own if _SICK_LEAVE.search(passage.text)]
    hurt_in = hurt_in or min(filter(None, (first_date(passage.text) for passage in about)), default=None)
    rulings = [passage for passage in about if _is_ruling(passage.text)]
    opinions = [passage for passage in about if _FAIR.search(passage.text) or _OPINES.search(passage.text)]
    agreed = [passage for passage in opinions if _FAIR.search(passage.text) and _EXPERTS_AGREE.search(passage.text)]
    fair_rulings = [passage for passage in rulings if _FAIR.search(passage.text)]
    for deciding in (fair_rulings, rulings, agreed):
        if approved := [period for passage in deciding if (period := _approved(passage, hurt_in))]:
            return approved[-1]
    plain = [each for each in about if each not in rulings and (each not in opinions or _GRANTED.match(each.text))]
    certified = _certified(plain, hurt_in)
    advised = [period for passage in opinions if (period := _period(passage, hurt_in))]
    doubts = [passage for passage in about if _DISAPPROVES.search(passage.text)]
    if certified and any(p not in doubts and _AS_CERTIFIED.search(p.text) for p in (*rulings, *agreed)):
        return certified
    if doubts or not certified:
        return None if doubts or advised else _none_taken(about)
    return certified if all(period.value >= _CUT_DOWN * certified.value for period in advised) else None


def sick_leave_in(passages: Sequence[Quotation]) -> Measure | None:
    """In a short description, the last period given is the one that the court settled on."""
    periods = [period for passage in passages if (period := _period(passage, None))]
    return periods[-1] if periods else None


def _is_ruling(text: str) -> bool:
    return bool(FIRST_PERSON.search(text) and (_ACCEPTS.search(text) or _FAIR.search(text)))


def _approved(passage: Quotation, hurt_in: float | None) -> Measure | None:
    """In "12 months' sick leave is excessive, and 6 months is reasonable", only what follows the disapproval."""
    text = passage.text
    if doubts := list(_DISAPPROVES.finditer(text)):
        instead = _FAIR.search(text, doubts[-1].end()) and not doubts[-1][0].startswith("I ")
        return _period(passage, hurt_in, doubts[-1].end()) if instead else None
    speaker = FIRST_PERSON.search(text)
    return (_period(passage, hurt_in, speaker.start()) if speaker else None) or _period(passage, hurt_in)


def _certified(passages: Sequence[Quotation], hurt_in: float | None) -> Measure | None:
    """The longest period, unless it is one certificate of several and so not the whole."""
    whole = [passage for passage in passages if len(passages) == 1 or not _ONE_CERTIFICATE.search(passage.text)]
    periods = [period for passage in whole if (period := _period(passage, hurt_in))]
    longest = max(periods, key=lambda period: period.value, default=None)
    if longest is None or (begun := first_date(longest.text)) is None or not longest.text[0].isdigit():
        return longest
    starts = (first_date(period.text) for period in periods if period.text[0].isdigit())
    return longest if all(begun - 0.5 <= start < begun + longest.value for start in starts if start) else None


def _none_taken(about: Sequence[Quotation]) -> Measure | None:
    """Only where the judgement speaks of sick leave for no other purpose."""
    denials = [_NONE_TAKEN.search(passage.text) for passage in about]
    first = denials[0] if denials and all(denials) else None
    return Measure(first[0], about[0].paragraph, about[0].position, 0) if first else None


def _period(passage: Quotation, hurt_in: float | None, start: int = 0) -> Measure | None:
    """The one nearest to the words "sick leave". A length reads better than dates, and so may stand further off."""
    text = passage.text
    leaves = list(_SICK_LEAVE.finditer(text))
    near = [
        (gap + 60 * period.is_dated, period)
        for period in (periods_in(text, hurt_in) if leaves else ())
        for leave in leaves
        if (gap := max(period.start - leave.end(), leave.start() - period.end)) <= _REACH
        if period.start >= start and _is_of_the_leave(period, leave)
    ]
    if not near:
        return None
    found = min(near, key=lambda pair: pair[0])[1]
    return Measure(text[found.start : found.end], passage.paragraph, passage.position, round(found.months, 1))


def _is_of_the_leave(period: Period, leave: re.Match[str]) -> bool:
    text = leave.string
    return not (
        _AFTER_LEAVE.search(text, max(0, min(period.start, leave.start()) - 45), period.start)
        or _OF_SOMETHING_ELSE.search(text, 0, period.start)
        or _BREAK.search(text, min(period.end, leave.end()), max(period.start, leave.start()))
        or re.match(r"\W*(?:after|beyond)\b", text[period.end :])
        or (period.is_dated and period.end < leave.start() - 15)  # dates further back are of treatment or work
    )
