"""Where the reasons begin and end. Cover sheets, formal orders, signatures and counsel lie outside them."""

import re
from collections.abc import Mapping, Sequence

from catchwords.core.judgement import Part
from catchwords.core.reading.cues import ROLES, SITE_FOOTER, is_closed
from catchwords.core.reading.draft import Line, fold
from catchwords.core.reading.headings import author_of, reads_as_heading
from catchwords.core.reading.numbering import CONTENTS, Numbered

# Matched against a line's letters alone, since it may be spaced out: "R E A S O N S  F O R  S E N T E N C E".
_BANNER = re.compile(
    r"(?:approved|oral|reserved|extempore|common|final)?(?:(?:reasons?|grounds|memorandum)(?:for|of)(?:the)?)?"
    r"(?:judge?ments?|decisions?|rulings?|sentence|verdict|assessmentofdamages|opinion|order|reasons)"
    r"(?:on[a-z]{0,30}|ofthecourt|of[a-z]{2,20}j|and[a-z]{0,25})?"  # "on Costs", "of Quill J", "and Orders"
    r"|判案書|判決書|判案理由書|判刑理由書|裁決理由書"
)
_SECTIONS = ("DECISION", "SENTENCE", "VERDICT", "REASONS")  # banners that, below prose, only head a section
_NOT_LETTERS = re.compile(r"[^a-z\u4e00-\u9fff]+")
_COVER_MATTER = re.compile(
    r"(?i)(?:before|coram|between|dates? of|hearing|heard|counsel|solicitors?|appearances?|present|catchwords|note)\b"
    r"(?:[^.,]{0,30}:|$)"  # a label: "Date of Hearing:"
    r"|in the matter of|(?:on )?appeal from|neutral citation|judgment reserved|copyright ©"
    r"|this judgment (?:was (?:handed|delivered)|is subject)|i direct that pursuant"  # England's standard notices
)
_ROLE = rf"(?:{'|'.join(ROLES)}|prosecution|accused)s?"
_COUNSEL = re.compile(
    r"(?i)\binstructed by\b"
    rf"|\bfor the (?:\w+ ){{0,4}}{_ROLE}(?:\W{{0,2}}$|;| upon| in )"  # "Ms Wren for the 2nd defendant"
    r"|(?:appeared|ing|,) in person\b"
    rf"|^(?:the )?(?:\w+ ){{0,3}}{_ROLE}\b.{{0,50}}(?:in person|absent|not represented|did not appear|unrepresented)"
)
_NARRATIVE = re.compile(
    r"(?i)^\(\w{1,4}\)|\b(?:I|we|he|she|it|costs|judgment|shall|should|submi\w+|said|that|thank|worked|is|had)\b"
)
_SIGNATURE = re.compile(
    r"\( ?(?:[A-Z][\w.'’-]{0,20}+ ?){2,6}\)(?:\s|$)(?![a-z])"  # "( A. Quill )"
    r"|[.…_]{12}.{0,60}$"  # a line to sign on
    r"|[(（] ?[\u4e00-\u9fff]{2,4} ?[)）]"  # a Chinese name
    # The signer's office: "Deputy Judge of the Court of First Instance".
    r"|(?i:(?:(?:acting|deputy|chief|senior|assistant|district|high|court|permanent|non-permanent|principal) ){0,4}"
    r"(?:judge|justice|master|registrar|magistrate|recorder|judicial commissioner|vice[- ]president|coroner)"
    r"(?:,? \(?(?:of|district|high|court|in)\b[\w ,]{0,60}\)?)?(?:\t.*)?$|\(?sitting as )"
)
_AFTERMATTER = re.compile(
    r"(?i)I(?:/we)? certify that (?:the preceding|this|to the best)"
    rf"|associate ?:|{SITE_FOOTER}"
    r"|(?:solicitors?|counsel)(?: for [\w ]{0,40})?:"
    r"|(?:representation|appearances|(?:foot|end)notes|amendments) ?:?$"
    r"|signed\b.{0,30}$|sd/-|\*{4,}$|copyright ©|appeal heard on"
    r"|.{0,30}\b(?:index|internet) ?: ?yes"  # Madras: "Index : Yes/No"
    r"|(?:annex(?:ure)?|appendix)(?: [A-Z\d]{1,3}\b.{0,80})?$"
)
_AMERICAN_COURT = re.compile(r"(?i)court of the united states|united states (?:district )?court|court of appeals")
_ORDERS = re.compile(
    r"(?i)(?:(?:by consent,? )?the court (?:orders|declares|directs)(?:,? by consent,?)?(?: that)?|orders?"
    r"|judgment of the court.{0,40}):?$"
)
_PANEL = re.compile(r"Before:? .{5,150}(?:Judges?|JJ)\.$")  # "Before HERON and WREN, Circuit Judges."
_TITLE = re.compile(r".{1,100} v\.? .{0,100}[^.]")
_HEADLINE = re.compile(r"\S \[\d{4}\] [A-Z]\w+ \d+(?: \(\d\d? \w+ \d{4}\))?$")
_BEFORE_A_NAME = re.compile(r"(?:^[-– ]{0,3}(?:v\.?|vs\.?|and)[-– ]{0,3}|\t(?:\w+ )?(?:Defendant|Respondent)s?)$")
_PARTICULAR = re.compile(r"\d{4}|\t| v\.? |:.")  # a year, a column, a case's name or a label
_CONTENTS_ENTRY = re.compile(r"(?:\t|\.{4} ?|… ?)\[?\d{1,4}\]?(?: ?[-–] ?\[?\d{1,4}\]?)?$")  # "Costs ..... [40]-[44]"


