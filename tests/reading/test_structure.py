"""Numbers, headings, quotations, authors and parts. Names are invented."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading_files import BACK, COVER, REASONS, TEXT, numbered, sentences

from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Judgement, Kind, Part
from catchwords.core.reading import read_text

SAID = "The witness gave a long account of the morning, which I accept as far as it goes."


def read(*lines):
    return read_text("\n".join(lines))


def test_cover_and_signature_are_not_reasons():
    judgement = read_text(TEXT)
    assert numbered(judgement) == dict(zip("123", REASONS, strict=True))
    assert " ".join(sentences(judgement)) == " ".join(REASONS)
    assert [each.text for each in judgement.paragraphs if each.part is Part.BACK] == BACK
    assert sum(each.part is Part.COVER for each in judgement.paragraphs) == len(COVER)
    assert msgspec.json.decode(msgspec.json.encode(judgement), type=Judgement) == judgement


@pytest.mark.parametrize("form", ["{}. ", "[{}] ", "{} ", "{}.\t", "{}.", "{}\u2003", "{}.\n"])
def test_each_way_of_typing_a_number(form):
    judgement = read(*(form.format(number) + text for number, text in enumerate(REASONS, 1)))
    assert numbered(judgement) == dict(zip("123", REASONS, strict=True))


@pytest.mark.parametrize(
    "quoted",
    [
        ["“3. The occupier owes a duty.", "4. It is a duty of care.”"],
        ["3. The occupier owes a duty."],
        ["1. The occupier owes a duty.", "2. It is a duty of care.", "3. It is not strict.", "4. It can be excluded."],
        ["47. The occupier owes a duty.", "48. It is a duty of care."],
    ],
)
def test_a_number_in_a_quotation_is_no_pinpoint(quoted):
    introduction = "In Heron v Wren the Court of Appeal said this of the occupier:"
    found = numbered(read(f"1. {SAID}", f"2. {introduction}", *quoted, f"3. {SAID}", f"4. {SAID}", f"5. {SAID}"))
    assert found == {"1": SAID, "2": "\n".join([introduction, *quoted]), "3": SAID, "4": SAID, "5": SAID}


def test_a_quotation_is_marked_up_to_its_closing_mark():
    judgement = read("1. The section reads:", "“An occupier owes a duty.", "It is owed to all.”", "I apply it.")
    assert [each.quoted for each in judgement.sentences] == [False, True, True, False]


@pytest.mark.parametrize(
    "lead_in", ["THE COURT ORDERS THAT:", "THE COURT ORDERS BY CONSENT THAT:", "BY CONSENT, THE COURT ORDERS THAT:"]
)
def test_numbered_orders_and_contents_stay_apart_from_the_reasons(lead_in):
    orders = [lead_in, "1. The appeal be dismissed.", "2. The appellant pay the costs."]
    contents = ["Contents", "1. Facts\t1", "2. Law\t2"]
    judgement = read("Heron v Wren", *orders, *contents, "REASONS FOR JUDGMENT", *(f"{n}. {SAID}" for n in (1, 2, 3)))
    assert numbered(judgement) == dict.fromkeys("123", SAID)
    assert [each.text for each in judgement.paragraphs if each.part is Part.ORDERS] == orders


def test_a_number_that_the_court_skipped_is_not_made_up():
    assert list(numbered(read(*(f"{n}. {SAID}" for n in (1, 2, 3, 5, 6))))) == ["1", "2", "3", "5", "6"]


def test_a_list_in_an_unnumbered_judgement_gives_no_pinpoints():
    judgement = read(*[SAID] * 9, "The questions are these:", "1. Was there a duty?", "2. Was it broken?", *[SAID] * 9)
    assert numbered(judgement) == {}


def test_paragraphs_numbered_within_sections():
    judgement = read("1. Facts", f"1.1 {SAID}", f"1.2 {SAID}", "2. Law", f"2.1 {SAID}")
    assert numbered(judgement) == dict.fromkeys(["1.1", "1.2", "2.1"], SAID)
    assert judgement.paragraphs[-1].headings == ("2. Law",)


def test_headings_nest_and_give_way():
    judgement = read(
        f"1. {SAID}", "QUANTUM", "Earnings", f"2. {SAID}", "Tonic food", f"3. {SAID}", "COSTS", f"4. {SAID}"
    )
    expected = [(), ("QUANTUM", "Earnings"), ("QUANTUM", "Tonic food"), ("COSTS",)]
    assert [each.headings for each in judgement.paragraphs if each.number] == expected


@pytest.mark.parametrize(
    ("line", "author"),
    [
        ("LORD HERON: (dissenting)", "LORD HERON (dissenting)"),
        ("LADY WREN (with whom Lord Heron agrees):", "LADY WREN (with whom Lord Heron agrees)"),
        ("Hon Quill VP:", "Hon Quill VP"),
        ("Tan Ah Kow JA (delivering the judgment of the court):", "Tan Ah Kow JA"),
        ("Mr Justice Quill PJ:", "Mr Justice Quill PJ"),
        ("HERON, Circuit Judge, dissenting.", "HERON, Circuit Judge (dissenting)"),
    ],
)
def test_each_opinion_has_its_author(line, author):
    judgement = read("Heron v Wren", "Lord Justice Finch:", f"1. {SAID}", line, f"2. {SAID}")
    assert [each.author for each in judgement.paragraphs if each.number] == ["Lord Justice Finch", author]


def test_figures_set_out_with_tabs_are_a_table():
    judgement = read(
        "1. I assess the damages as follows:", "Pain and suffering\t$100,000", "Total\t$100,000", f"2. {SAID}"
    )
    table = judgement.paragraphs[0].blocks[1]
    assert (table.kind, table.rows) == (Kind.TABLE, (("Pain and suffering", "$100,000"), ("Total", "$100,000")))


@pytest.mark.parametrize(
    "text",
    [
        "The claim fails.",
        "Judgment is entered for the plaintiff.",
        "He worked as a driver for the defendant.",
        "Before the accident he was well.",
        "no full stop here at all",
    ],
)
def test_a_single_sentence_is_read(text):
    assert sentences(read_text(text)) == [text]


def test_an_opening_sentence_full_of_citations_is_not_a_title():
    opening = "In Lee v. Wong, Action No. 12 of 2019, s. 5 of Cap. 282 applied."
    assert sentences(read(opening, SAID)) == [opening, SAID]


@pytest.mark.parametrize(
    "unit", ["word ", "A. ", "(", "“", "1. ", "Lord A ", "- ", "\t1", "a-\n", "1.\n", "Aa\n", "Before ", "[1] ", "( Ab"]
)
def test_endless_repetition_is_read_without_hanging(unit):
    assert read_text("Heron v Wren\n\n1. It begins.\n" + unit * 5000 + "end").case.title == "Heron v Wren"


@given(
    st.lists(st.sampled_from([*TEXT.split("\n"), "", "“", "7.", "LORD HERON:", "(a) so", "\x1b[31m", "A"]), max_size=30)
)
def test_any_lines_give_a_sound_judgement_or_a_clear_refusal(lines):
    try:
        judgement = read(*lines)
    except CatchwordsError as error:
        assert "no text" in str(error)
        return
    numbers = [int(each.number) for each in judgement.paragraphs if each.number]
    assert numbers == sorted(set(numbers))
    assert all(each.text in judgement.paragraphs[each.position].text for each in judgement.sentences)
