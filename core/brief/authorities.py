"""The cases that a judgement cites, and the paragraphs that use each."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field

from catchwords.core.brief.case_names import CaseName, case_names, is_shortening, name_before, names_agree, short_names
from catchwords.core.brief.footnotes import paragraph_numbers, texts_with_notes
from catchwords.core.brief.values import Authority
from catchwords.core.citations import Citation, CitationKind, find_citations
from catchwords.core.judgement import Case, Judgement, Part

_JOURNALS = frozenset(
    "LQR MLR CLJ OJLS ICLQ LMCLQ JBL ALJ HKLJ SAcLJ SJLS NLJ SJ PL ILJ CJQ JPIL RLR LS CLP MULR UNSWLJ".split()  # noqa: SIM905
) | {"Crim LR Rev", "SAL Ann Rev"}

# ", at paras [12]-[15]"
_PINPOINT = r"(?:,?\s*(?:at\s+)?(?:pp?\.?\s*|paras?\.?\s*|§\s*)?\[?\d{1,4}[A-H]?\]?(?:\s?[-–]\s?\[?\d{0,4}[A-H]?\]?)?)"
# " at 12 (CA), also reported in "
_BETWEEN_PARALLELS = re.compile(
    rf"{_PINPOINT}?(?:\s*\((?:CA|HL|PC|CFA|SC)\))?[\s,;:()/=&]*(?:(?:also |now |and )?reported (?:in|at|as)\s*)?", re.I
)
# Anything short of the end of a sentence or clause.
_BETWEEN_NAME_AND_CITATION = re.compile(r"(?:[^.;:“”\n]|“[^“”]{1,30}”|(?<=unrep)\.|\.(?!\s+[A-Z][a-z]))*")
# " (“Halcyon”)"
_DEFINED_NAME = re.compile(rf"{_PINPOINT}?\s*\((?:the |hereafter )?[“\"‘]\s*([A-Z][^“”\"()]{{1,50}}?)\s*[”\"’]\)")
_CAPITALISED_RUN = re.compile(r"(?<![\w’'-])[A-Z][\w-]*(?:['’][A-Z]\w+)?(?: (?:(?:of|and|&) )?[A-Z][\w-]*){0,7}")
# "Dr Tern", "Teal LJ"
_PERSON = re.compile(
    r"\b(?:(?:Mr|Mrs|Ms|Miss|Madam|Dr|Lord|Lady|Justice|Judge|Master|Professor)\.? ([A-Z][\w-]+)"
    r"|([A-Z][\w-]+) (?:[A-Z]{0,2}J|J[A-Z]{1,2}|MR|VP|QC|KC|SC)\b)"
)
# What shows the word before to be a case: "'s case", " (supra)", " at [9]".
_CASE_CUE = re.compile(r"['’]?s? case\b|,? \(?(?:supra|above)\b|,? at (?:\[|para|p\b|\d|§)| \(\[\d")
_ENDS_NAME = re.compile(r",| [a-z]")  # and so is not "in March 2019", or "in Lee’s absence"
_OPENERS = frozenset("In See As The Both Unlike Following Applying But And Thus Although While Per Cf Re From".split())  # noqa: SIM905
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{2,}\b")
_LONGEST_GAP = 70


@dataclass
class _Cited:
    """A case, as its citations and uses are gathered."""

    name: str
    citations: list[Citation]
    positions: set[int]
    defined: set[str] = field(default_factory=set)  # short names that the judgement gives it

    def absorb(self, other: "_Cited") -> None:
        if " v " not in self.name and len(other.name) > len(self.name):
            self.name = other.name
        self.citations = list(dict.fromkeys([*self.citations, *other.citations]))
        self.positions |= other.positions
        self.defined |= other.defined


def authorities(judgement: Judgement) -> tuple[Authority, ...]:
    """Most used first, and otherwise in the order in which they are first cited."""
    mentions = [
        cited
        for position, text in texts_with_notes(judgement).items()
        for line in text.split("\n")
        for cited in _cited_in(line, position)
        if not _is_own(cited, judgement.case) and (cited.citations or not judgement.paragraphs[position].is_heading)
    ]
    cases = _merged(mentions)
    _add_short_references(cases, judgement)
    found = [_authority(cited, judgement) for cited in cases]
    return tuple(sorted(found, key=lambda authority: -len(authority.paragraphs)))


def is_same_case(authority: Authority, case: Case) -> bool:
    """Judges mistype numbers, and many litigants share a name, so both must agree."""
    shares_a_number = not _references(case).isdisjoint([authority.citation, *authority.parallel])
    return shares_a_number and names_agree(authority.name, case.title)


def _references(case: Case) -> set[str]:
    return {str(citation) for citation in find_citations(f"{case.citation or ''}; {case.action_number or ''}")}


def _is_own(cited: _Cited, case: Case) -> bool:
    """An earlier decision in the same action is an authority, if it has a citation of its own."""
    if not cited.citations:
        return is_shortening(cited.name, case.title)
    printed = set(map(str, cited.citations))
    return printed <= _references(case) or case.citation in printed


def _cited_in(text: str, position: int) -> Iterator[_Cited]:
    citations = [citation for citation in find_citations(text) if citation.series not in _JOURNALS]
    prose = _blanked(text, citations)
    names = case_names(prose)
    uncited = set(names)
    for run in _parallel_runs(citations, text):
        name = _name_of(run, names, prose)
        uncited.discard(name)
        # An action number with no name is other litigation between the parties, not an authority.
        if name or any(citation.kind is not CitationKind.ACTION for citation in run):
            defined = _DEFINED_NAME.match(text, run[-1].end)
            yield _Cited(name.text if name else "", run, {position}, {defined[1]} if defined else set())
    yield from (_Cited(name.text, [], {position}) for name in names if name in uncited and " v " in name.text)


def _blanked(text: str, citations: list[Citation]) -> str:
    """A name stops where a citation starts, though "DCPI" and "HKC" look like more of it."""
    letters = list(text)
    for citation in citations:
        letters[citation.start : citation.end] = "[" * (citation.end - citation.start)
    return "".join(letters)


def _parallel_runs(citations: list[Citation], text: str) -> list[list[Citation]]:
    runs: list[list[Citation]] = []
    for citation in citations:
        if runs and _BETWEEN_PARALLELS.fullmatch(text, runs[-1][-1].end, citation.start):
            runs[-1].append(citation)
        else:
            runs.append([citation])
    return runs


def _name_of(run: list[Citation], names: list[CaseName], prose: str) -> CaseName | None:
    start, end = run[0].start, run[-1].end
    following = bisect(names, start, key=lambda name: name.start)
    if following and start - (name := names[following - 1]).end <= _LONGEST_GAP:
        gap = prose[name.end : start]
        if "[[" not in gap and _BETWEEN_NAME_AND_CITATION.fullmatch(gap):
            return name
    if any(citation.kind is not CitationKind.ACTION for citation in run) and (ship := name_before(prose, start)):
        return ship
    after = names[following : following + 1]
    return next((name for name in after if name.start - end <= 3 and "[[" not in prose[name.end : name.end + 9]), None)


def _merged(mentions: list[_Cited]) -> list[_Cited]:
    cases: list[_Cited] = []
    by_citation: dict[Citation, _Cited] = {}
    for mention in (mention for mention in mentions if mention.citations):
        case = next((by_citation[citation] for citation in mention.citations if citation in by_citation), None)
        if case is None:
            cases.append(case := mention)
        case.absorb(mention)
        by_citation |= dict.fromkeys(mention.citations, case)
    for mention in (mention for mention in mentions if not mention.citations):
        if namesakes := [case for case in cases if is_shortening(mention.name, case.name)]:
            _last_cited(namesakes, min(mention.positions)).absorb(mention)
        else:
            cases.append(mention)
    return sorted(cases, key=lambda case: min(case.positions))


def _add_short_references(cases: list[_Cited], judgement: Judgement) -> None:
    known = _by_short_name(cases, judgement)
    doubtful = _doubtful(known, judgement.reasons)
    for position, paragraph in enumerate(judgement.paragraphs):
        for run in _CAPITALISED_RUN.finditer(paragraph.text) if known and paragraph.part is Part.REASONS else ():
            opener, _, rest = run[0].partition(" ")
            words = rest if opener in _OPENERS and run[0] not in known else run[0]
            for short in [words] if words in known else known.keys() & words.split(" and "):
                if _names_a_case(run, short in doubtful):
                    _last_cited(known[short], position).positions.add(position)


def _by_short_name(cases: list[_Cited], judgement: Judgement) -> dict[str, list[_Cited]]:
    """A name that this judgement's own parties bear is taken to mean them."""
    own = f" {' '.join([judgement.case.title, *judgement.case.parties]).lower()} "
    known: dict[str, list[_Cited]] = {}
    for case in cases:
        for short in {*case.defined, *(short for short in short_names(case.name) if f" {short.lower()} " not in own)}:
            known.setdefault(short, []).append(case)
    return known


