"""The chance that a sentence, quoted alone, would put someone else's words in the court's mouth."""

import re

from catchwords.core.appraisal import Source, appraise
from catchwords.core.judgement import Judgement
from catchwords.core.voices import Voice, named_voice, voices

# Where a sentence names its speaker, these sources mislead nobody.
_NAMED = {
    Voice.PARTY: (Source.PARTY, Source.EXPERT, Source.COURT_BELOW),
    Voice.COURT_BELOW: (Source.COURT_BELOW, Source.PARTY),
    Voice.OTHER_CASE: (Source.OTHER_CASE, Source.PARTY, Source.COURT_BELOW),
}
_NAMES_AN_EXPERT = re.compile(r"\b(?:Drs?|Prof(?:essor)?|[Ee]xperts?|[Dd]octors?|[Ss]pecialists?|[Ss]urgeons?)\b")
_CONCEDES = re.compile(r"The (?:\w+ )?(?:[Dd]efendant|[Rr]espondent)s? (?:\w+ )?(?:accept|admit|conced)")


def hearsay(judgement: Judgement, index: int) -> float:
    text, voice = judgement.sentences[index].text, voices(judgement)[index]
    plain = {Source.COURT, *(_NAMED[voice] if voice in _NAMED and named_voice(text) is voice else ())}
    if _NAMES_AN_EXPERT.search(text):
        plain.add(Source.EXPERT)
    if _CONCEDES.match(text):
        plain.add(Source.PARTY)
    return 1 - float(appraise(judgement).sources[index, list(plain)].sum())
