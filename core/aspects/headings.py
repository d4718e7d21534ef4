"""The aspect that a judge's own heading names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from catchwords.core.analysis import Aspect
from catchwords.core.judgement import Judgement

# The first that matches wins, so "Medical expenses" is a loss and "Conclusion on liability" is background.
_NAMES = {
    aspect: re.compile(pattern, re.IGNORECASE)
    for aspect, pattern in {
        Aspect.LOSSES: r"earning|income|expens|special damage|\bMPF|provident|tonic|nourish|dependency"
        r"|future (?:medical|surg|treat|care|loss)|(?:pre|post).?trial loss|economic loss(?<!non-economic loss)"
        r"|cost of|\bcare and|pension|loss of (?!amenit)|travel|salary|wages|gratuitous",
        Aspect.COMPENSATION: r"PSLA|suffering|amenit|general damages|aggravated damages|non-economic|\binterests?\W*$"
        r"|interests? (?:and|on)|summary o[fn] (?:the )?(?:quantum|damages|award|calcul|assess|claim)|\btotal"
        r"|\bawards?\b|employees?\W*s? compensation|amount of damages|\bcosts\b|^\W*(?:\w{1,4}[.)]\s*)?(?:orders?"
        r"|dispos\w+|summary)\W*$",
        Aspect.INJURY: r"(?<!personal )injur|treatment|medical|prognosis|disabilit|psychiatr|orthop|symptom|sick leave"
        r"|diagnos|\bDr\b|(?:present|current|existing) (?:\w+ )?(?:condition|complaint)",
        Aspect.BACKGROUND: r"background|introduction|liab|negligen|(?<!after the )(?<!post-)(?<!pre-)accident|incident"
        r"|\bfacts\b|\bdut(?:y|ies)\b|breach|occupier|assault|collision",
        Aspect.ISSUES: r"^\W*(?:\w{1,4}[.)]?\s+)?(?:the )?(?:\w+ )?(?:issues?|questions?|grounds of appeal)"
        r"(?: (?:in|on|for|to|before|raised|arising)\b.{0,25})?\W*$",
        Aspect.FACTS: r"background|(?<!to the )(?<!on the )\bfacts\b|(?<!legislative )history"
        r"|(?:proceedings|decisions?|courts?) below",
        Aspect.REASONING: r"discussion|analysis|reasoning|consideration|principles|\bthe law\b"
        r"|(?:my|our) (?:view|decision|finding)",
        Aspect.OUTCOME: r"^\W*(?:\w{1,4}[.)]?\s+)?(?:the )?(?:dispos\w+|orders?|result|outcome|costs)\W*$",
    }.items()
}


def headed_aspects(judgement: Judgement, aspects: tuple[Aspect, ...]) -> list[Aspect | None]:
    """For each sentence, the one of `aspects` that its nearest telling heading names."""
    return [named_aspect(judgement.paragraphs[each.position].headings, aspects) for each in judgement.sentences]


@lru_cache(maxsize=1024)
def named_aspect(headings: Sequence[str], aspects: tuple[Aspect, ...]) -> Aspect | None:
    for heading in reversed(headings):
        for aspect, name in _NAMES.items():
            if aspect in aspects and name.search(heading[:200]):
                return aspect
    return None
