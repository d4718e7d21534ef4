"""Check voices against press summaries that name a dissenter, and against sentences labelled as argument."""

import re
import sys
from collections import Counter
from pathlib import Path

from benchmarks.aspects import judgement_from
from catchwords.core.opinions import opinions
from catchwords.core.voices import Voice, voices
from training.corpora import judgement_of, records

DISSENT = re.compile(r"\b[Dd]issent|would have (?:allowed|dismissed)")
JUSTICE = re.compile(r"(?:Lords?|Lady) (?!Justice)")
COURT_BELOW = re.compile(r"Court of Appeal|Inner House|Division")
ROLES = {
    "argument": ("Argument", "ARG_PETITIONER", "ARG_RESPONDENT"),
    "the court's reasoning": ("Ratio of the decision", "ANALYSIS", "RATIO"),
    "facts": ("Facts", "FAC"),
}


def tells_of_dissent(summary: str) -> bool:
    return any(DISSENT.search(s) and JUSTICE.search(s) and not COURT_BELOW.search(s) for s in summary.split("\n"))


def dissents(path: Path) -> None:
    found = Counter(
        (tells_of_dissent(case["summary"]), any(opinion.dissents for opinion in opinions(judgement_of(case))))
        for case in records(path)
    )
    for told, name in ((True, "tells of one"), (False, "tells of none")):
        total = found[told, True] + found[told, False]
        print(f"{path.name}: a dissent is found in {found[told, True]} of {total} whose press summary {name}")


def roles(data: Path) -> None:
    heard = Counter[tuple[str, bool]]()
    for name in ("roles.in.jsonl.xz", "roles.build_dev.jsonl.xz"):
        for case in records(data / name):
            reasons = [each for each in case["sentences"] if each["label"] != "PREAMBLE"]
            spoken = voices(judgement_from([" ".join(each["text"].split()) for each in reasons]))
            heard.update((each["label"], voice is Voice.COURT) for each, voice in zip(reasons, spoken, strict=True))
    for role, labels in ROLES.items():
        own, other = (sum(heard[label, is_own] for label in labels) for is_own in (True, False))
        print(f"{role}: {own / (own + other):.0%} of {own + other} sentences are in the court's voice")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    dissents(folder / "uk.train.jsonl.xz")
    dissents(folder / "uk.dev.jsonl.xz")
    roles(folder)
