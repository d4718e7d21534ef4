"""How often judgement sentences are split, and 100 splits to judge: python -m benchmarks.simplification DATA"""

import random
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from catchwords.cache.store import Cache
from catchwords.core.home import Home
from catchwords.core.reading import read_file
from catchwords.core.syntax.parser import Parser
from catchwords.core.syntax.simplify import simplify
from training.corpora import judgement_of, records

SAMPLE = 100


def sentences(data: Path) -> list[str]:
    """Equal numbers from Hong Kong, Singapore and the UK, shuffled. The rules were written on other judgements."""
    chance = random.Random(3)
    sample = []
    for judgements in (
        map(read_file, sorted((data / "hk-injury").glob("*.docx"))[350:]),
        map(judgement_of, islice(records(data / "sg.dev.jsonl.xz"), 400, 440)),
        map(judgement_of, islice(records(data / "uk.train.jsonl.xz"), 300, 325)),
    ):
        texts = [sentence.text for judgement in judgements for sentence in judgement.sentences]
        sample += chance.sample([text for text in texts if len(text.split()) >= 8], 500)
    chance.shuffle(sample)
    return sample


def simplified(texts: list[str], parser: Parser) -> Iterator[tuple[str, list[str]]]:
    for start in range(0, len(texts), SAMPLE):
        for parse in parser.parse(texts[start : start + SAMPLE]):
            yield parse.text, [simple.text for simple in simplify(parse)]


def main(data: Path) -> None:
    split = []
    with tempfile.TemporaryDirectory() as folder:
        home = Home.at(Path(folder))
        for seen, (text, parts) in enumerate(simplified(sentences(data), Parser(Cache(home.cache), home)), start=1):
            if len(parts) > 1:
                split.append(seen)
                print(f"{len(split)}. {text}", *parts, sep="\n     ")
            if len(split) == SAMPLE:
                break
    print(f"Split: {sum(at <= SAMPLE for at in split)} of the first {SAMPLE}, and {len(split)} of {seen}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
