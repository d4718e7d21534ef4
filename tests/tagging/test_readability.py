"""One row for each kind of tag that a reader would strike out or miss. Every case and name here is invented."""

import re

import pytest
from outside import SHARED, needs_shared

from catchwords.core.concepts import concept_tree
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph
from catchwords.core.reading import read_file, read_text
from catchwords.core.samples import SAMPLES
from catchwords.core.syntax.parser import Parser
from catchwords.core.tagging import tag
from catchwords.core.tagging.candidates import phrases
from catchwords.core.tagging.features import Features
from catchwords.core.tagging.grading import Graded
from catchwords.core.tagging.ranking import asides_last
from catchwords.core.tagging.reporters import reporters
from catchwords.core.tagging.text import Text
from catchwords.core.tagging.wording import wording

INJURY = """Ida Fenn v Rook Builders Ltd

1. The plaintiff claims damages for personal injury. In the accident she slipped on a patch of oil. {liability}

2. She suffered a laceration of the scalp. {medical} She was given physiotherapy.

3. The defendant is liable. I award $200,000 for pain, suffering and loss of amenities, and $60,000 for loss of
earnings. The general damages and the special damages carry interest.
"""
STAY = """R v Tobin Marsh

1. The appellant was convicted of theft and sentenced to imprisonment. He seeks leave to appeal against the sentence,
and a stay pending appeal under the Civil Procedure Rules.

2. The sentencing judge refused a conditional discharge. I grant leave to appeal against sentence, and refuse the stay.
"""


@pytest.fixture
def tags_of(cache, home):
    return lambda judgement, count=10: tag(judgement, Parser(cache, home), concept_tree(), count)


def paragraph(number, sentence):
    return Paragraph(number, (Block(Kind.PROSE, sentence, (sentence,)),))


def text_of(sentence, title="A v B"):
    return Text(Judgement(Case(title), (paragraph("1", sentence),)), concept_tree())


def worded(text):
    """The phrases that pass the grader, each with its chance of being good."""
    graded = Graded.of(text, Features(text, reporters()), phrases(text), injury=False)
    return {wording(text, phrase.places[0]): good for phrase, good in graded.chances()}


@pytest.mark.parametrize(
    ("sentence", "unwanted"),
    [
        ("He had recovered from the subject sprain injury.", "subject"),
        ("There was clear contributory negligence.", "clear"),
        ("She pointed to her right knee.", "knee"),
        ("It was a back sprain with soft tissue/muscle involvement.", "with soft tissue"),
        ("It is implied by the Marine Insurance Act for a voyage.", "for voyage"),
        ("It was a “slip-and-fall” accident.", "”"),
        ("The claim is made under the SOP Act.", "sop"),
        ("It was struck out under the Rules of Court for want of prosecution.", "court for"),
        ("The petition was presented by the Securities and Futures Commission.", "commission"),
    ],
)
def test_noise_is_no_phrase(sentence, unwanted):
    assert unwanted not in " | ".join(worded(text_of(sentence, "Securities and Futures Commission v Quill"))).lower()


@pytest.mark.parametrize(
    ("sentence", "better", "worse"),
    [
        ("The directors of the company are sued for fraudulent trading.", "fraudulent trading", "directors of company"),
        (
            "The contents of the circular were a negligent misstatement.",
            "negligent misstatement",
            "contents of circular",
        ),
        ("He made no admission on the breach of duty.", "breach of duty", "admission on breach of duty"),
        ("After a short interval he had a brain haemorrhage.", "brain haemorrhage", "short interval"),
        ("The sale gives rise to a resulting trust.", "resulting trust", "rise to resulting trust"),
        ("It allows the tenant to serve a break notice.", "break notice", "tenant to serve break notice"),
    ],
)
def test_a_weak_or_faulty_phrase_is_graded_far_below_a_good_one(sentence, better, worse):
    chances = worded(text_of(sentence))
    assert chances[better] > 1.5 * chances.get(worse, 0)


def test_the_name_of_a_body_that_is_no_party_keeps_its_capitals():
    assert "Securities and Futures Commission" in worded(text_of("She told the Securities and Futures Commission."))


@pytest.mark.parametrize(
    ("liability", "medical", "wanted", "unwanted"),
    [
        ("She sues in negligence.", "", "negligence", {"personal injury"}),
        ("", "X-rays showed no skull fracture.", "no skull fracture", {"skull fracture"}),
        ("There is no claim in negligence. Negligence is beside the point.", "", "laceration of scalp", {"negligence"}),
        (
            "The defendant failed to provide a safe system of work.",
            "",
            "failed to provide safe system of work",
            {"safe system of work"},
        ),
        ("", "She had a fracture shaft of right radius.", "fracture shaft of right radius", set()),
        ("", "She also fractured her right radius.", "fractured right radius", {"right radius"}),
        (
            "",
            "She sustained a closed fracture. It was a fracture of the left patella.",
            "fracture of left patella",
            {"closed fracture"},
        ),
        (
            "",
            "A CT scan excluded intracranial haemorrhage. A skull fracture was suspected but not confirmed.",
            "laceration of scalp",
            {"intracranial haemorrhage", "skull fracture"},
        ),
    ],
)
def test_a_short_injury_case(liability, medical, wanted, unwanted, tags_of):
    tags = {each.text.lower() for each in tags_of(read_text(INJURY.format(liability=liability, medical=medical)))}
    assert wanted in tags
    assert not unwanted & tags


