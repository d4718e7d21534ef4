"""Every name in these judgements is invented."""

import pytest
from injury_cases import judgement

from catchwords.core.comparables.profiles import profiles
from catchwords.core.concepts import concept_tree

ACCIDENT = "On 1 March 2018 the plaintiff slipped and fractured her left wrist."
CERTIFIED = "She was granted sick leave for 12 months."


def own(*paragraphs):
    return profiles(judgement(ACCIDENT, *paragraphs, "For PSLA I award $200,000."), concept_tree())[0]


@pytest.mark.parametrize(
    ("ruling", "months"),
    [
        ("I would allow sick leave up to 1 September 2018.", 6),
        ("The experts agree that sick leave of 8 months is appropriate.", 8),
        ("I accept that the sick leave granted was reasonable.", 12),
        ("It appears to me that sick leave of 4 1/2 months is adequate.", 4.5),
        ("I accept that the proper sick leave is from 1.3.2018 to 31.5.2018.", 3),
        ("The experts agree that the sick leave was excessive and that reasonable sick leave is 7 months.", 7),
        ("The parties do not dispute that 9 months of sick leave was reasonable.", 9),
        ("Dr Tern thought that the sick leave granted was reasonable.", 12),
        ("I am not bound by the sick leave certificates.", None),
        ("Dr Tern thought that sick leave of 2 months was reasonable.", None),
        ("I find that the sick leave granted was excessive.", None),
    ],
)
def test_sick_leave_is_what_the_judge_or_both_experts_accept(ruling, months):
    leave = own(CERTIFIED, ruling).sick_leave
    assert (leave and leave.value) == months


@pytest.mark.parametrize(
    ("told", "months"),
    [
        (["She had sick leave from 1 March to 30 April 2018 and from 1 June to 30 June 2018."], 3),
        (["She was given sick leave until 1 September 2018."], 6),
        (["She was discharged with 3 days' sick leave.", "Her clinic gave her much more sick leave."], None),
        (["She had sick leave from 1 March to 9 March 2018.", "Sick leave ran from 1 May to 9 June 2018."], None),
        (["She was given sick leave for 1,033 days."], 34),
        (["She was granted sick leave for 6 months, which Dr Tern endorsed."], 6),
        (["Despite the expiry of her sick leave, she was out of work until 1 September 2018."], None),
        (["She did not take any sick leave."], 0),
    ],
)
def test_undisputed_sick_leave_is_the_whole_of_what_was_certified(told, months):
    leave = own(*told).sick_leave
    assert (leave and round(leave.value)) == months


def test_the_year_of_birth_stands_for_an_age_that_is_not_given():
    age = own("The plaintiff was born in 1966.").age
    assert (age.text, age.value) == ("born in 1966", 52)


def test_a_relatives_birth_is_not_the_plaintiffs():
    assert own("Her son was born in 1996.").age is None


@pytest.mark.parametrize(
    ("sentence", "job"),
    [
        ("The plaintiff, aged 50, was a lorry driver.", "lorry driver"),
        ("She worked as Deputy Manager at the shop.", "Deputy Manager"),
        ("She could resume her pre-accident job as a welder.", "welder"),
        ("She could work as a cashier.", None),
    ],
)
def test_the_job_is_the_one_held_at_the_accident(sentence, job):
    found = own(sentence).job
    assert (found and found.text) == job
