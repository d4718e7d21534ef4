"""What a summary passes over. Every name and case here is invented."""

from reasons import judgement, sample

from catchwords.core.analysis import Aspect
from catchwords.core.appraisal import LIKELY
from catchwords.core.summary import summarise
from catchwords.core.summary.hearsay import hearsay


def doubts(*paragraphs):
    case = judgement(*paragraphs)
    return [hearsay(case, index) > LIKELY for index in range(len(case.sentences))]


def test_a_submission_is_hearsay_only_where_it_does_not_say_whose_it_is():
    put = "Counsel for the tenant submitted that the notice was bad. The landlord had also waived the breach."
    assert doubts("The shop was let in May.", put, "I reject both points.") == [False, False, True, False]


def test_an_opinion_is_hearsay_unless_it_names_the_expert():
    given = "Dr Yew opined that the sprain was mild. The pain was probably due to degeneration of the spine."
    assert doubts("The plaintiff sprained her back at work.", given) == [False, False, True]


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


def test_a_concession_says_whose_it_is():
    assert "vicariously liable" in " ".join(each.text for each in summarise(sample("hotel-corridor")))


def test_a_finding_is_the_courts_though_a_cited_case_comes_just_before():
    said = " ".join(each.text for each in summarise(sample("failed-claim"), words=400))
    assert "has failed to prove any breach" in said
