"""The day on which a judgement was given, among the other dates on its cover."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY, _ORDINAL, _YEAR = r"(?<!\d)[0-3]?\d", r"(?:\s?(?:st|nd|rd|th))?", r"(?:1[6-9]|20)\d\d(?!\d)"
_DATE = re.compile(
    rf"""(?ix) (?P<d1>{_DAY}){_ORDINAL}[\s-]?(?:day\s)?(?:of\s)?(?P<m1>{_MONTH})\s?[,-]?\s?(?P<y1>{_YEAR})  # 3 May 2020
    | \b(?P<m2>{_MONTH})\s(?P<d2>{_DAY}){_ORDINAL},?\s(?P<y2>{_YEAR})  # May 3, 2020
    | (?P<d3>{_DAY})[./-](?P<m3>[01]?\d)[./-](?P<y3>{_YEAR})  # 3.5.2020
    | (?<!\d)(?P<y4>{_YEAR})\s?[年/-]\s?(?P<m4>[01]?\d)\s?[月/-]\s?(?P<d4>{_DAY})(?!\d)  # 2020-05-03
    | (?<=date:\s)(?P<y5>\d{{4}})(?P<m5>\d\d)(?P<d5>\d\d)\b  # Date: 20200503"""
)
_ANOTHER_DAY = re.compile(
    r"(?i)hear|trial|submi|argued|convicted|reserved on|affidavit|lower court|under appeal|appeal from|from the"
    r"|updated|modified|orders|corrig|聆訊|審訊|陳詞"
)
# Surest first.
_LABELS = (
    re.compile(r"(?i)hand\w* down|deliver|reasons|pronounced|given on|released|理由書日期"),
    re.compile(r"(?i)judge?ment|decision|decided|assessment|ruling|sentence|判.{0,3}日期|裁.{0,3}日期"),
    re.compile(r"(?i)\bdated?\b|filed|日期"),
    re.compile(r"(?i)^\W*(?:\w+day\W*)?$"),
)


def dates_in(text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each with its ISO form. Figures alone are read day first, as every court outside America writes them."""
    for match in _DATE.finditer(text):
        parts = {name[0]: value.lower() for name, value in match.groupdict().items() if value}
        month = int(parts["m"]) if parts["m"].isdigit() else _MONTHS.index(parts["m"][:3]) + 1
        with suppress(ValueError):
            yield match, date(int(parts["y"]), month, int(parts["d"])).isoformat()


def judgement_date(rows: Sequence[str]) -> str | None:
    found: dict[int, str] = {}
    label = ""
    for row in rows:
        start = 0
        for match, day in dates_in(row if len(row) < 400 else ""):
            own = row[start : match.start()]
            label = own if re.search(r"[^\W\d]{4}", own) or not label else label
            if (rank := _rank(label)) is not None and (rank not in found or start or rank == len(_LABELS) - 1):
                found[rank] = day
            start = match.end()
        is_label = len(row) < 60 and (
            row.rstrip().endswith((":", "：")) or re.match(r"(?i)date|judgment given|hear", row)
        )
        is_continued = label.endswith((" of", " down"))
        label = "" if start else f"{label} {row}" if is_continued else row if is_label else ""
    return found[min(found)] if found else None


def _rank(label: str) -> int | None:
    """The last thing that the label names decides: "Date of hearing and judgment" is the day of judgement."""
    *_, last = _ANOTHER_DAY.split(label)
    if last != label:
        return 1 if _LABELS[1].search(last) and not re.search(r"(?i)lower court|appeal|from the", label) else None
    return next((rank for rank, pattern in enumerate(_LABELS) if pattern.search(label[-70:])), None)
