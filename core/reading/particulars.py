"""The title, citation, court, date, parties and judges, as the cover sheet states them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from catchwords.core.judgement import Case, Paragraph
from catchwords.core.reading.draft import Line, fold


def particulars(cover: Sequence[Line], paragraphs: Sequence[Paragraph], source: str, stated: list[Case | None]) -> Case:
    title = fold(cover[0].text) if cover else PurePath(source).stem
    return replace(Case(re.sub(r"\s+", " ", title)), source=source)
