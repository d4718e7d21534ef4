"""Which words judges use together, which shows where a phrase has been cut out of a longer one.

"Abuse of law to tax avoidance" has the shape of a phrase. But "to" seldom follows "abuse of…", and often
"application of…", which came just before. The idea is that of Hindle and Rooth (1993).
"""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import log

import numpy as np

from catchwords.core.models import MODELS
from catchwords.core.tagging.function_words import LETTERS
from catchwords.core.tagging.text import Place, Text
from catchwords.core.words import STOP_WORDS, stem

MODEL = MODELS / "collocations.npz"
BUCKETS = 2**23
STEP = 1.1  # a count is kept as a power of this, in one byte
ANY = "*"  # stands for every word
LINKS = sorted(word for word, letter in LETTERS.items() if letter in "It")
_REACH = 6  # words before a phrase, among which its preposition's true head may be
_PRIOR = 10  # uses
_NO_LINK = [-9.0] * 7


@lru_cache(maxsize=100_000)
def root(word: str) -> str:
    word = word.lower()
    return "0" if word[0].isdigit() else "." if word == "\n" else word if word in STOP_WORDS else stem(word)


def bucket(*key: str) -> int:
    """Of a word, of two in a row, or of a word, "…" and the next preposition in its clause."""
    return zlib.crc32(" ".join(key).encode()) % BUCKETS


def bonds(text: Text, place: Place) -> list[float]:
    """How firmly the phrase holds together, and how firmly the words outside hold on to it."""
    before = [".", *map(root, text.words[max(0, place.start - _REACH) : place.start])]
    *own, after = map(root, text.words[place.start : place.end + 1])
    first, last = own[0], own[-1]
    pairs = list(pairwise(own))
    heads = [word for word in before if LETTERS.get(word) not in ("D", "o")][-3:]
    links = [at for at, word in enumerate(own) if at and word in LINKS]
    return [
        _lift(before[-1], first),
        _count("the", first) / (_count(first) + _PRIOR),
        _lift(last, after),
        *(_chance(last, word) for word in (after, "of")),
        _chance(last, ".") + _chance(last, ","),
        _wants_a_link(last),
        min(_lift(*pair) for pair in pairs),
        min(_count(*pair) for pair in pairs),
        min(map(_count, own)),
        *(_pulls(own, links[0], heads) + _pulls(own, links[-1], heads) if links else 2 * _NO_LINK),
    ]


def _pulls(own: Sequence[str], at: int, heads: Sequence[str]) -> list[float]:
    """On the preposition there: that of the phrase's words before it, and that of the words before the phrase."""
    link, near = own[at], _chance(own[at - 1], own[at])
    inner = max([near, *(_chance_further_on(word, link) for word in own[: at - 1] if word not in STOP_WORDS)])
    outer = [_chance_further_on(word, link) for word in heads]
    governed = _lift(link, own[at + 1]) if at + 1 < len(own) else 0
    return [_lift(own[at - 1], link), near, inner, outer[-1], max(outer), max(outer) / inner, governed]


@lru_cache(maxsize=20_000)
def _wants_a_link(word: str) -> float:
    return max(_chance(word, link) for link in LINKS)


def _chance(word: str, following: str) -> float:
    return (_count(word, following) + 0.02) / (_count(word) + _PRIOR)


def _chance_further_on(word: str, link: str) -> float:
    return (_count(word, "…", link) + _PRIOR * _count(ANY, "…", link) / _count(ANY)) / (_count(word) + _PRIOR)


def _lift(word: str, following: str) -> float:
    usual = (_count(following) + 1) / _count(ANY)
    return log((_count(word, following) / usual + _PRIOR) / (_count(word) + _PRIOR))


@lru_cache(maxsize=200_000)
def _count(*key: str) -> float:
    return STEP ** _powers()[bucket(*key)] - 1


@cache
def _powers() -> bytes:
    with np.load(MODEL) as saved:
        return bytes(saved["powers"])
