"""The judges' headings, and the lines that name the author of an opinion."""

import re
from dataclasses import dataclass, field

from catchwords.core.reading.cues import is_closed
from catchwords.core.reading.draft import Line, fold

_OUTLINE = re.compile(
    r"(?P<decimal>(?:[A-Z]|\d{1,2}|[IVX]{1,4})(?:\.?\d{1,2}[a-z]?)(?:\.\d{1,2})*\.?)\s"  # "B2.1", "3.1"
    r"|(?P<roman>[IVX]{1,4}[.)])\s"
    r"|(?P<capital>[A-Z][.)])\s"
    r"|(?P<number>\d{1,2}[.)]?)\s"
    r"|(?P<bracketed_roman>\(?[ivx]{1,4}[.)])\s"
    r"|(?P<bracketed_capital>\([A-Z]{1,3}\))\s"
    r"|(?P<bracketed_number>\(\d{1,2}\))\s"
    r"|(?P<letter>\(?[a-z][.)])\s"
)
_NOT_A_HEADING = re.compile(
    r"[$£€=]\s?\(?\d"  # a sum
    r"|^[\[(].*[\])]$|^[“\"‘…]|\.\.\."  # "(emphasis added)", or part of a quotation
    r"|\t.*\d$|.{8}\t"  # a row of a table
    r"|^(?:Q|A|Ans)\s?:"  # a transcript
    r"|[,;]$|\b(?:and|or|the|of|to|that)$"  # a sentence that goes on
)
_LETTERS = re.compile(r"[A-Za-z]{3}|[\u4e00-\u9fff]{2}")

_NAME = r"(?:(?:[A-Z][\w'’.-]*|of|de|van|von|der|la|and),? ){0,7}[A-Z][\w'’.-]*"
_OFFICE = (
    r"(?:C\.?J\.?(?:HC)?|J\.?J?\.?A?\.?|L\.?JJ?\.?|N?PJ|V-?P|JC|JCA|JAD|IJ|SJ|AR|DJ|MR|P|ACJ|AJA?|DPSC|J?SC|PSC|FCJ"
    r"|(?:Circuit|District|Chief) (?:Judge|Justice)|Judge|Justice)"
)
_TITLE = (
    r"(?i:(?:the )?(?:(?:rt\.? )?hon(?:ourable|'ble|\.)? )?"  # "The Rt Hon"
    r"(?:lord|lady|baroness|viscount|sir|dame|(?:mrs?|ms|madam)\.? justice"
    r"|(?:chief |deputy |district )*(?:justice|judge)|his honour|her honour|HHJ|master"
    r"|(?:deputy |assistant )?registrar))"
)
JUDGE = rf"(?:{_TITLE} {_NAME}|{_NAME},? {_OFFICE})"  # "Mr Justice Quill", "Quill JA"
# "(with whom Lord Wren agrees)", ", dissenting in part"
_STANCE = (
    r"(?:,? ?\((?i:[^()]{0,20}(?:with whom|dissent|concurr|deliver|giving|agree|for the|oral|ex tempore)[^()]{0,250})\)"
    r"(?: ?\(dissenting\))?|,? (?i:dissenting|concurring)[a-z ,]{0,60}| delivered the opinion of the Court)"
)
# The name, a colon, the stance, and a colon or the end of the line.
_AUTHOR = re.compile(rf"({JUDGE}|(?i:the court|per curiam))\s?(:?)({_STANCE})?\s?(:\s?[-–—]?|\.?$)\s*")
# A cheap test that spares most lines the pattern above.
_SUGGESTS_AUTHOR = re.compile(r"(?=[A-Z]\S*\s(?:[A-Z]|court|curiam|hon|rt))[^:]{3,330}(?::|$)")
_NAME_IN_CAPITALS = re.compile(r"(?:LORD|LADY)(?: [A-Z-]{2,})+(?= [A-Z][a-z]{3})")
_TAKES_SIDES = re.compile(r"(?i)with whom|dissent|concurr|agree")
_NOT_A_NAME = re.compile(
    r"(?i)\b(?:judgment|decision|reasons|before|coram|per(?! curiam)|the(?! court| hon| rt)|in|by)\b"
    r"|^(?:(?:district|deputy|high|court|chief|senior|circuit|acting) )+(?:judge|justice)$"
)


@dataclass(frozen=True)
class Author:
    name: str  # with "(dissenting)" or "(with whom Lord Reed agrees)" where the line says so
    rest: str  # the words that follow on the same line


def author_of(text: str) -> Author | None:
    """Of an opinion that opens with this line: "Lord Kerr: (dissenting)", "Hon Kwan VP:", "WIGNEY J:"."""
    if not _SUGGESTS_AUTHOR.match(text) or not (match := _AUTHOR.match(fold(text[:400]))):
        return None
    name, stance = match[1], (match[3] or "").strip(" ,")
    if _NOT_A_NAME.search(name) or (name.lower() == "the court" and not (match[2] or ":" in match[4])):
        return None
    if capitals := _NAME_IN_CAPITALS.match(name):
        name = capitals[0]  # a heading has run on after it
    if not _TAKES_SIDES.search(stance):
        return Author(name, fold(text)[match.end() :])
    return Author(f"{name} {stance}" if stance[0] == "(" else f"{name} ({stance})", fold(text)[match.end() :])


def reads_as_heading(line: Line) -> bool:
    text = line.text
    is_sentence = text.endswith(".") and not (line.level or line.emphasised or text.isupper())
    if is_sentence or line.rows or len(text) > 250 or not _LETTERS.search(text):
        return False
    if line.level:
        return len(text) < 120 or not text.endswith(".")
    outline = _OUTLINE.match(text)
    words = text[outline.end() :] if outline else text
    if _NOT_A_HEADING.search(words) or words[:1].islower():
        return False
    if line.emphasised:
        return not is_closed(words) or len(words) < 50 or words.endswith(("?", "”", '"'))
    if words.endswith((":", ".")):
        return words.isupper() and len(words) < 60
    return len(words) < 180 and (not is_closed(words) or words.endswith(("?", "”")))


@dataclass
class Outline:
    """The headings in force. One set like an earlier one takes its place; one set differently goes beneath."""

    _open: list[tuple[object, str]] = field(default_factory=list)

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(text for _, text in self._open)

    def enter(self, line: Line, under_heading: bool) -> None:
        text = fold(line.labelled)
        manner = _manner(line, text)
        manners = [each for each, _ in self._open]
        if under_heading and manners[-1:] == [manner]:
            manner = "beneath"
        if manner in manners:
            del self._open[manners.index(manner) :]
        elif not under_heading and _outranks(manner, manners):
            self._open.clear()
        self._open.append((manner, text))

    def clear(self) -> None:
        self._open.clear()


def _manner(line: Line, text: str) -> object:
    if line.level:
        return line.level
    if outline := _OUTLINE.match(text):
        return (outline.lastgroup, len(re.findall(r"\d+", outline[0])) if outline["decimal"] else 0)
    return "capitals" if text.isupper() else line.emphasised or "plain"


def _outranks(manner: object, manners: list[object]) -> bool:
    return (
        manner in ("capitals", ("capital", 0), ("roman", 0))
        or (type(manner) is int and manner == 1)
        or len(manners) > 3
    )
