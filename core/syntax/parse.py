"""A parsed sentence, as plain values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

# The treebanks' convention: hyphens, slashes and clitics are words of their own.
WORD = re.compile(
    r"(?:[A-Za-z]\.){2,}|\d+(?:[.,:]\d+)+%?"  # "p.m.", "1,500.50"
    r"|\b\w+(?=n['’]t\b)|n['’]t\b|(?<=\w)['’](?:s|re|ve|ll|d|m)\b"  # "did", "n't", "'s"
    r"|\b(?:Mr|Mrs|Ms|Dr|No|v)\.(?=\s)|\w+|\.{2,}|-{2,}|\S"
)


@dataclass(frozen=True)
class Word:
    text: str
    start: int  # offsets into `Parse.text`
    end: int
    lemma: str
    upos: str  # the universal part of speech: NOUN
    xpos: str  # Penn's: NNS
    head: int | None  # index into `Parse.words`; the root has none
    relation: str  # to the head: "obj", "nmod:poss"


@dataclass(frozen=True)
class Constituent:
    """The words `start` to `end`, the last left out. A leaf is one word, labelled with its Penn tag."""

    label: str
    start: int
    end: int
    children: tuple["Constituent", ...] = ()

    @property
    def indices(self) -> range:
        return range(self.start, self.end)

    def walk(self) -> Iterator["Constituent"]:
        """This constituent and all within it, each before its children."""
        yield self
        for child in self.children:
            yield from child.walk()

    def above(self, start: int, end: int) -> list["Constituent"]:
        """The constituents that hold those words, smallest first."""
        for child in self.children:
            if child.start <= start and end <= child.end:
                return [*child.above(start, end), self]
        return [self]


@dataclass(frozen=True)
class Parse:
    text: str
    words: tuple[Word, ...]
    tree: Constituent  # labelled ROOT

    def dependents(self, index: int) -> list[int]:
        return [dependent for dependent, word in enumerate(self.words) if word.head == index]

    def span(self, start: int, end: int) -> str:
        """The words `start` to `end`, exactly as written."""
        return self.text[self.words[start].start : self.words[end - 1].end] if start < end else ""

    def covering(self, start: int, end: int) -> list[int]:
        """The indices of the words that those characters touch."""
        return [index for index, word in enumerate(self.words) if word.start < end and start < word.end]

    def join(self, indices: list[int]) -> str:
        """Those words, in the order given, with neighbours spaced as they were written."""
        pieces: list[str] = []
        for place, index in enumerate(indices):
            touching = (
                place and indices[place - 1] == index - 1 and self.words[index - 1].end == self.words[index].start
            )
            pieces += [self.words[index].text] if touching else [" ", self.words[index].text]
        return "".join(pieces).strip()
