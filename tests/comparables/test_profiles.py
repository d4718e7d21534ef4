"""Every name in these judgements is invented."""

import msgspec
import pytest
from injury_cases import judgement

from catchwords.core.comparables.profiles import profiles
from catchwords.core.comparables.values import Profile
from catchwords.core.concepts import concept_tree

FACTS = (
    "The plaintiff slipped on a wet floor. She was 52 years old at the time of the accident and is now 56 years old.",
    "She was employed by the defendant as a cleaner. She now works as a cashier.",
    "She fractured her left wrist. There was no fracture of the elbow. She underwent open reduction.",
    "She was granted 20 months of sick leave. I find that 8 months of sick leave was reasonable.",
)
OTHER = (
    "In Lark v Plover Ltd (DCPI 9002/2015, 3 June 2017), the plaintiff, a 30-year-old porter, broke his right ankle. "
    "He had 5 months of sick leave. The court awarded $400,000 for PSLA."
)


def found(*psla):
    return profiles(judgement(*FACTS, "#PSLA", *psla), concept_tree())


def cells(profile):
    facts = (profile.age, profile.job, *profile.injuries, profile.surgery, profile.sick_leave)
    return [fact and fact.text for fact in facts]


def test_another_cases_facts_are_its_own_row_and_never_the_hosts():
    own, other = both = found(OTHER, "I award $200,000 for PSLA.")
    assert cells(own) == ["52 years old", "cleaner", "fractured her left wrist", "open reduction", "8 months"]
    assert (own.cited, own.psla.amount, own.sick_leave.paragraph) == (None, 200000, "6")
    assert cells(other) == ["30-year-old", "porter", "broke his right ankle", None, "5 months"]
    assert (other.cited.name, other.cited.reference, other.cited.year) == ("Lark v Plover Ltd", "DCPI 9002/2015", 2017)
    assert (other.cited.source.paragraph, other.psla.amount) == ("7", 400000)
    assert msgspec.json.decode(msgspec.json.encode(both), type=tuple[Profile, ...]) == both


@pytest.mark.parametrize(
    ("passage", "rows"),
    [
        ("Following Lark v Plover, where the plaintiff broke a wrist, I award $200,000 for PSLA.", []),
        (
            "Counsel cited Lark v Plover (2001) and Teal v Snipe (2004). The plaintiff broke his ankle and was "
            "awarded $90,000.",
            [],
        ),
        ("In Lark v Plover the plaintiff broke his ankle. PSLA was $90,000, after deducting a third.", []),
        (
            "Counsel cited Lark v Plover (2001) and Teal v Snipe (2004). In Teal, the plaintiff broke his ankle and "
            "was awarded $90,000.",
            [("Teal v Snipe", 90000)],
        ),
        (
            "In Lark v Plover the plaintiff broke his ankle. He was awarded $90,000, which is equivalent to $120,000.",
            [("Lark v Plover", 90000)],
        ),
        (
            "In Lark v Plover the plaintiff broke his ankle. PSLA was assessed at $100,000 and reduced by 30% to "
            "$70,000.",
            [("Lark v Plover", 100000)],
        ),
    ],
)
def test_a_sum_goes_to_a_cited_case_only_when_it_is_plainly_that_cases(passage, rows):
    assert [(profile.cited.name, profile.psla.amount) for profile in found(passage) if profile.cited] == rows


def test_sick_leave_that_is_disputed_and_not_ruled_on_is_left_out():
    case = judgement(FACTS[2], "She was granted 20 months of sick leave. Dr Teal thought the sick leave excessive.")
    assert [profile.sick_leave for profile in profiles(case, concept_tree())] == [None]


def test_a_case_that_is_not_about_an_injury_has_no_profile():
    case = judgement(
        "The seller broke its promise.", "The claim is dismissed.", opening=("This is a claim for debt.",) * 9
    )
    assert profiles(case, concept_tree()) == ()
