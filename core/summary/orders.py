"""As much of the court's order as a summary has room for."""

import re
from collections.abc import Sequence

from catchwords.core.brief.orders import is_ancillary, is_concluding
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.opinions import leading_opinion
from catchwords.core.speakers import court_speaks
from catchwords.core.summary.room import Room
from catchwords.core.summary.standing import points_back, standing
from catchwords.core.voices import quoted, voices
from catchwords.core.words import words

_TOTAL = re.compile(r"(?:\w+ )?total\b.{0,40}\d", re.IGNORECASE)
_PRICED_ITEM = re.compile(r"\(?\w{1,4}[.)]\s.{0,80}[$£€] ?\d")
_SAYS_MORE = re.compile(r"[$£€]|\b(?:[Ii]f|[Hh]ad|would|[Ss]hould)\b")  # a sum, or that the total is only supposed
_WORD = re.compile(r"[A-Za-z]{3}")
_DANGLES = re.compile(r"\b(?:or|and)$")
_CLOSING_SENTENCES = 8


def conclusion(judgement: Judgement) -> tuple[Quotation, ...]:
    """Where the court makes no order in terms, the last conclusion that it draws in its own name."""
    for index in reversed(leading_opinion(judgement)[-_CLOSING_SENTENCES:]):
        sentence = judgement.sentences[index]
        concludes = court_speaks(sentence.text) and is_concluding(sentence.text) and not quoted(judgement)[index]
        if concludes and standing(sentence.text, voices(judgement)[index]):
            return (sentence,)
    return ()


def fitting_orders(orders: Sequence[Quotation], room: Room, share: float) -> list[Quotation]:
    """The first order whatever its length, and the others while they fit in their share of the room.

    An order for costs or interest would take a short summary's room from the facts.
    """
    is_tight = room.is_short and share < 1
    kept: list[Quotation] = []
    for group in _distinct(_whole(_grouped(orders))):
        cost = sum(room.cost(order.text) for order in [*kept, *group])
        first = group[0].text
        tells = _WORD.search(first) and not points_back(first) and not (is_tight and is_ancillary(first))
        if not kept or (tells and cost <= room.size * share):
            kept += group
    return kept if room.in_words else kept[: room.size]


def _grouped(orders: Sequence[Quotation]) -> list[list[Quotation]]:
    """A lead-in, such as "I order as follows:", stays with what follows it. Half a list of sums would mislead."""
    groups: list[list[Quotation]] = []
    for order in orders:
        if groups and (_leads_in(last := groups[-1][-1]) or all(_PRICED_ITEM.match(e.text) for e in (last, order))):
            groups[-1].append(order)
        else:
            groups.append([order])
    return groups


def _leads_in(order: Quotation) -> bool:
    return order.text.rstrip("-–— ").endswith(":")


def _whole(groups: list[list[Quotation]]) -> list[list[Quotation]]:
    """A total needs no words that only announce it, and an order that breaks off is given only if there is no other."""
    bare = [group[1:] if _announces_total(group) else group for group in groups]
    return [group for group in bare if not _DANGLES.search(group[-1].text)] or bare


def _announces_total(group: list[Quotation]) -> bool:
    return len(group) == 2 and not _SAYS_MORE.search(group[0].text) and bool(_TOTAL.match(group[1].text))


def _distinct(groups: list[list[Quotation]]) -> list[list[Quotation]]:
    """Without an order that another repeats and adds to."""
    said = [{word for order in group for word in words(order.text)} for group in groups]
    return [group for group, own in zip(groups, said, strict=True) if not any(own < other for other in said)]
