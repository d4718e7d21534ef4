"""A rough class for every word of a judgement, a hundred times faster than the parser that taught it.

Each class is one letter, so that a regular expression can look for the shape of a phrase.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from catchwords.core.models import MODELS

TOKEN = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*\b|['’]s\b|\w+(?:[,./-]\d\w*)*|\n|\S")
# Noun, adjective, verb, bare verb, -ing form, -ed participle, adverb, preposition, particle, determiner,
# conjunction, number, possessive, and all else.
CLASSES = "NAVBGERIPDC#'."
NEIGHBOURS = (-2, -1, 0, 1, 2)
MODEL = MODELS / "word_classes.npz"


@dataclass(frozen=True)
class WordClasses:
    clues: dict[str, int]  # a common word, or an ending with the word's shape; row 0 is for any other
    weights: NDArray[np.float32]  # neighbour, clue, class

    def of(self, words: Sequence[str]) -> str:
        kinds = {word: kind for kind, word in enumerate(dict.fromkeys(words))}
        rows = np.array([[self.clues.get(clue, 0) for clue in clues(word)] for word in kinds], np.intp).reshape(-1, 2)
        sequence = np.array([kinds[word] for word in words], np.intp)
        votes = sum(
            (weights[rows[:, 0]] + weights[rows[:, 1]])[np.roll(sequence, -offset)]
            for offset, weights in zip(NEIGHBOURS, self.weights, strict=True)
        )
        return "".join([CLASSES[best] for best in np.argmax(votes, axis=1).tolist()])


@lru_cache(maxsize=100_000)
def clues(word: str) -> tuple[str, str]:
    shape = "0" if word[0].isdigit() else "A" if word[0].isupper() else "-" if "-" in word else "a"
    return word.lower().replace("’", "'"), f"{shape} {word[-3:].lower() if word[-1].isalpha() else ''}"


@cache
def word_classes() -> WordClasses:
    with np.load(MODEL) as saved:
        rows = {clue: row for row, clue in enumerate(saved["clues"].tolist())}
        return WordClasses(rows, saved["weights"].astype(np.float32))


def is_everyday(word: str) -> bool:
    """Whether judges write it in lower case, unlike "MRI" and "Mareva"."""
    return not word.isupper() and word.lower().split("-")[-1] in word_classes().clues
