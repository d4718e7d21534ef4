from functools import cache

import pytest
from outside import SHARED, needs_shared

from catchwords.core.brief.awards import awards
from catchwords.core.brief.contribution import contributions
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.values import Head
from catchwords.core.reading import read_file

pytestmark = needs_shared


@cache
def read(action):
    return read_file(SHARED / "data" / "hk-injury" / f"{action}.docx")


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("DCPI000171_2005", [(25000, "decided", []), (30000, "decided", [])]),  # two plaintiffs
        ("DCPI000245_2019", [(130000, "decided", [(70, 39000)])]),  # after each side's own schedule
        ("DCPI000673_2013", [(50000, "alternative", []), (200000, "decided", [(25, 150000)])]),  # quotes an award
        ("DCPI001929_2018", [(150000, "alternative", [])]),
        ("DCPI000501_2005", [(220000, "decided", [])]),
    ],
)
def test_psla(action, expected):
    found = [award for award in awards(read(action)) if award.head is Head.PSLA]
    assert [(a.amount, a.basis, [(taken.percent, taken.net) for taken in a.deductions]) for a in found] == expected


@pytest.mark.parametrize(
    ("action", "percent"), [("DCPI000529_2011", 25), ("DCPI000066_2004", 0), ("DCPI001929_2018", 25)]
)
def test_contributory_negligence(action, percent):
    assert [share.percent for share in contributions(read(action))] == [percent]


def test_the_outcome_differs_between_defendants():
    orders = " ".join(order.text for order in outcome(read("DCPI000066_2004")))
    assert "against the 1st Defendant" in orders
    assert "Defendants be dismissed" in orders
