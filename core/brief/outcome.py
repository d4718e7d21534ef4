"""The court's order: the majority's, and never the court's below or what a party asked for."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from catchwords.core.brief.closing import Opinion, Order
from catchwords.core.brief.damages.findings import findings
from catchwords.core.brief.damages.lines import lines
from catchwords.core.brief.damages.money import has_money, sums_in
from catchwords.core.brief.damages.schedules import Schedule, is_row, schedules
from catchwords.core.brief.orders import Force, force, is_ancillary
from catchwords.core.brief.patterns import LONGEST_READ, pattern
from catchwords.core.brief.result import assesses_in_case_wrong, is_hypothetical, is_lost
from catchwords.core.brief.values import Head, plain
from catchwords.core.judgement import Judgement, Part, Quotation, Sentence
from catchwords.core.opinions import opinions
from catchwords.core.voices import Voice, quoted, voices

_MOST_SENTENCES = 6

_LEADS_IN = pattern(r"(?::|:\s?[-–—]|as follows\.?|following (?:orders?|terms)\.?)\s*$")
_DIRECTION = pattern(r"\b(allow|dismiss)\w*~appeals?\b", r"\bappeals?~(allow|dismiss)ed\b")
_FOR_THE_COURT = pattern(r"\b(?:unanimous(?:ly)?|by (?:a )?majority)\b")
_FAILS = r"fail\w* to (?:prove|establish)~(?:case|claim|liab|neglig)|not liable|no breach|claim~(?:fails?|dismissed)\b"
_FAILS_ON_LIABILITY = pattern(rf"^(?!if|had|in case|in the event).*\b(?:{_FAILS})")
_ONLY_A_FACT = pattern(r"^(?!.*\b(?:award|allow|assess)).*\bevidence that\b")
_ON_LIABILITY = pattern(r"\b(?:dismiss\w*|liable|liability|(?<!my )judge?ment (?:\S+ ){0,3}(?:for|against|favour))\b")


@lru_cache(maxsize=4)
def outcome(judgement: Judgement) -> tuple[Quotation, ...]:
    """The sentences that dispose of the case, in the judgement's order, and then the order for costs."""
    formal = _formal_orders(judgement)
    # Formal orders that only direct the parties to draft them leave the result to the reasons.
    complete = any(force(order.text) for order in formal)
    whole = [order for order in formal[:2] if order.text.endswith(".")]
    orders = formal if complete else [*_orders_in_reasons(judgement), *whole]
    once_each = {order.text: plain(order) for order in orders}
    return tuple(once_each.values())


def _formal_orders(judgement: Judgement) -> Sequence[Quotation]:
    orders = [
        Quotation(text, paragraph.number, position)
        for position, paragraph in enumerate(judgement.paragraphs)
        if paragraph.part is Part.ORDERS
        for block in paragraph.blocks
        for text in block.sentences
        if not text.startswith("Note") and not text.isupper()
    ]
    disposals = [order for order in orders if force(order.text) is Force.DISPOSAL]
    chosen = list(dict.fromkeys([*disposals, *orders]))[:_MOST_SENTENCES]
    return [order for order in orders if order in chosen]


def _orders_in_reasons(judgement: Judgement) -> Sequence[Quotation]:
    spoken, in_quotes = voices(judgement), quoted(judgement)
    majority = [
        Opinion(judgement.sentences, spoken, in_quotes, o.sentences) for o in opinions(judgement) if not o.dissents
    ]
    closes = [(opinion, orders) for opinion in majority if (orders := opinion.closing_orders())]
    orders = _of_the_majority(closes) if closes else []
    stated = _with_their_lists(judgement.sentences, orders)
    has_sums = has_money(judgement.reasons)
    summaries = [schedule for schedule in schedules(judgement) if schedule.is_summary] if has_sums else []
    if is_lost(stated):
        return stated
    is_ordered = any(order.force >= Force.RELIEF for order in orders)
    undecided = bool(summaries) and not is_ordered and assesses_in_case_wrong(lines(judgement))
    if undecided or (summaries and is_hypothetical(summaries[-1].lead_in.text)):
        return _in_order([*_failure(judgement), *stated], judgement)
    if not summaries:
        return stated if is_ordered or not has_sums else _in_order([*_items_allowed(judgement), *stated], judgement)
    # What is allowed on the way to the schedule is an item in it, and no order.
    start = summaries[-1].lead_in.position
    orders = [order for order in orders if order.sentence.position >= start or _ON_LIABILITY.search(order.text)]
    every: list[Quotation] = [*_with_their_lists(judgement.sentences, orders)]
    if not any(sums_in(order.text) for order in orders if order.force >= Force.RELIEF):
        every += [quotation for schedule in summaries[-2:] for quotation in _total_assessed(schedule)]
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


def _total_assessed(schedule: Schedule) -> list[Quotation]:
    """An assessment of damages often makes no order but its schedule: the words that introduce it, and its foot."""
    lead_in = [schedule.lead_in.quotation] if schedule.is_announced else []
    return lead_in if lead_in and sums_in(lead_in[0].text) else [*lead_in, *(r.line.quotation for r in schedule.foot)]


def _of_the_majority(closes: list[tuple[Opinion, list[Order]]]) -> list[Order]:
    """The order announced for the whole court, or else that of the fullest opinion on the winning side."""
    disposing = [close for close in closes if any(order.force is Force.DISPOSAL for order in close[1])] or closes
    for _, orders in reversed(disposing):
        if any(order.force is Force.DISPOSAL and _FOR_THE_COURT.search(order.text) for order in orders):
            return orders
    votes = Counter(side for _, orders in disposing if (side := _side(orders)))
    winner = votes.most_common(1)[0][0] if votes else None
    return max((close for close in disposing if _side(close[1]) == winner), key=lambda close: len(close[0].indices))[1]


def _side(orders: list[Order]) -> str | None:
    found = next(filter(None, (_DIRECTION.search(order.text) for order in orders)), None)
    return (found[1] or found[2]).lower() if found else None


def _with_their_lists(sentences: Sequence[Sentence], orders: list[Order]) -> list[Sentence]:
    """An order that ends "as follows:" is nothing without what follows."""
    chosen = {order.index for order in orders}
    for order in orders:
        listed = range(order.index + 1, min(order.index + 5, len(sentences))) if _LEADS_IN.search(order.text) else ()
        items = [at for at in listed if sentences[at].position == order.sentence.position]
        if order.force is Force.COSTS:
            items = items[:1]
        elif any(is_row(sentences[at].text) for at in items):
            items = []
        else:
            items = [at for at in items if not is_ancillary(sentences[at].text)] or items[:1]
        chosen.update(items[: max(0, _MOST_SENTENCES - len(chosen))])
    return [sentences[at] for at in sorted(chosen)]
