"""Every name in these orders is invented."""

import pytest

from catchwords.core.judgement import Quotation
from catchwords.core.summary.orders import fitting_orders
from catchwords.core.summary.room import Room

INTEREST = "with interest at the usual rate from the date of the writ until payment, " * 4
SUM = f"I enter judgment against the 1st defendant for $90,000, {INTEREST}as claimed."
FINDING = f"I direct that the fence, {'which has stood by the lane for many years, ' * 6}be moved."


def fitting(texts, room):
    return [order.text for order in fitting_orders([Quotation(text, "9", 8) for text in texts], room, 0.25)]


@pytest.mark.parametrize(
    ("texts", "kept"),
    [
        ([SUM, "I dismiss the claim against the 2nd defendant."], [0, 1]),
        (["I dismiss the claim against the 2nd defendant.", SUM], [0, 1]),
        ([FINDING, "I would allow the appeal."], [1]),
        (["I would dismiss the appeal on Ground 1.", "I would dismiss the appeal."], [1]),
        (["I give judgment for $9,000, made up as follows:", "Costs are to be taxed if not agreed."], [0]),
        (["The claim is dismissed.", "I order that:", "(1) the plaintiff do pay the costs."], [0]),
        (["I order that:", f"(a) {FINDING}", "(b) the appeal be allowed."], [0, 2]),
        (["PSLA $9,000", "Fares $200", "$9,200"], [0, 1, 2]),
    ],
)
def test_who_won_and_how_much_come_before_the_rest(texts, kept):
    assert fitting(texts, Room(250, in_words=True)) == [texts[at] for at in kept]


def test_a_single_sentence_is_the_total_and_not_its_lead_in():
    assert fitting(["I award damages as follows:", "Total $9,000"], Room(1, in_words=False)) == ["Total $9,000"]
