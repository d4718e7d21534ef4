"""The one-page case note."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from catchwords.commands.answers.sums import (
    award_fields,
    contribution_fields,
    described_contribution,
    described_deductions,
)
from catchwords.commands.fields import case_fields, quotation_fields, sentence_fields, tag_fields
from catchwords.commands.reply import CaseHeader, Cell, Heading, Note, Quotations, Reply, Section, Table, TagList
from catchwords.commands.sources import opened
from catchwords.commands.turn import Turn
from catchwords.commands.wording import pinpoint, pinpoints
from catchwords.core.analysis import Aspect, SummarySentence
from catchwords.core.brief.damages.money import printed
from catchwords.core.brief.note import CaseNote
from catchwords.core.brief.values import Authority, Basis, plain
from catchwords.core.judgement import Case, Quotation
from catchwords.core.library import Library, Record

# These keep the note to about a page. `--json` has every authority and enactment.
_SUMMARY_WORDS = 150
_MOST_LISTED = 8
_MOST_PINPOINTS = 6


def brief(turn: Turn) -> Reply:
    engine, judgement = turn.engine, opened(turn, turn.argument)
    turn.say("Tagging")
    tags = engine.tags(judgement)
    turn.say("Writing the note")
    note, summary = engine.note(judgement), engine.summary(judgement, _SUMMARY_WORDS)
    linked = [_in_library(engine.library, authority) for authority in note.authorities]
    quoted = {
        "Facts": _facts(note, summary),
        "History": note.digest.history,
        "Issues": note.digest.issues,
        "Holding": note.digest.holding,
        "Outcome": note.outcome,
    }

    sections: list[Section] = [CaseHeader(judgement.case), *_people(judgement.case)]
    sections += [Heading("Tags"), TagList(tags)] if tags else []
    said: set[str] = set()  # an opening sentence often gives both the accident and the claim
    for heading, quotations in quoted.items():
        fresh = tuple(quotation for quotation in quotations if quotation.text not in said)
        sections += [Heading(heading), Quotations(fresh)] if fresh else []
        said.update(quotation.text for quotation in fresh)
    sections += [*_awards(note), *_authorities(note, linked), *_legislation(note)]
    sections.append(Note("Note: subsequent history not checked."))

    case = judgement.case
    data = {
        "judgement": case_fields(case) | {"parties": case.parties, "judges": case.judges},
        "tags": list(map(tag_fields, tags)),
        "sentences": list(map(sentence_fields, summary)),
        **{heading.lower(): list(map(quotation_fields, quotations)) for heading, quotations in quoted.items()},
        "awards": list(map(award_fields, note.awards)),
        "contributory_negligence": list(map(contribution_fields, note.contributions)),
        "authorities": [
            asdict(authority) | {"library": record and case_fields(record.case)}
            for authority, record in zip(note.authorities, linked, strict=True)
        ],
        "legislation": list(map(asdict, note.legislation)),
        "caveat": "subsequent history not checked",
    }
    return Reply(tuple(sections), data, judgement)


def _facts(note: CaseNote, summary: Sequence[SummarySentence]) -> tuple[Quotation, ...]:
    """The accident and then the injury; or, in any other case, the summary's facts."""
    elsewhere = {each.text for each in (*note.digest.history, *note.digest.issues, *note.digest.holding, *note.outcome)}
    accident = [each for each in note.accident if each not in (*note.digest.holding, *note.outcome)]
    aspects = (Aspect.INJURY,) if accident else (Aspect.BACKGROUND, Aspect.FACTS, Aspect.INJURY)
    further = [plain(each) for each in summary if each.aspect in aspects and each.text not in elsewhere]
    return tuple(dict.fromkeys([*accident, *further]))


def _in_library(library: Library, authority: Authority) -> Record | None:
    from catchwords.core.brief.authorities import is_same_case

    records = (record for cited in (authority.citation, *authority.parallel) for record in library.by_reference(cited))
    return next((record for record in records if is_same_case(authority, record.case)), None)


def _people(case: Case) -> Iterator[Section]:
    action = [case.action_number] if case.citation and case.action_number else []
    labelled = {"Parties": case.parties, "Before": case.judges, "Action": action}
    if lines := [f"{label}: {'; '.join(names)}" for label, names in labelled.items() if names]:
        yield Note("\n".join(lines))


def _awards(note: CaseNote) -> Iterator[Section]:
    if note.awards or note.contributions:
        yield Heading("Awards")
    if note.awards:
        rows = [
            (a.party, a.head[0].upper() + a.head[1:], printed(a.amount, a.currency), str(a.basis), pinpoint(a.source))
            for a in note.awards
        ]
        with_deductions = [(*row, described_deductions(a)) for row, a in zip(rows, note.awards, strict=True)]
        yield _table(("Party", "Head", "Assessed", "Basis", "At", "Deductions"), with_deductions)
        if any(award.basis is Basis.ALTERNATIVE for award in note.awards):
            yield Note("A sum in the alternative was not awarded: it is what the court would have given.")
    for share in note.contributions:
        yield Note(
            f"Contributory negligence{f' ({share.party})' if share.party else ''}: {described_contribution(share)}"
        )


def _authorities(note: CaseNote, linked: list[Record | None]) -> Iterator[Section]:
    rows = [
        (f"{cited.name} {cited.citation}".strip(), _places(cited.paragraphs), "yes" if record else "")
        for cited, record in zip(note.authorities, linked, strict=True)
    ]
    yield from _most_used("Authorities", ("Case", "At", "In the library"), rows)


def _legislation(note: CaseNote) -> Iterator[Section]:
    rows = [(law.name, ", ".join(law.provisions[:_MOST_LISTED]), _places(law.paragraphs)) for law in note.legislation]
    yield from _most_used("Legislation", ("Enactment", "Provisions", "At"), rows)


def _most_used(heading: str, columns: tuple[str, ...], rows: list[tuple[str, str, str]]) -> Iterator[Section]:
    if rows:
        yield Heading(
            heading if len(rows) <= _MOST_LISTED else f"{heading}: the {_MOST_LISTED} most used of {len(rows)}"
        )
        yield _table(columns, rows[:_MOST_LISTED])


def _places(numbers: tuple[str, ...]) -> str:
    more = len(numbers) - _MOST_PINPOINTS
    return pinpoints(numbers[:_MOST_PINPOINTS]) + (f" and {more} more" if more > 0 else "")


def _table(columns: tuple[str, ...], rows: Sequence[tuple[Cell, ...]]) -> Table:
    """Without the columns that are empty throughout."""
    used = [at for at in range(len(columns)) if any(row[at] for row in rows)]
    return Table(tuple(columns[at] for at in used), tuple(tuple(row[at] for at in used) for row in rows))
