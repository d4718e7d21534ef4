"""The parties as the cover sheet lists them, and the name of the case that they make."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catchwords.core.reading.draft import fold

_ROLES = (
    r"plaintiff|defendant|appellant|respondent|applicant|claimant|petitioner|appellee|third\sparty|interested\sparty"
    r"|interven[eo]r|pursuer|defender|accused|prosecutor|complainant"
)
_ORDINAL = r"(?:\d{1,2}\s?(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth)"
_ROLE = re.compile(
    rf"""(?ix)(?:^|(?<=[\s.…(/-]))\(?
    (?P<role>(?:{_ORDINAL}\ (?:named\ )?)?(?P<kind>{_ROLES})(?:s|\(s\))?(?:\ ?[-/]\ ?(?:cross-)?(?:{_ROLES})s?){{0,2}})
    (?:\ in\ [\w ./]{{1,30}}|\ ?\([^()]{{1,30}}\))?[\s).,/]{{0,4}}$
    |(?P<chinese>(?:第.)?(?P<sort>原告|被告|上訴|答辯|申請|呈請)人)$"""
)
_BETWEEN = re.compile(r"(?i)b ?e ?t ?w ?e ?e ?n\b ?:?-?")
_VERSUS = re.compile(r"(?i)[-–—\s]{0,4}(?:and\b|&|v\b\.?|vs\b\.?|versus|against|訴|對|及)[-–—\s]{0,4}:?")
_NOT_A_PARTY = re.compile(
    r"(?i)(?:before|coram|dates?|dated|hearing|heard|counsel|judge?ment|present|court|docket|registry|citation|bench"
    r"|主審)\b|.{0,80}\b(?:instructed by|for the|no\.? ?\d+ of \d{4}|\d/\d{4}|court of|high court|district court"
    r"|supreme court|administrative region|jurisdiction|division|registry|justice|circuit|in the matter)|\W*\d{4}\W"
    r"|.{0,30}(?:法院|編號|\d+號)"
)
_ITEM = re.compile(r"^\(?\d{1,2}[.)] ?")
_SECOND_ITEM = re.compile(r" \(2\) ?.*")
_ASIDE = re.compile(
    r"(?i) ?[(（][^()（）]*[\u3400-\u9fff].*|,? \(?(?:a minor|an infant|a (?:firm|patient|child)|by (?:his|her|their)|suing"
    r"|trading as|t/a|formerly|also known|(?:the |as )?(?:administrat|execut|personal representative)|for (?:and on|himself))\b.*"
    r"|,(?! (?:inc|ltd|llc|limited)\b).*"
)


@dataclass
class Party:
    name: str
    role: str
    side: str  # what the role is called, without its number

    def __str__(self) -> str:
        return f"{self.name} ({self.role})" if self.role else self.name


def parties_in(rows: Sequence[str]) -> list[Party]:
    parties: list[Party] = []
    pending: list[str] = []
    continues = False  # the last party's role stood beside the first line of a longer name

    def settle() -> None:
        if pending and continues:
            parties[-1].name = " ".join([parties[-1].name, *pending])
        elif pending and not parties:
            parties.append(Party(" ".join(pending), "", ""))
        pending.clear()

    for row in map(fold, rows):
        if between := _BETWEEN.match(row):
            if len({party.side for party in parties}) > 1:
                break
            parties, pending, continues, row = [], [], False, row[between.end() :].strip()
        versus = _VERSUS.match(row)
        if versus and (versus.end() == len(row) or row[0] in "-–—" or row.startswith(("AND ", "and "))):
            settle()
            continues, row = False, row[versus.end() :].strip()
        role = _ROLE.search(row[-90:])
        name = row[: len(row) - len(row[-90:]) + role.start()].strip(" .…-–,/") if role else row
        if len(row) > 300 or (_NOT_A_PARTY.match(row) and not (role and name.isupper() and "FOR THE" not in name)):
            if len({party.side for party in parties}) > 1:
                break
            parties, pending, continues = [party for party in parties if party.role], [], False
        elif role and (name or pending):
            if name and continues and pending[:1] and re.match(r"[(（a-z]|LIMITED|LTD|COMPANY", pending[0]):
                settle()
            side = (role["kind"] or role["sort"]).lower()
            parties.append(Party(" ".join([*pending, name]).strip(), _cased(role["role"] or role["chinese"]), side))
            pending, continues = [], bool(name)
        elif name:
            pending.append(name)
    if len(pending) < 5 and continues:
        settle()
    return parties if any(party.role for party in parties) else []


def case_name(parties: Sequence[Party]) -> str | None:
    sides: dict[str, list[Party]] = {}
    for party in parties:
        sides.setdefault(party.side, []).append(party)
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
    return role.title() if role.isupper() else role
