"""Every name in these judgements is invented."""

import pytest
from injury_cases import judgement

from catchwords.core.brief.awards import awards
from catchwords.core.brief.orders import Force, force
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.restatements import once_each
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph, Part

COSTS = "I make an order nisi that the costs of the action be to the winner, to be taxed if not agreed."


def texts(case):
    return [order.text for order in once_each(outcome(case))]


def paragraph(text, **where):
    return Paragraph(where.pop("number", None), (Block(Kind.PROSE, text, (text,)),), **where)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The plaintiff's claim is therefore dismissed.", Force.DISPOSAL),
        ("For these reasons I would allow the appeal.", Force.DISPOSAL),
        ("There will, therefore, be judgment for the claimant.", Force.DISPOSAL),
        ("Judgment for the Defendants with costs.", Force.DISPOSAL),
        ("We affirm the judgment of the Court of Appeals.", Force.DISPOSAL),
        ("The defendant is sentenced to 4 years' imprisonment.", Force.DISPOSAL),
        ("The term of imprisonment is reduced to three weeks.", Force.DISPOSAL),
        ("We accordingly strike the respondent off the roll.", Force.DISPOSAL),
        ("I refuse leave to appeal.", Force.DISPOSAL),
        ("I would recall the sheriff's interlocutor.", Force.DISPOSAL),
        ("The petition is rejected and accordingly dismissed.", Force.DISPOSAL),
        ("We have, therefore, no hesitation in dismissing the petition.", Force.DISPOSAL),
        ("This Court refers the following questions to the Court of Justice:", Force.RELIEF),
        ("Counsel often withdraw when a summons is likely to be dismissed.", Force.NONE),
        ("I order that the defendant do pay the sum of $84,000.", Force.RELIEF),
        ("I award the claimant nominal damages of £1.", Force.RELIEF),
        ("As I rule that the defendant is not liable I dismiss the claim.", Force.DISPOSAL),
        ("I would in each case allow the appeal.", Force.DISPOSAL),
        ("OS 9001 is dismissed with costs.", Force.DISPOSAL),
        ("Damages against D1 are assessed at $92,000.", Force.RELIEF),
        ("The total award, excluding interest, is $92,000.", Force.RELIEF),
        ("There is no prejudice, since if the appeal succeeds the sum will be repaid.", Force.NONE),
        ("I now turn to their claim that the award should be set aside.", Force.NONE),
        (COSTS, Force.COSTS),
        ("Counsel submits that the appeal should be allowed.", Force.NONE),
        ("Had it been in time, I would have allowed the appeal.", Force.NONE),
        ("The question is whether the claim should be struck out.", Force.NONE),
        ("I allow the plaintiff's claim for $2,000 for tonic food.", Force.NONE),
        ("In my judgment, sick leave should be granted until May.", Force.NONE),
        ("It is settled that for a claim to be allowed it must be proved.", Force.NONE),
        ("I order that an interpreter be present when judgment is handed down.", Force.NONE),
        ("I direct that the parties do file written submissions within 14 days.", Force.NONE),
        ("I make the orders set out in paragraph 2 above.", Force.NONE),
        ("In the Judgment I find the driver liable.", Force.NONE),
        ("A default judgment may be set aside.", Force.NONE),
        ("We allow both CA 9001 and CA 9002 in part.", Force.DISPOSAL),
        ("The appeal is upheld.", Force.DISPOSAL),
        ("The statutory demand will be set aside.", Force.DISPOSAL),
        ("I impose a fine of $4,000.", Force.DISPOSAL),
        ("Mr Finch submitted that it was too late, but I allow the application.", Force.DISPOSAL),
        ("There will be a declaration that the lease has ended.", Force.RELIEF),
        ("Writs of certiorari and mandamus should issue.", Force.RELIEF),
        ("I am satisfied that it is appropriate to make the orders sought.", Force.RELIEF),
        ("I will order that the applicant provide security for costs of $40,000.", Force.RELIEF),
        ("We vary the order on the costs below.", Force.NONE),
        ("I dismiss that submission.", Force.NONE),
        ("A tenant does not lose his deposit each time his claim is dismissed.", Force.NONE),
        ("A claim in deceit must fail if nobody was misled.", Force.NONE),
        ("Nothing turns on his belief that the appeal should be allowed.", Force.NONE),
    ],
)
def test_the_force_of_a_sentence(sentence, expected):
    assert force(sentence) is expected


