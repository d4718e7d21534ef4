"""The default tags and Liu's, with the real parser. Every case and name here is invented."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catchwords.core.analysis import Aspect, TagMethod
from catchwords.core.concepts import concept_tree
from catchwords.core.judgement import Block, Case, Judgement, Kind, Paragraph
from catchwords.core.reading import read_file, read_text
from catchwords.core.samples import SAMPLES
from catchwords.core.syntax.parser import Parser
from catchwords.core.tagging import tag
from catchwords.core.words import stems

FALL = """Wren Adeyemi v Burns Market Ltd

1. The plaintiff claims damages for negligence. On the day of the accident she slipped and fell on the wet floor at the
market entrance. Mr Burns, the manager, had put out no warning sign.

2. She sustained a sprain of the left ankle. X-rays showed no fracture of the tibia. She received physiotherapy
treatment for the sprain of the left ankle.

3. In Quill v Harbour Ferries [2001] HKDC 9999 the plaintiff suffered a dislocation of the right shoulder. He had
surgery for the dislocation of the right shoulder.

4. I find the defendant liable for the accident. I award $80,000 for pain, suffering and loss of amenities, and $20,000
for loss of earnings. The award for pain, suffering and loss of amenities and the special damages carry interest.
"""
VISA = """ABC99 v Minister for Immigration {citation}

1. This is an application for an extension of time to appeal. The applicant applied for a protection visa under the
Migration Act 1958. The Refugee Review Tribunal affirmed the refusal of the protection visa.

2. The applicant claimed a well-founded fear of persecution. The Refugee Review Tribunal relied on country information.
The judge dismissed an application for judicial review.

3. I can see no jurisdictional error. The Tribunal complied with the Migration Act 1958. The extension is refused.
"""


@pytest.fixture
def tags_of(cache, home):
    return lambda judgement, **options: tag(judgement, Parser(cache, home), concept_tree(), **options)


def of_sentences(*sentences):
    return Judgement(Case("A v B"), (Paragraph("1", (Block(Kind.PROSE, " ".join(sentences), sentences),)),))


def wordings(tags):
    return " | ".join(each.text.lower() for each in tags)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_tags_read_like_a_law_report(path, tags_of):
    judgement = read_file(path)
    tags = tags_of(judgement)
    headings = [each for each in tags if each.score > 0.5]
    assert len(tags) == 10
    assert 1 <= len(headings) <= 5
    assert all(concept_tree().lookup(each.text).path == each.concept for each in headings)
    assert all(set(stems(each.text)) <= set(stems(each.sentence.text)) for each in tags[len(headings) :])
    assert all(each.sentence.text in judgement.paragraphs[each.sentence.position].text for each in tags)
    assert all(set(stems(one.text)) != set(stems(other.text)) for one, other in combinations(tags, 2))
    assert [each.score for each in tags] == sorted((each.score for each in tags), reverse=True)
    assert not {"plaintiff", "defendant", "his", "her", "this"} & set(wordings(tags).split())


def test_an_injury_case_gives_the_accident_injury_treatment_and_heads_of_damage(tags_of):
    tags = tags_of(read_file(SAMPLES[0]))
    for wanted in ("occupiers' liability", "wet floor", "internal fixation", "pain, suffering and loss of amenities"):
        assert wanted in wordings(tags)
    fracture = next(each for each in tags if "fracture of left distal radius" in each.text)
    assert fracture.aspect is Aspect.INJURY
    assert "Fracture" in fracture.concept


def test_no_tag_is_a_name_a_denied_fact_or_a_fact_of_a_cited_case(tags_of):
    tags = wordings(tags_of(read_text(FALL), count=30))
    assert "slipped and fell on wet floor at market entrance" in tags
    assert "sprain of left ankle" in tags
    for unwanted in ("burn", "adeyemi", "dislocation", "shoulder", "fracture"):
        assert unwanted not in tags.replace("no fracture", "")


def test_a_supposed_injury_is_not_a_tag_and_a_falling_thing_is_named(tags_of):
    text = FALL.replace("X-rays showed no", "A longer fall would have caused a comminuted")
    text = text.replace("she slipped and fell on the wet floor", "a tile fell from the ceiling")
    tags = wordings(tags_of(read_text(text), count=8))
    assert "tile fell from ceiling" in tags
    assert "fracture" not in tags


@pytest.mark.parametrize(("citation", "field"), [("[2008] FCA 9999", "migration"), ("[2008] EWHC 9999", "immigration")])
def test_a_field_that_the_training_reports_lack_is_still_found(citation, field, tags_of):
    tags = wordings(tags_of(read_text(VISA.format(citation=citation)))).split(" | ")
    assert {field, "migration"} & set(tags)
    assert "no jurisdictional error" in tags
    assert "jurisdictional error" not in tags


@pytest.mark.parametrize("count", [1, 3, 12])
def test_count(count, tags_of):
    assert len(tags_of(read_file(SAMPLES[7]), count=count)) == count


def test_the_same_judgement_gets_the_same_tags_from_cached_parses(tags_of):
    assert tags_of(read_file(SAMPLES[2])) == tags_of(read_file(SAMPLES[2]))


@pytest.mark.parametrize("method", TagMethod)
def test_lius_methods(method, tags_of):
    tags = tags_of(read_file(SAMPLES[0]), method=method)
    assert len({each.aspect for each in tags}) > 1
    assert all(set(stems(each.text)) <= set(stems(each.sentence.text)) for each in tags)
    assert all(concept_tree().lookup(each.text) for each in tags) is (method is TagMethod.WORDS)


@pytest.mark.parametrize("method", [None, TagMethod.HYBRID])
@pytest.mark.parametrize(
    "sentences", [(), ("...",), ("It is so.",), ("breach of contract and " * 1250,), ("Aa Bb of " * 1700,)]
)
def test_odd_texts_get_no_tag_that_is_not_in_them(sentences, method, tags_of):
    tags = tags_of(of_sentences(*sentences), method=method)
    assert all("contract" in each.text.lower() and len(each.text) < 100 for each in tags)


PIECES = "fracture of the no Act Sale Goods ( ) ’s fell on wet floor _ é 中 1958 - and damages Mr İ".split()  # noqa: SIM905


@settings(max_examples=25)
@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map(" ".join), min_size=1, max_size=3))
def test_any_tag_points_to_a_real_sentence(tags_of, sentences):
    assert all(each.text and each.sentence.text in sentences for each in tags_of(of_sentences(*sentences)))
