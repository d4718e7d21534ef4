"""Count the words that judges use together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from catchwords.core.reading import read_file
from catchwords.core.tagging.collocations import ANY, BUCKETS, LINKS, MODEL, STEP, bucket, root
from catchwords.core.tagging.word_classes import TOKEN
from training.corpora import records

LEAST_JUDGEMENTS = 3  # fewer, and the grader would learn to trust the counts of the very judgement that it grades
REACH = 8  # words
ENDS_A_CLAUSE = {*".,;:()", "that", "which", "who", "is", "was", "are", "were", "and", "or"}


def train(data: Path) -> None:
    counts, judgements = np.zeros(BUCKETS), np.zeros(BUCKETS)
    for text in texts(data):
        words = list(map(root, TOKEN.findall(text)))
        uses = Counter([*zip(words), *pairwise(words), *links_further_on(words)])
        uses[ANY,] = len(words)
        buckets = [bucket(*key) for key in uses]
        counts[buckets] += list(uses.values())
        judgements[buckets] += 1
    powers = np.log1p(counts * (judgements >= LEAST_JUDGEMENTS)) / np.log(STEP)
    np.savez_compressed(MODEL, powers=powers.round().astype(np.uint8))


def texts(data: Path) -> Iterator[str]:
    for path in sorted((data / "hk-injury").glob("*.docx")):
        yield read_file(path).reasons
    for corpus, step in (("uk", 1), ("in", 1), ("sg", 2)):
        for record in islice(records(data / f"{corpus}.train.jsonl.xz"), 0, None, step):
            yield record["text"].replace("\n", " ")


def links_further_on(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Each preposition but "of", with each word before it in its clause, save the nearest."""
    start, links = 0, set(LINKS)
    for at, word in enumerate(words):
        if word in links:
            for head in words[max(start, at - REACH) : max(0, at - 1)]:
                yield from ((head, "…", word), (ANY, "…", word))
        if word in links or word in ENDS_A_CLAUSE:
            start = at + 1