def _doubtful(known: dict[str, list[_Cited]], reasons: str) -> set[str]:
    """Short names that may as well be a witness, a judge, a month, an ordinary word or a frequent litigant."""
    ordinary = {*_LOWER_CASE_WORD.findall(reasons), "march", "april", "august"}
    ordinary |= {(person[1] or person[2]).lower() for person in _PERSON.finditer(reasons)}
    return {
        short
        for short, cases in known.items()
        if not any(short in case.defined for case in cases)
        and (len(short) < 5 or ordinary.issuperset(short.lower().split()) or len(cases) > 2)
    }


def _names_a_case(run: re.Match[str], is_doubtful: bool) -> bool:
    text = run.string
    if text.endswith((" v ", " v. "), 0, run.start()) or text.startswith((" v ", " v. "), run.end()):
        return False  # a full name has been counted already, and may be another case of the same party's
    if is_doubtful and not _CASE_CUE.match(text, run.end()):
        is_after_in = run[0].startswith("In ") or text.endswith(" in ", 0, run.start())
        return is_after_in and bool(_ENDS_NAME.match(text, run.end()))
    return True


def _last_cited(candidates: list[_Cited], position: int) -> _Cited:
    return max(candidates, key=lambda case: max((at for at in case.positions if at <= position), default=-1))


def _authority(cited: _Cited, judgement: Judgement) -> Authority:
    ranked = sorted(cited.citations, key=lambda citation: list(CitationKind).index(citation.kind))
    first, *others = list(map(str, ranked)) or [""]
    return Authority(first, " ".join(cited.name.split()), paragraph_numbers(cited.positions, judgement), tuple(others))
