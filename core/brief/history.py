"""How the case came to this court."""

import re
from collections.abc import Sequence

from catchwords.core.brief.patterns import pattern
from catchwords.core.judgement import Sentence

_MOST_SENTENCES = 3
_OPENING, _BACKGROUND = 20, 120  # sentences: within these a judge says what the case is, and how it has gone so far

_FORUM = (
    r"(?:judge|master|magistrate|registrar|recorder|tribunal|court of appeal"
    r"|(?:high|district|county|crown|divisional|full) court"
    r"|inner house|lord ordinary|sheriff|board|first instance|trial|(?-i:\w+ J\b|AR|DJ))"
)
_DECIDED = (
    r"(?:dismissed|allowed|upheld|reversed|refused|granted|struck out|convicted|acquitted|sentenced|affirmed|quashed"
    r"|set aside)"
)
_NATURE = pattern(
    # "This is a personal injury action"
    r"\b(?:this|it) is (?:an?|the) (?:\S+ ){0,4}"
    r"(?:appeal|application|assessment|trial|action|claim|petition|summons)\b",
    r"\b(?:now )?appeal(?:s|ed)? (?:to this court|against|from)\b|\b(?:has|have) now appealed\b"
    r"|\bthis (?:appeal|action|application) (?:is|arises|concerns)",
    # "The plaintiff now claims damages"
    r"\b(?:plaintiff|claimant|applicant|defendant)s? (?:now )?(?:claim(?:s|ed|ing)? (?:\w+ ){0,6}"
    r"(?:damages|compensation)|sue[sd]?|brings?|seeks?|appl(?:y|ies) (?:for|to))\b",
    # "The defendant applied for a stay", and not for a job or a licence
    r"\b(?:plaintiff|claimant|applicant|defendant)s? applied (?:for|to)\b~"
    r"(?:court|order|leave|judge?ment|injunction|review|relief|stay|strike|set aside|amend|discovery|extension)\b",
    r"\bassessment of damages\b|\b(?:claim|action) for (?:damages|personal injur\w+)|\bclaims? (?:for )?damages\b",
)
_DECISION = pattern(
    # "The judge refused"
    rf"\b{_FORUM}~{_DECIDED}\b",
    # "The claim was struck out"
    r"\b(?:appeals?|claims?|applications?|actions?|suits?|petitions?|summons|order|injunction)\b~(?:was|were) "
    rf"(?:\w+ )?{_DECIDED}\b",
    r"\b(?:was|were) (?:\w+ )?(?:convicted|acquitted|sentenced)\b|\bpleaded guilty\b",
    # "Interlocutory judgment was entered"
    r"\b(?:interlocutory|default|summary) judge?ment~(?:entered|obtained|granted|given)\b",
    r"\b(?:entered|obtained)~(?:interlocutory|default) judge?ment|\bjudge?ment~(?:was|been) entered\b",
    r"\b(?:leave|permission) to appeal (?:was|has been)\b|\b(?:granted|gave|given) (?:leave|permission) to appeal"
    r"|\bappealed (?:\w+ )?to the\b"
    r"|\bliability (?:is|was|has been) (?:\w+ )?(?:admitted|conceded)",
)
_COMMENCEMENT = pattern(
    r"\b(?<!claim )(?:commenced|issued|brought|filed|instituted) (?!in )(?:\w+ ){0,3}"
    r"(?:action|proceedings|writ|suit|petition)\b"
)
_NOT_A_STEP = re.compile(r"\b(?:I|[Ww]e|[Ii]f|would|should|[Nn]one|not|referred to|[Aa]ny)\b|\bno\b|sick leave|^\(")


def history(narrative: Sequence[Sentence]) -> list[Sentence]:
    """What the proceeding is, and the steps and decisions that led to it."""
    background = narrative[: min(_BACKGROUND, max(_OPENING, len(narrative) // 3))]
    steps = [s for s in background if not _NOT_A_STEP.search(s.text)]
    opening = [s for s in background[:_OPENING] if _NATURE.search(s.text)][:1]
    decisions = [s for s in steps if _DECISION.search(s.text)]
    begun = [s for s in background[: 2 * _OPENING] if s in steps and _COMMENCEMENT.search(s.text)][:1]
    chosen = list(dict.fromkeys([*opening, *decisions[:2], *begun]))[:_MOST_SENTENCES]
    return [sentence for sentence in background if sentence in chosen]
