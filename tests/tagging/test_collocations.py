"""The counts of words that go together. Every sentence here is invented."""

from training.collocations import links_further_on


def test_a_preposition_is_counted_with_the_words_of_its_own_clause_but_the_nearest():
    words = ["so", ",", "application", "of", "rule", "to", "tax"]
    assert {key for key in links_further_on(words) if key[0] != "*"} == {("application", "…", "to"), ("of", "…", "to")}
