"""The points that a lawyer looks for in even the shortest summary, and the words that show a sentence makes one."""

import re
from dataclasses import dataclass

from catchwords.core.analysis import Aspect


@dataclass(frozen=True)
class Essential:
    name: str
    aspect: Aspect
    signs: tuple[re.Pattern[str], ...]
    weight: float = 1.0

    def is_made_by(self, text: str) -> bool:
        return all(sign.search(text) for sign in self.signs)


def _essential(name: str, aspect: Aspect, *signs: str, weight: float = 1.0) -> Essential:
    return Essential(name, aspect, tuple(re.compile(sign, re.IGNORECASE) for sign in signs), weight)


_SUM = r"(?:[$£€]|\bHKD) ?\d|\bno award|\bnot (?:\w+ ){0,3}(?:award|allow)|\bdisallow"
_AWARDS = (
    r"\bI (?:\w+ ){0,4}(?:award|allow|assess|disallow|make no|accept|find|consider|think|adopt|view)|\bin my (?:view|judg)"
    r"|\b(?:is|are|be|been) (?:\w+ )?(?:awarded|allowed|assessed|agreed)|\b(?:appropriate|proper|reasonable) (?:award|sum)"
    r"|\b(?:therefore|thus|accordingly|comes? to|amounts? to|agreed)\b"
)
_FINDS = (
    r"\b(?:I|we) (?:\w+ ){0,3}(?:find|hold|conclude|satisfied|conclusion|assess|view)\b"
    r"|\bin (?:my|our) (?:view|judge?ment|opinion)\b"
)
_PARTY = r"\b(?:plaintiff|claimant|pursuer|deceased|P|M(?:r|rs|s|iss|adam|dm))\b"

ESSENTIALS = (
    _essential(
        "accident",
        Aspect.BACKGROUND,
        r"\b(?:slipped|tripped|fell|collided|(?:was|were) (?:\w+ )?(?:hit|struck|knocked|assaulted|bitten|crushed|scalded"
        r"|injured|attacked|trapped|thrown)|knocked down|rammed|lost (?:his|her) balance|sprained|collapsed|ran into)\b",
        r"\b(?:when|while|whilst|as|on \d+\w* \w+,? \d{4})\b",
        weight=1.5,
    ),
    _essential(
        "liability",
        Aspect.BACKGROUND,
        rf"{_FINDS}|\b(?:interlocutory|default) judge?ment|\bliability (?:\w+ ){{1,3}}(?:admitted|conceded|entered)"
        r"|\badmit\w* liability",
        r"\b(?:liable|liability|negligent|in breach|breached|failed to (?:prove|establish)|to be assessed)\b",
        weight=1.5,
    ),
    _essential("blame", Aspect.BACKGROUND, _FINDS, r"\bcontributor", r"%|per ?cent|\bnot?\b"),
    _essential(
        "diagnosis",
        Aspect.INJURY,
        r"\b(?:diagnos\w+|sustained|suffered|revealed|showed|found to have)\b",
        r"(?<!\bno )(?<!\bor )(?<!\bno bony )\b(?:fractur|sprain|contusion|laceration|tear|ruptur|dislocat|amputat|burn"
        r"|whiplash|soft tissue|prolaps|concussion|disorder|abrasion|wound)",
        weight=1.5,
    ),
    _essential("recovery", Aspect.INJURY, r"\bsick leave|\bpermanent|\bresidual", r"\d|\bagree", weight=0.5),
    _essential("earnings", Aspect.LOSSES, r"\blosse?s? of (?:\S+ ){0,2}(?:earnings?|income)\b(?! cap)", _SUM, _AWARDS),
    _essential("earning capacity", Aspect.LOSSES, r"\bearning capacity", _SUM, _AWARDS, weight=0.7),
    _essential("expenses", Aspect.LOSSES, r"\bspecial damages|\bexpenses", _SUM, _AWARDS, weight=0.5),
    _essential(
        "general damages", Aspect.COMPENSATION, r"\bPSLA|\bsuffering|\bgeneral damages", _SUM, _AWARDS, weight=2
    ),
    _essential("total", Aspect.COMPENSATION, r"\btotal (?:\w+ ){0,2}(?:award|damages|compensation)", _SUM),
    _essential(
        "decision below",
        Aspect.FACTS,
        r"\b(?:judge|court|tribunal|master|magistrate|J)\b",
        r"\b(?:dismissed|allowed|upheld|refused|convicted|sentenced|granted|quashed|reversed|affirmed|struck out)\b",
        weight=0.4,
    ),
    *(
        _essential(
            name,
            Aspect.REASONING,
            rf"{_FINDS}|\bit follows that|\bfor (?:all )?(?:these|those|the foregoing) reasons",
            r"\b(?:that|was|is|has|did|does)\b",
            weight=weight,
        )
        for name, weight in (("holding", 0.8), ("second holding", 0.5))
    ),
)
