"""The court's order: the majority's, and never the court's below or what a party asked for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from catchwords.core.appraisal import LIKELY, Source, appraise
from catchwords.core.brief.closing import Opinion, Order
from catchwords.core.brief.damages.findings import findings
from catchwords.core.brief.damages.lines import lines
from catchwords.core.brief.damages.money import has_money, sums_in
from catchwords.core.brief.damages.schedules import Schedule, is_row, schedules
from catchwords.core.brief.likely_result import chances_of_result, likeliest_result
from catchwords.core.brief.orders import Force, force, is_ancillary, is_housekeeping
from catchwords.core.brief.patterns import LONGEST_READ, pattern
from catchwords.core.brief.result import assesses_in_case_wrong, is_hypothetical, is_lost
from catchwords.core.brief.values import Head, plain
from catchwords.core.judgement import Judgement, Part, Quotation, Sentence
from catchwords.core.opinions import leading_opinion, opinions
from catchwords.core.voices import Voice, quoted, voices

_MOST_SENTENCES = 6
_LEAST_TO_JOIN, _LEAST_TO_STAY, _FAR_LIKELIER = 0.3, 0.1, 0.25  # chances of stating the result
_ON_COSTS = 0.1  # the share of its sentences that speak of costs, in a ruling on nothing else
# Without one of these there is no award for an injury or a death, and no schedule to look for.
_HEADS = ("psla", "plsa", "suffering", "amenit", "general damages", "bereavement", "dependency", "funeral")

_LEADS_IN = pattern(r"(?::|:\s?[-–—]|as follows\.?|following (?:orders?|terms)\.?)\s*$")
_LABELLED = pattern(r"\(?(?:\d\d?|[a-z]|[ivx]{1,4})[.)]")
_MID_LABEL = re.compile(r"[a-z]+ ")
_IT_IS = pattern(r"(?:\w+, )?(?:it|they) (?:\w+,? ){1,3}dismissed")
_DIRECTION = pattern(r"\b(allow|dismiss)\w*~appeals?\b", r"\bappeals?~(allow|dismiss)ed\b")
_FOR_THE_COURT = pattern(r"\b(?:unanimous(?:ly)?|by (?:a )?majority|opinion of the majority)\b")
_FAILS = r"fail\w* to (?:prove|establish)~(?:case|claim|liab|neglig)|not liable|no breach|claim~(?:fails?|dismissed)\b"
_FAILS_ON_LIABILITY = pattern(rf"^(?!if|had|in case|in the event).*\b(?:{_FAILS})")
_ONLY_A_FACT = pattern(r"^(?!.*\b(?:award|allow|assess)).*\bevidence that\b")
_ON_LIABILITY = pattern(r"\b(?:dismiss\w*|liable|liability|(?<!my )judge?ment (?:\S+ ){0,3}(?:for|against|favour))\b")


@lru_cache(maxsize=4)
def outcome(judgement: Judgement) -> tuple[Quotation, ...]:
    """The sentences that dispose of the case, in the judgement's order, and then the order for costs."""
    every = _formal_orders(judgement)
    orders = [order for order in every if force(order.text) or not is_housekeeping(order.text)]
    # Formal orders that only say what is to happen next leave the result to the reasons.
    if not any(force(order.text) >= (Force.COSTS if orders == every else Force.RELIEF) for order in orders):
        formal = [order for order in orders if order.text.endswith(".")][: _MOST_SENTENCES // 2]
        reasoned = _checked(_orders_in_reasons(judgement), judgement)
        orders = [*(order for order in reasoned if not (formal and is_ancillary(order.text))), *formal]
        if all(is_ancillary(order.text) for order in orders) and not (orders and _is_on_costs(judgement)):
            orders = [*_conclusion(judgement), *orders]
    once_each = {order.text: plain(order) for order in orders}
    return tuple(once_each.values())


def _checked(orders: Sequence[Quotation], judgement: Judgement) -> Sequence[Quotation]:
    """A sentence that reads far more like the result than any of them joins them, and those that do not make way."""
    sentences, found = judgement.sentences, {(order.position, order.text) for order in orders}
    indices = [at for at, sentence in enumerate(sentences) if (sentence.position, sentence.text) in found]
    is_tabled = len(indices) < len(found) or any(is_row(order.text) for order in orders)
    if is_tabled or not sentences or (orders and _is_on_costs(judgement)):
        return orders
    chances = dict(zip(indices, chances_of_result(judgement, indices), strict=True))
    surest = max(chances.values(), default=0)
    if surest + _FAR_LIKELIER > 1:  # nothing could be, so spare the search
        return orders
    likeliest, chance = likeliest_result(judgement)
    if chance < max(surest + _FAR_LIKELIER, _LEAST_TO_JOIN):
        return orders
    whole = (at for at in indices if not _LEADS_IN.search(sentences[at].text))
    kept = (at for at in whole if chances[at] > _LEAST_TO_STAY or is_ancillary(sentences[at].text))
    return [sentences[at] for at in sorted({likeliest, *kept})]


def _conclusion(judgement: Judgement) -> list[Sentence]:
    """A letter or an older case may also say "therefore we hold", and is not always marked as a quotation."""
    borrowed = (appraise(judgement).chance_of(Source.QUOTATION) > LIKELY) | np.array(quoted(judgement), bool)
    return Opinion(judgement.sentences, voices(judgement), borrowed.tolist(), leading_opinion(judgement)).conclusion()


def _opinion(judgement: Judgement, indices: range) -> Opinion:
    return Opinion(judgement.sentences, voices(judgement), quoted(judgement), indices)


def _is_on_costs(judgement: Judgement) -> bool:
    return sum("costs" in sentence.text for sentence in judgement.sentences) > _ON_COSTS * len(judgement.sentences)


def _formal_orders(judgement: Judgement) -> list[Quotation]:
    orders = [
        Quotation(text, paragraph.number, position)
        for position, paragraph in enumerate(judgement.paragraphs)
        if paragraph.part is Part.ORDERS
        for block in paragraph.blocks
        for text in block.sentences
        if not text.startswith("Note") and not text.isupper()
    ]
    chosen = sorted(orders, key=lambda order: (force(order.text) < Force.RELIEF, is_housekeeping(order.text)))[
        :_MOST_SENTENCES
    ]
    return [order for order in orders if order in chosen]


def _orders_in_reasons(judgement: Judgement) -> Sequence[Quotation]:
    majority = [_opinion(judgement, opinion.sentences) for opinion in opinions(judgement) if not opinion.dissents]
    closes = [(opinion, orders) for opinion in majority if (orders := opinion.closing_orders())]
    orders = _of_the_majority(closes) if closes else []
    stated = _with_their_lists(judgement.sentences, orders)
    if (
        is_lost(stated)
        or not has_money(judgement.reasons)
        or not any(map(judgement.reasons.lower().__contains__, _HEADS))
    ):
        return stated
    summaries = [schedule for schedule in schedules(judgement) if schedule.is_summary]
    is_ordered = any(order.force >= Force.RELIEF for order in orders)
    undecided = bool(summaries) and not is_ordered and assesses_in_case_wrong(lines(judgement))
    if undecided or (summaries and is_hypothetical(summaries[-1].lead_in.text)):
        return _in_order([*_failure(judgement), *stated], judgement)
    if not summaries:
        says_how_much = any(
            sums_in(order.text) or "appeal" in order.text.lower() for order in stated if not is_ancillary(order.text)
        )
        return stated if says_how_much else _in_order([*_items_allowed(judgement), *stated], judgement)
    # What is allowed on the way to the schedule is an item in it, and no order.
    start = summaries[-1].lead_in.position
    orders = [order for order in orders if order.sentence.position >= start or _ON_LIABILITY.search(order.text)]
    every: list[Quotation] = [*_with_their_lists(judgement.sentences, orders)]
    if not any(sums_in(order.text) or "appeal" in order.text for order in orders if order.force >= Force.RELIEF):
        every += [quotation for schedule in summaries[-2:] for quotation in _total_assessed(schedule, judgement)]
    return _in_order(every, judgement)


def _in_order(quotations: list[Quotation], judgement: Judgement) -> list[Quotation]:
    return sorted(quotations, key=lambda q: (q.position, judgement.paragraphs[q.position].text.find(q.text)))


def _failure(judgement: Judgement) -> list[Sentence]:
    """A judge who finds against the plaintiff may go on to the damages that would have been, and make no order."""
    spoken = zip(judgement.sentences, voices(judgement), quoted(judgement), strict=True)
    own = [sentence for sentence, voice, in_quotes in spoken if voice is Voice.COURT and not in_quotes]
    return [sentence for sentence in own if _FAILS_ON_LIABILITY.search(sentence.text[:LONGEST_READ])][-1:]


def _items_allowed(judgement: Judgement) -> list[Quotation]:
    """An oral assessment may allow one head after another and never add them up: its last word on each."""
    last = {finding.head: finding.line.quotation for finding in findings(lines(judgement)) if finding.named}
    allowed = [quotation for quotation in last.values() if not _ONLY_A_FACT.search(quotation.text)]
    return allowed if last.keys() & {Head.PSLA, Head.GENERAL} else []


def _total_assessed(schedule: Schedule, judgement: Judgement) -> list[Quotation]:
    """An assessment of damages often makes no order but its schedule: the words that introduce it, and its foot."""
    rows = [row.line.quotation for row in schedule.foot]
    is_broken = any(_MID_LABEL.match(row.line.text) and not row.is_total for row in schedule.foot)
    if is_broken and len({row.position for row in rows}) == 1:
        # A row whose label runs over two lines makes sense only with the line above.
        return [replace(rows[0], text=judgement.paragraphs[rows[0].position].text)]
    lead_in = [schedule.lead_in.quotation] if schedule.is_announced else []
    return lead_in if lead_in and sums_in(lead_in[0].text) else [*lead_in, *rows]


def _of_the_majority(closes: list[tuple[Opinion, list[Order]]]) -> list[Order]:
    """The order announced for the whole court, or else that of the fullest opinion on the winning side."""
    disposing = [close for close in closes if any(order.force is Force.DISPOSAL for order in close[1])] or closes
    for _, orders in reversed(disposing):
        if any(order.force is Force.DISPOSAL and _FOR_THE_COURT.search(order.text) for order in orders):
            return orders
    disposing = [close for close in disposing if any(order.is_sure_disposal for order in close[1])] or disposing
    votes = Counter(side for _, orders in disposing if (side := _side(orders)))
    winner = votes.most_common(1)[0][0] if votes else None
    return max((close for close in disposing if _side(close[1]) == winner), key=lambda close: len(close[0].indices))[1]


def _side(orders: list[Order]) -> str | None:
    found = next(filter(None, (_DIRECTION.search(order.text) for order in orders)), None)
    return (found[1] or found[2]).lower() if found else None


def _with_their_lists(sentences: Sequence[Sentence], orders: list[Order]) -> list[Sentence]:
    """An order that ends "as follows:" is nothing without what follows, nor "It is dismissed" without what it is."""
    chosen = {order.index for order in orders}
    chosen |= {order.index - 1 for order in orders[:1] if order.index and _IT_IS.match(order.text)}
    for order in orders:
        items = list(_items(sentences, order.index)) if _LEADS_IN.search(order.text) else []
        if order.force is Force.COSTS:
            items = items[:1]
        elif any(is_row(sentences[at].text) for at in items):
            items = []
        else:
            items = [at for at in items if not is_ancillary(sentences[at].text)] or items[:1]
        chosen.update(items[: max(0, _MOST_SENTENCES - len(chosen))])
    return [sentences[at] for at in sorted(chosen)]


def _items(sentences: Sequence[Sentence], lead_in: int) -> Iterator[int]:
    """The labelled items that follow, or else the next sentence of the paragraph."""
    for at in range(lead_in + 1, min(lead_in + 2 * _MOST_SENTENCES, len(sentences))):
        within = sentences[at].position == sentences[lead_in].position
        if _LABELLED.match(sentences[at].text) or (within and at == lead_in + 1):
            yield at
        elif not within:
            return
