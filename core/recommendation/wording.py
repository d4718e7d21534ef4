"""The ways in which a judgement may say what was asked: "broken wrist" as "fracture of the distal radius"."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np

from catchwords.core.concepts import Concept, ConceptTree
from catchwords.core.concepts.spelling import readings
from catchwords.core.recommendation.subjects import subject_model
from catchwords.core.recommendation.terms import term_of, terms_of
from catchwords.core.vectors import word_vectors
from catchwords.core.words import words

STATED = 0.6  # the share of a phrase that a passage must cover to be said to state it

_APART = 0.75  # for one word of a phrase, found away from the others
_SYNONYM = 0.95
_NARROWER = 0.85
_KINDRED = 0.5  # less than STATED: a word that is only used like the one asked proves nothing alone
_KINDRED_LIKENESS = 0.72
_NEIGHBOURS = 12
_MOST_NARROWER = 40
_COMMON_WORD = 3.0  # rarity below which a word is too ambiguous to stand for a narrower concept, as "charge" is


@dataclass(frozen=True)
class Variant:
    """Terms that, close together in any order, say some of the phrase's words."""

    terms: tuple[int, ...]
    covers: range
    strength: float


class Wording:
    """A phrase, how much each of its words tells, and its variants. Without a tree it is taken literally."""

    def __init__(self, phrase: str, tree: ConceptTree | None) -> None:
        self.phrase = phrase
        self.words = [word for word in words(phrase) if term_of(word)]
        self.terms = terms_of(phrase)
        rarity = subject_model().rarity(np.array(self.terms, np.uint32))
        self.shares = rarity / rarity.sum()
        self.weight = float(np.linalg.norm(rarity))
        strongest: dict[tuple[frozenset[int], range], Variant] = {}
        for variant in [*self._literal(), *(self._in_other_words(tree) if tree else ())]:
            key = frozenset(variant.terms), variant.covers
            if key not in strongest or strongest[key].strength < variant.strength:
                strongest[key] = variant
        self.variants = tuple(strongest.values())

    def _literal(self) -> Iterator[Variant]:
        for at in range(len(self.terms)):
            yield self._variant(self.terms[at : at + 1], range(at, at + 1), 1)
            if at:
                yield self._variant(self.terms[at - 1 : at + 1], range(at - 1, at + 1), 1)

    def _in_other_words(self, tree: ConceptTree) -> Iterator[Variant]:
        for mention in tree.find(self.phrase):
            covers = range(len(terms_of(self.phrase[: mention.start])), len(terms_of(self.phrase[: mention.end])))
            if covers:
                yield from (self._variant(terms, covers, strength) for terms, strength in _names(mention.concept, tree))
        for at, word in enumerate(self.words):
            yield from (self._variant(terms, range(at, at + 1), strength) for terms, strength in _stand_ins(word, tree))

    def _variant(self, terms: list[int], covers: range, strength: float) -> Variant:
        return Variant(tuple(terms), covers, strength * (_APART if len(covers) == 1 < len(self.terms) else 1))


@lru_cache(maxsize=1024)
def wording(phrase: str, tree: ConceptTree | None) -> Wording:
    return Wording(phrase, tree)


@lru_cache(maxsize=1024)
def _names(concept: Concept, tree: ConceptTree) -> list[tuple[list[int], float]]:
    """Its own names, and those of the concepts under it."""
    names = [(terms, _SYNONYM) for terms in _distinctive(concept, 0)]
    for narrower in islice(_under(concept, tree), 0 if concept.generic else _MOST_NARROWER):
        names += [(terms, _NARROWER) for terms in _distinctive(narrower, _COMMON_WORD)]
    return names


def _under(concept: Concept, tree: ConceptTree) -> Iterator[Concept]:
    """The nearest first."""
    waiting = deque(tree.narrower(concept))
    while waiting:
        yield (narrower := waiting.popleft())
        waiting.extend(tree.narrower(narrower))


def _distinctive(concept: Concept, least_rarity: float) -> Iterator[list[int]]:
    """Its names, but for those that come down to one everyday word, as "setting off" and "AIDS" do."""
    for name in concept.terms:
        terms = terms_of(name)
        if len(terms) > 1:
            yield terms
        elif terms and len(words(name)) == 1:
            rarity = subject_model().rarity(np.array(terms, np.uint32))[0]
            if rarity >= (_COMMON_WORD + 1 if name.isupper() else least_rarity):
                yield terms


@lru_cache(maxsize=4096)
def _stand_ins(word: str, tree: ConceptTree) -> list[tuple[list[int], float]]:
    """What may stand for one word: the names of its concept, its irregular forms, and words that are used like it."""
    concept, forms = tree.lookup(word), set(readings(word))
    found = list(_names(concept, tree)) if concept else []
    for neighbour, likeness in _neighbours(word):
        if forms.intersection(readings(neighbour)):
            found.append(([term_of(neighbour)], 1.0))
        # Vectors put "wrist" beside "ankle". Where the tree knows both words, it has the last say.
        elif likeness >= _KINDRED_LIKENESS and not (concept and tree.lookup(neighbour)):
            found.append(([term_of(neighbour)], _KINDRED))
    return found


def _neighbours(word: str) -> list[tuple[str, float]]:
    rows, vectors = word_vectors()
    if word not in rows:
        return []
    likeness, vocabulary = vectors @ vectors[rows[word]], _vocabulary()
    nearest = np.argpartition(-likeness, _NEIGHBOURS)[:_NEIGHBOURS]
    return [(vocabulary[row], float(likeness[row])) for row in nearest if term_of(vocabulary[row])]


@lru_cache(maxsize=1)
def _vocabulary() -> list[str]:
    return list(word_vectors()[0])
