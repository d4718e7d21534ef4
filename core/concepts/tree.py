"""A strict tree of concepts, with hashed look-up and longest-match search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from catchwords.core.concepts.spelling import ARTICLES, TOKEN, fold, key, readings, variant_keys

# Words that may stand inside a term without changing it: "fracture of [his left] wrist".
_FILLERS = ARTICLES | {"his", "her", "its", "their", "my", "left", "right", "both"}
_MOST_FILLERS = 3


@dataclass(frozen=True)
class Concept:
    name: str
    synonyms: tuple[str, ...]
    path: tuple[str, ...]  # broadest first, ending in its own name
    generic: bool = False  # too bare to be a tag alone: "plaintiff", "evidence"

    @property
    def terms(self) -> tuple[str, ...]:
        return (self.name, *self.synonyms)


@dataclass(frozen=True)
class Mention:
    concept: Concept
    start: int  # offsets of characters in the text
    end: int


class ConceptTree:
    """Iterates over its concepts, each before those under it."""

    def __init__(self, concepts: Iterable[Concept], version: str) -> None:
        self.version = version
        self._by_path = {concept.path: concept for concept in concepts}
        self._children: dict[tuple[str, ...], list[Concept]] = {}
        self._by_key: dict[str, Concept] = {}
        self._acronyms: set[str] = set()
        for concept in self:
            self._children.setdefault(concept.path[:-1], []).append(concept)
            for term in concept.terms:
                self._by_key[key(term)] = concept
                for variant in variant_keys(term):
                    self._by_key.setdefault(variant, concept)
                if term.isupper() and term.isalpha():
                    self._acronyms.add(key(term))

    def __iter__(self) -> Iterator[Concept]:
        return iter(self._by_path.values())

    def __len__(self) -> int:
        return len(self._by_path)

    @property
    def roots(self) -> tuple[Concept, ...]:
        return tuple(self._children.get((), ()))

    def narrower(self, concept: Concept) -> tuple[Concept, ...]:
        """The concepts directly under this one."""
        return tuple(self._children.get(concept.path, ()))

    def broader(self, concept: Concept) -> Concept | None:
        """The concept directly above this one; a root has none."""
        return self._by_path.get(concept.path[:-1])

    def lookup(self, term: str) -> Concept | None:
        """The concept that the whole of `term` names, in any case, inflection or spelling."""
        if concept := self._by_key.get(key(term)):
            return concept
        term = term.lower()
        mentions = self.find(term)
        if mentions and not key(term[: mentions[0].start] + " " + term[mentions[0].end :]):
            return mentions[0].concept
        return None

    def find(self, text: str) -> list[Mention]:
        """The terms in a text, left to right: the longest at each place, and none overlapping."""
        tokens = list(TOKEN.finditer(text))
        words = [token[0] for token in tokens]
        # A lone letter is not closed up: there is no visa in "vis-à-vis".
        hyphenated = {at for at, (a, b) in enumerate(pairwise(tokens)) if text[a.end() : b.start()] == "-" and b[0][1:]}
        typed_in_lower_case = text.islower()
        mentions = []
        at = 0
        while at < len(words):
            end, found = self._longest(words, hyphenated, at, "", 0)
            # "AIDS" is not "aids", except in a query typed without any capitals.
            if found and (found not in self._acronyms or words[at][:2].isupper() or typed_in_lower_case):
                mentions.append(Mention(self._by_key[found], tokens[at].start(), tokens[end - 1].end()))
                at = end
            else:
                at += 1
        return mentions

    def generalise(self, text: str) -> str:
        """The text with each term replaced by the next broader one."""
        pieces = []
        done = 0
        for mention in self.find(text):
            if broader := self.broader(mention.concept):
                name = broader.name
                if text[mention.start].islower() and name[1:].islower():
                    name = name.lower()
                pieces += [text[done : mention.start], name]
                done = mention.end
        return "".join(pieces) + text[done:]

    def complete(self, prefix: str) -> list[str]:
        """The terms that begin with `prefix`, the shortest first."""
        prefix = prefix.lstrip().lower().replace("’", "'")
        terms = [term for concept in self for term in concept.terms if term.lower().startswith(prefix)]
        return sorted(terms, key=lambda term: (len(term), term.lower()))

    @cached_property
    def _openings(self) -> frozenset[str]:
        """The first word of every key, its first two, and so on, each with the space that follows."""
        return frozenset(
            opening for found in self._by_key for opening in accumulate(word + " " for word in found.split()[:-1])
        )

    def _longest(self, words: list[str], hyphenated: set[int], at: int, opening: str, skipped: int) -> tuple[int, str]:
        """The end and key of the longest term that goes on from `opening` with the word at `at`."""
        best = (0, "")
        if at == len(words):
            return best
        steps = [(words[at], at + 1)]
        if at in hyphenated:
            steps.append((words[at] + words[at + 1], at + 2))
        for word, end in steps:
            for reading in readings(word):
                found = opening + reading
                if end > best[0] and found in self._by_key:
                    best = (end, found)
                if found + " " in self._openings:
                    longer = self._longest(words, hyphenated, end, found + " ", 0)
                    best = longer if longer[0] > best[0] else best
        if opening and skipped < _MOST_FILLERS and fold(words[at]) in _FILLERS:
            longer = self._longest(words, hyphenated, at + 1, opening, skipped + 1)
            best = longer if longer[0] > best[0] else best
        return best
