"""Whether a claim failed, so that any sums were assessed only in the alternative."""

import re
from collections.abc import Sequence

from catchwords.core.brief.damages.lines import Line
from catchwords.core.brief.patterns import LONGEST_READ, pattern
from catchwords.core.judgement import Quotation
from catchwords.core.voices import Voice

_CLAIM = (
    r"(?<!counter)(?<!counter-)\b(?:claims?|actions?|case|suit|proceedings)\b(?! (?:of|for) (?:contribution|indemn))"
)
_PLAINTIFF = r"(?:the )?(?:\w+ )?(?:plaintiffs?|claimants?|(?-i:P\d?))\b"
_DEFENDANT = r"(?:the )?(?:\w+,? ){0,4}(?:defendants?|(?-i:D[\ds]?))\b"
_LOST = pattern(
    # "I dismiss the plaintiff's claim"
    rf"\bdismiss\w*(?:(?!appeal)[^;:]){{0,90}}?{_CLAIM}",
    # "The action fails"
    rf"{_CLAIM}(?:(?!appeal)[^;:]){{0,160}}?\b(?:dismissed|fails?|failed)\b",
    rf"\bjudge?ment (?:\w+ ){{0,4}}(?:for|to|in favour of) {_DEFENDANT}",
    r"\bfailed to (?:prove|establish)\b",
    r"\b(?:is|are|defendants?) not liable\b",
)
_WON = pattern(
    # "Judgment is entered against the 1st defendant"
    rf"(?<!my )\bjudge?ment (?:\w+,? ){{0,5}}(?:(?:for|to|in favour of) {_PLAINTIFF}|against {_DEFENDANT})",
    # "The defendant shall pay $9,000"
    r"\b(?:defendants?|D\d?)\b(?![’'])[^;]{0,30}\bpays?\b(?:(?!costs)[^;]){0,80}(?:damages|[$£])",
    # "Damages are assessed at $9,000"
    r"\b(?:damages|(?<!my )judge?ment|award)\b(?:(?!costs|dismiss|counterclaim)[^;]){0,100}[$£]",
    r"\bI (?:\w+ )?award damages\b",
    r"\b(?:defendants?|D\d)\b(?:(?!not)[^;]){0,20}\bliable\b",
)
_WON_COSTS = pattern(
    rf"\bcosts\b[^;,]{{0,50}}\b(?:be to|nisi to|paid by {_DEFENDANT} to) {_PLAINTIFF}",
    rf"\b(?:plaintiff|claimant)\S{{0,2}} costs (?:\w+ ){{0,5}}(?:paid|borne) by {_DEFENDANT}",
)
# "Had the defendant been found liable"
_HAD_IT_SUCCEEDED = pattern(
    r"\b(?:had|if|should|assuming|in case|in the event)\b~(?:liability (?:\w+ ){0,2}established|(?:been|were|found)"
    r" (?:\w+ ){0,3}liable|(?:establish|succe)\w* (?:on |in )?(?:\w+ )?liability|wrong on (?:the \w+ of )?liability)"
)
# "In case I am wrong in holding that the defendant is not liable"
_IF_WRONG = pattern(
    r"\b(?:if|in case|in the event|should)\b~I (?:am|was|were|be) wrong\b~(?:not liable|not negligent)\b"
)
_ONE_PART = pattern(
    r"\bagainst (?:the (?:\d\w\w|first|second|third) (?:(?:and|to) (?:the )?\w+ )?defendant|D\d\b)(?!,? (?:and|&|D\d))",
    r"^(?!.*\bclaims? (?:\w+ )?and\b).*\b(?:counter-?|cross-)claim|\b(?:remaining|other|third party) claim",
)
_WOULD_HAVE = pattern(r"\bwould have (?:\w+ )?(?:awarded|assessed|allowed|granted|made)\b")
# "The damages are less than the employees' compensation"
_ABSORBED = pattern(r"\b(?:less than|below|exceed\w*)\b~(?:employees\W{0,2} compensation|\bECC?\b)")


def is_partial(order: str) -> bool:
    """It dismisses a counterclaim, or the claim against one defendant of several, and leaves the main result open."""
    return bool(re.search("dismiss|fail", order)) and bool(_ONE_PART.search(order[:LONGEST_READ]))


def is_hypothetical(assessment: str) -> bool:
    return bool(_WOULD_HAVE.search(assessment[:LONGEST_READ]) and re.search(r"\bliab", assessment))


def assesses_in_case_wrong(lines: Sequence[Line]) -> bool:
    return any(line.voice is Voice.COURT and "wrong" in line.text and _IF_WRONG.search(line.text) for line in lines)


def is_lost(orders: Sequence[Quotation]) -> bool:
    texts = [order.text[:LONGEST_READ] for order in orders]
    return any(map(_LOST.search, texts)) and not _is_won(texts)


def claim_failed(orders: Sequence[Quotation], lines: Sequence[Line], party: str | None) -> bool:
    """A claim that is dismissed only because earlier compensation has covered it did not fail on liability."""
    texts = [order.text[:LONGEST_READ] for order in orders]
    if party:
        name = re.escape(party)
        own = re.compile(rf"{name}['’]s (?:\w+ )?(?:claim|action)|claims? (?:of|by) (?:the )?{name}", re.I)
        if any(own.search(text) and _LOST.search(text) for text in texts):
            return True
    if _is_won(texts):
        return False
    spoken = [line.text[:LONGEST_READ] for line in lines[len(lines) // 2 :] if line.voice is Voice.COURT]
    suppositions = [text for text in spoken if _HAD_IT_SUCCEEDED.search(text)]
    if any(map(_LOST.search, texts)):
        return bool(suppositions) or not any(map(_ABSORBED.search, spoken[-12:]))
    return any(map(_WOULD_HAVE.search, suppositions)) or assesses_in_case_wrong(lines)


def _is_won(texts: list[str]) -> bool:
    return any((_WON.search(text) and not _HAD_IT_SUCCEEDED.search(text)) or _WON_COSTS.search(text) for text in texts)
