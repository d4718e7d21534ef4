"""Label tags by Liu's four requirements, without seeing which method made them.

The first run writes FOLDER/sheet.txt. Put the numbers of its good tags in FOLDER/good.txt, and those of its unreadable
ones in FOLDER/unreadable.txt, and run it again.
"""

import argparse
import json
import random
from collections import defaultdict
from itertools import islice
from pathlib import Path

from benchmarks.tags import METHODS, tagger
from catchwords.core.reading import read_file
from training.corpora import judgement_of, records
from training.grades import read_grades

EACH_COUNTRY = 15
OF_EACH_OF_LIUS = 3  # tags a judgement, drawn at random; the default gives all ten


def write_sheet(data: Path, folder: Path) -> None:
    graded = read_grades()  # the grader learnt from these
    files = [path for path in sorted((data / "hk-injury").glob("*.docx")) if path.stem not in graded]
    judgements = list(map(read_file, files[5::6][:EACH_COUNTRY]))
    english = (case for case in islice(records(data / "uk.train.jsonl.xz"), 4, None, 8) if case["id"] not in graded)
    judgements += map(judgement_of, islice(english, EACH_COUNTRY))
    tags_of, chance, lines, key = tagger(folder), random.Random(0), [], defaultdict(list)
    number = 0
    for judgement in judgements:
        pool: dict[str, list[str]] = defaultdict(list)
        sentences = {}
        for method in METHODS:
            tags = tags_of(judgement, method)
            for tag in tags if method == "default" else chance.sample(tags, min(len(tags), OF_EACH_OF_LIUS)):
                pool[tag.text.lower()].append(method)
                sentences[tag.text.lower()] = tag.sentence.text
        lines.append("# " + " ".join(judgement.reasons.split()[:400]))
        for text in chance.sample(sorted(pool), len(pool)):
            number += 1
            lines.append(f"{number}\t{text}\t{sentences[text]}")
            for method in pool[text]:
                key[method].append(number)
    (folder / "sheet.txt").write_text("\n".join(lines), encoding="utf-8")
    (folder / "key.json").write_text(json.dumps(key))


def tally(folder: Path) -> None:
    good, bad = (set(map(int, (folder / name).read_text().split())) for name in ("good.txt", "unreadable.txt"))
    for method, numbers in json.loads((folder / "key.json").read_text()).items():
        found, unreadable = len(good.intersection(numbers)), len(bad.intersection(numbers))
        print(f"{method:13} {found} of {len(numbers)} good: {found / len(numbers):.0%}; {unreadable} unreadable")


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path)
    options.add_argument("folder", type=Path)
    arguments = options.parse_args()
    if (arguments.folder / "good.txt").exists():
        tally(arguments.folder)
    else:
        write_sheet(arguments.data, arguments.folder)
