import pytest

from catchwords.core.comparables.description import client, wants_comparables
from catchwords.core.concepts import concept_tree

QUESTION = (
    "52-year-old cleaner, slipped on a wet floor, fractured left wrist, plate and screws, eight months' sick leave: "
    "what do courts give?"
)


def test_each_fact_of_a_description_is_read():
    asked = client(QUESTION, concept_tree())
    assert [injury.text for injury in asked.injuries] == ["fractured left wrist"]
    assert (asked.age.value, asked.trade, asked.sick_leave.value) == (52, "cleaner", 8)
    assert (asked.accident.text, asked.surgery.text) == ("slipped on a wet floor", "plate and screws")


@pytest.mark.parametrize(
    ("text", "injuries"),
    [
        ("broke her wrist", {("Wrist", "fracture")}),
        ("a displaced Colles' fracture", {("Wrist", "fracture")}),
        ("fracture of the left distal radius", {("Wrist", "fracture")}),
        ("fracture of the neck of the left femur", {("Hip", "fracture")}),
        ("whiplash and PTSD", {("Neck", "soft tissue"), ("", "psychiatric")}),
        ("neck and back sprain", {("Neck", "soft tissue"), ("Back", "soft tissue")}),
        ("sprained ankle, no fracture of the ankle", {("Ankle", "soft tissue")}),
        ("broken ribs, bruised knee", {("Rib", "fracture"), ("Knee", "soft tissue")}),
        ("disc protrusion at C5/6", {("Neck", "disc or nerve")}),
        ("lost two front teeth", {("Tooth", "amputation")}),
        ("scalded", {("", "burn")}),
        ("mesothelioma", {("Mesothelioma", "disease")}),
        ("the injury under this head", set()),
    ],
)
def test_injuries(text, injuries):
    assert {(injury.site, injury.harm) for injury in client(text, concept_tree()).injuries} == injuries


@pytest.mark.parametrize(
    ("text", "operated"),
    [("broken wrist, ORIF", True), ("broken wrist, had an operation", True), ("broken wrist, no surgery", False)],
)
def test_surgery(text, operated):
    asked = client(text, concept_tree())
    assert (bool(asked.surgery), asked.unoperated) == (operated, not operated)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (QUESTION, True),
        ("wet floor", True),
        ("dog bite", True),
        ("broken nose in an assault", True),
        ("aged 40, fell from a ladder through his employer's breach of statutory duty, broken ankle", True),
        ("occupiers' liability, wet floor", False),
        ("breach of contract", False),
        ("broken promise", False),
        ("", False),
    ],
)
def test_a_table_is_wanted_for_an_injury_or_accident_and_not_for_a_point_of_law(text, wanted):
    assert wants_comparables(text, concept_tree()) is wanted
