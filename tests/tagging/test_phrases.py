"""Phrases by their shape, and the parser's verdict on them. The names are invented."""

import pytest
from parses import fixed_parse

from catchwords.core.concepts import concept_tree
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph
from catchwords.core.tagging.building import is_rebuilt
from catchwords.core.tagging.candidates import phrases
from catchwords.core.tagging.text import Text
from catchwords.core.tagging.wording import wording


def phrases_in(sentence):
    paragraph = Paragraph("1", (Block(Kind.PROSE, sentence, (sentence,)),))
    text = Text(Judgement(Case("Ada Quill v Lotus Insurance Ltd"), (paragraph,)), concept_tree())
    return [wording(text, phrase.places[0]) for phrase in phrases(text)]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("She had a fracture of the left distal radius.", "fracture of left distal radius"),
        ("He had a fracture of the radius and ulna.", "fracture of radius and ulna"),
        ("There was a deep cut to the plaintiff’s forehead.", "deep cut to forehead"),
        ("I find a failure to provide a safe system of work.", "failure to provide safe system of work"),
        ("It falls under the Sale of Goods Act 1979.", "Sale of Goods Act 1979"),
        ("He relies on the Motor Vehicles (Insurance) Ordinance.", "Motor Vehicles (Insurance) Ordinance"),
        ("It is barred by the Offences against the Person Act 1861.", "Offences against the Person Act 1861"),
        ("See the Nationality, Immigration and Asylum Act 2002.", "Nationality, Immigration and Asylum Act 2002"),
        ("He had a 2 cm laceration over the nasal bridge.", "laceration over nasal bridge"),
        ("THE BREACH OF FIDUCIARY DUTY", "breach of fiduciary duty"),
        ("It is an application to set aside a default judgment.", "application to set aside default judgment"),
        ("There was a failure to comply with an unless order.", "failure to comply with unless order"),
        ("The bank sought a Mareva injunction.", "Mareva injunction"),
    ],
)
def test_a_phrase_is_worded_as_a_reporter_would(sentence, expected):
    assert expected in phrases_in(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "In the present case the learned judge took the same view.",
        "It went to the Court of Appeal.",
        "She fell in Tai Hing Court.",
        "She sued Lotus Insurance Ltd.",
        "I heard the oral testimony of Mr Green.",
        "There was a reasonable likelihood of that.",
    ],
)
def test_names_empty_words_and_fragments_are_no_phrases(sentence):
    assert phrases_in(sentence) == []


@pytest.mark.parametrize(
    ("object_and_more", "last_arc", "expected"),
    [
        ("(NP (NP (NN damage)) (PP (IN to) (NP (DT the) (NN roof))))", "3:nmod", True),
        ("(NP (NN money)) (PP (IN to) (NP (DT the) (NN bank)))", "2:obl", False),
    ],
)
def test_a_phrase_stands_only_if_the_parse_joins_its_words(object_and_more, last_arc, expected):
    tree = f"(S (NP (PRP He)) (VP (VBD did) {object_and_more}))"
    parse = fixed_parse(tree, f"2:nsubj 0:root 2:obj 6:case 6:det {last_arc}")
    assert is_rebuilt(parse, [2, 3, 4, 5]) is expected
