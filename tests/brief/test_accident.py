"""Every name in these judgements is invented."""

import pytest
from reasons import judgement, paragraph

from catchwords.core.brief.accident import accident
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph

CLAIM = "This is an action for damages for personal injuries."
SCENE = "On 1 March 2018 the plaintiff was working in the defendant's bakery."
FALL = "While she was carrying a tray, the plaintiff slipped on spilt flour and fell."


def told(*paragraphs):
    return [sentence.text for sentence in accident(judgement(*paragraphs))]


def test_the_telling_comes_with_its_date():
    assert told(CLAIM, SCENE, "The bakery is in Wharf Road.", FALL) == [SCENE, FALL]


def test_a_sentence_that_goes_on_from_another_comes_with_it():
    before, then = "The plaintiff stood on a stool to reach a tin.", "Suddenly it gave way and she fell."
    assert told(CLAIM, f"{before} {then}") == [before, then]


@pytest.mark.parametrize(
    "distraction",
    [
        "The plaintiff had previously slipped and fallen when she was at home on 2 May 2010.",
        "The plaintiff was not hit when the tray was dropped on 1 March 2018.",
        "Dr Tern recorded on 2 March 2018 that the plaintiff tripped and fell when running.",
        "In Lark v Plover [2001] HKCFI 9003 the plaintiff tripped and fell when running on 2 May 1999.",
    ],
)
def test_only_this_accident_is_told(distraction):
    assert told(CLAIM, distraction, FALL) == [FALL]


def test_a_partys_account_says_whose_it_is():
    whose = "The plaintiff's case is that the floor had not been swept."
    assert told(CLAIM, f"{whose} {FALL}") == [whose, FALL]


@pytest.mark.parametrize(("heading", "is_told"), [("The plaintiff's case", True), ("The defendant's case", False)])
def test_a_heading_may_say_whose_account_it_is(heading, is_told):
    title = Paragraph(None, (Block(Kind.HEADING, heading),))
    case = Judgement(Case("Ash v Birch"), (paragraph(CLAIM, "1"), title, paragraph(FALL, "2", headings=(heading,))))
    assert [each.text for each in accident(case)] == [heading, FALL] * is_told


def test_a_case_about_no_injury_has_no_accident():
    assert told("This is a claim on a loan.", "The plaintiff was hit hard when prices fell on 1 March 2018.") == []
