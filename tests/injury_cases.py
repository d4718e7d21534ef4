"""Makes small judgements for the tests of case notes and comparables. Every name in them is invented."""

from catchwords.core.reading import read_text

OPENING = (
    "The plaintiff claims damages for personal injuries which she suffered in the defendant's shop.",
    "The trial took two days, and each side called two witnesses of fact, who were cross-examined at some length on "
    "the statements that they had signed and on the photographs in the agreed bundle.",
)


def judgement(*paragraphs, title=("WREN MEI", "HERON STORES LIMITED"), number=9001, year=2023, opening=OPENING):
    """Paragraphs are numbered from 1, after the opening two. One that starts with "#" is a heading."""
    cover = [
        f"DCPI {number}/2020",
        f"[{year}] HKDC {number}",
        "IN THE DISTRICT COURT OF THE",
        "HONG KONG SPECIAL ADMINISTRATIVE REGION",
        "BETWEEN",
        f"{title[0]}\tPlaintiff",
        "and",
        f"{title[1]}\tDefendant",
        "Before: Deputy District Judge Quill in Court",
        f"Date of Judgment: 5 May {year}",
        "JUDGMENT",
    ]
    numbers = iter(range(1, 1000))
    body = [text[1:] if text.startswith("#") else f"{next(numbers)}. {text}" for text in (*opening, *paragraphs)]
    return read_text("\n\n".join([*cover, *body]))
