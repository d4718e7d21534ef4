import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchwords.core.brief.damages.money import printed, sums_in


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("HK$180,000.00.", 180000, "HKD"),
        ("HK$ 70,560", 70560, "HKD"),
        ("$361, 911", 361911, "$"),
        ("HK$188,381,40", 188381.4, "HKD"),
        ("£1.2 million", 1200000, "GBP"),
        ("S$6,000 for", 6000, "SGD"),
        ("Rs. 5,00,000", 500000, "INR"),
        ("$500, and", 500, "$"),
    ],
)
def test_a_sum_is_read_as_typed(text, amount, currency):
    assert [(found.amount, found.currency) for found in sums_in(text)] == [(amount, currency)]


@pytest.mark.parametrize("text", ["HK$80,00000", "in 2019, 300 people", "$"])
def test_a_mistyped_sum_is_not_guessed(text):
    assert sums_in(text) == []


@given(st.integers(0, 10**11), st.sampled_from(["HKD", "GBP", "SGD", "AUD", "INR", "$"]))
def test_a_printed_sum_reads_back(cents, currency):
    assert [(found.amount, found.currency) for found in sums_in(printed(cents / 100, currency))] == [
        (cents / 100, currency)
    ]
