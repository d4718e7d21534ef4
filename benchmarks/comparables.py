"""Times the table of comparables on copies of the injury judgements: python -m benchmarks.comparables DATA"""

import sys
from dataclasses import replace
from pathlib import Path
from time import process_time

from catchwords.core.comparables.profiles import profiles
from catchwords.core.comparables.ranking import ComparablesIndex
from catchwords.core.comparables.values import Entry
from catchwords.core.concepts import concept_tree
from catchwords.core.reading import read_file

DESCRIPTIONS = (
    "52-year-old cleaner, slipped on a wet floor, fractured left wrist, plate and screws, eight months' sick leave",
    "back injury and whiplash",
    "wet floor",
    "traffic accident",
)


def copy_of(entry: Entry, number: int) -> Entry:
    """Under other names, or each described case would be listed only once."""
    people = [
        replace(one, cited=one.cited and replace(one.cited, name=f"{number} {one.cited.name}", reference=None))
        for one in entry.profiles
    ]
    return Entry(f"{entry.id}-{number}", replace(entry.case, title=f"{number} {entry.case.title}"), tuple(people))


def main(data: Path) -> None:
    tree = concept_tree()
    judgements = map(read_file, sorted((data / "hk-injury").glob("*.docx")))
    entries = [Entry(judgement.id, judgement.case, profiles(judgement, tree)) for judgement in judgements]
    for copies in (3, 30):
        library = [copy_of(entry, number) for number in range(copies) for entry in entries]
        started = process_time()
        index = ComparablesIndex(library)
        indexing, answers = process_time() - started, []
        for description in DESCRIPTIONS:
            started = process_time()
            index.rank(description, tree)
            answers.append(1000 * (process_time() - started))
        print(f"{len(library)} judgements: index {indexing:.2f} s, answers {min(answers):.0f}-{max(answers):.0f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
