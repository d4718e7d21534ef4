"""The recommender over the invented samples, and over judgements of a few invented sentences."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shelves import entry, numbered, retitled, sample, samples, tags_for, written

from catchwords.core.analysis import Filters, SearchMethod
from catchwords.core.concepts import concept_tree
from catchwords.core.home import Home
from catchwords.core.library import Library
from catchwords.core.recommendation import shelf
from catchwords.core.recommendation.recommender import Recommender

METHODS = [None, *SearchMethod]
TAGS = {"01": ("wet floor", "fracture of distal radius"), "07": ("wet floor",), "08": ("sale of goods",)}


def number(judgement):
    return Path(judgement.case.source).name[:2]


def tagged(judgement):
    return tags_for(judgement, *TAGS.get(number(judgement), ()))


def found(recommendation):
    return [number(match) for match in recommendation.matches]


@pytest.fixture(scope="module")
def recommender(tmp_path_factory):
    library = Library(Home.at(tmp_path_factory.mktemp("samples")))
    library.add_all(entry(judgement, tagged(judgement)) for judgement in samples())
    return Recommender(library, concept_tree())


@pytest.fixture
def holding(home):
    def make(*judgements):
        Library(home).add_all(map(entry, judgements))
        return Recommender(Library(home), concept_tree())

    return make


@pytest.mark.parametrize(
    ("asked", "first"),
    [
        ("back pain, sick leave", "04"),
        ("fell off a ladder", "03"),
        ("car crash", "05"),
        ("landlord and tenant", "12"),
        ("Contract, sale of goods", "08"),
        ("drug trafficking", "11"),
        ("my client was a room attendant in a hotel and slipped on a wet floor", "07"),
    ],
)
def test_the_best_match_comes_first(recommender, asked, first):
    recommendation = recommender.similar_to_tags(asked.split(", "))
    assert (found(recommendation)[0], recommendation.searched) == (first, 12)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("asked", ["patent infringement", "divorce, custody of children", "zqxjk", "the", "", "工傷"])
def test_nothing_close_is_an_empty_list(recommender, asked, method):
    assert found(recommender.similar_to_tags(asked.split(","), method=method)) == []


@pytest.mark.parametrize("method", METHODS)
def test_every_method_finds_explains_counts_and_filters(recommender, method):
    def search(**options):
        return recommender.similar_to_tags(["wet floor"], method=method, **options)

    assert set(found(search())[:2]) == {"01", "07"}
    assert {reason.asked for match in search().matches for reason in match.because} == {"wet floor"}
    assert search(count=1).matches == search().matches[:1]
    assert "01" not in found(search(excluding=sample("wet-floor")))
    assert "01" not in found(search(filters=Filters(last_year=2022)))
    assert search(filters=Filters(court="Privy Council")).searched == 0


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("source", [sample("wet-floor"), retitled(sample("wet-floor"))], ids=["itself", "twin"])
def test_a_judgement_is_like_its_kind_but_never_itself(recommender, source, method):
    recommendation = recommender.similar_to_judgement(source, tagged(source), method=method)
    assert "07" in found(recommendation)[:2]
    assert set(found(recommendation)) <= {"02", "03", "04", "05", "06", "07"}
    assert recommendation.searched == 11


def test_what_two_judgements_share_is_said_once(recommender):
    source = sample("wet-floor")
    best = recommender.similar_to_judgement(source, tags_for(source, "floor", "wet floor", "zebra")).matches[0]
    assert [reason.asked for reason in best.because] == ["wet floor"]


def test_where_the_subject_is_unknown_the_same_phrases_beat_the_same_words(holding):
    source = written("The salmon ladder blocked the mill race below the eel weir.")
    jumbled = written("The weir blocked the eel. The mill, the ladder and the race held salmon.", title="Same v Words")
    phrased = written("An eel weir stood by a salmon ladder, and a mill race was blocked.", title="Same v Phrases")
    matches = holding(jumbled, phrased).similar_to_judgement(source).matches
    assert [match.case.title for match in matches] == ["Same v Phrases", "Same v Words"]
    assert 1 > matches[0].score > 1.5 * matches[1].score > 0


def test_fulltext_finds_a_judgements_kin_beyond_its_shortlist_of_strangers(holding, monkeypatch):
    monkeypatch.setattr("catchwords.core.recommendation.recommender._FULLTEXT_SHORTLIST", 0)
    recommender = holding(*map(numbered, range(5)), sample("hotel"))
    assert found(recommender.similar_to_judgement(sample("wet-floor"), count=1, method=SearchMethod.FULLTEXT)) == ["07"]


def test_a_judgement_with_no_kin_has_no_matches(recommender):
    assert found(recommender.similar_to_judgement(sample("tenancy"))) == []


@given(st.lists(st.text(max_size=20) | st.sampled_from(["wrist", 'NOT "floor', "s.12 [2019]", "costs*"]), max_size=3))
def test_whatever_is_asked_a_reason_is_the_judgements_own_words(recommender, asked):
    by_id = {judgement.id: judgement for judgement in samples()}
    for method in METHODS:
        for match in recommender.similar_to_tags(asked, 3, method).matches:
            for reason in match.because:
                paragraph = by_id[match.id].paragraphs[reason.found.position]
                assert reason.found.text in paragraph.text and reason.found.paragraph == paragraph.number


def test_lay_words_find_medical_ones_and_not_their_neighbours(holding):
    wrist = "She sustained a fracture of the left distal radius."
    recommender = holding(written(wrist), written("He sustained a fracture of the ankle."), written("It is broken."))
    (match,) = recommender.similar_to_tags(["broken wrist"]).matches
    assert (match.because[0].found.text, match.because[0].found.paragraph) == (wrist, "1")


def test_the_courts_own_words_outweigh_a_case_that_it_cites(holding):
    cited, own = "In Pell v Harrow [2001] HKDC 9 the plaintiff had a dog bite.", "I find that he had a dog bite."
    recommender = holding(written(cited, "The claim fails."), written(cited, own, title="Own v Voice"))
    best = recommender.similar_to_tags(["dog bite"]).matches[0]
    assert (best.case.title, best.because[0].found.text) == ("Own v Voice", own)


def test_a_denial_is_not_the_reason(holding):
    stated = "A later scan at the hospital in the spring showed a fracture."
    (match,) = holding(written("I find that there was no fracture.", stated)).similar_to_tags(["fracture"]).matches
    assert match.because[0].found.text == stated


def test_a_sentence_of_5000_words_is_quoted_in_part(holding):
    (match,) = holding(written("it went on " * 900 + "ladder " + "and on " * 900)).similar_to_tags(["ladder"]).matches
    assert "ladder" in match.because[0].found.text and len(match.because[0].found.text) < 500


@pytest.mark.parametrize("method", METHODS)
def test_an_empty_library_and_an_empty_judgement(holding, method):
    assert holding().similar_to_tags(["ladder"], method=method).searched == 0
    assert holding().similar_to_judgement(sample("ladder"), method=method).matches == ()
    recommender = holding(written(), sample("ladder"))
    assert recommender.similar_to_judgement(written(), method=method).matches == ()
    assert len(recommender.similar_to_tags(["ladder"], method=method).matches) == (method != SearchMethod.TAGS)


def test_a_large_library_keeps_up_with_changes_and_finds_a_passing_word(holding, home, monkeypatch):
    monkeypatch.setattr(shelf, "_BLOCK", 32)
    recommender, other = holding(*map(numbered, range(130))), Library(home)
    assert recommender.similar_to_tags(["Narwhal"]).matches == ()
    record, _ = other.add(entry(written("The ship was called Narwhal.")))
    assert [match.id for match in recommender.similar_to_tags(["Narwhal"]).matches] == [record.id]
    other.remove(record.id)
    after = recommender.similar_to_tags(["Narwhal"])
    assert (after.matches, after.searched) == ((), 130)
