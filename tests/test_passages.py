"""`find`, on the invented samples and on a few invented sentences."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from shelves import sample, written

from catchwords.core.concepts import concept_tree
from catchwords.core.errors import CatchwordsError
from catchwords.core.passages import Treatment, find
from catchwords.core.recommendation.phrases import phrases_of


def finding(judgement, point, **options):
    return find(judgement, point, concept_tree(), **options)


@pytest.mark.parametrize(
    ("point", "treatment", "paragraph"),
    [
        ("occupiers' liability", Treatment.DISCUSSED, "6"),
        ("contributory negligence", Treatment.DISCUSSED, "7"),
        ("broken wrist", Treatment.DISCUSSED, "8"),
        ("ambulance", Treatment.IN_PASSING, "8"),
    ],
)
def test_a_point_that_is_there(point, treatment, paragraph):
    found = finding(sample("wet-floor"), point)
    assert found.treatment is treatment
    assert paragraph in [passage.paragraph for passage in found.passages]


@pytest.mark.parametrize("judgement", [sample("wet-floor"), written()])
@pytest.mark.parametrize("point", ["vicarious liability", "defamation", "fractured skull"])
def test_a_point_that_is_absent(judgement, point):
    found = finding(judgement, point)
    assert (found.treatment, found.passages) == (Treatment.ABSENT, ())


@pytest.mark.parametrize(
    ("question", "point"),
    [
        ("any use on occupiers' liability?", "occupiers' liability"),
        ("Does it say anything about costs?", "costs"),
        ("what does the judge say about sick leave", "sick leave"),
        ("is this case relevant to  delay", "delay"),
        ("does it discuss causation?", "causation"),
        ("use of force", "use of force"),
        ("on call duty", "on call duty"),
    ],
)
def test_the_asking_words_are_cut_off(question, point):
    assert finding(sample("ladder"), question).point == point


def test_what_only_a_party_or_another_case_says_is_in_passing():
    said = ["Counsel submits that there was duress.", "In Pell v Harrow [2001] HKDC 9 there was duress."]
    found = finding(written(*said, "The defendant argues duress again.", "I find for the plaintiff."), "duress")
    assert (found.treatment, len(found.passages)) == (Treatment.IN_PASSING, 3)


def test_the_courts_finding_comes_before_the_rest():
    held = "I find that there was no duress."
    judgement = written("Counsel submits that there was duress.", "I turn to duress.", "Duress is a defence.", held)
    assert [passage.text for passage in finding(judgement, "duress", count=1).passages] == [held]


def test_a_point_needs_words():
    with pytest.raises(CatchwordsError, match="Name a point"):
        finding(sample("ladder"), "the?")


@given(st.lists(st.sampled_from(["wrist", "floor", "damages", "and", "of", "$", "[3]", "leave", ","]), max_size=8))
def test_a_passage_is_always_in_its_paragraph(words):
    judgement, point = sample("wet-floor"), " ".join(words)
    assume(phrases_of([point], concept_tree()))
    passages = finding(judgement, point).passages
    assert [each.position for each in passages] == sorted(each.position for each in passages)
    for passage in passages:
        paragraph = judgement.paragraphs[passage.position]
        assert passage.text in paragraph.text and passage.paragraph == paragraph.number
