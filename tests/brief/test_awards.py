"""Every name in these judgements is invented."""

import msgspec
import pytest
from injury_cases import judgement

from catchwords.core.brief.awards import awards
from catchwords.core.brief.values import Award, Basis, Head

WINS = "There will be judgment for the plaintiff."


def sums(case):
    return {award.head: award.amount for award in awards(case)}


def psla(case):
    return [award for award in awards(case) if award.head is Head.PSLA]


@pytest.mark.parametrize(
    "sentence",
    [
        "I award $150,000 for PSLA.",
        "In my view an appropriate award under this head is HK$150,000.00.",
        "I find the sum of $150,000 claimed by the plaintiff reasonable.",
        "I accept Mr Finch's submission that $150,000 would be a fair figure.",
        "The plaintiff claims $300,000 and the defendant suggests $80,000. I would allow $150,000.",
        "I award $150,000. Interest on general damages will be $5,200.",
        "In Lark v Plover (DCPI 9002/2015), the court awarded $400,000 for PSLA. I assess PSLA at $150,000.",
        "The proper award is $140,000, to which I add $10,000 for the scar, resulting in an award for PSLA of "
        "$150,000.",
    ],
)
def test_psla_from_prose(sentence):
    (award,) = psla(judgement("#PSLA", sentence, "#Conclusion", WINS))
    assert (award.amount, award.currency, award.basis, award.source.paragraph) == (150000, "HKD", Basis.DECIDED, "3")


@pytest.mark.parametrize(
    "sentence",
    [
        "The plaintiff claims $300,000 for PSLA.",
        "Mr Finch submits that an appropriate award for PSLA is $80,000.",
        "In Lark v Plover (DCPI 9002/2015), PSLA was assessed at $400,000.",
        "In Lark v Plover the judge said: “The wrist has healed. I award $160,000 for pain and suffering.”",
        "I find the claim of $300,000 excessive.",
        "Should I award as much as $400,000?",
        "Taking into account 20% contributory negligence, I award $160,000 for PSLA.",
        "I award $9,000 for the wrist injury. I award $4,000 for the knee injury.",
        "I award $9,000 as damages for pain and suffering in respect of the wrist injury. I award $4,000 for the scar.",
    ],
)
def test_a_sum_that_is_not_this_courts_whole_assessment_is_left_out(sentence):
    assert psla(judgement("#PSLA", sentence, "#Conclusion", WINS)) == []


@pytest.mark.parametrize(
    ("passage", "percent", "taken"),
    [
        (
            "I assess PSLA at $200,000. I discount it by 25% for the pre-existing condition, and award $150,000.",
            25,
            None,
        ),
        ("Given the pre-existing degeneration, PSLA should be assessed at $150,000 ($200,000 x 75%).", 25, None),
        (
            "I assess PSLA at $200,000. I make a reduction of $50,000 for the pre-existing injury. I award $150,000.",
            None,
            50000,
        ),
    ],
)
def test_the_amount_is_before_a_deduction_which_stands_beside_it(passage, percent, taken):
    (award,) = psla(judgement("#PSLA", passage, "#Conclusion", WINS))
    (deduction,) = award.deductions
    assert award.amount == 200000
    assert (deduction.reason, deduction.percent, deduction.amount) == ("pre-existing condition", percent, taken)
    assert deduction.net == 150000


@pytest.mark.parametrize(
    ("sentence", "order", "basis"),
    [
        ("The parties have agreed PSLA at $150,000.", WINS, Basis.AGREED),
        ("I agree with Mr Finch, and award $150,000 for PSLA.", WINS, Basis.DECIDED),
        ("I award $150,000 for PSLA.", "The plaintiff's claim is dismissed.", Basis.ALTERNATIVE),
        ("I award $150,000 for PSLA.", f"{WINS} The counterclaim is dismissed.", Basis.DECIDED),
        ("I award $150,000 for PSLA.", f"{WINS} The claim against the 2nd defendant is dismissed.", Basis.DECIDED),
    ],
)
def test_basis(sentence, order, basis):
    assert [award.basis for award in psla(judgement(sentence, order))] == [basis]


