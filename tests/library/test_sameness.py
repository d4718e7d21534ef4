from dataclasses import replace

import pytest
from outside import SHARED, needs_shared
from shelves import retitled, sample, written

from catchwords.core.library.sameness import fingerprint, first_difference, same_judgement
from catchwords.core.reading import read_file


def same(one, other):
    return same_judgement(fingerprint(one), fingerprint(other))


@pytest.mark.parametrize(
    ("particulars", "expected"),
    [
        ({}, True),
        ({"citation": "[2023] hkdc 9001"}, True),
        ({"citation": None, "action_number": None, "date": None}, True),
        ({"date": "2023-03-15"}, True),  # the citations agree
        ({"citation": "[2023] HKDC 9002"}, False),
        ({"citation": None, "date": "2023-03-15"}, False),
        ({"citation": None, "action_number": "DCPI 9002/2021"}, False),
    ],
)
def test_one_text_is_one_judgement_unless_the_particulars_disagree(particulars, expected):
    assert same(sample("wet-floor"), retitled(sample("wet-floor"), **particulars)) is expected


def test_a_format_that_loses_a_little_text_is_still_the_same():
    whole = sample("wet-floor")
    lost = next(paragraph for paragraph in whole.paragraphs if paragraph.number == "7")
    assert same(whole, replace(whole, paragraphs=tuple(each for each in whole.paragraphs if each is not lost)))


@pytest.mark.parametrize(
    ("sentences", "paragraph"),
    [
        (("The claim succeeds", "I AWARD $1.5 million!"), None),
        (("The claim succeeds.", "I award $15 million."), "2"),
        (("The claim succeeds.",), "1"),
        (("The claim succeeds.", "I award $1.5 million.", "Costs follow."), "3"),
    ],
)
def test_where_a_text_first_differs(sentences, paragraph):
    difference = first_difference(written(*sentences), written("The claim succeeds.", "I award $1.5 million."))
    assert (difference and difference.paragraph) == paragraph


def test_an_extract_is_not_the_judgement():
    whole = sample("wet-floor")
    middle = next(at for at, paragraph in enumerate(whole.paragraphs) if paragraph.number == "7")
    assert not same(whole, replace(whole, paragraphs=whole.paragraphs[:middle]))


def test_two_decisions_in_one_action_on_one_day_are_two():
    assert not same(sample("wet-floor"), replace(sample("hotel"), case=sample("wet-floor").case))


def test_texts_without_words_are_not_all_alike():
    assert not same(written("。"), written("！"))


@needs_shared
@pytest.mark.parametrize(
    "name",
    [
        "hk-judiciary/DCPI003534_2019",
        "hk-judiciary/DCPI000017A_2013",
        "hk-judiciary/HCMP000868_2019",
        "find-case-law/2021_UKSC_12",
        "find-case-law/2022_EWHC_90_QB",
        "find-case-law/saudi_embassy_v_costantine",
    ],
)
def test_real_judgements_in_two_formats(name):
    assert same(*map(read_file, (SHARED / "judgements").glob(f"{name}.*")))
