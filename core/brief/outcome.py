"""The court's order: the majority's, and never the court's below or what a party asked for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from catchwords.core.brief.money import sums_in
from catchwords.core.brief.orders import (
    Force,
    force,
    is_ancillary,
    is_concluding,
    is_dated,
    is_first_person,
    is_narrated,
    pattern,
)
from catchwords.core.brief.result import is_lost
from catchwords.core.brief.schedules import is_row, schedules
from catchwords.core.judgement import Judgement, Part, Quotation, Sentence
from catchwords.core.opinions import opinions
from catchwords.core.voices import Voice, named_voice, voices

MOST_SENTENCES = 6
_CLOSING_SENTENCES = 40  # an opinion's close is this long, or its last fifth
_PARAGRAPHS_APART = 6  # orders further apart than this are about different things

_LEADS_IN = pattern(r"(?::|:\s?[-–—]|as follows\.?|following (?:orders?|terms)\.?)\s*$")
_DIRECTION = pattern(r"\b(allow|dismiss)\w*~appeals?\b", r"\bappeals?~(allow|dismiss)ed\b")
_ROUTINE = pattern(
    r"^.{0,45}own costs",
    r"^.{0,30}nisi (?:\w+ ){1,4}absolute[^,]*$",
    r"\bto vary\b",
    r"^(?:\w+ )?costs (?:\w+ ){1,2}taxed",
)
_FOR_THE_COURT = pattern(r"\b(?:unanimous(?:ly)?|by (?:a )?majority)\b")


@dataclass(frozen=True)
class _Order:
    index: int  # into `Judgement.sentences`
    sentence: Sentence
    force: Force


@lru_cache(maxsize=4)
def outcome(judgement: Judgement) -> tuple[Quotation, ...]:
    """The sentences that dispose of the case, in the judgement's order, and then the order for costs."""
    sentences = _formal_orders(judgement) or _orders_in_reasons(judgement)
    once_each = {s.text: Quotation(s.text, s.paragraph, s.position) for s in sentences}
    return tuple(once_each.values())[:MOST_SENTENCES]


def _formal_orders(judgement: Judgement) -> Sequence[Quotation]:
    orders = [
        Quotation(text, paragraph.number, position)
        for position, paragraph in enumerate(judgement.paragraphs)
        if paragraph.part is Part.ORDERS
        for block in paragraph.blocks
        for text in block.sentences
        if not text.startswith("Note") and not text.isupper()
    ]
    if not any(force(order.text) for order in orders):
        return ()
    disposals = [order for order in orders if force(order.text) is Force.DISPOSAL]
    chosen = list(dict.fromkeys([*disposals, *orders]))[:MOST_SENTENCES]
    return [order for order in orders if order in chosen]


def _orders_in_reasons(judgement: Judgement) -> Sequence[Quotation]:
    spoken = voices(judgement)
    closes = [
        (opinion.sentences, orders)
        for opinion in opinions(judgement)
        if not opinion.dissents and (orders := _closing_orders(judgement.sentences, spoken, opinion.sentences))
    ]
    orders = _of_the_majority(closes) if closes else []
    stated: list[Quotation] = [*_with_their_lists(judgement.sentences, orders)]
    substantive = [order.sentence.text for order in orders if order.force >= Force.RELIEF]
    if is_lost(stated) or any(sums_in(text) for text in substantive if not _LEADS_IN.search(text)):
        return stated
    total = _total_assessed(judgement)
    every = {(quotation.position, quotation.text): quotation for quotation in [*stated, *total]}.values()
    return sorted(every, key=lambda q: (q.position, judgement.paragraphs[q.position].text.find(q.text)))


def _total_assessed(judgement: Judgement) -> list[Quotation]:
    """An assessment of damages often makes no order but its schedule: the words that introduce it, and its foot."""
    if "$" not in judgement.reasons and "£" not in judgement.reasons:
        return []
    summaries = [schedule for schedule in schedules(judgement) if schedule.is_summary]
    return [
        line.quotation
        for schedule in summaries[-2:]
        for line in (schedule.lead_in, *(row.line for row in schedule.foot))
        if line is not schedule.lead_in or schedule.is_announced
    ]


def _orders(sentences: Sequence[Sentence], spoken: Sequence[Voice], indices: range) -> list[_Order]:
    return [
        _Order(i, sentences[i], found)
        for i in indices
        if (found := force(sentences[i].text)) and _is_the_courts(sentences, spoken, i)
    ]


