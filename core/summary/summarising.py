"""A summary of the length asked for, by our method or by Pandya's."""

from catchwords.core.analysis import Aspect, SummaryMethod, SummarySentence
from catchwords.core.appraisal import LIKELY
from catchwords.core.aspects import aspect_set, aspects_of
from catchwords.core.brief.outcome import outcome
from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.summary import kmeans
from catchwords.core.summary.choosing import choose
from catchwords.core.summary.hearsay import hearsay
from catchwords.core.summary.orders import fitting_orders
from catchwords.core.summary.room import DEFAULT_WORDS, Room
from catchwords.core.summary.standing import is_attributed, is_whole
from catchwords.core.voices import quoted, voices

_OUTCOME_SHARE = 0.25


def summarise(
    judgement: Judgement,
    words: int | None = None,
    sentences: int | None = None,
    aspect: Aspect | None = None,
    method: SummaryMethod | None = None,
) -> tuple[SummarySentence, ...]:
    """Aspect by aspect, with the outcome last. Pandya's method keeps the judgement's order throughout."""
    room = _room(words, sentences)
    offered = list(dict.fromkeys([*aspect_set(judgement), Aspect.OUTCOME]))
    if aspect and aspect not in offered:
        names = f"{', '.join(offered[:-1])} and {offered[-1]}"
        raise CatchwordsError(f"This judgement has no {aspect} aspect; it has {names}.")
    if not judgement.sentences:
        return ()
    make = _by_clusters if method is SummaryMethod.KMEANS else _by_aspects
    # Where no sentence is short enough, one that is too long is better than none.
    summary = make(judgement, room, aspect)
    return tuple(summary or (each for each in make(judgement, Room(1, in_words=False), aspect) if is_whole(each.text)))


def _room(words: int | None, sentences: int | None) -> Room:
    if words is not None and sentences is not None:
        raise CatchwordsError("Give a summary's length in words or in sentences, not both.")
    size = next((each for each in (sentences, words) if each is not None), DEFAULT_WORDS)
    if size < 1:
        raise CatchwordsError("A summary's length must be at least 1.")
    return Room(size, in_words=sentences is None)


def _by_aspects(judgement: Judgement, room: Room, aspect: Aspect | None) -> list[SummarySentence]:
    orders = outcome(judgement)
    kept = fitting_orders(orders, room, 1 if aspect else _OUTCOME_SHARE) if aspect in (None, Aspect.OUTCOME) else []
    for order in kept:
        room.take(order.text)
    chosen = choose(judgement, room, aspect, orders)
    summary = [_under(Aspect.OUTCOME, order) for order in kept]
    summary += [_under(chosen[index], judgement.sentences[index]) for index in sorted(chosen)]
    return sorted(summary, key=lambda each: (list(Aspect).index(each.aspect), each.position))


def _by_clusters(judgement: Judgement, room: Room, aspect: Aspect | None) -> list[SummarySentence]:
    sentences, spoken = judgement.sentences, voices(judgement)
    orders = {order.text for order in outcome(judgement)}
    aspects = [Aspect.OUTCOME if s.text in orders else a for s, a in zip(sentences, aspects_of(judgement), strict=True)]
    pool = [
        index
        for index, is_quoted in enumerate(quoted(judgement))
        if aspect in (None, aspects[index]) and not is_quoted and is_attributed(sentences[index].text, spoken[index])
        if hearsay(judgement, index) < LIKELY
    ]
    chosen: list[int] = []
    for rank in kmeans.ranked([sentences[index].text for index in pool], judgement.case.title):
        text = sentences[pool[rank]].text
        if room.fits(text):
            chosen.append(pool[rank])
            room.take(text)
        if room.is_full:
            break
    return [_under(aspects[index], sentences[index]) for index in sorted(chosen)]


def _under(aspect: Aspect, quotation: Quotation) -> SummarySentence:
    return SummarySentence(quotation.text, quotation.paragraph, quotation.position, aspect)
