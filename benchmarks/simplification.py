"""How often judgement sentences are split, and 100 splits to judge: python -m benchmarks.simplification DATA"""

import sys
import tempfile
from collections.abc import Iterable, Iterator
from hashlib import sha256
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
    sample = []
    for judgements in (
        map(read_file, sorted((data / "hk-injury").glob("*.docx"))[350:]),
        map(judgement_of, islice(records(data / "sg.dev.jsonl.xz"), 400, 440)),
        map(judgement_of, islice(records(data / "uk.train.jsonl.xz"), 300, 325)),
    ):
        texts = [sentence.text for judgement in judgements for sentence in judgement.sentences]
        sample += _shuffled({text for text in texts if len(text.split()) >= 8}, b"draw")[:500]
    return _shuffled(sample, b"order")


def _shuffled(texts: Iterable[str], salt: bytes) -> list[str]:
    """By checksum, so that a change in how one judgement is read leaves the rest of the sample as it was."""
    return sorted(texts, key=lambda text: sha256(salt + text.encode()).digest())


def simplified(texts: list[str], parser: Parser) -> Iterator[tuple[str, list[str]]]:
    for start in range(0, len(texts), SAMPLE):
        for parse in parser.parse(texts[start : start + SAMPLE]):
            yield parse.text, [simple.text for simple in simplify(parse)]


def main(data: Path) -> None:
    seen = split = 0
    with tempfile.TemporaryDirectory() as folder:
        home = Home.at(Path(folder))
        for text, parts in simplified(sentences(data), Parser(Cache(home.cache), home)):
            seen += 1
            if len(parts) > 1:
                split += 1
                print(f"{split}. {text}", *parts, sep="\n     ")
            if split == SAMPLE:
                break
    print(f"Split: {split} of {seen}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
