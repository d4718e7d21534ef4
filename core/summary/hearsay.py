"""The sentences that may still be someone else's, where the voices have given the floor back to the court.

The voices must name a speaker for every sentence. A brief summary has some to spare, and passes over any in doubt.
"""

import re

from catchwords.core.judgement import Judgement
from catchwords.core.other_cases import ShortNames, describes_another_case
from catchwords.core.speakers import LONGEST_READ, court_speaks, heads_a_partys_case
from catchwords.core.voices import Voice, named_voice, one_to_a_line, voices

_ARGUES = re.compile(
    r"\b(?:submit(?:s|ted)?|contend(?:s|ed)?|argue[sd]?|urged|(?:submission|contention|argument)s? (?:is|was|are|were))"
    r"\b"
)
_PUTS_A_CASE = re.compile(
    r"\b(?:raise[sd]|advance[sd]|r[au]ns?|puts? forward) (?:\w+ ){1,3}(?:defences?|arguments?|grounds|contentions?)\b"
    r"|\b(?:challenge[sd]|appeal(?:s|ed)|attack(?:s|ed))\b.{0,120}\bon the grounds? that\b"
)
_READS_A_JUDGEMENT = re.compile(
    r"\b[Aa]t paras?(?:graphs?)?\.? \d+(?![\d ,]*(?:above|below))\b.{0,40}\b(?:said|held|observed|stated|reasoned)\b"
    r"|\b(?:Lord|Lady|Baroness) [A-Z]\w+(?: of \w+)?,? (?:at para|emphasised|remarked|reasoned)"
    r"|\b[A-Z]\w+ (?:L?J|CJ) (?:at para|emphasised|remarked|reasoned)"
    r"|\b(?:ECtHR|Strasbourg [Cc]ourt|Grand Chamber|CJEU|Court of Justice|[Tt]he House) (?:\w+ )?"
    r"(?:held|found|decided|said|concluded|observed|noted|considered)\b"
)
_RETURNS = re.compile(r"\b(?:[Tt]h(?:is|ese)|present|instant|current) appeals?\b|\b(?:present|instant|current) case\b")
_UNDER_APPEAL = re.compile(r"appeal|judge?ment|reported|decision", re.IGNORECASE)
_LONGEST_HEADING = 40  # characters
_OPENING = 15  # sentences, in which the decision under appeal is cited
# Where each sentence has a line to itself, no paragraph's end shows where an account stops.
_LINES = {Voice.PARTY: 3, Voice.OTHER_CASE: 12}


def in_doubt(judgement: Judgement) -> set[int]:
    """Those that follow a submission or an account of another case, until its paragraph ends or the court speaks."""
    by_line, short_names = one_to_a_line(judgement), ShortNames.of(judgement)
    doubted: set[int] = set()
    source, opened, position = None, 0, -1
    for index, (sentence, voice) in enumerate(zip(judgement.sentences, voices(judgement), strict=True)):
        text, opens_paragraph, position = sentence.text[:LONGEST_READ], sentence.position != position, sentence.position
        is_courts = not sentence.quoted and (court_speaks(text) or _RETURNS.search(text))
        if is_courts or (source and (index - opened > _LINES[source] if by_line else opens_paragraph)):
            source = None
        cites = describes_another_case(text) or short_names.used_in(text)
        # In another case's story, "the appellant" and "the tribunal" are not ours.
        if source and not cites and (source is Voice.OTHER_CASE or not named_voice(text)):
            doubted.add(index)
        if cites or _READS_A_JUDGEMENT.search(text):
            is_ours = _RETURNS.search(text) or (index < _OPENING and _UNDER_APPEAL.search(text))
            if (by_line or (opens_paragraph and not is_courts)) and not is_ours:
                source, opened = Voice.OTHER_CASE, index
        elif source is not Voice.OTHER_CASE and not is_courts and _puts_a_case(text, voice):
            source, opened = Voice.PARTY, index
    return doubted


def _puts_a_case(text: str, voice: Voice) -> bool:
    is_heading = len(text) < _LONGEST_HEADING and not text.endswith(".") and heads_a_partys_case(text)
    return bool(is_heading or (voice is Voice.PARTY and _ARGUES.search(text)) or _PUTS_A_CASE.search(text))