def parts_of(lines: Sequence[Line], numbers: Mapping[int, Numbered], certificate: int | None) -> list[Part]:
    """All from the certificate on is back matter, however like reasons a schedule may look."""
    start = _start(lines[:certificate], numbers)
    end = certificate or _end(lines, max(numbers, default=start), bool(numbers))
    parts = [Part.COVER] * start + [Part.REASONS] * (end - start) + [Part.BACK] * (len(lines) - end)
    _mark_orders(lines[:start], parts)
    return [line.part or part for line, part in zip(lines, parts, strict=True)]


def is_banner(text: str) -> bool:
    """The line that announces the reasons: "J U D G M E N T", "Reasons for Sentence"."""
    return len(text) < 70 and bool(_BANNER.fullmatch(_NOT_LETTERS.sub("", text.lower())))


def is_headline(text: str) -> bool:
    """A case as a law-report site lists it: "Wren Ltd (No 2) [2008] FCA 12 (3 June 2008)"."""
    return len(text) < 600 and bool(_HEADLINE.search(text[-50:]))


def is_prose(line: Line) -> bool:
    text = line.text
    if line.rows or line.part not in (None, Part.REASONS) or _COVER_MATTER.match(text) or is_headline(text):
        return False
    if text.endswith("。") or ("，" in text and len(text) > 60):
        return True
    words = text[-400:].split()
    lower = sum(word.islower() for word in words)
    if len(text) < 400 and (_is_counsel(text) or (author_of(text) and not text.partition(":")[2])):
        return False
    if text.endswith(".") and lower > 3 and lower * 4 >= len(words):
        return True  # a sentence full of names and citations
    return lower * 5 >= len(words) * 2 and (len(words) > 30 or (lower > 1 and is_closed(text)))


def _start(lines: Sequence[Line], numbers: Mapping[int, Numbered]) -> int:
    declared = next((index for index, line in enumerate(lines) if line.part is Part.REASONS), None)
    if declared is not None:
        return declared
    first = min(numbers, default=len(lines))
    limit = first if numbers else _within_opening(lines)
    banner = next((index for index in reversed(range(limit)) if is_banner(lines[index].text)), -1)
    prose = next((index for index in range(banner + 1, first) if is_prose(lines[index])), None)
    if numbers:
        opens_unnumbered = numbers[first].number != "1" or (banner >= 0 and prose is not None and first - banner < 8)
        start = prose if prose is not None and opens_unnumbered else first
    else:
        start = _first_opinion(lines) or prose or int(len(lines) > 1 and bool(_TITLE.fullmatch(lines[0].text)))
    return _with_headings(lines, start, banner + 1)


