"""Which of several plaintiffs a line is about."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from catchwords.core.brief.damages.lines import Line, lines
from catchwords.core.brief.damages.schedules import Schedule, schedules
from catchwords.core.judgement import Judgement, Kind
from catchwords.core.voices import Voice

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_SPELT = ("first", "second", "third", "fourth", "fifth", "sixth")
_ORDINAL = "|".join([*_ORDINALS, *_SPELT])
# "the 2nd plaintiff" or "P2", but not "the 1st and 2nd plaintiffs"
_NUMBERED = re.compile(
    rf"(?<!and )(?<!& )\b(?P<ordinal>{_ORDINAL}) (?:named )?(?P<role>plaintiff|claimant)(?!s\b)"
    r"|\b(?-i:P)(?P<digit>[1-6])\b",
    re.I,
)
# A quick sign that there is more than one.
_SECOND = re.compile(r"(?:[nr]d|ND) (?:named )?[PpCc][Ll][Aa]|P[23]")
_NAME = r"(?:(?:Mr|Mrs|Ms|Miss|Madam)\.? )?[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}"
_AWARDED_TO = re.compile(rf"I award [^$£.]{{0,30}}[$£] ?[\d,.]+ to (?:the )?({_NAME}) (?:as|for) (?:PSLA|pain|general)")
_PARTY = rf"(?:\d\w\w )?[Dd]efendant|[Pp]laintiff|{_NAME}"
# "the 1st Defendant's counterclaim", "in favour of Madam Ho"
_OWNER = re.compile(
    rf"\b(?:(?P<owner>{_PARTY})['’]s (?:case|claim|counterclaim|damages|loss|award)"
    rf"|(?:to|for|favour of) (?:the )?(?P<payee>{_PARTY})\b)"
)


@dataclass(frozen=True)
class Plaintiffs:
    """Those who claim damages. It has no names where there is only one."""

    names: tuple[str, ...]
    lines: Sequence[Line]

    def named_in(self, text: str) -> list[tuple[int, str]]:
        """Each mention's offset, and whom it names."""
        if self._are_numbered:
            return [(found.start(), _numbered(found)) for found in _NUMBERED.finditer(text)] if self.names else []
        return sorted(
            (found.start(), name) for name in self.names for found in re.finditer(_as_claimant(name), text, re.I)
        )

    def at(self, index: int, offset: int = 0) -> str | None:
        """Whom the line speaks of at this offset: the one named last before it, or else next after it."""
        if not self.names:
            return None
        here = self.named_in(self.lines[index].text)
        following = [name for start, name in here if offset < start and self._is_payee(index, offset, start)]
        earlier = [name for start, name in here if start <= offset]
        if here:
            return following[0] if following else earlier[-1] if earlier else here[0][1]
        return self._last_named[index]

    @property
    def _are_numbered(self) -> bool:
        return all(_NUMBERED.fullmatch(name) for name in self.names)

    @cached_property
    def _last_named(self) -> list[str | None]:
        """For each line, the last one named up to its end."""
        named: list[str | None] = [None]
        for line in self.lines:
            turns_to = self._are_numbered or line.kind is Kind.HEADING or line.text.endswith((":", ":-"))
            mentions = self.named_in(line.text) if turns_to and line.voice is not Voice.OTHER_CASE else []
            named.append(mentions[-1][1] if mentions else named[-1])
        return named[1:]

    def _is_payee(self, index: int, offset: int, start: int) -> bool:
        return bool(re.fullmatch(r"\S+ (?:\w+ ){0,3}(?:for|to) (?:the )?", self.lines[index].text[offset:start]))


@lru_cache(maxsize=4)
def plaintiffs(judgement: Judgement) -> Plaintiffs:
    """Those to whom sums are awarded by name; or numbered plaintiffs; or the owners of schedules, in cross-actions."""
    read = lines(judgement)
    own = (line for line in read if line.voice is not Voice.OTHER_CASE and line.kind is not Kind.QUOTATION)
    mentions = (found for line in own for found in _NUMBERED.finditer(line.text))
    counts = Counter(map(_numbered, mentions if _SECOND.search(judgement.reasons) else ()))
    numbered = sorted(name for name, count in counts.items() if count > 1)
    owners = (_owner(schedule, judgement) for schedule in schedules(judgement) if schedule.is_summary)
    names = dict.fromkeys(_plain(found["owner"] or found["payee"]) for found in owners if found)
    payees = dict.fromkeys(_AWARDED_TO.findall(judgement.reasons))
    return Plaintiffs(tuple(next((found for found in (payees, numbered, names) if len(found) > 1), ())), read)


def _owner(schedule: Schedule, judgement: Judgement) -> re.Match[str] | None:
    """Whose it is, by its lead-in or else by the headings above it."""
    lead_in = schedule.lead_in
    above = (p.text for p in reversed(judgement.paragraphs[: lead_in.position + 1]) if p.is_heading and "’s" in p.text)
    return _OWNER.search(f"{lead_in.text} {schedule.caption}") or _OWNER.search(next(above, ""))


def _as_claimant(name: str) -> str:
    """Parties to cross-actions are named throughout; only some mentions are of a claim."""
    return rf"(?:(?<=for )|(?<=to )|(?<=the )){re.escape(name)}\b|\b{re.escape(name)}(?=['’]s (?:case|claim))"


def _numbered(found: re.Match[str]) -> str:
    ordinal = _ORDINALS[int(found["digit"]) - 1] if found["digit"] else found["ordinal"].lower()
    role = (found["role"] or "plaintiff").lower()
    return f"{_ORDINALS[_SPELT.index(ordinal)] if ordinal in _SPELT else ordinal} {role}"


def _plain(name: str) -> str:
    return name.lower() if name.lower().endswith(("plaintiff", "defendant")) else name
