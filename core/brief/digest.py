"""How the case came to this court, what the court had to decide, and what it held."""

import re
from collections.abc import Iterable, Sequence

from catchwords.core.brief.orders import is_concluding, pattern
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.values import Digest
from catchwords.core.judgement import Judgement, Quotation, Sentence
from catchwords.core.opinions import opinions
from catchwords.core.voices import Voice, voices

_MOST_HISTORY, _MOST_ISSUES, _MOST_HOLDINGS = 3, 6, 4
_SHORTEST, _LONGEST = 35, 600

_FORUM = (
    r"(?:judge|master|magistrate|registrar|recorder|tribunal|court of appeal"
    r"|(?:high|district|county|crown|divisional|full) court"
    r"|inner house|lord ordinary|sheriff|board|first instance|trial|(?-i:\w+ J\b|AR|DJ))"
)
_DECIDED = (
    r"(?:dismissed|allowed|upheld|reversed|refused|granted|struck out|convicted|acquitted|sentenced|affirmed|quashed"
    r"|set aside)"
)
_HISTORY = (
    pattern(
        r"\b(?:this|it) is (?:an?|the) (?:\S+ ){0,4}"
        r"(?:appeal|application|assessment|trial|action|claim|petition|summons)\b",
        r"\b(?:now )?appeals? (?:to this court|against|from)\b"
        r"|\bthis (?:appeal|action|application) (?:is|arises|concerns)",
        r"\b(?:plaintiff|claimant|applicant|defendant)s? (?:now )?(?:claim(?:s|ed|ing)? (?:\w+ ){0,6}"
        r"(?:damages|compensation)|sue[sd]?|brings?|appl(?:y|ies|ied) (?:for|to))\b",
        r"\bassessment of damages\b|\b(?:claim|action) for (?:damages|personal injur\w+)|\bclaims? (?:for )?damages\b",
    ),
    pattern(
        rf"\b{_FORUM}~{_DECIDED}\b",
        r"\b(?:appeals?|claims?|applications?|actions?|suits?|petitions?|summons|order|injunction)\b~(?:was|were) "
        rf"(?:\w+ )?{_DECIDED}\b",
        r"\b(?:was|were) (?:\w+ )?(?:convicted|acquitted|sentenced)\b|\bpleaded guilty\b",
        r"\b(?:interlocutory|default|summary) judge?ment~(?:entered|obtained|granted|given)\b",
        r"\b(?:entered|obtained)~(?:interlocutory|default) judge?ment|\bjudge?ment~(?:was|been) entered\b",
        r"\b(?:leave|permission) to appeal (?:was|has been)\b"
        r"|\bliability (?:is|was|has been) (?:\w+ )?(?:admitted|conceded)",
    ),
    pattern(
        r"\b(?<!claim )(?:commenced|issued|brought|filed|instituted) (?!in )(?:\w+ ){0,3}"
        r"(?:action|proceedings|writ|suit|petition)\b"
    ),
)
_ISSUE = pattern(
    r"\b(?:issues?|questions?)\b(?! whether)~(?:is|are|was|were|namely|concerns?)\b[^.;]{0,30}?"
    r"(?:\bwhether\b|:|\bas follows|\bwhat\b|\bhow\b)",
    r"\b(?:following|two|three|four|five|these) (?:\w+ )?(?:issues|questions)\b~(?::|arise|fall|determin|decid)",
    r"\b(?:appeal|case|action|application) (?:\w+ )?(?:raises|turns on|concerns|is about)\b~"
    r"(?:whether|question|issue|meaning|scope)",
    r"\b(?:I|we|court) (?:\w+ )?(?:ha(?:ve|s) to|must|needs? to|(?:is|am|are) (?:asked|required) to) "
    r"(?:decide|determine)\b",
    r"\b(?:liability|quantum|causation)\b~(?:is|are|remains?|were|was) (?:\w+ )?"
    r"(?:in (?:issue|dispute)|disputed|contested)\b",
    r"\b(?:only|main|sole|central|real|principal|key|remaining) (?:\w+ )?(?:issues?|dispute)\b~(?:is|are|was)\b",
)
_OF_THE_CASE = pattern(
    r"\b(?:(?:main|sole|only|central|real|principal|key|agreed|following) (?:issues?|questions?)"
    r"|(?:this|the) (?:appeal|case|trial)"
    r"|before (?:me|us|the court)|for (?:decision|determination)|to be (?:decided|determined|tried))\b"
)
_FIRST_ISSUE = pattern(r"^The first (?:issue|question)\b.{30}")
_NEXT_ISSUE = pattern(r"The (?:second|third|fourth|fifth)(?: issue| question)?,? (?:is|which)\b")
_ITEM = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})[.)]|(?:First|Second|Third|Fourth|Whether|If so)")
_HOLDS = pattern(
    r"\b(?:I|we) (?:\w+ly |therefore |thus |would |also |do not |am |are |not )*"
    r"(?:find|found|hold|held|conclude|concluded|satisfied|of the (?:view|opinion)|consider)\b",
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
    r"|explain|comparables?|PSLA)\b"
)
_LEANS_ON_CONTEXT = pattern(
    r"^\W*(?:this|that|these|such|it|he|she|they|but|nor)\b(?! follows)", r"\b(?:this|that|so|it)\W*$|:\W*$"
)
_CLOSING_HEADING = pattern(r"conclu|summary|decision|disposi|finding|result")


