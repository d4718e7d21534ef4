"""What the court held: its own conclusions, in sentences that can stand alone."""

import re
from collections import Counter
from collections.abc import Sequence

from catchwords.core.brief.orders import Force, force, is_concluding
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.patterns import one_of, pattern
from catchwords.core.judgement import Judgement, Quotation, Sentence
from catchwords.core.other_cases import citation_start
from catchwords.core.words import STOP_WORDS

_LEAST_MERITS = (3.2, 4.2, 5.0)  # for the first, second and third: each must earn more of its place on the page
_SHORTEST_TELLING, _LONGEST_TELLING = 60, 420  # characters
_THEME_WORDS = 20
_IN_EVERY_CASE = frozenset(
    """plaint defend claima appell respon applic whethe issues eviden judgme sectio paragr appeal submis counse learne
    consid circum partie reason questi theref follow case court judge view find hold said made""".split()  # noqa: SIM905
)

_BETWEEN = r"(?:\w+ly|therefore|thus),?|would|also|do|am|is|are|was|were|can only|not|cannot|have(?! held)"
_COURT = rf"\b(?:I|we|this court|the court(?= finds)),? (?:(?:{_BETWEEN}) )*"
_CONCLUSION = one_of(
    r"""finds?, found, holds?, held, conclude[sd]?, satisfied, persuaded, convinced, of the (?:view|opinion),
    considered that, considers?, reject(?:s|ed)?, answer, no (?:doubt|hesitation), accept(?:ed)? that,
    (?<=not )accept (?:he|she|the \w+ (?:was|had)), see no,
    agreed? with the (?:\w+ )?(?:judge|court|tribunal|DJ)"""
)
_HOLDS = pattern(
    # "I am therefore not satisfied"
    rf"{_COURT}{_CONCLUSION}\b",
    r"\b(?:in (?:my|our) (?:\w+ )?(?:judge?ment|view|opinion)|as (?:I|we) see it|it follows that)\b",
    r"\b(?:(?:my|our) conclusions?|(?:I|we) have (?:come to|reached)|conclusion (?:is|must be) that)\b",
    r"\banswer to (?:the|this|that) (?:\w+ )?(?:question|issue)\b",
    # "The judge was therefore wrong to"
    r"^(?:(?!\bthat\b|whether).){0,80}\b(?:judge|court|tribunal|master|magistrate|J)\b(?: of appeal)? (?:therefore )?"
    r"(?:erred|did not err|(?:was|were) (?:\w+ )?(?:right|wrong|correct|entitled) (?:to|in))\b",
)
_WHO_WINS = pattern(
    r"\b(?:not liable|not negligent|no negligence)\b", r"\bha(?:s|ve) (?:\w+ )?failed to (?:prove|establish|show)\b"
)
# On the merits: "the defendant was negligent", "has failed to prove", "the defence fails".
_ON_THE_MERITS = pattern(
    r"\b(?:liable(?! to be)|negligent|in breach|no (?:breach|negligence)|breached|to blame|guilty|owed?|sole cause)\b",
    r"\b(?:fail\w*(?:,[^,]{1,40},)?|unable) to (?:prove|establish|show|discharge|take|provide)\b",
    r"\b(?:ha(?:s|ve|d)|is|was) (?:not )?(?:\w+ )?(?:established|prove[dn]|made out|discharged)\b",
    r"\b(?:claim|defence|ground|challenge|case|argument)s?\b~(?:fails?|succeeds?)\b",
    r"\bcaused (?:\w+ )?by~(?:negligence|breach|fail|careless)",
    r"\breject the \S+ (?:\w+ )?(?:case|claim|defence)\b(?! that| for)",
)
_LEGAL_RESULT = one_of(
    r"""liability, negligence, breach\w*, duty, caus(?:ed|ation), the cause, entitled, (?:un)?lawful\w*, (?:in)?valid,
    err(?:ed|or)?, (?:was|were) (?:right|correct), wrong, jurisdiction, established, proved, barred, immun\w+, void,
    unsafe, misdirect\w+, unfair, (?:in)?compatible, (?:dis)?proportionate, (?:un)?justified, appl(?:y|ies),
    construction(?! site), means, power to, empowered, contrary to, (?:un)?enforceable, binding, dishonest\w*, abuse of,
    manifestly, reasonable doubt"""
)
_DECISIVE = pattern(rf"\b{_LEGAL_RESULT}\b")
# What an assessment of damages decides, apart from its sums.
_ON_THE_INJURY = pattern(
    r"\b(?:exaggerat\w+|pre-?existing|attributable|recover(?:y|ed)|serious injury|residual|labour market)\b",
    r"\b(?:return|resum)\w*~(?:job|work|occupation|employment|trade)\b",
    r"\b(?:suffered|sustained)~(?:injur\w+|fracture)\b",
)
_INCIDENTAL = pattern(
    # a sum, costs, or one witness
    r"[$£]|\b(?:costs|interest|expenses|this (?:head|item)|comparables?|PSLA|the sums?|following awards)\b",
    r"\b(?:witness|credib)",
    # what is only supposed, or was never in issue
    r"\b(?:had I|would have|may well|it appears|at first (?:blush|sight)|assuming that I|whether or not|need not be)\b",
    r"^\W*(?:had|the (?:onus|burden) is)\b|(?:^\W*|, |even |that )if\b|\bcommon ground\b",
    # what only leads up to a conclusion
    r"\b(?:question|issue)\b~(?:is|be) whether\b|\?$|:\W*$|\b(?:said|saying|these|follows|stated)\b[^:]{0,30}: \w",
    r"\b(?:convenient|necessary to|explain|sought|judge?ment of \d+|before we conclude)\b",
    r"\b(?:I|we) (?:\w+ ){0,2}(?:turn|have to|address|examine|deal with|set out|begin|start)\b",
    r"\b(?:I|we) (?:\w+ )?consider (?:the|each|this|these|whether|first|next)\b(?!~(?:to be|is|was)\b)",
)
_LEANS_ON_CONTEXT = pattern(
    r"^\W*(?:this(?! court)|that|these|such|it|he|she|they|but|nor|on the contrary|similarly|(?:second|third)(?:ly)?)\b"
    r"(?! follows| is (?:therefore )?(?:my|our))",
    r"\b(?:this|that|so|it|as such|this conclusion)\W*$",
    r"\b(?:consider|find|view|conclude),? (?:that )?(?:this|it (?:is \w+ \w+\.|\w+ly)|they)\b|\bthis (?:issue|point)\b",
    r"\b(?:f(?:ind|ound)|h[oe]ld|view,)(?: that)? (?:him|her|them|she|he|that (?:that|is))\b",
    r"\bfor the same reasons?\b",
)
_ORDERS = pattern(r"(?<!was )(?<!was therefore )(?<!were )\b(?:dismiss|allow|refus|quash|set aside|judge?ment for)")
_CLOSING_HEADING = pattern(r"conclu|summary|decision|disposi|finding|result")
_ONE_HEAD = pattern(r"earnings|expenses|special damages|interest|costs")
_STATES_A_HOLDING = pattern(r"\b(?:hold|held|conclu\w+|judge?ment|f(?:ind|ound) (?:that|the \w+ (?:not )?liable))\b")
_ANNOUNCES = pattern(r"\b(?:I|we) (?:\w+ ){0,2}(?:hold|conclude) that\b")
_SUMS_UP = pattern(r"^\W*(?:in (?:summary|short|sum)|to (?:sum up|summari[sz]e|conclude)|hence|on balance)\b")


