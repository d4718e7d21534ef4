"""The names that judges give to the heads of damage."""

import re
from dataclasses import dataclass

from catchwords.core.brief.values import Head

_PAST = r"(?:pre[- ]?\s?trial|past|accrued)"
_FUTURE = r"(?:post[- ]?\s?trial|future)"
_PERIOD = rf"(?:(?:{_PAST}|{_FUTURE}) )?"
_FUND = "MPF|mandatory provident fund"
_INCOME = r"(?:earnings?|income|wages|salary)"
# Where two could match at one place, the first wins.
_NAMES = {
    Head.PSLA: r"P\.?S\.?L\.?A|PLSA|PSL&A|loss of amenit(?:y|ies)"
    r"|pains?,? (?:(?:and|&) )?suffer(?:ings?)?(?:,? (?:and |& )?(?:the )?loss of \w+)?",
    Head.EARNING_CAPACITY: r"(?:future )?loss of (?:future )?earnings? capacit(?:y|ies)|LOEC"
    r"|(?:handicap|disadvantage) (?:in|on) the (?:open )?labour market|Smith v\.? Manchester",
    Head.PENSION: rf"{_PERIOD}(?:loss of {_PERIOD}(?:{_FUND}|provident fund|pension|retirement benefits?)"
    rf"|(?:MPF|pension) loss)|^\W*(?:\w{{1,3}}[.)] )?(?:{_FUND})",
    Head.FUTURE_EARNINGS: rf"{_FUTURE} (?:loss(?:es)? of |lost )?{_INCOME}|loss of {_FUTURE} {_INCOME}"
    rf"|post[- ]?trial loss(?! of)|loss of {_INCOME} \(?{_FUTURE}",
    Head.PAST_EARNINGS: rf"{_PAST} (?:loss(?:es)? of |lost )?{_INCOME}|loss of {_PAST} {_INCOME}"
    rf"|pre[- ]?trial loss(?! of| and)|loss of {_INCOME} \(?{_PAST}",
    Head.EARNINGS: rf"los[st] (?:of )?{_INCOME}",
    Head.CONGENIAL_EMPLOYMENT: r"loss of congenial employment",
    Head.FUTURE_MEDICAL: rf"{_FUTURE} (?:\w+ )?(?:medical|surgery|surgical|operations?|treatments?|expenses)"
    r"(?: (?:expenses|treatments?|costs))?",
    Head.SPECIAL: r"special damages?|(?:pre[- ]?trial|miscellaneous|out[- ]of[- ]pocket) expenses",
    Head.GENERAL: r"general damages?",
    Head.MEDICAL_AND_TRAVEL: r"medical (?:expenses )?(?:and|&) (?:travel(?:l?ing)?|transport(?:ation)?) expenses",
    Head.MEDICAL: r"medical (?:expenses?|fees|costs|charges)",
    Head.TRAVEL: r"(?:travel(?:l?ing)?|transport(?:ation)?|traffic) (?:expenses?|costs)",
    Head.TONIC_FOOD: r"(?:tonic|nourishing) foods?",
    Head.CARE: r"care and (?:assistance|attention)|(?:gratuitous|nursing) care|costs? of care",
    Head.BEREAVEMENT: r"bereavement",
    Head.DEPENDENCY: r"loss of dependency",
    Head.ACCUMULATION: r"accumulation of wealth",
    Head.FUNERAL: r"funeral expenses?",
    Head.FEELINGS: r"injur(?:y|ies|ed) (?:to )?feelings?",
    Head.AGGRAVATED: r"aggravated damages?",
    Head.EXEMPLARY: r"(?:exemplary|punitive) damages?",
}
_HEAD = re.compile(r"(?<!\w)(?:" + "|".join(f"(?P<{h.name}>{name})" for h, name in _NAMES.items()) + r")\b", re.I)


@dataclass(frozen=True)
class HeadMention:
    head: Head
    start: int
    end: int


def heads_in(text: str) -> list[HeadMention]:
    return [HeadMention(Head[found.lastgroup or ""], *found.span()) for found in _HEAD.finditer(text)]


def head_of(label: str) -> Head | None:
    """The head that a heading or a row's label names. "General damages (PSLA)" is PSLA."""
    heads = [mention.head for mention in heads_in(label)]
    return Head.PSLA if Head.PSLA in heads else next(iter(heads), None)


def joins_heads(label: str) -> bool:
    """One figure for "loss of earnings and special damages" is the figure for neither."""
    heads = {mention.head for mention in heads_in(re.split(r"\(|\b(?:includ|being)|:", label.lstrip("("))[0])}
    heads -= {Head.PENSION, Head.GENERAL}  # pension goes with earnings
    both_periods = re.search(rf"{_PAST} (?:and|&) {_FUTURE}", label, re.I)
    several_rows = any(mention.head is not Head.PENSION for mention in heads_in(label.partition("$")[2]))
    return bool(both_periods) or several_rows or (len(heads) > 1 and head_of(label) is not Head.FUTURE_MEDICAL)
