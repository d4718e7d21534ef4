"""What the court had to decide."""

import re
from collections.abc import Collection, Sequence

from catchwords.core.brief.patterns import pattern
from catchwords.core.judgement import Judgement, Part, Quotation, Sentence

_MOST_ISSUES = 6
_LONGEST = 700

_ISSUE = pattern(
    # "We are asked to decide whether"
    r"\b(?:granted (?:certiorari|leave|permission)|(?:are|am|is) (?:asked|called upon))~whether\b",
    # "The question in this appeal is whether"
    r"\b(?:issues?|questions?)\b(?! whether)~(?:is|are|was|were|namely|concerns?)\b[^.;]{0,30}?"
    r"(?:\bwhether\b|:|\bas follows|\bwhat\b|\bhow\b)",
    # "Two issues arise"
    r"\b(?:following|two|three|four|five|these) (?:\w+ )?(?:issues|questions)\b~(?::|arise|fall|determin|decid)",
    # "The case turns on the meaning"
    r"\b(?:appeal|case|action|application) (?:\w+ )?(?:raises|turns on|concerns|is about)\b~"
    r"(?:whether|question|issue|meaning|scope)",
    # "I have to decide"
    r"\b(?:I|we|court) (?:\w+ )?(?:ha(?:ve|s) to|must|needs? to|(?:is|am|are) (?:asked|required) to) "
    r"(?:decide|determine)\b",
    # "Only quantum remains in dispute"
    r"\b(?:liability|quantum|causation)\b~(?:is|are|remains?|were|was) (?:\w+ )?"
    r"(?:in (?:issue|dispute)|disputed|contested)\b",
    # "The dispute is over whether"
    r"\b(?:at issue|in (?:issue|dispute)|dispute)\b~(?:is|was|concerns|over|as to) whether\b",
    r"\b(?:this|present) appeal (?:\w+ )?(?:concern(?:s|ed)|raised|turned on|is concerned with) (?!a situation).{40}",
    # "The issues to be decided are"
    r"\bissues? (?:\w+ ){0,4}(?:before (?:me|us)|to be (?:decided|determined)|for (?:\w+ )?determination)\b~"
    r"(?:is|are|was|were)\b",
    # "The only live issue is"
    r"(?<!\ba )\b(?:only|main|sole|central|real|principal|key|remaining) (?:\w+ )?(?:issues?|dispute)\b~"
    r"(?:is|are|was)\b",
)
_OF_THE_CASE = pattern(
    r"\b(?:(?:main|sole|only|central|real|principal|key|agreed|following) (?:issues?|questions?)"
    r"|(?:this|the|these|present) (?:appeals?|case|trial)"
    r"|before (?:me|us|the court)|for (?:decision|determination)|to be (?:decided|determined|tried))\b"
)
_FIRST_ISSUE = pattern(r"^The first (?:issue|question)\b.{30}")
_NEXT_ISSUE = pattern(r"The (?:second|third|fourth|fifth)(?: issue| question)?,? (?:is|which)\b")
_ITEM = re.compile(r"\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})[.)]|(?:First|Second|Third|Fourth|Whether|If so)")
_GROUNDS = pattern(
    r"\b(?:two|three|four|five|six|following|\d) (?:\w+ )?grounds\b(?! (?:for|of) (?!appeal))",
    r"\bgrounds of appeal (?:are|were|can be)\b",
)
_GROUND = pattern(r"(?:[\w ]{2,12}, )?(?:ground \d|the (?:first|second|third|fourth) ground)\b")
_EARLIER_APPEAL = pattern(r"\b(?:the same|below|before the (?:judge|tribunal|court of appeal))\b")
_ASIDE = pattern(r"\b(?:second|third|fourth|next|final|last|further|other|not whether|and answers)\b")
_IN_ANOTHER_CASE = pattern(r"\b(?:that (?:case|appeal)|considered in|where (?:one of|a)|for (?:him|her|them))\b")
_QUESTION_HEADING = pattern(
    r"^\W*(?:\w{1,4}[.)] )?(?:(?:issue|ground) \w+\W+)?whether\b",
    r"^.{25,}\?$",
    # A heading that numbers its issue, and then names it.
    r"^\W*(?:(?:issue|ground) \w{1,5}|the \w+ (?:issue|ground)(?: of appeal)?) ?[:–—-] ?\w.{12}",
)


def issues(sentences: Sequence[Sentence], own: Collection[Sentence], judgement: Judgement) -> Sequence[Quotation]:
    """The court's first full statement of them, with its list; or else the questions that head its reasons."""
    stated = [
        (at, [sentence, *_listed(sentences, at)])
        for at, sentence in enumerate(sentences[: max(40, len(sentences) * 2 // 3)])
        if sentence in own and len(sentence.text) <= _LONGEST
        if _ISSUE.search(sentence.text) or _GROUNDS.search(sentence.text)
    ]
    merits = [(_merit(issue) - 3 * at / len(sentences), issue) for at, issue in stated if _is_whole(issue)]
    merit, best = max(merits, key=lambda pair: pair[0], default=(0, []))
    once_each = {issue.text: issue for issue in (best if merit > 0 else _questions(judgement))}
    return list(once_each.values())[:_MOST_ISSUES]


def _is_whole(issue: list[Sentence]) -> bool:
    return len(issue) > 1 or not (_ends_open(issue[0]) or _GROUNDS.search(issue[0].text))


def _merit(issue: list[Sentence]) -> float:
    text = issue[0].text
    aside = _EARLIER_APPEAL.search(text) if _GROUNDS.search(text) else _ASIDE.search(text[:45])
    aside = aside or _IN_ANOTHER_CASE.search(text)
    return 0.4 + 2 * (len(issue) > 2) + bool(_OF_THE_CASE.search(text)) + 0.6 * ("whether" in text) - 3 * bool(aside)


def _ends_open(sentence: Sentence) -> bool:
    return bool(re.search(r"(?::\W*|follows\W*|[-–—]|(?:issues|questions|grounds)(?: \w+){0,4}\.)$", sentence.text))


def _listed(sentences: Sequence[Sentence], at: int) -> list[Sentence]:
    opening = sentences[at]
    following = [s for s in sentences[at + 1 : at + 15] if len(s.text) <= _LONGEST]
    if _FIRST_ISSUE.search(opening.text):
        return [s for s in following if _NEXT_ISSUE.match(s.text)]
    beneath = [s for s in following if s.paragraph in (opening.paragraph, None) and s.position - opening.position < 9]
    if _GROUNDS.search(opening.text) and (grounds := [s for s in beneath if _GROUND.match(s.text)]):
        return grounds
    items = [s for s in beneath if _ITEM.match(s.text) or (s.text.endswith("?") and not s.text.startswith("Issue"))]
    return items if _ends_open(opening) else []


def _questions(judgement: Judgement) -> list[Quotation]:
    return [
        Quotation(paragraph.text, paragraph.number, position)
        for position, paragraph in enumerate(judgement.paragraphs)
        if paragraph.part is Part.REASONS and paragraph.is_heading and _QUESTION_HEADING.search(paragraph.text)
    ]
