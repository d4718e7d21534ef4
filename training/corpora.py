"""The labelled judgements that models are trained and measured on."""

import json
import lzma
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from catchwords.core.judgement import Judgement
from catchwords.core.reading import read_text

Record = dict[str, Any]


def records(path: Path) -> Iterator[Record]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def judgement_of(record: Record) -> Judgement:
    """The record as the program reads it from a text file."""
    return read_text(f"{record['title']}\n\n{record['text']}", source=record["id"])
