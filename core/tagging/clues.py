"""What the wording of a tag shows: its words, its shape, its place in the concept tree, and the words beside it."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.collocations import bonds
from catchwords.core.tagging.reporters import Numbers, Rows
from catchwords.core.tagging.text import Place, Term, Text
from catchwords.core.tagging.wording import kept_words, usual_places
from catchwords.core.vectors import word_vectors
from catchwords.core.words import stem

BUCKETS = 2**17  # clues are hashed, so that a model holds no judgement's words
_LINKS = "oItC"
_NOUN_GROUP = re.compile(r"[^oItCBGVEP]+")
_MOST_PLACES = 12


@dataclass(frozen=True)
class Clues:
    buckets: Rows
    weights: Numbers
    meaning: Numbers  # word vectors, which speak for the words that no grade was given to
    bonds: Sequence[float] = ()  # of a phrase


def of_phrase(text: Text, phrase: Candidate, injury: bool) -> Clues:
    place = usual_places(text, phrase)[0]
    kept = kept_words(text, place)
    words, shape = [text.words[at].lower() for at in kept], "".join(text.shape[at] for at in kept)
    roots = list(map(stem, words))
    links = [at for at, letter in enumerate(shape) if at and letter in _LINKS]
    head = links[0] - 1 if links else len(words) - 1
    names = [
        f"first {roots[0]}",
        f"head {roots[head]}",
        f"last {words[-1]}",
        f"shape {shape.replace('-', '')}",
        f"outline {_NOUN_GROUP.sub('N', shape)}",
        f"ending {words[head][-3:]} {words[links[0]] if links else ''}",
        f"strange {sum(not _vector(word).any() for word in words if word.isalpha())}",  # mostly misprints
        *(f"word {root}" for root in roots),
        *(f"pair {one} {other}" for one, other in pairwise(roots)),
        *(f"link {words[at]}" for at in links),
        *(clue for term in text.terms_in(place) for clue in _of_term(term, place, injury)),
    ]
    around = [_around(text, each) for each in phrase.places[:_MOST_PLACES]]
    nouns = [_vector(word) for at, word in enumerate(words) if at not in links]
    meaning = [_vector(words[0]), _vector(words[head]), _vector(words[-1]), 2 * np.mean(nouns, axis=0)]
    return replace(_hashed(names, around, np.concatenate(meaning)), bonds=bonds(text, place))


def of_heading(text: Text, heading: Candidate, injury: bool) -> Clues:
    """The terms under it count too, since a wrong heading mostly comes of one word with two senses."""
    path = heading.concept.path if heading.concept else ()
    names = [f"heading {heading.heading}", *(f"branch {name} {injury}" for name in path), f"depth {len(path)}"]
    step = -(-len(heading.places) // (4 * _MOST_PLACES))
    under = [[f"term {text.stems_in(place.start, place.end)} {path[:1]}"] for place in heading.places[::step]]
    return _hashed(names, under, np.mean([_vector(word) for word in (heading.heading or "").lower().split()], axis=0))


def _of_term(term: Term, phrase: Place, injury: bool) -> Iterable[str]:
    opens = term.start == phrase.start
    yield f"term {term.concept.generic} {opens} {term.end == phrase.end}"
    for name in term.concept.path[:3]:
        yield from (f"branch {name}", f"branch {name} {injury} {opens}")


def _around(text: Text, place: Place) -> list[str]:
    before, after = text.shape[max(0, place.start - 2) : place.start], text.shape[place.end : place.end + 2]
    return [
        *(f"before {each}" for each in (before, before[-1:], text.words[place.start - 1].lower())),
        *(f"after {each}" for each in (after, after[:1], text.words[place.end].lower())),
        f"aspect {text.aspects[place.sentence]}",
    ]


def _hashed(names: list[str], by_place: list[list[str]], meaning: Numbers) -> Clues:
    """A clue of the wording weighs one, and a clue of a place weighs the share of the places that have it."""
    counts = Counter(name for place in by_place for name in place)
    weights = dict.fromkeys(names, 1.0) | {name: count / len(by_place) for name, count in counts.items()}
    buckets = np.array([zlib.crc32(name.encode()) % BUCKETS for name in weights], np.intp)
    return Clues(buckets, np.array(list(weights.values()), np.float32), meaning)


@lru_cache(maxsize=50_000)
def _vector(word: str) -> Numbers:
    rows, vectors = word_vectors()
    row = rows.get(word.split("-")[-1])
    vector: Numbers = np.zeros_like(vectors[0]) if row is None else vectors[row]
    return vector
