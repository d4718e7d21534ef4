"""Sentences in which this court puts a figure on a head of damage."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from catchwords.core.brief.damages.heads import HeadMention, heads_in
from catchwords.core.brief.damages.lines import Line
from catchwords.core.brief.damages.money import Sum, sums_in
from catchwords.core.brief.patterns import FIRST_PERSON, LONGEST_READ, one_of, pattern
from catchwords.core.brief.values import Head
from catchwords.core.judgement import Kind
from catchwords.core.voices import Voice, named_voice

_FAIR = r"(?:appropriate|reasonable|fair|proper|suitable|sufficient|adequate|just|right|correct|justified)"
_WOULD_BE = r"(?:is|are|be|been|comes? to|amounts? to|becomes?)"
_AT = (
    r"(?: (?:therefore|thus|accordingly|then|assessed|set|fixed|one|at|of|in|an?|the|sum|amount|award|figure|region"
    r"|no more than))*"
)

# Each of these reads the words just before a sum, or just after it.
_AWARDS_BEFORE = pattern(
    # "I would allow $"
    r"\b(?:I|we|this court)\b[^$£]{0,200}\b(?:(?:award|allow|assess|grant)(?:ed)?|adopt|fix|order|give)\b[^$£]{0,150}$",
    # "A fair award would be $"
    rf"\b{_FAIR}\b[^$£]{{0,30}}\b(?:awards?|sum|figure|amount|damages|compensation|quantum|PSLA)\b[^$£]{{0,150}}"
    rf"\b(?:{_WOULD_BE}|at|as){_AT}:? $",
    # "PSLA is assessed at $"
    r"\b(?:is|are|be|been) (?:\w+ )?(?:assessed|awarded|allowed|agreed|fixed|reduced|granted)\b[^$£]{0,50}$",
    # "Damages under this head come to $"
    rf"\b(?:awards?|damages|PSLA|amenit\w+|this head|this item)\b[^$£]{{0,70}}\b{_WOULD_BE}{_AT}:? $",
    # "The parties have agreed on $"
    r"\b(?:parties|counsel|sides)\b[^$£]{0,40}\bagreed?\b[^$£]{0,100}$",
    r"\b(?:agreed (?:at|sum|figure|amount)|result(?:s|ing)? in an award\b[^$£]{0,50}"
    r"|for me to (?:make an )?award)\b[^$£]{0,20}$",
    # "A proper award would not exceed $"
    rf"\b{_FAIR} (?:awards?|figure)\b[^$£]{{0,80}}\b(?:not exceed|no more than) $",
    # "In my view the award should be no more than $"
    r"\bmy\b[^$£]{0,90}\b(?:awards?|damages|PSLA)\b[^$£]{0,70}\bbe (?:at )?(?:one of|no more than) $",
)
_IS_BEFORE = pattern(rf"\b{_WOULD_BE}{_AT}:? $", r"= ?$", r"\btotal(?:l?ing| of| sum of)? $")
_AWARDS_AFTER = pattern(
    # "… is reasonable"
    rf"^[^$£]{{0,120}}?\b{_FAIR}\b",
    # "… is not disputed"
    r"^[^$£]{0,100}?\b(?:is|are|be|been) (?:\w+ )?"
    r"(?:awarded|allowed|agreed|granted|made|not (?:in )?(?:disputed?|contested))\b",
    # "…, and I so award."
    r"^[^$£]{0,100}?\bI (?:so )?(?:award|allow|accept)\b(?: (?:it|that|this|the same|in full)\b|\W*$)",
)
_ADOPTS = pattern(r"\bI (?:\w+ )?(?:agree|accept|adopt|am satisfied)\b")
_REJECTS = pattern(
    r"\b(?:excessive|too (?:high|low)|unreasonable|(?:high|low) side|out of the question|hardly|whether|one might)",
    r"\bnot (?:\w+ )?(?:accept|agree|appropriate|reasonable|justified|allow|award|think|consider|cited)",
)
_CLAIMS = one_of(
    r"""claim(?:s|ed|ing)?, submi\w+, suggest\w+, seeks?, sought, asks?, asked, contend\w*, propos\w+, plead\w+,
    offer\w*, argue\w*"""
)
_CLAIMED_BEFORE = pattern(rf"\b{_CLAIMS}\b(?! (?:for PSLA|is|should|would|to be))[^$£,]{{0,60}}$")
_OF_ANOTHER = pattern(
    # "She was awarded $"
    r"\b(?:was|were) (?:\w+ )?(?:awarded|assessed|fixed|agreed|allowed|made)\b[^$£]{0,40}$",
    r"\b(?:court|judge|master|registrar|J|who) (?:\w+ )?(?:awarded|assessed)\b[^$£]{0,50}$",
    # "rather than $"
    r"\b(?:instead of|rather than|(?<!no )(?<!not be )(?<!not )(?:more|less|higher|lower) than|between|from"
    r"|interest\b.{0,60}\bon) (?:\w+ ){0,3}$",
    r"\b(?:by|represents|out of|disallow\w*|exclude|add) (?:the sum of )?$",
    r"\b(?:other (?:items|heads)|loss of society|employees\W{0,2} compensation)\b[^$£]{0,60}$",
    # "The starting point is $"
    r"\b(?:range|bracket|starting point|category)\b(?:(?!award)[^$£,]){0,25}$",
)
_NOT_AN_AWARD_AFTER = pattern(
    # "… per month"
    r"^\)? ?(?:[x×÷*/+]|plus (?:HK)?[$£]|(?:per|a|each|every) (?:month|day|year|week|annum|hour|session|visit|trip)"
    r"|p\.?[am]\b|monthly)",
    # "… to $90,000"
    r"^ ?(?:to|[-–]) ?(?:HK)?[$£]",
    # "… was awarded"
    r"^ (?:\w+ ){0,2}(?:was|were) (?:awarded|made)|^ (?:awarded )?in (?:that case|(?-i:[A-Z]\w+ [A-Z]))",
)
_REPORTS = pattern(
    r"\b(?:submi(?:ts?|tted)|contend\w*|argue[sd]|registrar|(?-i:AR)|master|judge|assessed by"
    r"|the court (?:was|held|found))\b"
)
_THIS_HEAD = pattern(r"\b(?:this|that) (?:head(?:ing)?|item|claim)\b")
# Between a sum and the head that follows it, such as "by way of award for".
_JOINS_HEAD = pattern(
    r"^\)? (?:\w+ ){0,6}?(?:for|as|under|on|being|in respect of|represent)(?: (?!and\b)[\w’'“]+){0,5} ?[“(]?$"
)
_ITEMISES = pattern(r",? \(?(?:for|including|comprising|being)\b")
# Between a head and the sum that follows it, such as "is agreed at".
_JOINS_SUM = pattern(r"[\s:,(“”)–—-]*(?:(?:is|are|were|assessed|awarded|agreed|at|of|being|in the sum) )*")
_AWARDS_A_LIST = pattern(
    r"\bI (?:\w+ ){0,2}(?:award|assess|allow|make)|\b(?:in summary|to summari[sz]e|total award|agreed|not in dispute)"
)
_NOT_AWARDED = pattern(r"\b(?:claim(?:s|ed)|submi\w+|seeks?|pleaded|refer\w*|I (?:do |would )?not)\b| v\.? ")
_TOTAL = pattern(r"\b(?:total(?:l?ing)?|judge?ment (?:\w+ ){0,3}(?:for|against|favour)|(?:do|to) pay)\b[^$£]*$")
_RESULT = pattern(
    r"(?:=|\b(?:totall?ing|total of|equals|reduced to|i\.?e\.?)|\b(?:award|allow|assess|be|is)\b[^$£]*) ?$"
)
_ABOUT_INTEREST = pattern(r"\binterests?\b.{0,160}(?:%|per ?cent|rate)", r"\binterests? (?:up)?on\b")
_AGREED = pattern(
    r"\b(?:is|are|been|was|were|now|as|parties|sides|counsel)\b(?: \w+){0,2} agreed?\b(?! with)",
    r"\bagreed (?:at|sum|figure|amount)|\(agreed\)|\bby (?:consent|agreement)\b",
)
_NOT_AGREED = pattern(
    r"\b(?:not|unable to|cannot|if)(?: \w+)? agreed?\b", r"\bI (?:\w+ )?agreed?\b", r"\bagreed? that I\b"
)


@dataclass(frozen=True)
class Finding:
    head: Head
    sum: Sum
    index: int  # into the judgement's lines
    line: Line
    named: bool  # the sentence itself names the head, or says "under this head"


def findings(lines: Sequence[Line]) -> list[Finding]:
    return [finding for index, line in enumerate(lines) for finding in _findings_in(line, index, lines)]


def is_agreed(text: str) -> bool:
    return bool(_AGREED.search(text[:LONGEST_READ])) and not _NOT_AGREED.search(text[:LONGEST_READ])


def court_speaks(line: Line) -> bool:
    """A speaker runs on through a paragraph, but a judge who has heard counsel out need not say "I"."""
    if line.kind is not Kind.PROSE or line.voice is Voice.DISSENT:
        return False
    if line.voice is Voice.COURT or FIRST_PERSON.search(line.text):
        return True
    return line.voice is Voice.PARTY and named_voice(line.text) is None and is_agreed(line.text)


def _follows_the_judge(index: int, lines: Sequence[Line]) -> bool:
    """Naming a comparable case in the course of an assessment does not hand it the floor."""
    line, previous = lines[index], lines[index - 1]
    own = line.kind is Kind.PROSE and line.voice is Voice.OTHER_CASE and line.position == previous.position
    return own and bool(FIRST_PERSON.search(previous.text) and re.search(r"\bshould be\b", line.text))


def _findings_in(line: Line, index: int, lines: Sequence[Line]) -> Iterator[Finding]:
    text = line.text[:LONGEST_READ]
    sums = sums_in(text)
    if not sums or text.endswith("?") or not (court_speaks(line) or _follows_the_judge(index, lines)):
        return
    if interest := _ABOUT_INTEREST.search(text):
        text = text[: interest.start()]
        sums = sums_in(text)
    mentions = heads_in(text)
    for found in sums:
        mention = _head_beside(found, sums, mentions, text)
        head = mention.head if mention else line.section or _head_of_paragraph(index, lines)
        follows = mention is not None and mention.start > found.start
        unclear = not mention and (interest or any(other.head is not head for other in mentions))
        in_quotes = text.count("“", 0, found.start) > text.count("”", 0, found.start)
        if unclear or in_quotes or (_is_grand_total(text[: found.start]) and not follows):
            continue
        if head is Head.GENERAL and (line.section is Head.PSLA or _glossed_as_psla(mention, mentions)):
            head = Head.PSLA
        named = bool(mention or _THIS_HEAD.search(text))
        listed = mention is not None and _is_listed(found, mention, text)
        if head and (listed or _is_assessed(found, text, named)):
            yield Finding(head, found, index, line, named)


def _glossed_as_psla(general: HeadMention | None, mentions: list[HeadMention]) -> bool:
    """As in "general damages for pain and suffering"."""
    return general is not None and any(m.head is Head.PSLA and 0 < m.start - general.end < 8 for m in mentions)


def _is_grand_total(before: str) -> bool:
    total = _TOTAL.search(before[-120:])
    return bool(total and not heads_in(total[0]) and not _THIS_HEAD.search(before) and len(heads_in(before)) != 1)


def _is_listed(found: Sum, mention: HeadMention, text: str) -> bool:
    """One of several heads after one verb: "I award PSLA of $90,000 and special damages of $2,000"."""
    beside = _JOINS_SUM.fullmatch(text[mention.end : found.start])
    beside = beside or _JOINS_HEAD.search(text[found.end : mention.start])
    lead = text[: min(found.start, mention.start)]
    return bool(
        beside
        and _AWARDS_A_LIST.search(lead)
        and not _NOT_AWARDED.search(lead)
        and not _NOT_AN_AWARD_AFTER.search(text[found.end :])
    )


def _head_beside(found: Sum, sums: list[Sum], mentions: list[HeadMention], text: str) -> HeadMention | None:
    """In "$60,000 for PSLA" the head follows its sum; otherwise it comes before."""
    after = next((mention for mention in mentions if mention.start >= found.end), None)
    if after and _JOINS_HEAD.search(text[found.end : after.start]):
        return after
    before = [mention for mention in mentions if mention.end <= found.start]
    if len(before) > 1 and before[0].head is Head.SPECIAL and found is sums[0] and _ITEMISES.match(text, before[0].end):
        return before[0]
    if before:
        taken = any(_JOINS_HEAD.search(text[s.end : before[-1].start]) for s in sums if s.end <= before[-1].start)
        passed = any(before[-1].end <= other.start < found.start for other in sums)
        if len(before) > 1 and text[before[-2].end : before[-1].start] == " and " and not taken:
            return before[-2] if before[-1].head in (Head.PENSION, before[-2].head) else None
        return None if taken or (passed and not _RESULT.search(text[: found.start])) else before[-1]
    return after if after and not any(found.end <= other.start < after.start for other in sums) else None


def _head_of_paragraph(index: int, lines: Sequence[Line]) -> Head | None:
    """The head last named in the same paragraph."""
    for line in reversed(lines[max(0, index - 8) : index]):
        if line.position == lines[index].position and (mentions := heads_in(line.text[:LONGEST_READ])):
            return mentions[-1].head
    return None


def _is_reported(before: str, after: str) -> bool:
    """Counsel or the court below is the last subject before the sum, and the judge does not go on to agree."""
    clause = FIRST_PERSON.split(before)[-1]
    own_sentence = clause == before and not FIRST_PERSON.search(after) and not is_agreed(before + after)
    return own_sentence and bool(_REPORTS.search(clause))


def _is_assessed(found: Sum, text: str, named: bool) -> bool:
    before, after = text[max(0, found.start - 400) : found.start], text[found.end :]
    in_brackets = before.count("(") > before.count(")") and len(before) - before.rfind("(") < 80
    if in_brackets or _NOT_AN_AWARD_AFTER.search(after) or _OF_ANOTHER.search(before[-120:]):
        return False
    if re.search(r"[x×+÷] ?$", before) or _is_reported(before, after):
        return False
    approved = _AWARDS_AFTER.search(after)
    beside = (after[: approved.end() if approved else 40], before[-60:].rpartition(" I ")[2])
    if any(map(_REJECTS.search, beside)):
        return False
    if _CLAIMED_BEFORE.search(before[-100:]) or (" claimed" in before and not FIRST_PERSON.search(text)):
        return bool(FIRST_PERSON.search(text) and (approved or _ADOPTS.search(before) or _AWARDS_BEFORE.search(before)))
    if approved or _AWARDS_BEFORE.search(before):
        return True
    return named and bool(_IS_BEFORE.search(before[-60:]) or _ADOPTS.search(before))
