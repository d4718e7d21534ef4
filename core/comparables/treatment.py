"""Surgery, and the sick leave that the court accepted."""

import re
from collections.abc import Iterator, Sequence

from catchwords.core.brief.findings import FIRST_PERSON
from catchwords.core.brief.orders import pattern
from catchwords.core.comparables.passages import Passage, is_denied
from catchwords.core.comparables.values import Circumstance, Measure
from catchwords.core.judgement import Quotation

SURGERY = "Surgery"

_NOT_AN_OPERATION = {"Suturing", "Future surgery", "Surgical complication"}
_WITHOUT_CUTTING = "Closed reduction"  # worth showing, but no more than setting the bone
_SPECIALTIES = {SURGERY, "Neurosurgery", "Orthopaedic surgery", "Plastic surgery", "Cardiothoracic surgery"}
_UNDERGONE = pattern(r"\b(?:underwent|undergone|had|received|required|after|following|by|performed|done|needed)\b")
_OPERATION = pattern(
    r"(?:(?<=underwent )|(?<=undergone )|(?<=had )|(?<=received )|(?<=required ))(?:(?!no )\w+ ){0,2}operations?\b",
    r"\boperations?(?= (?:was|were) (?:\w+ )?(?:performed|done|carried out))|\boperated on\b",
)
_FIXATION = pattern(r"\b(?:plates?|screws?|plating|k-?wires?|pins|metalwork|ORIF)\b")
_IRONMONGERY = pattern(r"(?:metal |steel )?(?:plates?|screws?|nails?|pins?|rods?)")
_IN_A_BONE = pattern(r"fractur|broke|fix|surg|operat|remov|insert")
_NOT_DONE = pattern(
    r"\b(?:future|recommend\w*|advis\w+|suggest\w*|offer\w*|option|declin\w+|refus\w+|would|will|may|might|could"
    r"|should|if"
    r"|whether|needs?|costs?|propos\w+|consider\w*|previous\w*|history|unnecessary"
    r"|not (?:required|indicated|necessary)|treatment of choice|heart|coronary)\b"
)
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
_DATE = rf"(\d\d?)(?:st|nd|rd|th)? ({'|'.join(_MONTH_NAMES)})[a-z]*,? (\d{{4}})"
_DATES = pattern(rf"{_DATE},? (?:to|until|till|up to|and) {_DATE}")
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
_REACH = 90  # characters between "sick leave" and its length


def surgery_in(passages: Sequence[Passage]) -> Circumstance | None:
    """The most particular operation that was performed, with every concept that any of them falls under."""
    done = [found for passage in passages for found in _operations(passage)]
    if not done:
        return None
    best = max(
        done, key=lambda found: ("Fracture fixation" in found.terms, min(len(found.terms), 3), len(found.text) > 12)
    )
    terms = dict.fromkeys(term for found in done for term in found.terms)
    return Circumstance(best.text, best.paragraph, best.position, tuple(terms))


def _operations(passage: Passage) -> Iterator[Circumstance]:
    text = passage.text
    spans = [
        (mention.start, mention.end, mention.concept.path[mention.concept.path.index(SURGERY) :])
        for mention in passage.under(SURGERY)
        if not _NOT_AN_OPERATION & set(mention.concept.path)
        and (not _IRONMONGERY.fullmatch(text, mention.start, mention.end) or _IN_A_BONE.search(text))
        and (mention.concept.name not in _SPECIALTIES or _is_undergone(text, mention.start, mention.end))
    ]
    spans += [(*found.span(), (SURGERY,)) for found in _OPERATION.finditer(text if "perat" in text else "")]
    if spans and not _NOT_DONE.search(text):
        fixed = ("Fracture fixation",) if _FIXATION.search(text) else ()
        for start, end, terms in spans:
            if not is_denied(text, start):
                named = (_WITHOUT_CUTTING,) if _WITHOUT_CUTTING in terms and not fixed else (*terms, *fixed)
                yield Circumstance(text[start:end], passage.paragraph, passage.position, named)


def _is_undergone(text: str, start: int, end: int) -> bool:
    """A bare "surgery" may be a department or a doctor's rooms."""
    return text[start:end].islower() and bool(_UNDERGONE.search(text[max(0, start - 30) : end + 25]))


def accepted_sick_leave(own: Sequence[Quotation]) -> Measure | None:
    """The period on which the judge rules; or the period certified, where nobody questions it."""
    about = [passage for passage in own if _SICK_LEAVE.search(passage.text)]
    rulings = [
        (bool(_FAIR.search(passage.text)), at, period)
        for at, passage in enumerate(about)
        if FIRST_PERSON.search(passage.text) and _ACCEPTS.search(passage.text) and not _DISAPPROVES.search(passage.text)
        if (period := _period(passage, FIRST_PERSON.search(passage.text)))
    ]
    if rulings:
        return max(rulings, key=lambda ruling: ruling[:2])[2]
    if any(_FAIR.search(passage.text) or _DISAPPROVES.search(passage.text) for passage in about):
        return None
    periods = [period for passage in about if (period := _period(passage))]
    longest = max(periods, key=lambda period: period.value, default=None)
    # Of several certificates, none is the whole; a period in days or months may be.
    spells = {period.value for period in periods if _DATES.fullmatch(period.text)}
    return None if longest and len(spells) > 1 and longest.value in spells else longest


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
        first, last = (
            int(year) * 12 + _MONTH_NAMES.index(month.lower()) + int(day) / 30.4
            for day, month, year in (found.groups()[:3], found.groups()[3:])
        )
        return max(last - first, 0)
    word = found["count"].lower()
    count = 1 if word == "a" else _NUMBERS.index(word) + 1 if word in _NUMBERS else float(word)
    return count * _MONTHS_IN[found["unit"].lower()] + int(found["months"] or 0)
