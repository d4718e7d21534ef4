"""Precision and recall of the authorities: `python -m benchmarks.authorities DATA`."""

import sys
import tomllib
from itertools import islice
from pathlib import Path

from catchwords.core.brief.authorities import authorities
from catchwords.core.brief.values import Authority
from catchwords.core.judgement import Judgement
from catchwords.core.reading import read_file
from training.corpora import judgement_of, records


def judgement_at(data: Path, file: str) -> Judgement:
    name, _, place = file.partition("#")
    return judgement_of(next(islice(records(data / name), int(place), None))) if place else read_file(data / name)


def is_right(found: Authority, label: list[str]) -> bool:
    """It has the labelled name and one of the labelled citations."""
    word, *citations = label
    return word in found.name and (not citations or bool({found.citation, *found.parallel} & set(citations)))


def main(data: Path) -> None:
    labelled = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    right = wrong = missed = 0
    for file, labels in labelled.items():
        for found in authorities(judgement_at(data, file)):
            if label := next((label for label in labels if is_right(found, label)), None):
                labels.remove(label)  # so that a case listed twice counts as wrong once
                right += 1
            else:
                print(f"wrong   {file}: {found.name} {found.citation}")
                wrong += 1
        for label in labels:
            print(f"missed  {file}: {' '.join(label)}")
            missed += 1
    print(f"{right + missed} cases: precision {right / (right + wrong):.1%}, recall {right / (right + missed):.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