@pytest.mark.parametrize(
    ("medical", "either"),
    [
        ("She sustained a fracture of the left femoral neck. The hip fracture was serious.", "fracture"),
        ("She suffered a coccygeal fracture. X-rays showed the fracture at the coccyx.", "fracture"),
        ("She sustained a fracture of the distal radius. She suffered from the right wrist injury.", "wrist|radius"),
    ],
)
def test_one_injury_in_two_wordings_is_one_tag(medical, either, tags_of):
    tags = tags_of(read_text(INJURY.format(liability="", medical=medical)))
    assert len([each for each in tags if re.search(either, each.text)]) == 1


def test_an_injury_that_is_only_pleaded_is_no_tag(tags_of):
    liability = "It is pleaded that she suffered a fracture of the left patella."
    tags = [each.text for each in tags_of(read_text(INJURY.format(liability=liability, medical="")))]
    assert "laceration of scalp" in tags
    assert "fracture of left patella" not in tags


def test_what_every_injury_case_has_comes_last(tags_of):
    medical = "She was granted sick leave. She had a sprain of the left ankle."
    tags = [each.text for each in tags_of(read_text(INJURY.format(liability="", medical=medical)), 5)]
    assert "sprain of left ankle" in tags
    assert "sick leave" not in tags


def test_a_higher_count_gives_no_fewer_tags(tags_of):
    assert len(tags_of(read_text(STAY), 20)) >= len(tags_of(read_text(STAY), 6))


def test_a_statute_that_founds_an_injury_claim_is_a_tag(tags_of):
    plain = read_text(
        INJURY.format(liability="She says that the defendant is liable under the Animals Act 1971.", medical="")
    )
    title = Paragraph(None, (Block(Kind.HEADING, "The Animals Act"),))
    assert "Animals Act 1971" in [each.text for each in tags_of(Judgement(plain.case, (*plain.paragraphs, title)), 8)]


def test_a_criminal_case_is_not_headed_civil_procedure(tags_of):
    tags = [each.text.lower() for each in tags_of(read_text(STAY))]
    assert "sentencing" in tags
    assert "civil procedure" not in tags


def test_a_term_met_once_and_late_counts_for_less_than_one_at_the_start():
    sentences = ["The bank seeks a freezing order.", *["It rained."] * 80, "He spoke of a statutory demand."]
    text = Text(Judgement(Case("A v B"), tuple(paragraph("1", each) for each in sentences)), concept_tree())
    scores = {
        wording(text, each.places[0]): score for each, score in asides_last(text, [(p, 1) for p in phrases(text)])
    }
    assert scores["freezing order"] > scores["statutory demand"]


def test_a_numbered_sentence_is_preferred(tags_of):
    sentence = "The bank applied for summary judgment on a personal guarantee."
    tags = tags_of(Judgement(Case("A v B"), (paragraph(None, sentence), paragraph("2", sentence))))
    assert {each.sentence.paragraph for each in tags} == {"2"}


def test_a_short_judgement_gives_more_than_ten_tags_but_is_not_padded(tags_of):
    assert 15 <= len(tags_of(read_file(SAMPLES[0]), 50)) < 30


@needs_shared
def test_a_full_judgement_gives_twenty_tags(tags_of):
    assert len(tags_of(read_file(SHARED / "judgements/hk-judiciary/DCPI004228_2019.docx"), 20)) == 20


@pytest.mark.parametrize(
    ("sentence", "fragment"),
    [
        ("The appeal is about the application of the doctrine of waiver to a tenancy.", "waiver to tenancy"),
        ("It was the duty of the occupier to place a warning sign.", "occupier to place warning sign"),
        ("She was convicted by a jury of trafficking in a dangerous drug.", "jury of trafficking"),
    ],
)
def test_a_phrase_cut_from_a_longer_one_is_no_tag(sentence, fragment, tags_of):
    tags = [each.text for each in tags_of(text_of(sentence).judgement, 20)]
    assert tags
    assert not [text for text in tags if text.endswith(fragment) and not text.startswith(("application", "duty"))]


def test_one_hazard_in_two_wordings_is_one_tag(tags_of):
    liability = "The wet floor was a danger. The defendant knew of the wet floor. A slippery floor needs a mat."
    tags = [each.text for each in tags_of(read_text(INJURY.format(liability=liability, medical="")), 20)]
    assert len([text for text in tags if text in ("wet floor", "slippery floor")]) == 1
