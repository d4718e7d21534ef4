"""Names are invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catchwords.core.reading import split_sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["In Lee v. Wong, Action No. 12 of 2019, s. 5 of Cap. 282 applied.", "The claim failed."],
        ["He worked for Kam Tai Co. Ltd. (“the Employer”) until May."],
        ["See Chan v Star Ferry Co. [2019] HKCFI 9999 at [12]."],
        ["He sued Kam Tai Co. Ltd.", "The company denied it."],
        ["Dr. K. H. Wong saw Mr. A. Lee at 3 p.m. on 4 Jan. 2020.", "He was well."],
        ["She lived in Block C.", "It had no lift."],
        ["The sum was $18,000.50.", "$200 of it was paid."],
        ["Was he careless?", "I think not."],
        ["He said: “I fell. It hurt.”", "I believe him."],
        ["That is settled (see Ho v Lam. It binds me).", "So I follow it."],
        ["(a) The first ground fails.", "(b) The second succeeds."],
        ["1. The appeal fails."],
        ["Lord Heron L.J. agreed, as did Wren J. in Smith v. The Queen, 12 U.S. 34."],
        ["The duty . . . Parliament imposed is strict."],
        ["The answer is no.", "The claim fails."],
        ["被告人認罪。", "本席判處罰款。"],
    ],
)
def test_sentences_end_where_a_lawyer_would_end_them(expected):
    assert split_sentences(" ".join(expected)) == expected


@given(st.text(alphabet="Aa1 .?()“”[]s\n。"))
def test_nothing_is_lost_or_changed(text):
    sentences = split_sentences(text)
    assert all(sentence in text for sentence in sentences)
    assert "".join("".join(sentences).split()) == "".join(text.split())