def test_each_defendant_has_its_own_order_with_its_paragraph():
    case = judgement(
        "There will be judgment for the plaintiff against the 1st defendant in the sum of $90,000.",
        "The claim against the 2nd defendant is dismissed.",
        COSTS,
    )
    assert [order.paragraph for order in outcome(case)] == ["3", "4", "5"]


@pytest.mark.parametrize(
    "distraction",
    [
        "On 3 May 2021 the claim was struck out by the Master.",
        "Mr Finch submits that the appeal should be dismissed.",
        "In Lark v Plover [2001] HKCFI 9003 the action was dismissed.",
        'I would dismiss the claim in its entirety."',
        "If I had reached another view, I would have dismissed the appeal.",
    ],
)
def test_only_this_courts_order_is_the_outcome(distraction):
    assert texts(judgement("I allow the appeal.", distraction)) == ["I allow the appeal."]


def test_an_order_is_given_once():
    steps = ["I would dismiss the appeal on Ground 1.", "It follows that the appeal fails.", "I dismiss the appeal."]
    assert texts(judgement(*steps)) == steps[-1:]


@pytest.mark.parametrize(
    "earlier",
    ["The counterclaim is dismissed.", "The claim against Mr Finch is dismissed.", "The summons is dismissed."],
)
def test_an_order_on_something_else_is_kept(earlier):
    assert texts(judgement(earlier, "I dismiss the claim.")) == [earlier, "I dismiss the claim."]


def test_damages_assessed_in_case_the_judge_is_wrong_are_not_the_outcome():
    lost = "I see no breach of duty by the defendant."
    in_case = "In case I am wrong to hold that the defendant is not liable, I turn to quantum."
    case = judgement(lost, in_case, "In summary:\n\nPSLA\t$90,000\nFares\t$2,000\nTotal\t$92,000")
    assert texts(case) == [lost]
    assert {award.basis for award in awards(case)} == {"alternative"}


def test_an_order_that_announces_a_list_comes_with_it():
    case = judgement("I make the following orders:\n\n(1) The summons is dismissed;\n\n(2) The stay is lifted.")
    assert texts(case)[1:] == ["(1) The summons is dismissed;", "(2) The stay is lifted."]


def test_an_assessment_ends_in_its_schedule_and_not_in_its_items():
    case = judgement(
        "The claims for fares and medicine are reasonable and I allow the claims in full.",
        "In summary, the award is as follows:\n\nPSLA\t$90,000\nSpecial damages\t$2,000\nTotal\t$92,000",
    )
    assert texts(case) == ["In summary, the award is as follows:", "Total\t$92,000"]


def test_a_dismissal_against_one_defendant_does_not_hide_the_order_against_another():
    orders = ["I order that the 1st defendant do pay $90,000 as damages.", "The claim against D2 is dismissed."]
    assert texts(judgement(orders[0], "Interest runs as usual.", orders[1])) == orders


def test_an_oral_assessment_that_is_never_added_up_ends_in_its_items():
    items = ["For pain and suffering I award $90,000.", "I allow special damages of $2,000."]
    assert texts(judgement(*items, COSTS)) == [*items, COSTS]


def test_a_bare_total_comes_with_the_rows_that_it_adds_up():
    rows = ["PSLA\t$90,000", "Special damages\t$2,000", "$92,000"]
    assert texts(judgement("I have assessed each head.\n\n" + "\n".join(rows))) == rows


def test_damages_that_would_have_been_given_are_not_the_outcome():
    lost = "The plaintiff has failed to prove negligence."
    table = "Had liability been established, I would have awarded:\n\nPSLA\t$90,000\nFares\t$2,000\nTotal\t$92,000"
    assert texts(judgement(lost, table)) == [lost]


def test_reasons_given_after_the_hearing_state_the_order_at_the_start():
    announced = "At the end of the hearing I dismissed the application, with reasons to follow."
    reasons = [f"The applicant's point number {number} had nothing in it." for number in range(50)]
    assert texts(judgement(announced, *reasons)) == [announced]


