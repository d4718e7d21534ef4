"""The labelled judgements that models are trained and measured on."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from catchwords.core.judgement import Judgement
from catchwords.core.reading import read_file, read_text

Record = dict[str, Any]


def records(path: Path) -> Iterator[Record]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def judgement_of(record: Record) -> Judgement:
    """The record as the program reads it from a text file."""
    return read_text(f"{record['title']}\n\n{record['text']}", source=record["id"])


def judgements(data: Path, names: set[str]) -> Iterator[tuple[str, Judgement]]:
    """Those of the training judgements that have these ids."""
    for path in sorted((data / "hk-injury").glob("*.docx")):
        if path.stem in names:
            yield path.stem, read_file(path)
    for corpus in ("uk", "sg", "in"):
        for record in records(data / f"{corpus}.train.jsonl.xz"):
            if record["id"] in names:
                yield record["id"], judgement_of(record)
