"""The default summary. Every name and case here is invented."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from outside import SHARED, needs_shared
from reasons import judgement, sample

from catchwords.core.analysis import Aspect, SummaryMethod
from catchwords.core.aspects import INJURY_ASPECTS, aspect_set
from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Quotation
from catchwords.core.reading import read_file
from catchwords.core.samples import SAMPLES
from catchwords.core.summary import summarise
from catchwords.core.summary.orders import fitting_orders
from catchwords.core.summary.room import Room
from catchwords.core.summary.standing import points_back

METHODS = [None, SummaryMethod.KMEANS]


def text_of(summary):
    return " ".join(sentence.text for sentence in summary)


def assert_quoted_exactly(summary, case):
    for sentence in summary:
        assert sentence.text in case.paragraphs[sentence.position].text
        assert sentence.paragraph == case.paragraphs[sentence.position].number


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_the_default_is_about_250_words_by_aspect_and_ends_with_the_outcome(path):
    case = read_file(path)
    summary = summarise(case)
    order = [*aspect_set(case), Aspect.OUTCOME]
    assert_quoted_exactly(summary, case)
    assert 200 <= len(text_of(summary).split()) <= 250
    assert summary[-1].aspect is Aspect.OUTCOME
    assert list(summary) == sorted(summary, key=lambda each: (order.index(each.aspect), each.position))
    assert not any(points_back(each.text) for each in summary if each.aspect is not Aspect.OUTCOME)


def test_an_injury_summary_has_the_accident_the_injury_and_the_award():
    summary = summarise(sample("wet-floor"))
    under = {aspect: text_of(each for each in summary if each.aspect is aspect) for aspect in INJURY_ASPECTS}
    assert "slipped" in under[Aspect.BACKGROUND]
    assert "fracture" in under[Aspect.INJURY]
    assert "$" in under[Aspect.LOSSES]
    assert "$" in under[Aspect.COMPENSATION]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("count", [1, 2, 5, 12, 35])
def test_a_number_of_sentences_is_exact(count, method):
    assert len({each.text for each in summarise(sample("ladder"), sentences=count, method=method)}) == count


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("words", [100, 180, 450])
def test_a_number_of_words_is_nearly_met_and_never_passed(words, method):
    assert words * 0.9 <= len(text_of(summarise(sample("ladder"), words=words, method=method)).split()) <= words


def test_an_order_is_not_given_twice():
    case = judgement("The tenant paid late.", "The appeal is dismissed.", "The appeal is dismissed with costs.")
    assert text_of(summarise(case, aspect=Aspect.OUTCOME)).count("dismissed") == 1


@pytest.mark.parametrize(("options", "count"), [({"words": 5}, 2), ({"sentences": 1}, 1)])
def test_a_lead_in_keeps_its_order_unless_sentences_are_counted(options, count):
    case = judgement("The rent was paid late.", "I make the following orders:\n(1) The appeal is dismissed.")
    orders = [Quotation(each.text, each.paragraph, each.position) for each in case.sentences[1:]]
    room = Room(*options.values(), in_words="words" in options)
    assert fitting_orders(orders, room, 0.25) == orders[:count]


@pytest.mark.parametrize(
    ("texts", "kept"),
    [
        (["I award damages as follows: -", "Total $9,000"], [0, 1]),
        (["Had the claim succeeded, I would have awarded:", "Total $9,000"], [0, 1]),
        (["I award:", "(a) PSLA $9,000", "(b) Earnings $800", "(c) Expenses $70"], [0, 1, 2, 3]),
        (["(a) the parties are to confer; or", "The claim is dismissed."], [1]),
    ],
)
def test_an_outcome_has_no_scraps(texts, kept):
    orders = [Quotation(text, "1", 0) for text in texts]
    assert fitting_orders(orders, Room(20, in_words=True), 0.25) == [orders[at] for at in kept]


def test_an_injury_summary_has_liability_and_the_plaintiffs_own_injury_and_no_one_elses():
    case = judgement(
        "The plaintiff claims damages for personal injuries. The plaintiff slipped on a wet floor and fell.",
        "This Court rules that the defendant was negligent in leaving the floor wet.",
        "According to the plaintiff, he was diagnosed in hospital as having a fracture of the right radius.",
        "In the Elm Case, the injured, a waiter, sustained a fracture of the left fibula. A cast was applied.",
        "I find the injuries less serious than those in Yew v Fir, where a cook suffered a fractured skull.",
        "I award $200,000 for pain, suffering and loss of amenities. I allow $9,000 for loss of earnings.",
    )
    said = text_of(summarise(case))
    assert aspect_set(case) == INJURY_ASPECTS
    assert [word for word in ("negligent", "radius", "fibula", "cast", "skull") if word in said] == [
        "negligent",
        "radius",
    ]


def test_a_short_summary_gives_no_room_to_costs_but_the_outcome_alone_does():
    orders = [Quotation(text, "9", 8) for text in ("The claim is dismissed.", "Costs are to be taxed if not agreed.")]
    assert fitting_orders(orders, Room(250, in_words=True), 0.25) == orders[:1]
    assert fitting_orders(orders, Room(250, in_words=True), 1) == orders


def test_the_time_and_place_stand_in_for_an_accident_that_only_a_witness_tells():
    case = judgement(
        "On 3 May 2019 the plaintiff sustained an injury at work in the defendant’s bakery.",
        "According to the plaintiff, the tray was hot. The tray fell on her when the shelf collapsed.",
        "The defendant no longer disputes liability for the accident.",
        "The diagnosis was a burn to the left arm, which needed surgery in hospital.",
        "I award $90,000 for pain, suffering and loss of amenities. I allow $9,000 for loss of earnings.",
    )
    said = text_of(summarise(case, words=70))
    assert [word for word in ("bakery", "shelf", "liability", "burn") if word in said] == [
        "bakery",
        "liability",
        "burn",
    ]


@pytest.mark.parametrize(("words", "expected"), [(250, []), (600, ["It was served"])])
def test_only_a_long_summary_has_a_sentence_that_the_one_above_explains(words, expected):
    case = judgement(
        "The landlord gave the tenant notice to quit in March. It was served by hand at the shop.",
        "Take the second notice. It was sent by post to the flat.",
        "The appeal is dismissed.",
    )
    said = text_of(summarise(case, words=words))
    assert [each for each in ("It was served", "It was sent") if each in said] == expected


@pytest.mark.parametrize(("words", "expected"), [(250, []), (600, ["shop"])])
def test_a_separate_opinion_is_quoted_only_at_length_and_only_if_it_concurs(words, expected):
    case = judgement(
        "The tenant paid late in every month. The notice gave a full month. I would dismiss the appeal.",
        "I agree with Lord Ash. The tenant of a shop must pay on time.",
        "The old rule for farms deserves to be kept.",
        authors=["Lord Ash", "Lord Elm", "Lord Yew"],
    )
    said = text_of(summarise(case, words=words))
    assert [each for each in ("shop", "farms") if each in said] == expected


def test_a_brief_summary_is_left_short_rather_than_filled_with_scraps():
    case = judgement(
        "The landlord gave the tenant notice to quit the shop in March of that year.",
        "The video was then played. The tenant gave evidence at the trial through an interpreter.",
        "The appeal is dismissed.",
    )
    assert [each.paragraph for each in summarise(case)] == ["1", "3"]


def test_the_shortest_summary_is_the_outcome():
    assert [each.aspect for each in summarise(sample("tenancy"), words=1)] == [Aspect.OUTCOME]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("aspect", INJURY_ASPECTS)
def test_one_aspect_alone(aspect, method):
    assert {each.aspect for each in summarise(sample("wet-floor"), aspect=aspect, method=method)} == {aspect}


@pytest.mark.parametrize("method", METHODS)
def test_an_injury_case_has_an_outcome_too(method):
    summary = summarise(sample("wet-floor"), aspect=Aspect.OUTCOME, method=method)
    assert {each.aspect for each in summary} == {Aspect.OUTCOME}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"aspect": Aspect.INJURY}, "no injury aspect; it has facts, issues, reasoning and outcome"),
        ({"words": 0}, "at least 1"),
        ({"sentences": -2}, "at least 1"),
        ({"words": 50, "sentences": 2}, "not both"),
    ],
)
def test_impossible_requests(options, message):
    with pytest.raises(CatchwordsError, match=message):
        summarise(sample("tenancy"), **options)


@pytest.mark.parametrize("method", METHODS)
def test_other_voices_never_pass_for_the_courts_even_when_there_is_room(method):
    case = judgement(
        "The tenant held the shop under a lease for one year. The landlord gave notice to quit in March.",
        "Mr Fenn submits that the notice was short. The notice was therefore void for want of time.",
        "In Elm v Oak a notice gave ten days. The notice was bad and the tenant kept the shop.",
        "In my judgment the notice gave a full month and was valid. I would dismiss the appeal.",
        "The notice was plainly too short to end the lease. I would allow the appeal.",
        authors=["Lord Ash"] * 4 + ["Lord Yew"],
    )
    said = text_of(summarise(case, sentences=50, method=method))
    assert "full month" in said
    assert not [words for words in ("therefore void", "kept the shop", "plainly", "would allow") if words in said]


PIECES = ["The tenant paid the rent late.", "He left.", "The appeal is dismissed.", "“", "$5,000", "x v y", "...", "中"]


@pytest.mark.parametrize("method", METHODS)
@given(
    paragraphs=st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map(" ".join), max_size=6),
    words=st.integers(1, 80),
)
def test_a_summary_sentence_is_always_in_the_judgement(paragraphs, words, method):
    case = judgement(*paragraphs)
    summary = summarise(case, words=words, method=method)
    assert_quoted_exactly(summary, case)
    assert summary == summarise(judgement(*paragraphs), words=words, method=method)


@pytest.mark.parametrize("method", METHODS)
def test_a_sentence_of_5000_words_is_no_summary(method):
    case = judgement("The plaintiff submits that I would allow the injury and " * 500, "The appeal is dismissed.")
    assert text_of(summarise(case, method=method)) == "The appeal is dismissed."


def test_the_default_loads_no_heavy_library():
    script = (
        "import sys; from catchwords.core.summary import summarise; from catchwords.core.samples import SAMPLES;"
        "from catchwords.core.reading import read_file; summarise(read_file(SAMPLES[0]));"
        "print(sorted({'torch', 'stanza', 'gensim', 'sklearn', 'scipy', 'nltk'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


@needs_shared
def test_a_real_dissent_is_left_out():
    case = read_file(SHARED / "judgements/hk-judiciary/FACC1_1997.html")
    authors = {case.paragraphs[each.position].author for each in summarise(case, words=1000)}
    assert not any("Bokhary" in author for author in authors)
