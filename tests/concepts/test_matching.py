import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchwords.core.concepts import concept_tree
from catchwords.core.concepts.spelling import key

TERMS = [(term, concept) for concept in concept_tree() for term in concept.terms]


def found(text):
    return [(text[mention.start : mention.end], mention.concept.name) for mention in concept_tree().find(text)]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("OCCUPIERS’ LIABILITY", "Occupiers' liability"),
        ("occupier's liability", "Occupiers' liability"),
        ("occupiers liability", "Occupiers' liability"),
        ("easements", "Easement"),
        ("broken arms", "Arm fracture"),
        ("fractured vertebrae", "Spinal fracture"),
        ("foreign companies", "Foreign company"),
        ("slipped and fell", "Slip and fall"),
        ("struck out", "Striking out"),
        ("pleaded guilty", "Guilty plea"),
        ("subcontractors", "Sub-contractor"),
        ("sub contractor", "Sub-contractor"),
        ("winding-up", "Winding up"),
        ("mis-representation", "Misrepresentation"),
        ("hematoma", "Haematoma"),
        ("hospitalization", "Hospitalisation"),
        ("self-defense", "Self-defence"),
        ("labor law", "Employment law"),
        ("summary judgement", "Summary judgment"),
        ("willful blindness", "Wilful blindness"),
        ("slipped disk", "Prolapsed disc"),
        ("cy-pres", "Cy-près"),
        ("Rylands v. Fletcher", "Rule in Rylands v Fletcher"),
        ("landlord & tenant", "Landlord and tenant"),
        ("A&E", "Accident and emergency department"),
        ("pain, suffering and loss of amenity", "Pain, suffering and loss of amenities"),
        ("pain suffering and loss of amenities", "Pain, suffering and loss of amenities"),
        ("psla", "Pain, suffering and loss of amenities"),
        ("fracture of his left distal radius", "Distal radius fracture"),
    ],
)
def test_a_term_is_known_however_it_is_written(written, name):
    assert concept_tree().lookup(written).name == name
    assert found(f"then {written}!") == [(written, name)]


@pytest.mark.parametrize("text", ["", "the", "?!", "banana", "negligence of a banana", "banana negligence"])
def test_lookup_needs_the_whole_text_to_be_a_term(text):
    assert concept_tree().lookup(text) is None


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ("She was scared.", "Scarring"),
        ("He contracted malaria.", "Contract"),
        ("It will be done.", "Wills"),
        ("The damage was slight.", "Damages"),
        ("The company paid.", "Companies"),
        ("He went to the bank.", "Banking"),
        ("Her position vis-à-vis him.", "Visa"),
        ("He used other aids.", "AIDS"),
        ("Items D and E.", "Accident and emergency department"),
        ("He came back. Pain followed.", "Back pain"),
        ("He fell on his back, pain spreading.", "Back pain"),
    ],
)
def test_everyday_wording_is_not_taken_for_a_term(text, absent):
    assert absent not in [name for _, name in found(text)]


def test_the_longest_term_wins():
    assert found("Contributory negligence is not negligence.") == [
        ("Contributory negligence", "Contributory negligence"),
        ("negligence", "Negligence"),
    ]


def test_the_tree_is_walked_up_and_down():
    tree = concept_tree()
    concept = tree.lookup("contributory negligence")
    assert concept.path == ("Tort", "Negligence", "Contributory negligence")
    assert concept in tree.narrower(tree.broader(concept))
    assert tree.lookup("tort") in tree.roots
    assert tree.broader(tree.lookup("tort")) is None


def test_a_broader_term_is_substituted():
    text = "Whiplash and a slipped disc, but no tort."
    assert concept_tree().generalise(text) == "Neck injury and a disc injury, but no tort."


def test_completion_gives_the_shortest_first():
    assert concept_tree().complete("occupiers’ l")[0] == "Occupiers' liability"
    assert concept_tree().complete("zzz") == []


@pytest.mark.parametrize(
    ("lay", "medical"),
    [
        ("broken wrist", "fracture of the distal radius"),
        ("broken collarbone", "fractured clavicle"),
        ("slipped disc", "prolapsed intervertebral disc"),
        ("back pain", "lumbago"),
        ("bruise", "contusion"),
        ("kneecap", "patella"),
        ("ankle", "lateral malleolus"),
        ("surgery", "plate and screws"),
        ("slip and fall", "wet floor"),
    ],
)
def test_a_lay_term_is_the_technical_one_or_above_it(lay, medical):
    assert concept_tree().lookup(lay).name in concept_tree().lookup(medical).path


def test_bare_words_are_generic():
    tree = concept_tree()
    assert all(tree.lookup(word).generic for word in ["plaintiff", "evidence", "back", "order", "consideration"])
    assert not any(tree.lookup(term).generic for term in ["contract", "damages", "sick leave", "expert evidence"])


def test_there_are_over_13000_distinct_terms_and_each_leads_to_its_own_concept():
    assert len({key(term) for term, _ in TERMS}) == len(TERMS) > 13_000
    assert [term for term, concept in TERMS if concept_tree().lookup(term) is not concept] == []


def test_every_term_is_found_in_running_text():
    missed = [term for term, concept in TERMS if [m.concept for m in concept_tree().find(f"Then {term}!")] != [concept]]
    assert missed == []


@given(st.lists(st.one_of(st.sampled_from([term for term, _ in TERMS[::50]]), st.text(max_size=8))))
def test_mentions_are_in_order_and_never_overlap(pieces):
    text = " ".join(pieces)
    edges = [edge for mention in concept_tree().find(text) for edge in (mention.start, mention.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


def test_a_long_run_of_small_words_is_searched():
    assert found("fracture of " + "the " * 5000 + "wrist") == [("fracture", "Fracture"), ("wrist", "Wrist")]


def test_the_tree_loads_without_nltk():
    script = "import sys, catchwords.core.concepts as c; c.concept_tree().find('torts'); print('nltk' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
