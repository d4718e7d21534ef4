"""Which sentences can be read alone. Every name here is invented."""

import pytest

from catchwords.core.summary.standing import UNFIT, standing
from catchwords.core.voices import Voice


@pytest.mark.parametrize(
    "text",
    [
        "He was taken to hospital by ambulance.",
        "This was a breach of the lease.",
        "However, they did not pay the rent.",
        "It was signed on the following day.",
        "On that basis the notice was valid.",
        "Second, the notice was served late.",
        "(a) The tenant must keep the shop in repair.",
        "The lease has the following three terms:",
        "and the rent was paid late in every month.",
        "The sign said “the floor is wet.",
        "The writ was duly served on the defendant by post.",
        "But they did not pay the rent.",
        "In my view, it compels the same result.",
        "While doing so, the cook dropped the tray.",
        "I now turn to the question of damages.",
        "As she did so, the door swung shut.",
        "Perhaps it was the rain that made the step wet.",
        "Rejecting Lord Ash’s analysis, he held that the notice was bad.",
        "Is it when the notice is posted?",
        "It follows that it is no lease.",
        "As such, the notice was bad.",
        "We cannot pay for a lawyer. (emphasis added) The issue is whether that is lawful.",
        "It is necessary to look at the lease in more detail.",
        "I agree with the judgment of Lord Ash.",
    ],
)
def test_a_sentence_that_needs_another_is_unfit(text):
    assert standing(text, Voice.COURT) == UNFIT


@pytest.mark.parametrize(
    "text",
    [
        "This is an appeal against a possession order.",
        "This appeal concerns a notice to quit.",
        "It is common ground that the rent was paid.",
        "It is not open to a landlord to shorten a notice.",
        "For these reasons I would award $120,000 for pain and suffering.",
        "Given that the rent was paid, the notice was bad.",
        "This Court finds that the floor was wet.",
        "This claim arose out of a fall at the market.",
        "Both the plaintiff’s and the defendant’s experts agree that the wrist was broken.",
        "Judgment was entered for damages to be assessed and costs to be taxed.",
        "It is undisputed that the plaintiff broke a hip.",
        "Heavy rain had fallen on the market.",
        "Items of stock blocked the aisle.",
    ],
)
def test_a_sentence_that_explains_itself_is_fit(text):
    assert standing(text, Voice.COURT) == 1


def test_a_lists_item_is_fit_for_a_long_summary_if_it_is_a_whole_sentence():
    assert standing("(a) The tenant must keep the shop in repair.", Voice.COURT, at_length=True) == 1
    assert standing("(b) to keep the shop in good repair.", Voice.COURT, at_length=True) == UNFIT


@pytest.mark.parametrize(
    ("text", "voice", "is_fit"),
    [
        ("Mr Fenn submits that the notice was void.", Voice.PARTY, True),
        ("The notice was void for want of time.", Voice.PARTY, False),
        ("The judge held that the notice was void.", Voice.COURT_BELOW, True),
        ("The notice was void for want of time.", Voice.COURT_BELOW, False),
        ("The plaintiff broke his left wrist.", Voice.OTHER_CASE, False),
        ("In my view the notice was void.", Voice.DISSENT, False),
    ],
)
def test_anothers_words_are_fit_only_if_they_say_whose(text, voice, is_fit):
    assert (standing(text, voice) > UNFIT) is is_fit


@pytest.mark.parametrize(
    ("text", "leans"),
    [
        ("I accept that submission without hesitation.", True),
        ("The Police then informed him of the charge.", True),
        ("On 3 May 2019 she went back to work.", True),
        ("But the tenant paid the rent.", True),
        ("The court has no such power under this provision.", True),
        ("The plaintiff gave evidence at the trial.", True),
        ("Mr Fenn fell when he stepped on the mat.", False),
        ("The plaintiff fell when she stepped on the mat.", False),
    ],
)
def test_a_sentence_that_leans_on_its_context_ranks_lower(text, leans):
    assert (UNFIT < standing(text, Voice.COURT) < 1) is leans
