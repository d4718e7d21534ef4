"""Whether a sentence denies, or only supposes, the thing that it names."""

import re

_REACH = 120  # characters
_DENIAL = re.compile(
    r"\b(?:no(?!\.| doubt| dispute| (?:more|less|later) than)"
    r"|not(?! only| (?:in |seriously |be )?(?:dispute|doubt|challenge|contest|den[iy]))"
    r"|cannot|never|neither|nor|none|without(?! prejudice)|unable|den(?:y|ies|ied|ying)|reject(?:s|ed)?|disbelieved?"
    r"|(?:absence|lack|free|devoid) (?:of|from)|negative for"
    r"|rul(?:e|es|ed) out|(?:scan|rays?|MRI|tests?) excluded|rather than|instead of"
    r"|fail(?:s|ed)? to (?:prove|show|establish))\b|n['’]t\b",
    re.IGNORECASE,
)
_SUPPOSITION = re.compile(
    r"\b(?:would|could|might|may|can|[Ii]f|unless|fear(?:s|ed)?|suspect(?:s|ed)?|(?:risk|chance) of)\b"
)
_NEW_CLAUSE = re.compile(
    r"[;:]|\b(?:but|however|although|because|whereas|when|which|except|save|apart from|other than|until"
    r"|and (?:he|she|it|they|I|there|was|were|had))\b"
)
_DENIED_AFTER = re.compile(
    r"[^,;:.]{0,40}?\b(?:(?:is|are|was|were|has|have|had|could|can|did|does) ?(?:not|never) (?:been |be )?"
    r"(?:found|seen|shown|noted|detected|proved|proven|established|made out|present|required|needed|necessary"
    r"|related|caused|attributable|performed|done|indicated|confirmed|occur|arise|exist|happen)"
    r"|(?:is|are|was|were|been) (?:ruled out|excluded|absent|denied|negative|suspected|rejected)"
    r"|but (?:not|never) (?:found|confirmed|proved)|lacking(?=[.,;]))\b"
)
_NOT_CLAIMED = re.compile(r"\bno (?:claim|plea|allegation) (?:is made )?(?:in|of|for) $")


def is_disclaimed(sentence: str, start: int) -> bool:
    """True of "negligence" in "There is no claim in negligence"."""
    return bool(_NOT_CLAIMED.search(sentence, max(0, start - _REACH), start))


def is_denied(sentence: str, start: int, end: int) -> bool:
    """True of "fracture" in "There was no fracture" and in "A fracture was ruled out"."""
    return bool(_DENIAL.search(_clause_before(sentence, start)) or _DENIED_AFTER.match(sentence, end))


def is_supposed(sentence: str, start: int) -> bool:
    """True of "fracture" in "Such a fall would have caused a fracture" and in "He feared a fracture"."""
    return bool(_SUPPOSITION.search(_clause_before(sentence, start, 2 * _REACH)))


def _clause_before(sentence: str, start: int, reach: int = _REACH) -> str:
    return _NEW_CLAUSE.split(sentence[max(0, start - reach) : start])[-1]


def is_denial(text: str) -> bool:
    return bool(_DENIAL.search(text))