def holding(own: Sequence[Sentence], issues: Sequence[Quotation], judgement: Judgement) -> list[Sentence]:
    """The best of each paragraph, and none that repeats another."""
    said = Counter(word for sentence in own for word in sorted(_key_words(sentence.text)))
    theme = {word for word, _ in said.most_common(_THEME_WORDS)} | _key_words(" ".join(each.text for each in issues))
    merits = [(_merit(own, at, theme, judgement), at) for at in range(len(own))]
    chosen: list[int] = []
    for merit, at in sorted(merits, reverse=True):
        if len(chosen) == len(_LEAST_MERITS) or merit < _LEAST_MERITS[len(chosen)]:
            break
        if not any(_repeats(own[at], own[other]) for other in chosen) and force(own[at].text) < Force.DISPOSAL:
            chosen.append(at)
    return [own[at] for at in sorted(chosen)]


def _merit(own: Sequence[Sentence], at: int, theme: set[str], judgement: Judgement) -> float:
    text = own[at].text
    holds, concludes = _HOLDS.search(text), is_concluding(text[:45]) or _SUMS_UP.match(text)
    # The reason for an order is usually given just before it.
    gives_the_reason = any(is_concluding(s.text) and _ORDERS.search(s.text) for s in own[at + 1 : at + 2])
    is_decision = holds or gives_the_reason or (concludes and at > len(own) / 3) or _says_who_wins(own[at], judgement)
    if not is_decision or _INCIDENTAL.search(text):
        return 0
    substance = _substance(text)
    if not holds and substance < 2:
        return 0
    heading = " ".join(judgement.paragraphs[own[at].position].headings[-1:])
    signs = (
        (concludes or gives_the_reason, 1.3),
        (_STATES_A_HOLDING.search(text), 1),
        (_ANNOUNCES.search(text), 1),
        (_CLOSING_HEADING.search(heading), 1),
        (_ends_a_section(own[at], judgement), 1),
        (_ONE_HEAD.search(heading), -0.7),
        (len(text) < _SHORTEST_TELLING and substance < 2, -1),
        (len(text) > _LONGEST_TELLING, -0.7),
        (not holds, -1.3),
        (citation_start(text) is not None, -1.5),
        (_LEANS_ON_CONTEXT.search(text), -2.5),
    )
    on_the_theme = min(2, 0.35 * len(theme & _key_words(text)))
    return substance + on_the_theme + at / len(own) + sum(weight for shown, weight in signs if shown)


def _says_who_wins(sentence: Sentence, judgement: Judgement) -> bool:
    """Just before the order, "The defendant was not negligent" needs no "I find"."""
    orders = outcome(judgement)[:1] if sentence.text[0].isupper() and _WHO_WINS.search(sentence.text) else ()
    return any(0 <= order.position - sentence.position <= 2 for order in orders)


def _substance(text: str) -> float:
    kinds = ((_ON_THE_MERITS, 3), (_DECISIVE, 2), (_ON_THE_INJURY, 1.8))
    return next((weight for kind, weight in kinds if kind.search(text)), 0)


def _ends_a_section(sentence: Sentence, judgement: Judgement) -> bool:
    """A judge answers each question just before the next heading."""
    return all(following.is_heading for following in judgement.paragraphs[sentence.position + 1 :][:1])


def _repeats(one: Sentence, other: Sentence) -> bool:
    words, others = sorted((_key_words(one.text), _key_words(other.text)), key=len)
    return one.position == other.position or (len(words) > 2 and len(words & others) > 0.6 * len(words))


def _key_words(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[a-z]{4,}", text.lower()) if word not in STOP_WORDS} - _IN_EVERY_CASE
