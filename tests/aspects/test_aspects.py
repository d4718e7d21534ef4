"""Aspects and their topics, on the invented samples."""

from dataclasses import replace

import pytest
from outside import SHARED, needs_shared
from reasons import judgement, sample

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import GENERAL_ASPECTS, INJURY_ASPECTS, aspect_set, aspects_of, key_sentences
from catchwords.core.aspects.headings import headed_aspects, named_aspect
from catchwords.core.aspects.labelling import states_issue
from catchwords.core.aspects.topics import topic_similarity
from catchwords.core.reading import read_file
from catchwords.core.voices import Voice, voices

INJURY_SAMPLES = ["wet-floor", "supermarket", "ladder", "back-injury", "road-accident", "failed-claim"]


@pytest.mark.parametrize(
    ("name", "aspects"),
    [
        *((name, INJURY_ASPECTS) for name in INJURY_SAMPLES),
        *((name, GENERAL_ASPECTS) for name in ["sale-of-goods", "judicial-review", "criminal-appeal", "tenancy"]),
    ],
)
def test_the_program_picks_the_set(name, aspects):
    case = sample(name)
    assert aspect_set(case) == aspects
    assert len(aspects_of(case)) == len(case.sentences)
    assert set(aspects_of(case)) <= set(aspects)


def test_an_application_in_an_injury_action_is_not_an_injury_case():
    costs = judgement("This is an application to vary a costs order.", "The plaintiff was injured in an accident.")
    assert aspect_set(costs) == GENERAL_ASPECTS


@pytest.mark.parametrize(
    ("headings", "aspects", "aspect"),
    [
        (("Injuries and treatment",), INJURY_ASPECTS, Aspect.INJURY),
        (("Future medical expenses",), INJURY_ASPECTS, Aspect.LOSSES),
        (("Pain, suffering and loss of amenities",), INJURY_ASPECTS, Aspect.COMPENSATION),
        (("Liability", "Discussion"), INJURY_ASPECTS, Aspect.BACKGROUND),
        (("Quantum",), INJURY_ASPECTS, None),
        (("Background",), GENERAL_ASPECTS, Aspect.FACTS),
        (("B. The issues on appeal",), GENERAL_ASPECTS, Aspect.ISSUES),
        (("Discussion", "Application to the facts"), GENERAL_ASPECTS, Aspect.REASONING),
    ],
)
def test_a_heading_names_an_aspect(headings, aspects, aspect):
    assert named_aspect(headings, aspects) is aspect


@pytest.mark.parametrize(
    ("text", "is_issue"),
    [
        ("The only question in this appeal is whether the notice was valid.", True),
        ("This appeal concerns the meaning of a lease.", True),
        ("We must decide whether the search was lawful.", True),
        ("Whether it rained makes no difference.", False),
        ("The writ was issued in May.", False),
    ],
)
def test_statements_of_the_issue(text, is_issue):
    assert states_issue(text) is is_issue


def test_aspects_follow_the_judges_headings_when_those_are_hidden():
    agreed = []
    for case in map(sample, INJURY_SAMPLES):
        bare = replace(case, paragraphs=tuple(replace(each, headings=()) for each in case.paragraphs))
        pairs = zip(aspects_of(bare), headed_aspects(case, INJURY_ASPECTS), strict=True)
        agreed += [said is headed for said, headed in pairs if headed]
    assert sum(agreed) / len(agreed) > 0.7


TYPICAL = {
    Aspect.BACKGROUND: "The driver of the bus was negligent at the junction.",
    Aspect.INJURY: "Examination showed tenderness and swelling of the left knee.",
    Aspect.LOSSES: "Her monthly earnings fell during sick leave.",
    Aspect.COMPENSATION: "An appropriate award of general damages for loss of amenities.",
}


@pytest.mark.parametrize("aspect", TYPICAL)
def test_an_aspects_topics_are_nearest_to_its_own_sentence(aspect):
    assert list(TYPICAL)[topic_similarity(list(TYPICAL.values()), aspect).argmax()] is aspect


@pytest.mark.parametrize("name", ["wet-floor", "tenancy"])
def test_key_sentences_belong_to_their_aspect_and_to_this_case(name):
    case = sample(name)
    key = key_sentences(case, 3)
    assert tuple(key) == aspect_set(case)
    for aspect, indices in key.items():
        assert 1 <= len(indices) <= 3
        assert {aspects_of(case)[index] for index in indices} == {aspect}
        assert Voice.OTHER_CASE not in {voices(case)[index] for index in indices}


def test_a_judgement_without_sentences_has_none():
    assert aspects_of(judgement()) == ()
    assert not any(key_sentences(judgement(), 3).values())


@needs_shared
@pytest.mark.parametrize(
    ("path", "aspects"),
    [
        ("hk-judiciary/DCPI003534_2019.docx", INJURY_ASPECTS),
        ("find-case-law/2022_EWHC_90_QB.xml", INJURY_ASPECTS),
        ("find-case-law/2021_UKSC_12.xml", GENERAL_ASPECTS),
        ("elitigation/2026_SGHC_85.html", GENERAL_ASPECTS),
    ],
)
def test_the_set_of_real_judgements(path, aspects):
    assert aspect_set(read_file(SHARED / "judgements" / path)) == aspects
