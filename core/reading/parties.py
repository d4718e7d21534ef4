"""The parties as the cover sheet lists them, and the name of the case that they make."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from catchwords.core.reading.draft import fold
from catchwords.core.reading.parts import is_banner

_ROLES = (
    r"plaintiff|defendant|appellant|respondent|applicant|claimant|petitioner|appellee|third\sparty|interested\sparty"
    r"|interven[eo]r|pursuer|defender|accused|complainant"
)
_ORDINAL = r"(?:\d{1,2}\s?(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth)"
_ROLE = re.compile(
    rf"""(?ix)(?:^|(?<=[\s.…(/-]))\(?
    (?P<role>(?:{_ORDINAL}\ ?(?:named\ )?)?(?P<kind>{_ROLES})(?:s|\(s\))?  # "2nd Defendant"
    (?:\ ?[-/]\ ?(?:cross-)?(?:{_ROLES})s?){{0,2}})  # "/Cross-Appellant"
    (?:\ in\ [\w ./]{{1,30}}|\ ?\([^()]{{1,30}}\))?[\s).,/]{{0,4}}$  # "in DCPI 12/2019", "(discontinued)"
    |(?P<chinese>(?:第.)?(?P<sort>原告|被告|上訴|答辯|申請|呈請)人)$"""
)
_BETWEEN = re.compile(r"(?i)b ?\w ?t ?w ?e ?e ?n\b ?:?-?")  # spaced out, or mistyped
_VERSUS = re.compile(r"(?i)[-–—\s]{0,4}(?:and\b|&|v\b\.?|vs\b\.?|versus|against|訴|對|及)[-–—\s]{0,4}:?")
_OTHER_MATTER = re.compile(
    r"(?i)(?:before|coram|dates?|dated|hearing|heard|counsel|judge?ment|present|court|docket|registry|citation|bench"
    r"|in the|on appeal)\b"
    r"|nos?\. ?\d|\[\d\d?\] "  # a docket number, a footnote
    r"|\W*\d{4}\W(?! ?(?:limited|ltd)\b)"  # a citation, but not the end of "Kam Tai Bus (1973) Limited"
    r"|.{0,30}(?:法院|編號|\d+號|[:：]|延聘)"  # any other label
    r"|.{0,120}\b(?:instructed by"  # counsel
    r"|(?-i:[Ff]or) (?:the )?(?:\w+ )?(?:appell|respondent|plaintiff|defendant|claimant|applicant))"
)
_HEADING = re.compile(
    r"(?i)\b(?:\d+ of \d{4}|\d+/\d{4}|court of|(?:high|district|supreme) court|administrative region$|jurisdiction"
    r"|division|registry|circuit)"
)
_BENCH = re.compile(r"(?i)(?:before|coram)\b")
_CONTINUATION = re.compile(r"[(（]|[a-z]+\b(?!-)|(?:LIMITED|LTD|COMPANY|CO|OF)\b")
_ENDS_NAME = re.compile(r"(?i)(?:\b(?:limited|ltd\.?|hospital)|[)）])$")
_UNFINISHED = re.compile(r"(?i)(?:\b(?:as|of|and|the|by)|&)$")
_BRACKETED = re.compile(r"[(（].*[)）]")
# Where both sides stand on one row.
_BETWEEN_SIDES = re.compile(
    r"(?:(?<=ant\))|(?<=ent\))|(?<=nts\))) (v) ?(?=[A-Z])"  # "Heron (Appellant) v Wren"
    r"| ([-–] and [-–]) |(?<=Plaintiff) (and)\b|[-_]{5,}(?![A-Z])"
)
_ITEM = re.compile(r"^\(?\d{1,2}[.)] ?")
_SECOND_ITEM = re.compile(r" \(2\) ?.*")
# What follows a party's name, and is no part of the case's.
_ASIDE = re.compile(
    r"(?i) ?[(（][^()（）]*[\u3400-\u9fff].*|(?<=[a-z.]) ?[\u3400-\u9fff].*"  # the name in Chinese
    r"|,? [(\[]?(?:a minor|an infant|a (?:firm|patient|child)|by (?:his|her|their)|suing"
    r"|(?:both )?trading (?:as|under)|t/a|formerly|also known|acting for"
    r"|(?:the |as )?(?:(?:administra|execu)t(?:or|rix)|personal representative)|for (?:and on|himself)|sued)\b.*"
    r"|,(?! (?:inc|ltd|llc|limited)\b).*"
)


@dataclass
class Party:
    name: str
    role: str
    kind: str  # what the role is called, without its number
    opposed: bool  # named after "and" or "v"

    def __str__(self) -> str:
        return f"{self.name} ({self.role})" if self.role else self.name


def parties_in(rows: Sequence[str]) -> list[Party]:
    roll = _Roll()
    for row in (piece.strip() for each in rows for piece in _BETWEEN_SIDES.split(fold(each)) if piece):
        between = _BETWEEN.match(row)
        if (roll.has_both_sides and (between or roll.is_other_matter(row))) or (roll.parties and _BENCH.match(row)):
            break
        if between:
            roll = _Roll(is_announced=True)
        roll.read(row[between.end() :].strip() if between else row)
    if roll.is_unfinished:
        roll.settle()
    return roll.parties if any(party.role for party in roll.parties) else []


@dataclass
class _Roll:
    """The parties so far. A name may run over several rows, with its role beside the first, the last, or below."""

    is_announced: bool = False  # by "Between"
    parties: list[Party] = field(default_factory=list)
    _pending: list[str] = field(default_factory=list)
    _stacked: list[str] = field(default_factory=list)  # the rows of a name whose role stood below it
    _continues: bool = False  # the last role stood beside a name, which may go on
    _opposed: bool = False  # "and" or "v" has been passed

    @property
    def has_both_sides(self) -> bool:
        return any(party.opposed for party in self.parties) or len({party.kind for party in self.parties}) > 1

    @property
    def is_unfinished(self) -> bool:
        return self._continues or not self.has_both_sides

    def is_other_matter(self, row: str) -> bool:
        is_named = self.is_announced and not (self.has_both_sides and not self._pending and not _ROLE.search(row[-90:]))
        return len(row) > 300 or bool(_OTHER_MATTER.match(row) or (not is_named and _HEADING.search(row)))

    def read(self, row: str) -> None:
        versus = _VERSUS.match(row)
        opens_side = row.startswith("AND ") or (row.startswith("and ") and not self._pending)
        if versus and (versus.end() == len(row) or row[0] in "-–—" or opens_side):
            self.settle()
            self._opposed, self._continues, row = bool(self.parties), False, row[versus.end() :].strip()
        role = _ROLE.search(row, max(len(row) - 90, 0))
        name = row[: role.start()].strip(" .…-–,/") if role else row
        if self.is_other_matter(row) or (role and _ROLE.fullmatch(name)):
            self.parties, self._pending, self._continues = [each for each in self.parties if each.role], [], False
        elif role and (name or self._pending):
            self._finish_last(name)
            self._stacked = [] if name else self._pending
            name = " ".join([*self._pending, name]).strip(" ,")
            kind = (role["kind"] or role["sort"]).lower()
            self.parties.append(Party(name, _cased(role["role"] or role["chinese"]), kind, self._opposed))
            self._pending, self._continues = [], role.start() > 4
        elif role and len(self.parties) > 1 and not self.parties[-2].role:  # two roles stand below two names
            self.parties[-2].role, self.parties[-1].role = self.parties[-1].role, _cased(role[0])
        elif role and len(self._stacked) > 1 and role["role"] and role["role"][0].isdigit():  # and so do numbered ones
            self.parties[-1].name, *self._stacked = self._stacked
            self.parties.append(replace(self.parties[-1], name=" ".join(self._stacked), role=_cased(role["role"])))
        elif name and not is_banner(name):
            self._pending.append(name)

    def _finish_last(self, name: str) -> None:
        """Gives the last party its share of the rows that lie between its role and the role beside this name."""
        rows, count = self._pending, 0
        if not self.parties or self.parties[-1].opposed != self._opposed:
            return
        while count < len(rows) and _BRACKETED.fullmatch(rows[count]):
            count += 1
        if self._continues and name and rows[count:]:
            is_owed = _UNFINISHED.search(self.parties[-1].name) or _CONTINUATION.match(rows[count])
            if not _CONTINUATION.match(name) and not _UNFINISHED.search(rows[-1]):
                count = len(rows) if is_owed else max(count, _end_of_name([*rows, name]))
            elif is_owed:
                count += 1
        self.parties[-1].name = " ".join([self.parties[-1].name, *rows[:count]])
        self._pending = rows[count:]

    def settle(self) -> None:
        if self._pending and self._continues and len(self._pending) < 5:
            self.parties[-1].name = " ".join([self.parties[-1].name, *self._pending])
        elif 0 < len(self._pending) < 5 and (not self.parties or self._opposed):
            self.parties.append(Party(" ".join(self._pending), "", "", self._opposed))
        self._pending = []


def _end_of_name(rows: Sequence[str]) -> int:
    """How many rows there are down to the last that closes a name, with a new name below it."""
    ends = (
        at
        for at, (row, below) in enumerate(pairwise(rows), 1)
        if _ENDS_NAME.search(row) and below[0].isascii() and not _CONTINUATION.match(below)
    )
    return max(ends, default=0)


def case_name(parties: Sequence[Party]) -> str | None:
    sides: dict[object, list[Party]] = {}
    has_one_role = len({party.kind for party in parties}) == 1
    for party in parties:
        sides.setdefault(party.opposed if has_one_role else party.kind, []).append(party)
    if len(sides) < 2:
        return None
    first, second, *_ = sides.values()
    return f"{_side_name(first)} v {_side_name(second)}"


def _side_name(side: list[Party]) -> str:
    name = _ITEM.sub("", side[0].name)
    count = len(side) + len(re.findall(r" \([2-9]\)", name))
    name = _SECOND_ITEM.sub("", name)
    name = _ASIDE.sub("", name).strip(" ,") or name
    return name + ("" if count == 1 else " and another" if count == 2 else " and others")


def _cased(role: str) -> str:
    role = re.sub(r"(?i)(?<=\d) ?(st|nd|rd|th) ?", lambda suffix: f"{suffix[1].lower()} ", role)
    return re.sub(r"[A-Z]{2,}", lambda word: word[0].capitalize(), role)
