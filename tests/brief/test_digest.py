"""Every name in these judgements is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from injury_cases import judgement

from catchwords.core.brief.accident import accident
from catchwords.core.brief.awards import awards
from catchwords.core.brief.contribution import contributions
from catchwords.core.brief.digest import digest
from catchwords.core.brief.outcome import outcome
from catchwords.core.comparables.profiles import profiles
from catchwords.core.concepts import concept_tree
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph

APPEAL = (
    "This is an appeal against an order for possession of a shop in Wharf Road.",
    "The judge dismissed the tenant's application for relief, and refused a stay.",
    "The landlord was granted a licence to sell fish in 2015.",
    "The issues in this appeal are:\n\n(1) whether the notice was valid; and\n\n(2) whether the breach was waived.",
    "Mr Finch submits that the notice was therefore invalid for want of a date.",
    "The judge concluded that the landlord was entitled to forfeit the lease.",
    "In my judgment the landlord waived the breach, and the notice was therefore invalid.",
    "I would allow the appeal.",
)


def test_history_issues_and_holding_each_come_from_the_right_speaker():
    found = digest(judgement(*APPEAL, opening=()))
    assert [quotation.paragraph for quotation in found.history] == ["1", "2"]
    assert [quotation.text[:3] for quotation in found.issues] == ["The", "(1)", "(2)"]
    assert [quotation.paragraph for quotation in found.holding] == ["7"]


@pytest.mark.parametrize(("sought", "is_history"), [("for a stay of the action", True), ("for a job as a cook", False)])
def test_only_an_application_to_a_court_is_history(sought, is_history):
    assert bool(digest(judgement(f"The plaintiff applied {sought}.", APPEAL[-1], opening=())).history) is is_history


def test_grounds_of_appeal_are_the_issues():
    grounds = "The appeal is brought on two grounds. Ground 1 is that the notice was late. Ground 2 is one of waiver."
    assert len(digest(judgement(APPEAL[0], grounds, APPEAL[-1], opening=())).issues) == 3


@pytest.mark.parametrize(
    ("sentence", "is_held"),
    [
        ("The judge was therefore wrong to treat the notice as valid.", True),
        ("For these reasons I reject the argument that the lease was void.", True),
        ("Therefore, this Court is of the view that the board was not empowered to forfeit the lease.", True),
        ("The landlord has failed to prove that any notice to quit was served on the tenant.", True),
        ("In my view the landlord's witnesses were honest.", False),
        ("The tenant responds that the judge was wrong to treat the notice as valid.", False),
        ("I turn therefore to examine whether the notice was valid.", False),
        ("The question, therefore, is whether the landlord was in breach.", False),
    ],
)
def test_a_holding_is_the_courts_own_conclusion(sentence, is_held):
    held = digest(judgement(*APPEAL[:3], sentence, APPEAL[-1], opening=())).holding
    assert [quotation.text for quotation in held] == [sentence] * is_held


def test_a_holding_is_not_given_twice():
    held = "For these reasons I hold that the landlord owed no duty to repair the shop's roof."
    again = "It follows, as I hold, that no duty to repair the roof was owed by the landlord of the shop."
    assert len(digest(judgement(*APPEAL[:3], held, again, APPEAL[-1], opening=())).holding) == 1


def quotations(case):
    found = digest(case)
    yield from accident(case)
    yield from (*found.history, *found.issues, *found.holding, *outcome(case))
    yield from (figure.source for figure in (*awards(case), *contributions(case)))
    for profile in profiles(case, concept_tree()):
        facts = (profile.age, profile.job, profile.accident, profile.surgery, profile.sick_leave)
        yield from filter(None, (*facts, *profile.injuries))


def bare(*texts):
    return Judgement(Case("A v B"), tuple(Paragraph(None, (Block(Kind.PROSE, text, (text,)),)) for text in texts))


PIECES = [
    *("I award", "$1,000", "PSLA", "for", "Total", "Less", "20%", "contributory negligence", "the claim is dismissed"),
    *("as follows:", "Lark v Plover", "fractured wrist", "1st plaintiff", "2nd plaintiff", "slipped", "sick leave"),
    *("3 months", "aged 40", "nil", "(", ")", "-", "I find"),
]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map(" ".join), max_size=10))
def test_whatever_is_quoted_stands_in_its_paragraph(texts):
    case = bare(*texts)
    for quotation in quotations(case):
        assert quotation.text in case.paragraphs[quotation.position].text


@pytest.mark.parametrize(
    "piece", ["I award $1,000 for PSLA and ", "1,", "the claim ", "( ", "fractured wrist, Lark v "]
)
def test_an_endless_sentence_is_survived(piece):
    case = bare(f"PSLA {piece * 3000}")
    assert all(quotation.text in case.reasons for quotation in quotations(case))
