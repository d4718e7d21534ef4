"""The accident and the injuries that the rules find, before any is graded. Every case here is invented."""

import pytest

from catchwords.core.concepts import concept_tree
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph
from catchwords.core.tagging.candidates import headings, phrases
from catchwords.core.tagging.injury.accidents import accidents
from catchwords.core.tagging.injury.harms import injuries
from catchwords.core.tagging.injury.tellings import tellings
from catchwords.core.tagging.repetition import repeats
from catchwords.core.tagging.text import Text
from catchwords.core.tagging.wording import wording


def text_of(*sentences):
    paragraph = Paragraph("1", (Block(Kind.PROSE, " ".join(sentences), sentences),))
    return Text(Judgement(Case("A v B"), (paragraph,)), concept_tree())


def in_order(rank, *sentences):
    text = text_of(*sentences)
    ranked = sorted(rank(text, tellings(text) + phrases(text)), key=lambda pair: -pair[1])
    return [wording(text, found.places[0]) for found, _ in ranked]


def by_wording(text):
    return {wording(text, found.places[0]): found for found in phrases(text) + tellings(text)}


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "In the accident he fell from the ladder onto the floor.",
            ["fell from ladder", "fell from ladder onto floor"],
        ),
        ("In the accident he lost his balance and fell.", ["lost balance", "lost balance and fell"]),
        ("He lost his wages after the accident.", []),
        ("In the accident the scaffold collapsed.", ["scaffold collapsed"]),
        ("In the accident her car was hit from behind by a taxi.", ["hit from behind by taxi"]),
        ("He was injured while unloading a freezer.", ["unloading freezer"]),
        ("He was cheerful while unloading a freezer.", []),
        ("In the accident the plaintiff, who was a rider, fell from a horse.", ["fell from horse"]),
        ("In the accident some beams, which were above him, suddenly fell from the roof.", []),
        (
            "In the accident the beams came loose and fell from the roof.",
            ["beams came loose", "beams came loose and fell", "beams came loose and fell from roof"],
        ),
        ("In the accident a slab of 10 inches fell from the ceiling.", []),
        ("In the accident he fell not in the middle of the field.", []),
        ("He fell at the time of the accident.", []),
        ("Before the accident she was carrying out cleaning duties.", []),
    ],
)
def test_an_accident_says_truly_what_befell_whom(sentence, expected):
    assert sorted(in_order(accidents, sentence)) == expected


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Near the bridge it collided with a tram.", "collided with tram"),
        ("The van skidded, and then rammed into the rear of a bus.", "rammed into rear of bus"),
        ("He collided with a tractor registration number AB 12.", "collided with tractor"),
        ("A steel splinter flew out and hit the white of his left eye.", "steel splinter flew out"),
        ("Her ankle was trapped between two crates.", "trapped between two crates"),
        ("He was struck and injured by a crane.", "struck and injured by crane"),
        ("He stood under a shelf which collapsed.", "shelf which collapsed"),
        ("The railing gave way.", "railing gave way"),
        ("She missed a step and fell.", "missed step and fell"),
        ("The dog bit her left hand.", "dog bit left hand"),
        ("She slipped on the hotel’s wet floor.", "slipped on hotel’s wet floor"),
        ("She was hurt in a rear-end collision.", "rear-end collision"),
        ("He had a fall from a stool.", "fall from stool"),
    ],
)
def test_an_accident_is_offered(sentence, expected):
    assert expected in in_order(accidents, sentence)


@pytest.mark.parametrize("sentence", ["He had a heart attack.", "The van gave way to a bus.", "He saw a bit of paint."])
def test_what_is_no_accident(sentence):
    assert in_order(accidents, sentence) == []


def test_the_thing_that_did_the_harm_comes_before_the_task_and_the_floor():
    story = "He was injured while walking to the canteen.", "He fell onto the floor.", "He tripped over a cable."
    assert in_order(accidents, *story)[0] == "tripped over cable"


def test_lifting_is_the_accident_where_pain_follows():
    assert in_order(accidents, "He was lifting a barrel.", "It was heavy.", "He felt pain in his back.") == [
        "lifting barrel"
    ]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("X-rays showed a fracture of the fifth metatarsal.", "fracture of fifth metatarsal"),
        ("X-rays showed fractures of the 6th and 7th ribs.", "fractures of 6th and 7th ribs"),
        ("X-rays showed an L1 burst fracture.", "L1 burst fracture"),
        ("Her left femur was fractured.", "left femur was fractured"),
        ("A scan showed a complete rupture of the left patellar tendon.", "complete rupture of left patellar tendon"),
    ],
)
def test_the_gravest_injury_comes_first(sentence, expected):
    lesser = "She had bruises on the right knee.", "She has a surgical scar over the left thigh."
    assert in_order(injuries, *lesser, sentence)[0] == expected


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        ("minor neck sprain", "soft tissue sprain", True),
        ("soft tissue sprain", "minor neck sprain", True),
        ("whiplash injury to neck", "sprain of neck", True),
        ("fracture of right distal radius", "fractured right wrist", True),
        ("minor neck sprain", "sprain of left ankle", False),
        ("fracture of right distal radius", "fracture of left patella", False),
        ("laceration of left knee", "fracture of left patella", False),
    ],
)
def test_one_harm_at_one_site_is_one_injury(earlier, later, expected):
    text = text_of(f"She had a {earlier}.", f"She had a {later}.")
    found = by_wording(text)
    assert repeats(text, found[later], found[earlier]) is expected


@pytest.mark.parametrize(("thing", "expected"), [("staircase", False), ("floor", True)])
def test_an_accident_repeats_its_heading_unless_it_names_a_thing(thing, expected):
    text = text_of(f"She slipped and fell on the {thing}.")
    heading = next(each for each in headings(text, concept_tree()) if each.heading == "Slip and fall")
    assert repeats(text, by_wording(text)[f"slipped and fell on {thing}"], heading) is expected
