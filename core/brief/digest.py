"""How the case came to this court, what the court had to decide, and what it held."""

from collections.abc import Iterable

from catchwords.core.appraisal import LIKELY, Source, appraise
from catchwords.core.brief.history import history
from catchwords.core.brief.holding import holding
from catchwords.core.brief.issues import issues
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.values import Digest, plain
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.opinions import opinions
from catchwords.core.voices import Voice, quoted, voices

_SHORTEST, _LONGEST = 30, 600  # characters


def digest(judgement: Judgement) -> Digest:
    """From the fullest opinion of the majority. Only the history may be told in another court's words."""
    leading = max((o.sentences for o in opinions(judgement) if not o.dissents), key=len, default=range(0))
    sentences, spoken, in_quotes = judgement.sentences, voices(judgement), quoted(judgement)
    likely = appraise(judgement).chance_of(Source.COURT) > LIKELY
    own = {sentences[at] for at in leading if spoken[at] is Voice.COURT and likely[at] and not in_quotes[at]}
    asked = issues([sentences[at] for at in leading], own, judgement)
    ordered = {order.text for order in outcome(judgement)}
    usable = [at for at in leading if _SHORTEST <= len(sentences[at].text) <= _LONGEST and sentences[at] not in asked]
    narrative = [sentences[at] for at in usable if spoken[at] in (Voice.COURT, Voice.COURT_BELOW) and not in_quotes[at]]
    told = [sentence for sentence in history(narrative) if sentence.text not in ordered]
    held = holding([sentence for sentence in narrative if sentence in own], asked, judgement)
    return Digest(_plain(told), _plain(asked), _plain(sentence for sentence in held if sentence.text not in ordered))


def _plain(quotations: Iterable[Quotation]) -> tuple[Quotation, ...]:
    return tuple(map(plain, quotations))
