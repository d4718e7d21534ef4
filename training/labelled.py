"""The model-labelled sentences in `labels/`.

A line has a judgement's id, a tab, and its labelled sentences in order: each a checksum, and then its letters.
"""

import zlib
from pathlib import Path

from catchwords.core.judgement import Judgement

LABELS = Path(__file__).with_name("labels")
Labels = list[tuple[str, str]]


def checksum(text: str) -> str:
    """A label is filed under this, so that the project holds none of a judgement's words."""
    return f"{zlib.crc32(text.encode()) % 2**24:06x}"


def read_labels(kind: str) -> dict[str, Labels]:
    lines = (line.split("\t") for line in (LABELS / f"{kind}.txt").read_text().splitlines())
    return {name: [(label[:6], label[6:]) for label in labels.split()] for name, labels in lines}


def located(judgement: Judgement, labels: Labels) -> dict[int, str]:
    """The labels by their sentences' indices. One whose sentence is no longer read in that way is dropped."""
    sums = [checksum(sentence.text) for sentence in judgement.sentences]
    found, at = {}, 0
    for wanted, letters in labels:
        if wanted in sums[at:]:
            at = sums.index(wanted, at) + 1
            found[at - 1] = letters
    return found
