"""Scores PSLA and outcomes against briefs.tsv: python -m benchmarks.briefs DATA"""

import csv
import re
import sys
from collections import Counter
from pathlib import Path

from catchwords.core.brief.awards import awards
from catchwords.core.brief.orders import is_ancillary
from catchwords.core.brief.outcome import outcome
from catchwords.core.brief.restatements import once_each
from catchwords.core.brief.values import Head
from catchwords.core.judgement import Judgement
from catchwords.core.reading import read_file
from training.corpora import judgement_of, records

VERDICTS = RIGHT, WRONG, LEFT_OUT = "right", "wrong", "left out"


def psla_verdict(judgement: Judgement, label: str) -> str:
    """Right only with every plaintiff's sum; wrong with any sum that is not one of them."""
    expected = Counter(float(amount) for amount in label.split(",") if amount != "-")
    found = Counter(award.amount for award in awards(judgement) if award.head is Head.PSLA)
    return RIGHT if found == expected else WRONG if found - expected else LEFT_OUT


def outcome_verdict(judgement: Judgement, paragraphs: str, result: str) -> str:
    """Right if it quotes the labelled result from a labelled paragraph. An order for costs alone is left out."""
    orders = once_each(outcome(judgement))
    if any((o.paragraph or "-") in paragraphs.split(",") and re.search(result, o.text, re.I) for o in orders):
        return RIGHT
    return LEFT_OUT if all(is_ancillary(order.text) for order in orders) else WRONG


def read(shared: Path, name: str) -> Judgement:
    """A file, or "corpus#id" for one record of a corpus."""
    file, _, record_id = name.partition("#")
    if not record_id:
        return read_file(shared / file)
    return judgement_of(next(record for record in records(shared / file) if record["id"] == record_id))


def main(shared: Path) -> None:
    rows = [line for line in Path(__file__).with_suffix(".tsv").read_text().splitlines() if not line.startswith("#")]
    tallies: dict[str, Counter[str]] = {}
    for label in csv.DictReader(rows, delimiter="\t"):
        judgement, sample = read(shared, label["file"]), label["sample"]
        verdicts = {f"{sample}: outcome": outcome_verdict(judgement, label["paragraphs"], label["result"])}
        if label["psla"]:
            measure = "no PSLA" if label["psla"] == "-" else "PSLA"
            verdicts[f"{sample}: {measure}"] = psla_verdict(judgement, label["psla"])
        for measure, verdict in verdicts.items():
            tallies.setdefault(measure, Counter())[verdict] += 1
            if verdict != RIGHT:
                print(f"{measure} {verdict}: {label['file']}")
    for measure, tally in sorted(tallies.items()):
        print(f"{measure}, of {tally.total()}:", ", ".join(f"{tally[verdict]} {verdict}" for verdict in VERDICTS))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve().parent)
