"""Whether a claim failed, so that any sums were assessed only in the alternative."""

import re

from catchwords.core.brief.orders import pattern
from catchwords.core.brief.outcome import outcome
from catchwords.core.judgement import Judgement

_CLAIM = (
    r"(?<!counter)(?<!counter-)\b(?:claims?|actions?|case|suit|proceedings)\b(?! (?:of|for) (?:contribution|indemn))"
)
_LOST = pattern(
    rf"\bdismiss\w*~{_CLAIM}",
    rf"{_CLAIM}[^;:]{{0,160}}?\b(?:dismissed|fails?|failed)\b",
    r"\bjudge?ment~(?:for|to|in favour of) the (?:\w+ ){0,3}defendants?\b",
    r"\bfailed to (?:prove|establish)\b",
    r"\b(?:is|are|defendants?) not liable\b",
)
_WON = pattern(
    r"\bjudge?ment~(?:(?:for|to|in favour of) (?:the )?(?:\w+ )?(?:plaintiff|claimant|P\b)|against (?:the )?(?:\w+ ){0,3}"
    r"(?:defendant|D\d?\b))",
    r"\b(?:defendants?|D\d?)\b~(?:do|shall|to) pay\b(?:(?!costs)[^;]){0,80}(?:damages|[$£])",
    r"\b(?:damages|judge?ment|award)\b(?:(?!costs|dismiss|counterclaim)[^;]){0,100}[$£]",
    r"\bI (?:\w+ )?award damages\b",
    r"\b(?:defendants?|D\d)\b(?:(?!not)[^;]){0,20}\bliable\b",
)
_HAD_IT_SUCCEEDED = pattern(
    r"\b(?:had|if|should|assuming|in case|in the event)\b~(?:liability (?:\w+ ){0,2}established|(?:been|were|was|found)"
    r" (?:\w+ ){0,3}liable|succe\w+ (?:on|in) (?:\w+ )?liability|wrong on (?:the \w+ of )?liability)"
)


def claim_failed(judgement: Judgement, party: str | None = None) -> bool:
    orders = [order.text for order in outcome(judgement)]
    if party:
        own = re.compile(
            rf"{re.escape(party)}['’]s (?:\w+ )?(?:claim|action)|claims? (?:of|by) (?:the )?{re.escape(party)}", re.I
        )
        if any(own.search(text) and _LOST.search(text) for text in orders):
            return True
    if any(_WON.search(text) and not _HAD_IT_SUCCEEDED.search(text) for text in orders):
        return False
    return any(_LOST.search(text) for text in orders)
