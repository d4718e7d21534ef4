"""Terms as numbers, and the worth of a sentence to a summary."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from reasons import judgement

from catchwords.core.summary.coverage import Coverage, earlier_uses
from catchwords.core.summary.salience import Outline, shipped_forest, shipped_habits
from catchwords.core.terms import Terms


@given(st.lists(st.integers(0, 4)))
def test_earlier_uses_matches_a_plain_loop(keys):
    assert earlier_uses(np.array(keys, np.intp)).tolist() == [keys[:at].count(key) for at, key in enumerate(keys)]


def test_pairs_ignore_plurals_and_apostrophes_but_not_order_and_stay_within_a_sentence():
    pairs = Terms.of(["tenant’s notice", "tenants notices", "notice tenant", "", "tenant"]).pairs
    assert pairs.owners.tolist() == [0, 1, 2]
    assert pairs.codes[0] == pairs.codes[1] != pairs.codes[2]


def test_a_sentence_is_worth_less_once_another_has_said_the_same():
    case = judgement("The landlord gave notice to quit.", "The landlord gave notice in May.", "Rain fell all day.")
    coverage = Coverage(Outline.of(case), shipped_habits(), np.full(3, 0.4), shipped_forest("pairs"), np.arange(3))
    before = coverage.worth()
    coverage.take(0)
    assert coverage.worth()[1] < before[1]
    assert coverage.worth()[2] == before[2]
    assert coverage.novelty()[1:].tolist() == [0.5, 1.0]