def test_the_majority_prevails_though_the_dissent_comes_last():
    opinions = [
        ("Lord Teal", "I would dismiss the appeal."),
        ("Lady Avocet", "I too would dismiss the appeal."),
        ("Lord Snipe (dissenting)", "I would allow the appeal."),
    ]
    case = Judgement(Case("A v B"), tuple(paragraph(text, author=judge) for judge, text in opinions))
    assert texts(case) == ["I would dismiss the appeal."]


def test_formal_orders_are_quoted_before_the_reasons():
    formal = paragraph("The appeal be allowed.", part=Part.ORDERS)
    assert texts(Judgement(Case("A v B"), (formal, paragraph("I would allow the appeal.")))) == [
        "The appeal be allowed."
    ]


def test_time_that_may_be_allowed_on_application_is_no_disposal():
    assert force("Submissions are due in a week, or such time as this court allows on application.") < Force.DISPOSAL


def test_formal_orders_that_only_direct_the_parties_leave_the_result_to_the_reasons():
    formal = [
        paragraph(text, part=Part.ORDERS) for text in ("The parties bring in short minutes.", "Costs be reserved.")
    ]
    case = Judgement(Case("A v B"), (*formal, paragraph("For these reasons the applicant succeeds.")))
    assert texts(case) == ["For these reasons the applicant succeeds.", "Costs be reserved."]


def test_the_order_announced_for_the_court_prevails_over_a_longer_opinion():
    opinions = [("Teal J", "The delay was long."), ("Teal J", "I would dismiss the appeal.")]
    order = "In accordance with the opinion of the majority, the appeal is allowed."
    written = (paragraph(text, author=judge) for judge, text in [*opinions, ("By the Court", order)])
    assert texts(Judgement(Case("A v B"), tuple(written))) == [order]


def test_an_aside_or_a_reporters_note_does_not_displace_the_order():
    aside = "As I have allowed the appeal, the point about notice does not arise."
    assert texts(judgement("I allow the appeal.", aside, "Appeal allowed.")) == ["I allow the appeal."]


def test_a_side_application_at_the_end_does_not_hide_the_appeal():
    between = [f"The new report has a fault numbered {number}." for number in range(9)]
    orders = ["I would therefore allow the appeal.", "I would refuse the application."]
    assert texts(judgement(orders[0], *between, orders[1])) == orders


def test_an_order_that_opens_on_a_pronoun_comes_with_its_subject():
    assert texts(judgement("The appeal has no merit. It must be dismissed.")) == [
        "The appeal has no merit.",
        "It must be dismissed.",
    ]


def test_a_cross_appeal_does_not_restate_the_appeal():
    orders = ["I would dismiss the appeal.", "I would dismiss the cross appeal."]
    assert texts(judgement(*orders)) == orders


def test_a_conclusion_stands_in_for_an_order_and_goes_before_costs():
    held = "For these reasons the gift was to the nephew alone."
    reasons = [f"The will has a clause numbered {number}." for number in range(12)]
    assert texts(judgement(*reasons, held, COSTS, "I therefore thank counsel for their help.")) == [held, COSTS]


def test_a_ruling_on_costs_has_its_order_alone():
    assert texts(judgement("I therefore find that the offer on costs was a fair one.", COSTS)) == [COSTS]


def test_no_order_is_no_outcome():
    assert texts(judgement("I shall hear counsel next week.")) == []


@pytest.mark.parametrize(
    "result",
    [
        "The aggregate sentence imposed on the accused was 84 months’ imprisonment.",
        "The appellant’s case is dismissed on all grounds and the mark can proceed to registration.",
    ],
)
def test_a_result_in_words_that_no_rule_lists(result):
    reasons = [f"The papers have a page numbered {number}." for number in range(12)]
    assert result in texts(judgement(*reasons, result))


def test_a_schedule_whose_labels_run_over_two_lines_is_quoted_whole():
    schedule = "I assess damages as follows:-\n(i) PSLA\t$90,000\n(ii) Loss of earnings\t$8,000\n"
    schedule += "(iii) Medical and\ntravelling expenses\t$600"
    assert schedule in texts(
        judgement(schedule.replace("\n", "\n\n"), "There will be judgment for half of those sums.")
    )
