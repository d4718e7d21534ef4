"""The injured person's age and job."""

import re
from collections.abc import Sequence

from catchwords.core.brief.patterns import one_of, pattern
from catchwords.core.comparables.values import Measure
from catchwords.core.judgement import Quotation
from catchwords.core.words import words

_PERSONS = frozenset(words("plaintiff claimant deceased he she mr mrs ms miss madam p p1 p2 p3"))
_HAS_DIGIT = re.compile(r"\d")
_AGE = pattern(
    # "aged 52"
    r"\b(?:now )?(?:aged?|age of) (?:about |around )?(\d{1,2})\b(?! ?(?:months|to \d|[-–]\d))(?: years(?: old)?)?",
    # "52-year-old"
    r"\b(?:now )?(?<![\d.])(\d{1,2})½?[- ]?(?:(?:years?|yrs?)[- ](?:old|of age)|y/?o\b)",
    # "She was 52 at the time"
    r"(?<=\bwas )(\d{1,2})(?= (?:at the (?:time|date)|when|on the day)\b)",
    # "woman, 52,"
    r"\b(?:man|woman|male|female|lady|boy|girl|client),? (?:of )?(\d{1,2})(?=,| who\b)",
)
_AT_THE_ACCIDENT = pattern(
    r"\b(?:time|date|day) of (?:the|his|her|this) (?:\w+ )?(?:accident|incident|assault|injury|attack|collision)",
    r"\b(?:material|relevant) times?\b|\b(?:was|were) then\b|\bat the time\b(?! of)",
)
_ANOTHER_TIME = pattern(
    r"\b(?:retire\w*|after|until|reach\w*|up to|since|started|began|multiplier|expectancy|under|over|would|will)\b"
)
_ANOTHER_PERSON = pattern(
    r"\b(?:son|daughter|mother|father|wife|husband|brother|sister|children|witness|defendant|Dr|dog|[PD]W\d)s?\b"
    r"(?:(?!plaintiff|claimant)[^;]){0,60}$"
)
_TRADES = one_of(
    """worker, labou?rer, cleaner, driver, carpenter, guard, waiter, waitress, cook, chef, nurse, teacher, student,
    housewife, clerk, assistant, technician, electrician, plumber, painter, welder, mechanic, operator, manager,
    officer, supervisor, foreman, sales(?:man|woman|lady|person), helper, attendant, engineer, porter, courier, cashier,
    secretary, caretaker, fitter, builder, scaffolder, plasterer, rigger, dishwasher, hawker, receptionist, accountant,
    constable, police(?:man|woman), steward(?:ess)?, goldsmith, butcher, baker, hairdresser, beautician, gardener,
    postman, fire(?:man|fighter), pensioner, retiree, carer, packer, work(?:man|woman), delivery ?man, watchman,
    decorator, school(?:boy|girl), pupil, apprentice, instructor, merchandiser"""
)
_NOT_PART_OF_A_JOB = one_of(
    """an?, the, as, of, in, at, on, by, for, to, and, or, with, who, was, is, his, her, old, when, from, since, until,
    that, earning, which, under"""
)
_NOT_A_JOB = "matter|defendant|visitor|occupier|senior|junior|member|passenger|number|under|other|after|employer|factor"
_ENDS_LIKE_A_JOB = rf"(?!(?:{_NOT_A_JOB})\b)[a-z-]{{3,}}(?:er|or|ist|ant|man|ian)"
_MODIFIERS = rf"(?:(?!{_NOT_PART_OF_A_JOB}\b)[a-z][a-z/-]* (?:[/&] )?){{0,4}}"
# "employed by the defendant as a senior bar bender"
_EMPLOYED_AS = pattern(
    r"\b(?:employ\w+|work(?:ed|ing|s)|(?:his|her) work|engaged|job|occupation|on duty)\b[^.;]{0,90}?"
    rf"\bas (?:an? |(?=(?-i:[A-Z])))(?P<job>{_MODIFIERS}(?:{_TRADES}|{_ENDS_LIKE_A_JOB})\b)"
)
_THEN = r"(?: then|,? at (?:the|all) (?:material times?|time of the \w+),?)?"
_PLAINTIFF_WAS_A = rf"\b(?:plaintiff|claimant|deceased|(?-i:P)|he|she)\b(?: (?:is and )?was| is|,| who was){_THEN} an? "
_AFTER_AN_AGE = r"\bold,? (?:(?:and )?was )?(?:an? )?|\d\d,? (?:(?:and )?was )?an? "
# "She was then a cook", "a 50-year-old cook"
_WAS_A = pattern(rf"(?:{_PLAINTIFF_WAS_A}|{_AFTER_AN_AGE})(?P<job>{_MODIFIERS}{_TRADES})\b")
_TRADE = pattern(rf"\b{_TRADES}\b")
_ANOTHER_JOB = pattern(
    r"\b(?:after|thereafter|including|now|current\w*|later|since|return\w*|resum\w+|could|would|able|fit|suitable"
    r"|found|subsequent\w*|alternative|previously|used to|(?:19|20)\d\d,? (?:to|and|until))\b"
)
_FOR_THE_DEFENDANT = pattern(r"(?:by|for) the (?:\w+ )?defendant")
_BEFORE_THE_ACCIDENT = pattern(r"\bpre-? ?(?:accident|injury) (?:job|work|occupation|employment) as\b")
_BORN = pattern(r"\bborn (?:in|on) (?:\w+,? ){0,4}((?:19|20)\d\d)\b")


