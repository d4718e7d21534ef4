"""What the court held: its own conclusions, in sentences that can stand alone."""

import re
from collections.abc import Sequence

from catchwords.core.brief.orders import Force, force, is_concluding
from catchwords.core.brief.patterns import pattern
from catchwords.core.judgement import Judgement, Quotation, Sentence

_MOST_HOLDINGS = 4
_CLEAR, _PASSABLE = 4.0, 2.8  # merit: a passable sentence is shown only where there are not two clear ones
_SHORTEST_TELLING = 60  # characters

_HOLDS = pattern(
    r"\b(?:I|we),? (?:\w+ly,? |therefore,? |thus |would |also |do |am |are |was |were |not |cannot |have (?!held))*"
    r"(?:find|found|hold|held|concluded?|satisfied|persuaded|of the (?:view|opinion)|considered that|consider"
    r"|reject(?:ed)?|answer|no (?:doubt|hesitation)|accept that|agreed? with the (?:\w+ )?(?:judge|court|tribunal))\b",
    r"\b(?:in (?:my|our) (?:\w+ )?(?:judge?ment|view|opinion)|it follows that|(?:my|our) conclusions?"
    r"|(?:I|we) have (?:come to|reached)|(?:short )?answer to (?:the|this|that) (?:\w+ )?(?:question|issue))\b",
    r"\bconclusion (?:is|must be) that\b",
    r"^(?:(?!\bthat\b|whether).){0,80}\b(?:judge|court|tribunal|master|magistrate|J)\b(?: of appeal)? (?:therefore )?"
    r"(?:erred|did not err|(?:was|were) (?:\w+ )?(?:right|wrong|correct|entitled) (?:to|in))\b",
)
_DECISIVE = pattern(
    r"\b(?:liab(?:le|ility)|negligen\w+|breach\w*|duty|caus(?:ed|ation)|to blame|(?:the|sole) cause|entitled"
    r"|(?:un)?lawful\w*|(?:in)?valid"
    r"|failed(?:,[^,]{1,40},)? to (?:prove|establish|show|discharge)|err(?:ed|or)?|(?:was|were) (?:right|correct)|wrong"
    r"|jurisdiction|guilty|established|proved|made out|barred|immun\w+|void|unsafe|misdirect\w+|unfair"
    r"|(?:in)?compatible"
    r"|(?:dis)?proportionate|appl(?:y|ies)|construction|power to|(?:un)?enforceable|binding|dishonest\w*|abuse of"
    r"|fails|succeeds|manifestly|reasonable doubt)\b"
)
# What an assessment of damages decides, apart from its sums.
_ON_THE_INJURY = pattern(
    r"\b(?:exaggerat\w+|pre-?existing|attributable|(?:return|resum)\w*~(?:job|work|occupation|employment)"
    r"|(?:suffered|sustained)~(?:injur\w+|fracture)|recover(?:y|ed)|serious injury)\b"
)
_INCIDENTAL = pattern(
    r"[$£]|\b(?:costs|interest|witness|credib\w+|had I|would have|this (?:head|item)|convenient|necessary to"
    r"|explain|sought|judge?ment of \d+|common ground|comparables?|PSLA|whether or not|need not be|may well"
    r"|it appears|the sums?|following awards|before we conclude|assuming that I)\b",
    r"\b(?:question|issue)\b~(?:is|be) whether\b|\b(?:said|saying|these|follows|stated)\b[^:]{0,30}: \w",
    r"^\W*(?:had|the (?:onus|burden) is)\b|:\W*$|(?:^\W*|, |even )if\b|\?$|\b(?:I|we) (?:\w+ ){0,2}(?:turn|have to"
    r"|address|examine|deal with|set out|begin|start)\b",
    r"\b(?:I|we) (?:\w+ )?consider (?:the|each|this|these|whether|first|next)\b(?!~(?:to be|is|was)\b)",
)
_LEANS_ON_CONTEXT = pattern(
    r"^\W*(?:this|that|these|such|it|he|she|they|but|nor|on the contrary|similarly|second(?:ly)?|third(?:ly)?)\b"
    r"(?! follows| is (?:therefore )?(?:my|our))",
    r"\b(?:this|that|so|it|as such|this conclusion)\W*$",
    r"\b(?:consider|find|view|conclude) that (?:this|it is \w+ \w+\.|they)\b|\bthis issue\b",
    r"\b(?:f(?:ind|ound)|h[oe]ld|view,)(?: that)? (?:him|her|them|she|he|that (?:that|is))\b",
)
_ORDERS = pattern(r"(?<!was )(?<!was therefore )(?<!were )\b(?:dismiss|allow|refus|quash|set aside|judge?ment for)")
_CLOSING_HEADING = pattern(r"conclu|summary|decision|disposi|finding|result")
_STATES_A_HOLDING = pattern(r"\b(?:hold|held|conclu\w+|judge?ment|f(?:ind|ound) (?:that|the \w+ (?:not )?liable))\b")
_ANNOUNCES = pattern(r"\b(?:I|we) (?:\w+ ){0,2}(?:hold|conclude) that\b")
_SUMS_UP = pattern(r"^\W*(?:in (?:summary|short|sum)|to (?:sum up|summari[sz]e|conclude)|hence|on balance)\b")


