"""What the name of a Word paragraph's style says about it, in .docx and .doc alike."""

import re

from catchwords.core.judgement import Part
from catchwords.core.reading.draft import Line, tidy

_HEADING = re.compile(r"(?i)heading ?(\d)?")
_QUOTATION = re.compile(r"(?i)quot|block ?text")
_CONTENTS = re.compile(r"(?i)toc ?\d")
_BREAK_IN_PROSE = re.compile(r"\n(?=[ \t]{0,9}(?:\d{1,3}\.\s|\n))")
_BREAK = re.compile(r"\n(?![ \t]{0,9}[a-z]+ )")


def styled_lines(text: str, label: str, style: str, indent: float, emphasised: bool) -> list[Line]:
    """A line break divides the paragraph, except in the middle of a sentence."""
    heading = _HEADING.search(style)
    texts = list(filter(None, map(tidy, (_BREAK_IN_PROSE if len(text) > 200 else _BREAK).split(text))))
    return [
        Line(
            each,
            "" if index else tidy(label),
            indent=indent,
            emphasised=emphasised,
            level=int(heading[1] or 1) if heading else 0,
            quoted=bool(_QUOTATION.search(style)),
            part=Part.COVER if _CONTENTS.match(style) else None,
        )
        for index, each in enumerate(texts or [""] * label.strip("[].").isdigit())
    ]
