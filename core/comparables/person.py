"""The injured person's age and job."""

import re
from collections.abc import Sequence

from catchwords.core.brief.orders import pattern
from catchwords.core.comparables.values import Measure
from catchwords.core.judgement import Quotation
from catchwords.core.words import words

_PERSONS = frozenset(words("plaintiff claimant deceased he she mr mrs ms miss madam p p1 p2 p3"))
_HAS_DIGIT = re.compile(r"\d")
_AGE = pattern(
    r"\b(?:now )?(?:aged?|age of) (?:about |around )?(\d{1,2})\b(?! ?(?:months|to \d|[-–]\d))(?: years(?: old)?)?",
    r"\b(?:now )?(?<![\d.])(\d{1,2})½?[- ]?(?:(?:years?|yrs?)[- ](?:old|of age)|y/?o\b)",
    r"(?<=\bwas )(\d{1,2})(?= (?:at the (?:time|date)|when|on the day)\b)",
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
_TRADES = (
    r"worker|labou?rer|cleaner|driver|carpenter|guard|waiter|waitress|cook|chef|nurse|teacher|student|housewife|clerk"
    r"|assistant|technician|electrician|plumber|painter|welder|mechanic|operator|manager|officer|supervisor|foreman"
    r"|sales(?:man|woman|lady|person)|helper|attendant|engineer|porter|courier|cashier|secretary|caretaker|fitter"
    r"|builder"
    r"|scaffolder|plasterer|rigger|dishwasher|hawker|receptionist|accountant|constable|police(?:man|woman)"
    r"|steward(?:ess)?"
    r"|goldsmith|butcher|baker|hairdresser|beautician|gardener|postman|fire(?:man|fighter)|pensioner|retiree|carer"
    r"|packer"
    r"|work(?:man|woman)|delivery ?man|watchman|decorator|school(?:boy|girl)|pupil|apprentice|instructor|merchandiser"
)
_NOT_PART_OF_A_JOB = (
    r"an?|the|as|of|in|at|on|by|for|to|and|or|with|who|was|is|his|her|old|when|from|since|until|that|earning|which"
    r"|under"
)
_NOT_A_JOB = "matter|defendant|visitor|occupier|senior|junior|member|passenger|number|under|other|after|employer|factor"
_MODIFIERS = rf"(?:(?!(?:{_NOT_PART_OF_A_JOB})\b)[a-z][a-z/-]* (?:[/&] )?){{0,4}}"
_EMPLOYED_AS = re.compile(
    rf"\b(?:employ\w+|work(?:ed|ing|s)|(?:his|her) work|engaged|job|occupation|on duty)\b[^.;]{{0,90}}?\bas (?:an? "
    rf"|(?=(?-i:[A-Z])))"
    rf"(?P<job>{_MODIFIERS}"
    rf"(?:{_TRADES}|(?!(?:{_NOT_A_JOB})\b)[a-z-]{{3,}}(?:er|or|ist|ant|man|ian))\b)",
    re.I,
)
_WAS_A = re.compile(
    r"(?:\b(?:plaintiff|claimant|deceased|(?-i:P)|he|she)\b(?: (?:is and )?was| is|,| who was)"
    r"(?: then|,? at (?:the|all) (?:material times?|time of the \w+),?)? an? |\bold,? (?:(?:and )?was )?(?:an? )?"
    r"|\d\d,? (?:(?:and )?was )?an? )"
    rf"(?P<job>{_MODIFIERS}(?:{_TRADES}))\b",
    re.I,
)
_TRADE = re.compile(rf"\b(?P<job>{_TRADES})\b", re.I)
_ANOTHER_JOB = pattern(
    r"\b(?:after|thereafter|including|now|current\w*|later|since|return\w*|resum\w+|could|would|able|fit|suitable"
    r"|found|subsequent\w*"
    r"|alternative"
    r"|previously|used to|(?:19|20)\d\d,? (?:to|and|until))\b"
)
_BEFORE_THE_ACCIDENT = pattern(r"\bpre-? ?(?:accident|injury) (?:job|work|occupation|employment) as\b")
_BORN = pattern(r"\bborn (?:in|on) (?:\w+,? ){0,4}((?:19|20)\d\d)\b")


def about_a_person(passages: Sequence[Quotation], title: str) -> list[Quotation]:
    """Buildings and dogs have ages too."""
    named = set(words(title.partition(" v ")[0])) | _PERSONS
    return [told for told in passages if not named.isdisjoint(words(told.text)) or " born " in told.text]


def birth_in(passages: Sequence[Quotation], hurt_in: float | None) -> Measure | None:
    """Where no age is given, the date of birth stands for it."""
    for passage in passages if hurt_in else ():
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
        then = bool(
            _AT_THE_ACCIDENT.search(passage.text) or re.search(r"(?:by|for) the (?:\w+ )?defendant", passage.text, re.I)
        )
        another_job = _ANOTHER_JOB.search(before) and not _BEFORE_THE_ACCIDENT.search(before[-45:])
        if not _ANOTHER_PERSON.search(passage.text[: found.start()]) and not another_job:
            jobs.append((then, Quotation(found["job"], passage.paragraph, passage.position)))
    return max(jobs, key=lambda job: job[0])[1] if jobs else None


def trade_in(text: str) -> str | None:
    """The bare name of a job: "cleaner"."""
    trades = _TRADE.findall(text)
    return trades[0].lower() if trades else None
