"""As much of the court's order as a summary has room for."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from catchwords.core.brief.damages.money import sums_in
from catchwords.core.brief.damages.schedules import is_row
from catchwords.core.brief.orders import Force, force, is_ancillary
from catchwords.core.brief.restatements import once_each
from catchwords.core.brief.result import is_partial
from catchwords.core.judgement import Quotation
from catchwords.core.summary.room import Room
from catchwords.core.summary.standing import points_back

_STRETCH = 1.7  # times its share that the outcome may take, rather than lose a party's result or the sum
_ON_THE_WHOLE = re.compile(r"\bappeal|\b[Jj]udge?ment (?:\w+ ){0,3}(?:for|in|against)\b")
_TOTAL = re.compile(r"(?:\w+[ -])?total\b", re.IGNORECASE)
_WHO_WINS = re.compile(r"\b(?:liable|in favour of|apportion|remit)")


class _Need(IntEnum):
    """What a reader would miss, most first."""

    RESULT = 0
    SUM = 1
    OTHER_RESULT = 2
    DETAIL = 3
    COSTS = 4


def fitting_orders(orders: Sequence[Quotation], room: Room, share: float) -> list[Quotation]:
    """The chief order whatever its length, and the others, most needed first, while they fit in their share.

    An order for costs or interest would take a short summary's room from the facts.
    """
    groups = _grouped(once_each(list(dict.fromkeys(orders))))
    # A list's lead-in counts towards its first item alone.
    fresh = [[order for order in group if order not in before] for before, group in pairwise([[], *groups])]
    needs = [min(_need(order.text) for order in each) for each in fresh]
    kept: set[Quotation] = set()
    for need, group in sorted(zip(needs, groups, strict=True), key=lambda each: each[0]):
        said = {found.amount for order in kept for found in sums_in(order.text)}
        is_repeated = need is _Need.SUM and any(found.amount in said for found in sums_in(group[-1].text)[:1])
        is_needed = need < _Need.DETAIL and not is_repeated
        stands_alone = not points_back(group[0].text) and not _leads_in(group[-1])
        tells = is_needed or (stands_alone and not (need is _Need.COSTS and room.is_short and share < 1))
        limit = room.size * min(1, share * (_STRETCH if is_needed else 1))
        if not kept or (tells and sum(room.cost(order.text) for order in kept.union(group)) <= limit):
            kept.update(group)
    fitting = [order for order in orders if order in kept]
    if room.in_words or not fitting:
        return fitting
    return fitting[-room.size :] if is_row(fitting[-1].text) else fitting[: room.size]


def _grouped(orders: Sequence[Quotation]) -> list[list[Quotation]]:
    """Each item of a list goes with its lead-in, and rows of figures go together: half of them would mislead."""
    groups: list[list[Quotation]] = []
    for order in orders:
        last = groups[-1] if groups else []
        follows = (
            bool(last) and _leads_in(last[-1]) and (is_ancillary(last[-1].text) or _need(order.text) < _Need.COSTS)
        )
        leans = bool(last) and last[-1].position == order.position and order.text.startswith(("It ", "They "))
        if follows or leans or (last and is_row(last[-1].text) and is_row(order.text)):
            last.append(order)
        elif len(last) > 1 and _leads_in(last[0]) and last[0].position == order.position and order.text[0] == "(":
            groups.append([last[0], order])
        else:
            groups.append([order])
    return groups


def _leads_in(order: Quotation) -> bool:
    return order.text.rstrip("-–— ").endswith(":")


def _need(text: str) -> _Need:
    if force(text) is Force.DISPOSAL:
        return _Need.RESULT if _ON_THE_WHOLE.search(text) and not is_partial(text) else _Need.OTHER_RESULT
    if is_ancillary(text) and not _TOTAL.match(text):
        return _Need.COSTS
    return (
        _Need.SUM if sums_in(text) or is_row(text) else _Need.OTHER_RESULT if _WHO_WINS.search(text) else _Need.DETAIL
    )
