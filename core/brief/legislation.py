"""The statutes and rules that a judgement applies, with the provisions that it names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from catchwords.core.brief.footnotes import paragraph_numbers, texts_with_notes
from catchwords.core.brief.values import Enactment
from catchwords.core.judgement import Judgement, Part

_KIND = r"Act|Ordinance|Regulations|Regulation(?=,? \d{4}\b)|Rules|Code|Convention|Order(?=,? \d{4}\b)"
_TITLE_WORD = r"(?:[A-Z][\w’'-]*|\((?!Cap\b)[A-Z][\w ,.’'-]{1,70}\))"
# "Occupiers Liability Ordinance (Cap 314) (“the OLO”)"
_TITLE = re.compile(
    rf"""(?x) (?<![\w’'-])
    (?P<title> Rules\ of\ (?:the\ (?:High|District|Supreme)\ )?Court | Basic\ Law
      | (?:European\ )?Convention\ on\ Human\ Rights | Code\ of\ (?:Civil|Criminal)\ Procedure
      | (?=[A-Z])(?:{_TITLE_WORD}\ (?:(?:and|of(?:\ the)?|for|at|to|against|&)\ )?){{1,9}}(?:{_KIND}) )\b
    (?:,?\ (?P<year>1[5-9]\d\d|20\d\d)\b)?
    (?:,?\ \(?(?:Cap|Chapter)\.?\ ?(?P<chapter>\d{{1,4}}[A-Z]{{0,2}})\b(?:[^()]{{0,30}}\)|)
      | \ \((?P<state>Cth|NSW|Vic|Qld|WA|SA|Tas)\))?
    (?:,?\ \((?:the\ )?[“"‘]?(?:the\ )?(?P<short>[A-Z0-9][\w ]{{1,30}})[”"’]?\))?"""
)
_NUMBER = r"\d{1,4}[A-Z]{0,3}(?:\.\d{1,3})?(?: ?\((?:\d{1,2}[A-Z]?|[a-z]{1,4})\)){0,4}"
_UNIT = r"(?:sections?|ss?\.?|regulations?|regs?\.?|rules?|rr?\.?|articles?|arts?\.?|schedule)"
# "sections 3(2) and 4", "O 18 r 19"
_PROVISION = re.compile(
    rf"(?<![\w’'.])(?:(?:Order|O\.?) ?(?P<order>\d{{1,3}}[A-Z]?),? ?)?(?P<unit>(?i:{_UNIT})) ?"
    rf"(?P<numbers>{_NUMBER}(?:(?:, | and | or | & ){_NUMBER}){{0,6}})(?!\w)"
)
_ONE_NUMBER = re.compile(_NUMBER)
_BEFORE_TITLE = re.compile(r"(?:,? (?:of|to|in|under))?,? (?:the )?")
_AFTER_TITLE = re.compile(r",? ")
# Capitalised words that stand before a title and are no part of it.
_LEAD_IN = re.compile(
    r"(?:.*\b(?:Section|Part|Schedule|Article|Regulation|Rule|Order)s? \w+ (?:of|to) (?:the )?)?"
    r"(?:(?:The|Under|In|By|See|This|That|These|Both|Although|If|As|Since|An?|Neither|Whether|"
    r"Pursuant to|(?:Many|Some|All|None|Review|Breach) of) (?:the )?)*"
)
_BARE = re.compile(rf"(?:{_KIND}|Order)")
_REFERENCE_BACK = rf"(?:(?<=[Tt]he )|(?<=that )|(?<=said ))(?:\d{{4}} )?(?:{_KIND})\b"
_UNITS = {"se": "s", "s": "s", "ss": "s", "re": "reg", "ru": "r", "r": "r", "rr": "r", "ar": "art", "sc": "Sch"}
_COMMON_SHORT_NAMES = {
    "CPR": "Civil Procedure Rules",
    "RHC": "Rules of the High Court",
    "RDC": "Rules of the District Court",
}


@dataclass
class _Used:
    title: str
    year: str | None = None
    suffix: str = ""  # its chapter, or the parliament that made it
    provisions: list[str] = field(default_factory=list)
    positions: set[int] = field(default_factory=set)


def legislation(judgement: Judgement) -> tuple[Enactment, ...]:
    """Most used first. A provision is listed only where the judgement says which enactment it belongs to."""
    register = _Register()
    for position, text in texts_with_notes(judgement).items():
        if judgement.paragraphs[position].part is not Part.BACK:
            provisions = list(_PROVISION.finditer(text))
            for used, start, end in register.mentions(text):
                used.positions.add(position)
                used.provisions += _provisions_beside(provisions, start, end)
    found = [_enactment(used, judgement) for used in register.enactments]
    return tuple(sorted(found, key=lambda enactment: -len(enactment.paragraphs)))


class _Register:
    """The enactments met so far, and the short names by which the judgement goes back to them."""

    def __init__(self) -> None:
        self.enactments: list[_Used] = []
        self._short: dict[str, _Used] = {}

    def mentions(self, text: str) -> Iterator[tuple[_Used, int, int]]:
        titled = []
        for match in _TITLE.finditer(text):
            title = _LEAD_IN.sub("", match["title"], count=1)
            if not _BARE.fullmatch(title):
                titled.append(match.span())
                yield self._titled(title, match), match.end("title") - len(title), match.end()
        names = "|".join(map(re.escape, [*self._short, *_COMMON_SHORT_NAMES]))
        for match in re.finditer(rf"\b(?:{names})\b|{_REFERENCE_BACK}", text):
            if not any(start <= match.start() < end for start, end in titled) and (used := self._meant(match[0])):
                yield used, *match.span()

    def _titled(self, title: str, match: re.Match[str]) -> _Used:
        used = self._short.get(title) or self._entry(title, match["year"])
        used.suffix = used.suffix or (f"Cap {match['chapter']}" if match["chapter"] else match["state"] or "")
        if match["short"] and not match["short"].startswith(("Cap", "No ")):
            self._short[match["short"]] = used
        return used

    def _entry(self, title: str, year: str | None) -> _Used:
        for used in self.enactments:
            if _letters(used.title) == _letters(title) and (not year or not used.year or year == used.year):
                used.year = used.year or year
                return used
        self.enactments.append(_Used(title, year))
        return self.enactments[-1]

    def _meant(self, short: str) -> _Used | None:
        """ "The Act" and "the 1980 Act" are followed only where one enactment answers to them."""
        if short in self._short:
            return self._short[short]
        if short in _COMMON_SHORT_NAMES:
            return self._entry(_COMMON_SHORT_NAMES[short], None)
        year, _, kind = short.rpartition(" ")
        fitting = [used for used in self.enactments if used.title.endswith(kind) and year in ("", used.year)]
        return fitting[0] if len(fitting) == 1 else None


def _letters(title: str) -> str:
    """Apostrophes and plurals come and go: "Employees' Compensation", "Employee's Compensation"."""
    return re.sub(r"[^a-rt-z]", "", title.lower().replace("&", "and"))


def _provisions_beside(provisions: list[re.Match[str]], start: int, end: int) -> Iterator[str]:
    for provision in provisions:
        text = provision.string
        before = _BEFORE_TITLE.fullmatch(text, provision.end(), start) and provision.end() < start
        after = _AFTER_TITLE.fullmatch(text, end, provision.start()) and not text.startswith(" of ", provision.end())
        if before or after:
            order = f"O {provision['order']} " if provision["order"] else ""
            unit = _UNITS[provision["unit"].lower().rstrip(".")[:2]]
            yield from (f"{order}{unit} {n.replace(' ', '')}" for n in _ONE_NUMBER.findall(provision["numbers"]))


def _enactment(used: _Used, judgement: Judgement) -> Enactment:
    name = " ".join(filter(None, [used.title, used.year, used.suffix and f"({used.suffix})"]))
    return Enactment(name, tuple(dict.fromkeys(used.provisions)), paragraph_numbers(used.positions, judgement))
