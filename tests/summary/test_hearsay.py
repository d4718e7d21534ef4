"""What a brief summary passes over. Every name and case here is invented."""

import pytest
from reasons import judgement

from catchwords.core.analysis import Aspect
from catchwords.core.summary import summarise
from catchwords.core.summary.hearsay import in_doubt

STORY = [f"The rent for week {week} was paid late." for week in range(1, 17)]


def doubted(*paragraphs):
    case = judgement(*paragraphs)
    return [case.sentences[index].text for index in sorted(in_doubt(case))]


@pytest.mark.parametrize(
    "opening",
    [
        "The tenant raised two alternative defences.",
        "The tenant challenged the notice on the ground that it was short.",
        "Defendant’s case\nThe lease was oral.",
    ],
)
def test_a_partys_case_is_in_doubt_to_the_end_of_its_paragraph(opening):
    found = doubted(f"{opening} The notice was void.", "The shop was let in May. The rent was high.")
    assert found[-1] == "The notice was void."


def test_the_court_ends_the_doubt_by_speaking():
    assert doubted("The tenant raised two defences. Rent was paid. I reject both. Rent was owed.") == ["Rent was paid."]


def test_another_cases_story_runs_on_where_paragraphs_are_lost():
    theirs = ["A strike is no breach.", "The Tribunal held that the men were dismissed."]
    ours = ["In my view the notice was good.", "The lease is at an end."]
    assert doubted(*STORY, "The point arose in Elm v Oak [1985] AC 1.", *theirs, *ours) == theirs


def test_the_decision_under_appeal_is_not_another_case():
    assert not doubted("The appeal is from Ash v Birch [2019] EWHC 1.", *STORY)


def test_a_summary_does_not_give_a_defence_as_a_fact():
    defence = "The child had teased the dog for some minutes with a stick before the dog turned and bit."
    case = judgement(
        "The claimant, a child of nine, was bitten by the defendant’s dog at a party. The dog was not muzzled.",
        f"The defendant raised one defence. {defence}",
        "There will be judgment for the claimant.",
    )
    assert defence not in [each.text for each in summarise(case)]


def test_a_long_second_opinion_that_takes_no_side_is_not_quoted():
    first = " ".join(f"The rent for week {week} was paid late." for week in range(70))
    second = " ".join(
        f"A notice to quit given in week {week} of the lease is void for want of time." for week in range(150)
    )
    case = judgement(first, second, authors=["Lord Ash", "Lord Elm"])
    assert {each.position for each in summarise(case)} == {0}


def test_the_last_conclusion_stands_in_for_an_order_that_is_never_made():
    concluded = "I accordingly find that there was no breach of natural justice."
    last = summarise(judgement("The applicant was not heard before the goods were released.", concluded))[-1]
    assert (last.text, last.aspect) == (concluded, Aspect.OUTCOME)
