"""What the court held: its own conclusions, in sentences that can stand alone."""

import re
from collections.abc import Sequence

from catchwords.core.brief.orders import Force, force, is_concluding, pattern
from catchwords.core.judgement import Judgement, Quotation, Sentence

_MOST_HOLDINGS = 4
_LEAST_MERIT = 2.5

_HOLDS = pattern(
    r"\b(?:I|we) (?:\w+ly |therefore |thus |would |also |do not |am |are |not )*"
    r"(?:find|found|hold|held|conclude|concluded|satisfied|persuaded|of the (?:view|opinion)|consider)\b",
    r"\b(?:in (?:my|our) (?:\w+ )?(?:judge?ment|view|opinion)|it follows that|(?:my|our) conclusion"
    r"|I have (?:come to|reached))\b",
)
_DECISIVE = pattern(
    r"\b(?:liable|negligen\w+|breach\w*|duty|caus(?:ed|ation)|failed to (?:prove|establish|show|discharge)|entitled"
    r"|(?:un)?lawful"
    r"|(?:in)?valid|erred|(?:was|were) (?:right|wrong|correct)|jurisdiction|guilty|established|made out|barred"
    r"|immun\w+|void|error|unsafe|misdirect\w+|unfair|exaggerat\w+|wrong)\b"
)
_INCIDENTAL = pattern(
    r"[$£]|\b(?:costs|interest|witness|credib\w+|if|had I|would have|this (?:head|item)|convenient|necessary to"
    r"|explain|sought|judge?ment of \d+|common ground|comparables?|PSLA)\b"
)
_LEANS_ON_CONTEXT = pattern(
    r"^\W*(?:this|that|these|such|it|he|she|they|but|nor)\b(?! follows)",
    r"\b"
    r"(?:this|that|so|it|as such|this conclusion)\W*$|:\W*$",
    r"\b(?:f(?:ind|ound)|h[oe]ld|view,)(?: that)? (?:him|her|them|she|he|that (?:that|is))\b",
)
_ORDERS = pattern(r"(?<!was )(?<!was therefore )(?<!were )\b(?:dismiss|allow|refus|quash|set aside|judge?ment for)")
_CLOSING_HEADING = pattern(r"conclu|summary|decision|disposi|finding|result")
_STATES_A_HOLDING = pattern(r"\b(?:hold|held|conclu\w+|judge?ment|f(?:ind|ound) (?:that|the \w+ (?:not )?liable))\b")
_ANNOUNCES = pattern(r"\b(?:I|we) (?:\w+ )?(?:hold|conclude) that\b")


def holding(own: Sequence[Sentence], issues: Sequence[Quotation], judgement: Judgement) -> list[Sentence]:
    """The best of each paragraph, and none that repeats another."""
    asked = _long_words(" ".join(issue.text for issue in issues))
    merits = [(_merit(own, at, asked, judgement), at) for at in range(len(own))]
    chosen: list[int] = []
    for merit, at in sorted(merits, reverse=True):
        if merit < _LEAST_MERIT or len(chosen) == _MOST_HOLDINGS:
            break
        if not any(_repeats(own[at], own[other]) for other in chosen) and force(own[at].text) < Force.DISPOSAL:
            chosen.append(at)
    return [own[at] for at in sorted(chosen)]


def _merit(own: Sequence[Sentence], at: int, asked: set[str], judgement: Judgement) -> float:
    text = own[at].text
    holds, decisive, concludes = _HOLDS.search(text), _DECISIVE.search(text), is_concluding(text[:45])
    if not (holds or decisive) or _INCIDENTAL.search(text):
        return 0
    # The reason for an order is usually given just before it.
    gives_the_reason = any(is_concluding(s.text) and _ORDERS.search(s.text) for s in own[at + 1 : at + 2])
    if not holds and not gives_the_reason and not (concludes and at > len(own) / 3):
        return 0
    heading = judgement.paragraphs[own[at].position].headings[-1:]
    return (
        2 * bool(decisive)
        + 1.5 * bool(concludes or gives_the_reason)
        + bool(_STATES_A_HOLDING.search(text))
        + bool(_ANNOUNCES.search(text))
        + bool(heading and _CLOSING_HEADING.search(heading[0]))
        + min(1.5, 0.3 * len(asked & _long_words(text)))
        + at / len(own)
        - (not holds)
        - 2.5 * bool(_LEANS_ON_CONTEXT.search(text))
    )


def _repeats(one: Sentence, other: Sentence) -> bool:
    words, others = _long_words(one.text), _long_words(other.text)
    return one.position == other.position or len(words & others) > 0.7 * len(words | others)


def _long_words(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[a-z]{6,}", text.lower())} - {"plaint", "defend", "whethe", "issues"}
