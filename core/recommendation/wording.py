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
_NEARBY = 0.9  # for two, found in another order or with a word between
_SYNONYM = 0.95
_NARROWER = 0.85
_KINDRED = 0.5  # less than STATED: a word that is only used like the one asked proves nothing alone
_KINDRED_LIKENESS = 0.72
_NEIGHBOURS = 12
_MOST_NARROWER = 40
_EVERYDAY = 3.5  # rarity below which a stem has too many senses to point to a concept, as "claim" and "charge" have
_SELDOM_USED = 6000  # a word's rank by frequency
_LINKS = frozenset({"a", "an", "and", "by", "for", "from", "in", "of", "on", "the", "to"})


@dataclass(frozen=True)
class Variant:
    """Terms that say some of the phrase's words, when they stand close together in any order."""

    terms: tuple[int, ...]
    strength: float
    exact: bool = False  # they must stand side by side, in this order
    covers: range = range(1)


class Wording:
    """A phrase, how much each of its words tells, and its variants. Without a tree it is taken literally."""

    def __init__(self, phrase: str, tree: ConceptTree | None) -> None:
        self.phrase = phrase
        self.words = [word for word in words(phrase) if term_of(word)]
        self.terms = terms_of(phrase)
        rarity = subject_model().rarity(np.array(self.terms, np.uint32))
        self.shares = rarity / rarity.sum()
        self.weight = float(np.linalg.norm(rarity))
        strongest: dict[tuple[tuple[int, ...], bool, range], Variant] = {}
        for variant in [*self._literal(), *(self._in_other_words(tree) if tree else ())]:
            key = variant.terms, variant.exact, variant.covers
            if key not in strongest or strongest[key].strength < variant.strength:
                strongest[key] = variant
        self.variants = tuple(strongest.values())

    def _literal(self) -> Iterator[Variant]:
        for at, term in enumerate(self.terms):
            yield self._covering(range(at, at + 1), Variant((term,), 1))
            if at:
                yield self._covering(range(at - 1, at + 1), Variant((self.terms[at - 1], term), _NEARBY))
                yield self._covering(range(at - 1, at + 1), Variant((self.terms[at - 1], term), 1, exact=True))

    def _in_other_words(self, tree: ConceptTree) -> Iterator[Variant]:
        for mention in tree.find(self.phrase):
            if covers := range(len(terms_of(self.phrase[: mention.start])), len(terms_of(self.phrase[: mention.end]))):
                yield from (self._covering(covers, variant) for variant in _names(mention.concept, tree))
        for at, word in enumerate(self.words):
            yield from (self._covering(range(at, at + 1), variant) for variant in _stand_ins(word, tree))

    def _covering(self, covers: range, variant: Variant) -> Variant:
        strength = variant.strength * (_APART if len(covers) == 1 < len(self.terms) else 1)
        return Variant(variant.terms, strength, variant.exact, covers)


@lru_cache(maxsize=1024)
def wording(phrase: str, tree: ConceptTree | None) -> Wording:
    return Wording(phrase, tree)


@lru_cache(maxsize=1024)
def _names(concept: Concept, tree: ConceptTree) -> list[Variant]:
    """Its own names, and the more telling names of the concepts under it."""
    names = list(_variants(concept, _SYNONYM))
    for narrower in islice(_under(concept, tree), 0 if concept.generic else _MOST_NARROWER):
        names += [name for name in _variants(narrower, _NARROWER) if not name.exact or len(name.terms) > 2]
    return names


def _under(concept: Concept, tree: ConceptTree) -> Iterator[Concept]:
    """The nearest first."""
    waiting = deque(tree.narrower(concept))
    while waiting:
        yield (narrower := waiting.popleft())
        waiting.extend(tree.narrower(narrower))


def _variants(concept: Concept, strength: float) -> Iterator[Variant]:
    for name in concept.terms:
        if terms := terms_of(name):
            is_everyday = bool(subject_model().rarity(np.array(terms, np.uint32)).max() < _EVERYDAY)
            if not (is_everyday and _loses_sense(name, terms)):
                yield Variant(tuple(terms), strength, exact=is_everyday)


def _loses_sense(name: str, terms: list[int]) -> bool:
    """Cut to stems, "time off work" is "time" and "work", "AIDS" is "aid", and "dooring" is "door"."""
    spelt = [word for word in words(name) if word not in _LINKS]
    if len(terms) > 1:
        return len(spelt) > len(terms) == 2
    return len(words(name)) > 1 or name.isupper() or word_vectors()[0].get(spelt[0], _SELDOM_USED) >= _SELDOM_USED


@lru_cache(maxsize=4096)
def _stand_ins(word: str, tree: ConceptTree) -> list[Variant]:
    """What may stand for one word: the names of its concept, its irregular forms, and words that are used like it."""
    concept, forms = tree.lookup(word), set(readings(word))
    found = list(_names(concept, tree)) if concept else []
    for neighbour, likeness in _neighbours(word):
        if forms.intersection(readings(neighbour)):
            found.append(Variant((term_of(neighbour),), 1))
        # Vectors put "wrist" beside "ankle". Where the tree knows both words, it has the last say.
        elif likeness >= _KINDRED_LIKENESS and not (concept and tree.lookup(neighbour)):
            found.append(Variant((term_of(neighbour),), _KINDRED))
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
