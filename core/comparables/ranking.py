"""The table of comparable awards for a client's case."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from catchwords.core.analysis import Filters
from catchwords.core.brief.values import Basis
from catchwords.core.comparables.body import neighbours
from catchwords.core.comparables.description import Client, client
from catchwords.core.comparables.likeness import ON_THE_SKIN, reasons, score
from catchwords.core.comparables.values import Comparable, Comparables, Entry, Profile, Spread
from catchwords.core.concepts import ConceptTree
from catchwords.core.library.names import name_words, searchable

_FEWEST_FOR_A_RANGE = 5
_SHARE_OF_THE_BEST = 0.6  # a row much further off than the best would only mislead the range
_AFTER_FIRST_NAME = re.compile(r" (?:and|&|by|an infant|a minor) |[,(]|(?<=[a-z])[\u3400-\u9fff]")


@dataclass(frozen=True)
class _Row:
    entry: Entry
    profile: Profile

    @property
    def name(self) -> str:
        cited = self.profile.cited
        return " ".join(filter(None, [cited.name, cited.reference])) if cited else self.entry.case.name

    @property
    def year(self) -> int | None:
        if self.profile.cited:
            return self.profile.cited.year
        return int(self.entry.case.date[:4]) if self.entry.case.date else None


class ComparablesIndex:
    """Every injured person in the library, once each, found by injury or by accident."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._rows = list(_once_each(_Row(entry, profile) for entry in entries for profile in entry.profiles))
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for at, row in enumerate(self._rows):
            for key in _keys(row.profile):
                self._by_key[key].append(at)

    def rank(self, description: str, tree: ConceptTree, count: int = 10, filters: Filters | None = None) -> Comparables:
        asked = client(description, tree)
        candidates = sorted({at for key in _sought(asked) for at in self._by_key.get(key, ())})
        rows = (self._rows[at] for at in candidates if not filters or _passes(self._rows[at], filters))
        scored = ((score(asked, row.profile), row) for row in rows)
        best = heapq.nlargest(count, scored, key=lambda pair: (round(pair[0], 3), pair[1].year or 0, pair[1].name))
        shown = tuple(
            Comparable(
                row.entry.id,
                row.entry.case,
                row.profile,
                row.name,
                row.year,
                round(likeness, 3),
                reasons(asked, row.profile),
            )
            for likeness, row in best
            if likeness > best[0][0] * _SHARE_OF_THE_BEST
        )
        # Sums for whatever injuries one kind of accident happened to cause have no meaningful middle.
        return Comparables(shown, _spread(shown) if asked.injuries else None, not asked.injuries)


def _spread(rows: Sequence[Comparable]) -> Spread | None:
    """Over the sums that a court decided, in the currency that most of them are in."""
    by_currency: dict[str, list[float]] = defaultdict(list)
    for row in rows:
        if (award := row.profile.psla) and award.basis is Basis.DECIDED and award.amount:
            by_currency[award.currency].append(award.amount)
    currency, sums = max(by_currency.items(), key=lambda item: len(item[1]), default=("", []))
    return Spread(currency, len(sums), min(sums), median(sums), max(sums)) if len(sums) >= _FEWEST_FOR_A_RANGE else None


def _keys(profile: Profile) -> set[str]:
    """Asked about an injury, a row with no sum is no answer; asked about an accident, it may be."""
    injuries = profile.harms if profile.psla else ()
    concepts = [term for term in profile.accident.terms if not term.islower()] if profile.accident else []
    return {*(injury.site for injury in injuries), *(injury.harm for injury in injuries), *concepts}


def _sought(asked: Client) -> set[str]:
    if not asked.injuries:
        return set(asked.accident.terms) if asked.accident else set()
    anywhere = {i.harm for i in asked.injuries if not i.site or i.harm in ON_THE_SKIN}
    return {*anywhere, *(site for i in asked.injuries if i.site for site in (i.site, *neighbours(i.site)))}


def _passes(row: _Row, filters: Filters) -> bool:
    year = row.year
    cited, case = row.profile.cited, row.entry.case
    court = (
        searchable(cited.court, cited.reference) if cited else searchable(case.court, case.citation, case.action_number)
    )
    if not all(f" {word} " in court for word in name_words(filters.court or "")):
        return False
    if not filters.first_year and not filters.last_year:
        return True
    return year is not None and (filters.first_year or year) <= year <= (filters.last_year or year)


def _once_each(rows: Iterable[_Row]) -> Iterator[_Row]:
    """A case in the library speaks for itself. Of several descriptions of another, the fullest is kept."""
    known: set[tuple[object, ...]] = set()
    for row in sorted(rows, key=lambda row: (row.profile.cited is not None, -_fullness(row.profile), row.entry.id)):
        names = _identities(row) if row.profile.psla else set()
        if not row.profile.cited or known.isdisjoint(names):
            yield row
        known |= names


def _fullness(profile: Profile) -> int:
    facts = (profile.age, profile.job, profile.surgery, profile.sick_leave, profile.accident)
    return sum(map(bool, facts)) + len(profile.harms) + 2 * bool(profile.cited and profile.cited.year)


def _identities(row: _Row) -> set[tuple[object, ...]]:
    """Judges misspell names and miscite numbers, so the plaintiff's name must agree with one thing more."""
    cited, case = row.profile.cited, row.entry.case
    plaintiff, _, defendant = (cited.name if cited else case.title).lower().partition(" v ")
    names = name_words(_AFTER_FIRST_NAME.split(plaintiff)[0]) or [plaintiff]
    award = row.profile.psla
    sums = [award.amount, *(deduction.net for deduction in award.deductions)] if award else []
    references = [cited.reference] if cited else [case.citation, case.action_number]
    return {
        ("".join(names[:3]), *name_words(defendant)[:1]),
        *((name, reference) for reference in references if reference for name in names[:3]),
        *(("".join(names), amount) for amount in sums if amount),
    }