def _is_the_courts(sentences: Sequence[Sentence], spoken: Sequence[Voice], index: int) -> bool:
    """A judge who has set out a submission or the decision below may end with a bare "The appeal is dismissed"."""
    sentence = sentences[index]
    if sentence.quoted or spoken[index] is Voice.COURT:
        return not sentence.quoted
    at_the_end = sentences[-1].position - sentence.position < 2
    unattributed = named_voice(sentence.text) is None and not is_narrated(sentence.text)
    return (
        unattributed
        and not sentence.text.startswith("(")
        and (at_the_end or is_concluding(sentence.text) or spoken[index] is Voice.OTHER_CASE)
    )


def _closing_orders(sentences: Sequence[Sentence], spoken: Sequence[Voice], opinion: range) -> list[_Order]:
    close = opinion[-max(_CLOSING_SENTENCES, len(opinion) // 5) :]
    orders = _orders(sentences, spoken, close)
    present = [order for order in orders if not is_narrated(order.sentence.text)]
    # Reasons given after the event state the order in the past tense.
    if not any(order.force is Force.DISPOSAL for order in present):
        last = [o for o in orders if o.index in opinion[-4:] and not is_dated(o.sentence.text)]
        present = [o for o in orders if o in present or o in last or is_first_person(o.sentence.text)]
    chosen = _last_group(present)
    if not any(order.force is Force.DISPOSAL for order in chosen):
        assesses = any(sums_in(sentences[i].text) for i in close[-12:]) or bool(chosen)
        chosen = [*_earlier_disposal(sentences, spoken, range(opinion.start, close.start), assesses), *chosen]
    after = chosen[0].index if chosen else 0
    costs = [order for order in orders if order.force is Force.COSTS and order.index > after]
    costs = [order for order in costs if not _ROUTINE.search(order.sentence.text)]
    if any("costs" in order.sentence.text.lower() for order in chosen):
        return chosen
    return sorted([*chosen, *(costs[:1] if chosen else costs[-2:])], key=lambda order: order.index)


def _last_group(orders: list[_Order]) -> list[_Order]:
    """The last disposal and the orders that stand near it."""
    substantive = [order for order in orders if order.force >= Force.RELIEF]
    if not substantive:
        return []
    last = max(substantive, key=lambda order: (order.force, order.index))
    near = [o for o in substantive if o.sentence.position >= last.sentence.position - _PARAGRAPHS_APART]
    disposals = [order for order in near if order.force is Force.DISPOSAL][-4:]
    relief = [order for order in near if order.force is Force.RELIEF]
    if disposals:
        relief = [order for order in relief if order.sentence.position >= disposals[0].sentence.position - 1]
    return sorted([*disposals, *relief[-max(1, 3 - len(disposals)) :]], key=lambda order: order.index)


def _earlier_disposal(
    sentences: Sequence[Sentence], spoken: Sequence[Voice], indices: range, assesses: bool
) -> list[_Order]:
    """A judge may announce the result at the start, or dismiss the claim and go on to assess it."""
    disposals = [order for order in _orders(sentences, spoken, indices) if order.force is Force.DISPOSAL]
    own = [order for order in disposals if is_first_person(order.sentence.text)]
    stated = [order for order in disposals if not is_narrated(order.sentence.text)]
    if assesses:
        return [order for order in stated if re.search(r"\bdismiss", order.sentence.text)][-1:]
    return ([order for order in own if order in stated] or own or stated)[-1:]


def _of_the_majority(closes: list[tuple[range, list[_Order]]]) -> list[_Order]:
    """The order announced for the whole court, or else that of the fullest opinion on the winning side."""
    disposing = [close for close in closes if any(order.force is Force.DISPOSAL for order in close[1])] or closes
    for _, orders in reversed(disposing):
        if any(order.force is Force.DISPOSAL and _FOR_THE_COURT.search(order.sentence.text) for order in orders):
            return orders
    votes = Counter(side for _, orders in disposing if (side := _side(orders)))
    winner = votes.most_common(1)[0][0] if votes else None
    return max((close for close in disposing if _side(close[1]) == winner), key=lambda close: len(close[0]))[1]


def _side(orders: list[_Order]) -> str | None:
    found = next(filter(None, (_DIRECTION.search(order.sentence.text) for order in orders)), None)
    return (found[1] or found[2]).lower() if found else None


def _with_their_lists(sentences: Sequence[Sentence], orders: list[_Order]) -> list[Sentence]:
    """An order that ends "as follows:" is nothing without what follows."""
    chosen = {order.index for order in orders}
    for order in orders:
        if _LEADS_IN.search(order.sentence.text):
            listed = range(order.index + 1, min(order.index + 5, len(sentences)))
            items = [i for i in listed if sentences[i].position == order.sentence.position]
            if order.force is Force.COSTS or not any(is_row(sentences[i].text) for i in items):
                wanted = [i for i in items if order.force is Force.COSTS or not is_ancillary(sentences[i].text)]
                chosen.update(wanted[: max(0, MOST_SENTENCES - len(chosen))])
    return [sentences[i] for i in sorted(chosen)]