SCHEDULE = """In summary, I assess the damages as follows:

(a) PSLA\t$180,000
(b) Pre-trial loss of earnings and MPF\t96,000
(c) Loss of earning capacity\tNil
(d) Special damages\t4,000
Sub-total\t280,000
Less: 25% contributory negligence\t(70,000)
Less: employees' compensation\t(10,000)
Total\t$200,000"""


@pytest.mark.parametrize(
    "schedule", [SCHEDULE, SCHEDULE.replace("\t", " ").replace("\n", "\n\n")], ids=["tabs", "spaces"]
)
def test_a_schedule_gives_each_head_and_the_total_before_deductions(schedule):
    case = judgement(schedule)
    assert sums(case) == {
        Head.PSLA: 180000,
        Head.PAST_EARNINGS: 96000,
        Head.EARNING_CAPACITY: 0,
        Head.SPECIAL: 4000,
        Head.TOTAL: 280000,
    }
    assert [(taken.reason, taken.percent, taken.amount, taken.net) for taken in awards(case)[-1].deductions] == [
        ("contributory negligence", 25, 70000, None),
        ("employees’ compensation", None, 10000, 200000),
    ]
    assert msgspec.json.decode(msgspec.json.encode(awards(case)), type=tuple[Award, ...]) == awards(case)


def test_the_items_of_special_damages_come_with_their_total():
    items = "I allow the following:\n\nMedical expenses\t$3,000\nClothing\t$300\nTonic food\t$1,000\n\t$4,300"
    assert sums(judgement("#Special damages", items)) == {Head.SPECIAL: 4300, Head.MEDICAL: 3000, Head.TONIC_FOOD: 1000}


def test_a_partys_schedule_is_not_an_award():
    assert sums(judgement("The plaintiff claims the following:\n\nPSLA\t$400,000\nSpecial damages\t$9,000")) == {}


def test_one_figure_for_two_heads_is_given_to_neither():
    schedule = "I award:\n\nPSLA\t$90,000\nLoss of earnings and special damages\t$30,000\nTotal\t$120,000"
    assert sums(judgement(schedule)) == {Head.PSLA: 90000, Head.TOTAL: 120000}


def test_reasons_and_a_schedule_that_disagree_give_no_psla():
    case = judgement("I award $250,000 for PSLA.", "In summary:\n\nPSLA\t$276,000\nSpecial damages\t$9,000")
    assert sums(case) == {Head.SPECIAL: 9000}


@pytest.mark.parametrize(
    "passage",
    [
        "The 1st plaintiff and the 2nd plaintiff were passengers. For PSLA I award the 1st plaintiff $25,000. "
        "I will allow $30,000 for the 2nd plaintiff.",
        "The 1st plaintiff and the 2nd plaintiff were passengers. I award the following:\n\n"
        "Head\t1st plaintiff\t2nd plaintiff\nPSLA\t$25,000\t$30,000\nSpecial damages\t$500\t$700",
    ],
    ids=["prose", "columns"],
)
def test_each_plaintiff_has_an_award(passage):
    found = [(award.party, award.amount) for award in psla(judgement(passage, WINS))]
    assert found == [("1st plaintiff", 25000), ("2nd plaintiff", 30000)]


def test_pounds_and_general_damages():
    case = judgement("I assess general damages at £12,500.", "There will be judgment for the claimant for £14,000.")
    assert [(a.head, a.amount, a.currency) for a in awards(case)] == [
        (Head.GENERAL, 12500, "GBP"),
        (Head.PAYABLE, 14000, "GBP"),
    ]


@pytest.mark.parametrize(
    ("sentence", "amounts"),
    [
        ("I award S$30,000 for pain and suffering.", [30000]),
        ("I award S$30,000 for pain and suffering in relation to the spinal injuries.", []),
    ],
)
def test_in_singapore_the_sum_for_one_injury_is_not_the_whole_of_psla(sentence, amounts):
    assert [award.amount for award in awards(judgement(sentence)) if award.head is Head.PSLA] == amounts
