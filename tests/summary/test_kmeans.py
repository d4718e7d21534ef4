"""Pandya's summariser, step by step. Every name here is invented."""

import pytest
from reasons import sample

from catchwords.core.analysis import SummaryMethod
from catchwords.core.summary import summarise
from catchwords.core.summary.kmeans import clean, ranked, title_scores
from catchwords.core.words import stems

THEMES = ["landlord tenant lease rent", "driver lorry junction brakes", "surgeon fracture wrist plaster"]
EXTRAS = ["Monday", "Tuesday morning", "winter", "summer"]


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("The F.C.A. sat.", "The FCA sat"),
        ("Reasons ........ 12", "Reasons 12"),
        ("the tenant’s (late) rent;", "the tenant’s late rent"),
    ],
)
def test_clean_up(text, cleaned):
    assert clean(text) == cleaned


def test_title_score_is_a_tenth_of_the_share_of_the_titles_nouns():
    sentences = [stems("Ash sued Birch Holdings"), stems("Ash left"), stems("It rained in 2019")]
    assert title_scores(sentences, "Ash v Birch Holdings 2019").tolist() == pytest.approx([0.1, 0.1 / 3, 0])


@pytest.mark.parametrize("themes", [2, 3])
def test_k_comes_from_the_data_and_the_clusters_share_equally(themes):
    texts = [f"{theme} {theme} {extra}" for theme in THEMES[:themes] for extra in EXTRAS]
    order = [index // len(EXTRAS) for index in ranked(texts, "")]
    assert sorted(order[:themes]) == list(range(themes))
    assert order == order[:themes] * len(EXTRAS)


def test_the_titles_nouns_lift_a_sentence():
    texts = ["Ash paid rent", "Birch paid rent"]
    assert [ranked(texts, title)[0] for title in ("Re Ash", "Re Birch")] == [0, 1]


def test_the_summary_keeps_the_judgements_order():
    case = sample("ladder")
    texts = [sentence.text for sentence in case.sentences]
    places = [texts.index(each.text) for each in summarise(case, sentences=8, method=SummaryMethod.KMEANS)]
    assert places == sorted(places)
