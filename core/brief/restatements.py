"""A judge may dismiss a claim at the end of each argument, and then once more as the order."""

import re
from collections.abc import Sequence

from catchwords.core.brief.orders import PLAIN_ORDER, Force, force
from catchwords.core.brief.patterns import pattern
from catchwords.core.judgement import Quotation

_RESULTS = {
    "lost": pattern(r"\b(?:dismiss|fails?\b)"),
    "answered": pattern(r"\banswer"),
    "allowed": pattern(r"\ballow"),
    "struck out": pattern(r"\bstr[iu]c?ke? out"),
    "sentenced": pattern(r"\bsentenced?\b"),
    "set aside": pattern(r"\b(?:set aside|quash)"),
}
_NARROWS = pattern(r"\b(?:cross|counter|prayer|remaining|other)")
_ONE_GROUND = pattern(r"\b(?:on|under) (?:grounds? \w+|this (?:\w+ )?(?:head|ground|issue))")
# What tells one order from another with the same result: a name, a number, a party, the kind of proceeding.
_PARTICULAR = re.compile(
    r"(?<=[a-z,] )(?!I\b|Plaintiff|Defendant|Claimant|Court)[A-Z]\w*|\b\w*\d\w*"
    r"|(?i:\b(?:first|second|third|cross|counter|appeal|application|summons|petition|conviction|sentence\b|costs"
    r"|(?:defendant|respondent|prosecution)(?=s?['’]))|(?<=\bclaim )(?:for|in|of) \w+)"
)


def once_each(orders: Sequence[Quotation]) -> tuple[Quotation, ...]:
    """Without a disposal that a later and plainer one says again."""
    disposals = [order for order in orders if force(order.text) is Force.DISPOSAL]
    restated = [
        one for at, one in enumerate(disposals) if any(_restates(b.text, one.text) for b in disposals[at + 1 :])
    ]
    return tuple(order for order in orders if order not in restated)


def _restates(later: str, order: str) -> bool:
    results = [{name for name, words in _RESULTS.items() if words.search(text)} for text in (order, later)]
    told, retold = (set(_PARTICULAR.findall(_ONE_GROUND.sub("", text))) for text in (order, later))
    is_plainer = len(later) < max(PLAIN_ORDER, len(order))
    is_narrower = _NARROWS.search(later) and not _NARROWS.search(order)
    return is_plainer and not is_narrower and len(results[0]) == 1 and results[0] <= results[1] and told <= retold
