"""As much of the court's order as a summary has room for."""

from collections.abc import Sequence

from catchwords.core.judgement import Quotation
from catchwords.core.summary.room import Room
from catchwords.core.summary.standing import points_back
from catchwords.core.words import words


def fitting_orders(orders: Sequence[Quotation], room: Room, share: float) -> list[Quotation]:
    """The first order whatever its length, and the others while they fit in their share of the room."""
    kept: list[Quotation] = []
    for group in _distinct(_grouped(orders)):
        cost = sum(room.cost(order.text) for order in [*kept, *group])
        if not kept or (cost <= room.size * share and not points_back(group[0].text)):
            kept += group
    return kept if room.in_words else kept[: room.size]


def _grouped(orders: Sequence[Quotation]) -> list[list[Quotation]]:
    """A lead-in, such as "I order as follows:", stays with what follows it."""
    groups: list[list[Quotation]] = []
    for order in orders:
        if groups and groups[-1][-1].text.rstrip("-–— ").endswith(":"):
            groups[-1].append(order)
        else:
            groups.append([order])
    return groups


def _distinct(groups: list[list[Quotation]]) -> list[list[Quotation]]:
    """Without an order that another repeats and adds to."""
    said = [{word for order in group for word in words(order.text)} for group in groups]
    return [group for group, own in zip(groups, said, strict=True) if not any(own < other for other in said)]
