"""What the way a line opens or ends says about it, whatever its format."""

import re
from collections.abc import Sequence

MONTH_AND_YEAR = r"(?:January|February|March|April|May|June|July|August|September|October|November|December),? ?\d"
ROLES = ("Plaintiff", "Defendant", "Claimant", "Appellant", "Respondent", "Applicant", "Petitioner")
# An Australian associate's, with which the reasons end.
CERTIFICATE = r"I certify (?:that )?(?:this and )?the (?:preceding|previous|foregoing) [^.]{0,80}?(?:paragraph|page)"
SITE_FOOTER = r"(?:BAILII|AustLII|NZLII|HKLII): ?Copyright Policy"

# What opens a paragraph or an item of a list.
MARKER = re.compile(
    r"(?:\[\d{1,4}\]|\d{1,4}(?:\.\d{1,2})*[.)]?"  # "[12]", "12.", "3.1"
    r"|\((?:\d{1,2}|[a-zA-Z]{1,2}|[ivx]{1,5})\)"  # "(3)", "(aa)", "(iv)"
    r"|(?:[a-zA-Z]|[ivxIVX]{1,5})[.)]|[•●▪–])(?:\s|$)"  # "a.", "IV)", a bullet
    r"|\d{1,3}\.(?=[A-Z])"  # "12.The"
)
_CLOSED = re.compile(
    r"""(?:[.?!:;。：]["'”’)\]]{0,3}\d{0,3}"""  # a stop, then any closing marks and a footnote's number
    r"""|:\s?[-–—]|[;,] (?:and|or)|["”])$"""
)
_HANGING = re.compile(
    r"(?:\b(?:the|of|a|an|to|in|on|at|by|for|and|or|with|from|that|was|is|v|see|under"
    r"|section|paragraphs?|para|page|rule)"
    r"|\b(?:No|Nos|Mr|Mrs|Ms|Dr|s|ss|v|p|pp|paras?|Cap|Art|Rs)\.|,)$"
)
_CERTIFIES_REASONS = re.compile(rf"{CERTIFICATE}(?![^.]{{0,80}}Corrigend)")
_COLON = re.compile(r"[:：]\s?[-–—]?$")
_FIGURE_COLUMN = re.compile(r"\t[^\t\da-z]{0,8}\d[\d,. ]{0,16}[^\t\da-z]{0,4}$|\t[Nn]il$")
_UNIT = re.compile(r"(?:\d ?|\b)(?:[cmk]?m|ft)$")


def is_closed(text: str) -> bool:
    """It ends as a sentence or an item of a list does."""
    return bool(_CLOSED.search(text[-10:]))


def is_hanging(text: str) -> bool:
    """It ends in a word that no sentence or heading ends in."""
    return bool(_HANGING.search(text[-12:]))


def is_row_of_figures(text: str) -> bool:
    """As "Loss of earnings", a tab, and "$53,235"."""
    return "\t" in text and len(text) < 150 and bool(_FIGURE_COLUMN.search(text, 4)) and not is_closed(text)


def introduces(text: str) -> bool:
    """It leads into a list or a quotation. A shorter line with a colon is a label."""
    return len(text) >= 20 and bool(_COLON.search(text[-4:]))


def last_certificate(texts: Sequence[str]) -> int | None:
    """The place of the one that ends the reasons: each judge's opinion may have its own."""
    return next((at for at in range(len(texts) - 1, 0, -1) if _CERTIFIES_REASONS.match(texts[at])), None)


def ends_in_unit(text: str) -> bool:
    """So a raised figure after it is a power, as in "40 m²", and marks no footnote."""
    return bool(_UNIT.search(text[-6:]))
