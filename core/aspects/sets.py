"""Which aspects divide a judgement: those of a personal injury case, or those of any other."""

import re
from collections import Counter
from functools import lru_cache

from catchwords.core.analysis import Aspect
from catchwords.core.judgement import Judgement
from catchwords.core.words import words

INJURY_ASPECTS = (Aspect.BACKGROUND, Aspect.INJURY, Aspect.LOSSES, Aspect.COMPENSATION)
GENERAL_ASPECTS = (Aspect.FACTS, Aspect.ISSUES, Aspect.REASONING, Aspect.OUTCOME)

_HARM = frozenset(
    words("""injury injuries injured pain fracture fractured fractures tenderness sprain contusion laceration abrasion
    abrasions scar scars wound surgery physiotherapy orthopaedic hospital symptoms disability psychiatric burns""")
)
_CLAIM = frozenset(
    words("plaintiff plaintiffs claimant claimants pursuer damages accident negligence negligent contributory")
)
_HEADS_OF_DAMAGE = tuple(
    map(
        re.compile,
        (
            r"psla|pain,? (?:and |& )?suffering|loss of amenit|solatium|non-economic loss|bereavement",
            r"loss of (?:\S+ ){0,2}(?:earning|income|wages|dependency)",
            r"special damages|medical expenses|out-of-pocket",
            r"general damages",
        ),
    )
)
_MISHAP = frozenset(words("accident negligence negligent collision assault assaulted fell slipped"))
_HURT = re.compile(r"\binjur(?:y|ies|ed)\b|\baccident\b|running down|\b(?:hit by|slipped)\b", re.IGNORECASE)
_NOT_A_TRIAL = re.compile(
    r"\b(?:appeals?|appellants?|application(?!.{0,40}\bfor (?:damages|compensation))|applies|summons|costs"
    r"|insurance)\b",
    re.IGNORECASE,
)
_INTERLOCUTORY = re.compile(r"\b(?:hear(?:ing of)? the summons|by (?:a )?summons|to strike out)\b", re.IGNORECASE)
_LEAST_HARM, _LEAST_CLAIM, _LEAST_MISHAP = 0.002, 0.003, 0.004  # shares of all words


@lru_cache(maxsize=8)
def aspect_set(judgement: Judgement) -> tuple[Aspect, ...]:
    """An injury case puts a price on bodily harm, or tries who caused it. One on a point of law or procedure is not."""
    text = judgement.reasons.lower()
    priced = sum(bool(head.search(text)) for head in _HEADS_OF_DAMAGE) >= 2
    opening = [sentence.text for sentence in judgement.sentences[:15]]
    untried = any(map(_NOT_A_TRIAL.search, opening[:4])) or any(map(_INTERLOCUTORY.search, opening))
    tried = any(map(_HURT.search, opening)) and not untried
    if not (priced or tried):
        return GENERAL_ASPECTS
    counts = Counter(words(text))
    harm, claim, mishap = (sum(counts[w] for w in group) / counts.total() for group in (_HARM, _CLAIM, _MISHAP))
    is_injury = (priced and harm >= _LEAST_HARM) or (tried and harm > 0 and harm + mishap >= _LEAST_MISHAP)
    # A judge who calls the parties by name seldom says "plaintiff".
    is_claim = claim >= _LEAST_CLAIM or (tried and "personal injur" in " ".join(opening[:4]).lower())
    return INJURY_ASPECTS if is_injury and is_claim else GENERAL_ASPECTS