def about_a_person(passages: Sequence[Quotation], title: str) -> list[Quotation]:
    """Buildings and dogs have ages too."""
    named = set(words(title.partition(" v ")[0])) | _PERSONS
    return [told for told in passages if not named.isdisjoint(words(told.text)) or " born " in told.text]


def birth_in(passages: Sequence[Quotation], hurt_in: float | None) -> Measure | None:
    """Where no age is given, the date of birth stands for it."""
    for passage in passages:
        found = _BORN.search(passage.text)
        if found and hurt_in and not _ANOTHER_PERSON.search(passage.text[: found.start()]):
            years = hurt_in // 12 - int(found[1])
            return Measure(found[0], passage.paragraph, passage.position, years) if years >= 0 else None
    return None


def age_in(passages: Sequence[Quotation]) -> Measure | None:
    """The age at the accident if it is given, or else the first."""
    ages = []
    for passage in passages:
        for found in _AGE.finditer(passage.text) if _HAS_DIGIT.search(passage.text) else ():
            before, after = passage.text[max(0, found.start() - 70) : found.start()], passage.text[found.end() :][:45]
            if not _ANOTHER_TIME.search(before[-35:]) and not _ANOTHER_PERSON.search(before):
                today = "now" in found[0] or re.search(r"\b(?:now|is|trial|hearing)\b", before[-25:] + after[:25])
                then = _AT_THE_ACCIDENT.search(after) or (_AT_THE_ACCIDENT.search(before) and not today)
                years = float(next(filter(None, found.groups())))
                if then or not today or "now" in found[0]:
                    ages.append((bool(then), not today, Measure(found[0], passage.paragraph, passage.position, years)))
    return max(ages, key=lambda age: age[:2])[2] if ages else None


def job_in(passages: Sequence[Quotation]) -> Quotation | None:
    """The job at the time of the accident, and not one held before or found since."""
    jobs = []
    for passage in passages:
        found = _EMPLOYED_AS.search(passage.text) or _WAS_A.search(passage.text)
        if not found:
            continue
        before = passage.text[: found.start("job")]
        then = bool(_AT_THE_ACCIDENT.search(passage.text) or _FOR_THE_DEFENDANT.search(passage.text))
        another_job = _ANOTHER_JOB.search(before) and not _BEFORE_THE_ACCIDENT.search(before[-45:])
        if not _ANOTHER_PERSON.search(passage.text[: found.start()]) and not another_job:
            jobs.append((then, Quotation(found["job"], passage.paragraph, passage.position)))
    return max(jobs, key=lambda job: job[0])[1] if jobs else None


def trade_in(text: str) -> str | None:
    """The bare name of a job: "cleaner"."""
    trades = _TRADE.findall(text)
    return trades[0].lower() if trades else None
