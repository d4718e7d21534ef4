import pytest
from shelves import written

from catchwords.core.concepts import concept_tree
from catchwords.core.recommendation.concordance import Concordance, Concordances
from catchwords.core.recommendation.evidence import gather
from catchwords.core.recommendation.phrases import MOST_PHRASES, phrases_of
from catchwords.core.recommendation.wording import STATED, wording


@pytest.mark.parametrize(
    ("phrase", "sentences", "stated"),
    [
        ("broken wrist", ["There was a comminuted fracture of the distal radius."], True),
        ("broken wrist", ["He fractured his left wrist."], True),
        ("broken wrist", ["He fractured his ankle."], False),
        ("back pain", ["She had pain in her lower back."], True),
        ("back pain", ["He came back.", "Pain followed."], False),
        ("limitation", ["The case is of limited help."], False),
        ("limitation", ["The Limitations Act applies."], True),
        ("fall", ["He fell."], True),
        ("PTSD", ["She has post-traumatic stress disorder."], True),
        ("sick leave", ["He had no time to work."], False),
        ("patent", ["He claimed that construction had stopped."], False),
        ("car crash", ["She came through the door."], False),
    ],
)
def test_whether_a_passage_states_a_phrase(phrase, sentences, stated):
    (evidence,) = gather([wording(phrase, concept_tree())], Concordances([Concordance.of(written(*sentences))]))
    assert bool(evidence.best[0] >= STATED) is stated


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        (["pain and suffering", " the ", "pain and suffering"], ["pain and suffering"]),
        (
            ["my client slipped on a wet floor at a supermarket and broke her wrist"],
            ["slipped on a wet floor", "supermarket", "broke her wrist"],
        ),
        (["Dog bite. What do courts give?"], ["Dog bite"]),
        (["s. 12 notice"], ["s. 12 notice"]),
    ],
)
def test_a_description_is_cut_into_phrases(asked, expected):
    assert phrases_of(asked, concept_tree()) == expected


def test_an_endless_description_is_cut_short():
    assert len(phrases_of([" ".join(f"word{n}" for n in range(5000))], concept_tree())) == MOST_PHRASES