def _first_opinion(lines: Sequence[Line]) -> int | None:
    """American reports put a syllabus and pages of counsel before the line that names the author."""
    has_cover = False
    for index, line in enumerate(lines[: len(lines) // 2]):
        has_cover = has_cover or (index < 12 and len(line.text) < 90 and bool(_AMERICAN_COURT.search(line.text)))
        if not has_cover and index >= 12:
            break
        names_bench = _PANEL.match(line.text) or ((author := author_of(line.text)) and not author.rest)
        if has_cover and names_bench and any(map(is_prose, lines[index + 1 : index + 4])):
            return index + 1
    return None


def _within_opening(lines: Sequence[Line]) -> int:
    """How many lines may hold the banner: those before any prose, unless one in capitals follows a headnote."""
    prose = (index for index, line in enumerate(lines) if is_prose(line))
    first = next(prose, 0)
    later = ((index, lines[index].text) for index in range(first, min(first + 60, len(lines) // 3)))
    return next((at + 1 for at, text in later if text.isupper() and is_banner(text) and text not in _SECTIONS), first)


def _with_headings(lines: Sequence[Line], start: int, floor: int) -> int:
    """Back over the first headings and the author's name."""
    for taken in range(4):
        if start <= max(floor, 1):
            break
        line = lines[start - 1]
        if line.part or _CONTENTS_ENTRY.search(line.text[-20:]) or CONTENTS.fullmatch(line.text):
            break
        if (author := author_of(line.text)) and not author.rest:
            return start - 1
        is_party = not floor and _BEFORE_A_NAME.search(lines[start - 2].text[-30:])
        is_particular = is_party or _COVER_MATTER.match(line.text) or _PARTICULAR.search(line.text)
        if is_particular or not reads_as_heading(line) or (taken and not floor and not (line.level or line.emphasised)):
            break
        start -= 1
    return start


def _end(lines: Sequence[Line], last: int, is_numbered: bool) -> int:
    """`last` is the last numbered line, or the first of reasons that have no numbers."""
    if not is_numbered:
        last = max(last, len(lines) - 25)
    for index in range(last + 1, len(lines)):
        line = lines[index]
        text = line.text if line.rows else fold(line.text)
        if line.quoted or line.part is Part.BACK:
            continue
        closes = _AFTERMATTER.match(text) or _SIGNATURE.match(line.text.partition("\n")[0])
        closes_list = len(text) < 600 and not line.label and _is_counsel(text)
        if (closes or closes_list) and (is_numbered or not any(map(_is_long_prose, lines[index + 1 :]))):
            while index - 1 > last and _is_name(lines[index - 1]):
                index -= 1
            return index
    return len(lines)


def _is_counsel(text: str) -> bool:
    return bool(_COUNSEL.search(text)) and not _NARRATIVE.search(text)


def _is_long_prose(line: Line) -> bool:
    return len(line.text) > 200 and is_prose(line)


def _is_name(line: Line) -> bool:
    words = line.text.split()
    is_capitalised = all(not word[0].islower() for word in words) and not any(map(str.isdigit, line.text))
    return len(words) < 7 and is_capitalised and not line.rows and not line.label


def _mark_orders(cover: Sequence[Line], parts: list[Part]) -> None:
    in_orders = False
    for index, line in enumerate(cover):
        if _ORDERS.match(line.text):
            in_orders = line.text.lower().startswith(("the", "by")) or any(map(is_prose, cover[index + 1 : index + 2]))
        elif is_banner(line.text) or line.rows or _COVER_MATTER.match(line.text) or CONTENTS.fullmatch(line.text):
            in_orders = False
        if in_orders:
            parts[index] = Part.ORDERS