def digest(judgement: Judgement) -> Digest:
    spoken = list(zip(judgement.sentences, voices(judgement), strict=True))
    ordered = {order.text for order in outcome(judgement)}
    leading = max((o for o in opinions(judgement) if not o.dissents), key=lambda o: len(o.sentences), default=None)
    if leading is None:
        return Digest((), (), ())
    told = [(s, voice) for s, voice in (spoken[i] for i in leading.sentences) if s.text not in ordered]
    own = [sentence for sentence, voice in told if voice is Voice.COURT and not sentence.quoted]
    issues = _issues([sentence for sentence, _ in told], set(own))
    narrative = [
        s for s, voice in told if voice in (Voice.COURT, Voice.COURT_BELOW) and not s.quoted and s not in issues
    ]
    holding = _holding([s for s in own if s not in issues], issues, judgement)
    return Digest(_quoted(_history(narrative)), _quoted(issues), _quoted(holding))


def _quoted(sentences: Iterable[Sentence]) -> tuple[Quotation, ...]:
    return tuple(Quotation(sentence.text, sentence.paragraph, sentence.position) for sentence in sentences)


def _fits(sentence: Sentence) -> bool:
    return _SHORTEST <= len(sentence.text) <= _LONGEST


def _history(narrative: Sequence[Sentence]) -> list[Sentence]:
    """What the proceeding is, and the steps and decisions that led to it. Judges tell these first."""
    opening = [sentence for sentence in narrative[: max(25, len(narrative) // 4)] if _fits(sentence)]
    nature, decisions, steps = ([s for s in opening if told.search(s.text)] for told in _HISTORY)
    earlier = [s for s in decisions if not re.search(r"\b(?:I|[Ww]e|[Ii]f|would|should)\b|sick leave", s.text)]
    chosen = list(dict.fromkeys([*(s for s in nature[:1] if s in opening[:15]), *earlier[:2], *steps[:1]]))
    return [sentence for sentence in opening if sentence in chosen[:_MOST_HISTORY]]


def _issues(sentences: Sequence[Sentence], own: set[Sentence]) -> list[Sentence]:
    """The court's first full statement of them, with its list if it has one."""
    stated = [
        (at, [sentence, *_listed(sentences, at)])
        for at, sentence in enumerate(sentences[: max(40, len(sentences) * 2 // 3)])
        if sentence in own and len(sentence.text) <= _LONGEST and _ISSUE.search(sentence.text)
    ]
    whole = [(at, issue) for at, issue in stated if len(issue) > 1 or not _ends_open(issue[0])]

    def merit(at: int, issue: list[Sentence]) -> float:
        text = issue[0].text
        later_one = bool(re.search(r"\b(?:second|third|fourth|next|final|last|further|not whether)\b", text[:40]))
        return (
            2 * (len(issue) > 2)
            - 2 * later_one
            + bool(_OF_THE_CASE.search(text))
            + ("whether" in text)
            - 3 * at / len(sentences)
        )

    best = max(whole, key=lambda pair: merit(*pair), default=None)
    return best[1][:_MOST_ISSUES] if best and merit(*best) > -0.5 else []


def _ends_open(sentence: Sentence) -> bool:
    return bool(re.search(r"(?::\W*|follows\W*|[-–—]|(?:issues|questions)(?: \w+){0,4}\.)$", sentence.text))


def _listed(sentences: Sequence[Sentence], at: int) -> list[Sentence]:
    if _FIRST_ISSUE.search(sentences[at].text):
        return [s for s in sentences[at + 1 : at + 12] if _NEXT_ISSUE.match(s.text) and len(s.text) <= _LONGEST]
    if not _ends_open(sentences[at]):
        return []
    position = sentences[at].position
    following = [s for s in sentences[at + 1 : at + 15] if s.position == position or s.paragraph is None]
    return [s for s in following if (_ITEM.match(s.text) or s.text.endswith("?")) and len(s.text) <= _LONGEST]


def _holding(own: Sequence[Sentence], issues: Sequence[Sentence], judgement: Judgement) -> list[Sentence]:
    """The court's own conclusions that can stand alone, the best of each paragraph."""
    asked = _long_words(" ".join(issue.text for issue in issues))
    best: dict[int, tuple[float, int, Sentence]] = {}
    for at, sentence in enumerate(own):
        text = sentence.text
        holds = _HOLDS.search(text) or (is_concluding(text) and _DECISIVE.search(text) and at > len(own) / 3)
        if not _fits(sentence) or not holds or _INCIDENTAL.search(text):
            continue
        heading = judgement.paragraphs[sentence.position].headings[-1:]
        merit = (
            2 * bool(_DECISIVE.search(text))
            + 1.5 * is_concluding(text)
            + bool(re.search(r"\b(?:hold|held|conclu\w+|judge?ment|find that)\b", text))
            - (not _HOLDS.search(text))
            + bool(heading and _CLOSING_HEADING.search(heading[0]))
            + min(1.5, 0.3 * len(asked & _long_words(text)))
            + at / len(own)
            - 2 * bool(_LEANS_ON_CONTEXT.search(text))
        )
        if merit >= 2.5 and merit > best.get(sentence.position, (0,))[0]:
            best[sentence.position] = (merit, at, sentence)
    chosen = sorted(best.values(), key=lambda found: -found[0])[:_MOST_HOLDINGS]
    return [sentence for _, _, sentence in sorted(chosen, key=lambda found: found[1])]


def _long_words(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[a-z]{6,}", text.lower())} - {"plaint", "defend", "whethe", "issues"}