def holding(own: Sequence[Sentence], issues: Sequence[Quotation], judgement: Judgement) -> list[Sentence]:
    """The best of each paragraph, and none that repeats another."""
    asked = _long_words(" ".join(issue.text for issue in issues))
    merits = [(_merit(own, at, asked, judgement), at) for at in range(len(own))]
    chosen: list[int] = []
    for merit, at in sorted(merits, reverse=True):
        if merit < (_PASSABLE if len(chosen) < 2 else _CLEAR) or len(chosen) == _MOST_HOLDINGS:
            break
        if not any(_repeats(own[at], own[other]) for other in chosen) and force(own[at].text) < Force.DISPOSAL:
            chosen.append(at)
    return [own[at] for at in sorted(chosen)]


def _merit(own: Sequence[Sentence], at: int, asked: set[str], judgement: Judgement) -> float:
    text = own[at].text
    holds, concludes = _HOLDS.search(text), is_concluding(text[:45]) or _SUMS_UP.match(text)
    # The reason for an order is usually given just before it.
    gives_the_reason = any(_ORDERS.search(s.text) and is_concluding(s.text) for s in own[at + 1 : at + 2])
    if not (holds or gives_the_reason or (concludes and at > len(own) / 3)):
        return 0
    decisive = _DECISIVE.search(text)
    if not (holds or decisive) or _INCIDENTAL.search(text):
        return 0
    heading = judgement.paragraphs[own[at].position].headings[-1:]
    return (
        (2 if decisive else 1.5 * bool(holds and _ON_THE_INJURY.search(text)))
        + 1.5 * bool(concludes or gives_the_reason)
        + bool(_STATES_A_HOLDING.search(text))
        + bool(_ANNOUNCES.search(text))
        + bool(heading and _CLOSING_HEADING.search(heading[0]))
        + _ends_a_section(own[at], judgement)
        + min(1.5, 0.3 * len(asked & _long_words(text)))
        + at / len(own)
        - 1.3 * (not holds)
        - (len(text) < _SHORTEST_TELLING and not decisive)
        - 2.5 * bool(_LEANS_ON_CONTEXT.search(text))
    )


def _ends_a_section(sentence: Sentence, judgement: Judgement) -> bool:
    """A judge answers each question just before the next heading."""
    return all(following.is_heading for following in judgement.paragraphs[sentence.position + 1 :][:1])


def _repeats(one: Sentence, other: Sentence) -> bool:
    words, others = _long_words(one.text), _long_words(other.text)
    return one.position == other.position or len(words & others) > 0.6 * len(words | others)


def _long_words(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[a-z]{6,}", text.lower())} - {"plaint", "defend", "whethe", "issues"}
