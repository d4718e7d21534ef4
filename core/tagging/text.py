"""The reasons as one run of words, each with a letter for the part that it may play in a phrase."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain, pairwise

from catchwords.core.appraisal import LIKELY, Source, appraise
from catchwords.core.aspects import aspects_of
from catchwords.core.concepts import Concept, ConceptTree
from catchwords.core.judgement import Judgement
from catchwords.core.tagging.function_words import LETTERS
from catchwords.core.tagging.word_classes import TOKEN, is_everyday, word_classes
from catchwords.core.voices import Voice, voices
from catchwords.core.words import stems, words

INSTITUTION = re.compile(r"Act|Ordinance|Code|Rules|Regulations|Convention|Treaty|Directive|Tribunal|Court")
# Over the letters of `_case`.
_WORDS_OF_A_TITLE = r"U(?:[oc]?U){0,6}"
_TITLE = re.compile(
    r"(?<=t)U[op]t?UA9?"  # "the Offences against the Person Act"
    rf"|(?:(?<=t)U{{1,2}},(?=U{{1,2}}c))?{_WORDS_OF_A_TITLE}"  # "the Nationality, Immigration and Asylum Act"
    rf"(?:\({_WORDS_OF_A_TITLE}\))?[AS]9?"  # "Motor Vehicles (Insurance) Act 1960"
)
_WITHIN_A_TITLE = {"of": "o", "against": "p", "from": "p", "the": "t", "The": "t", "Act": "A", "Ordinance": "A"}
_WITHIN_A_TITLE |= dict.fromkeys(("and", "'", "’", "'s", "’s"), "c") | {mark: mark for mark in "(),"}
_CAPITALISED_RUN = re.compile(r"[UAS]+")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_PLAIN_WORD = re.compile(r"[A-Za-z][A-Za-z-]*[a-z]|[A-Z]{3,}|[CTL]\d/[CTLS]?\d")  # or a level of the spine
_OPENS_SENTENCE = {"\n", "“", '"', "‘", ")", ":"}


@dataclass(frozen=True)
class Place:
    """The words `start` to `end` of a `Text`, the last left out."""

    sentence: int
    start: int
    end: int


@dataclass(frozen=True)
class Term(Place):
    concept: Concept


class Text:
    """`shape` has a letter for each word: its class, or one from `LETTERS`, or X for a name or a number.

    A term or a statute of several words, which must never be cut apart, is drawn as <-->.
    """

    def __init__(self, judgement: Judgement, tree: ConceptTree) -> None:
        self.judgement, self.tree = judgement, tree
        self.characters = "".join(sentence.text.replace("\n", " ") + "\n" for sentence in judgement.sentences)
        tokens = list(TOKEN.finditer(self.characters))
        self.words = [token[0] for token in tokens]
        self.starts = [token.start() for token in tokens]
        self.stems = list(map(_stems_of_word, self.words))
        self.uses = Counter(chain.from_iterable(self.stems))
        self.voices, self.aspects = voices(judgement), aspects_of(judgement)
        self._elsewhere = appraise(judgement).chance_of(Source.OTHER_CASE) > LIKELY
        self._sentence_starts = [0, *accumulate(len(sentence.text) + 1 for sentence in judgement.sentences)]
        self._parties = " ".join(
            words(" ".join([judgement.case.title, *judgement.case.parties, *judgement.case.judges]))
        )
        self.terms = [term for term in self._terms(tree) if not self._is_in_a_name(term)]
        self.shape = self._shape()

    def place(self, start: int, end: int) -> Place:
        return Place(bisect_right(self._sentence_starts, self.starts[start]) - 1, start, end)

    def offsets(self, place: Place) -> tuple[int, int]:
        """Where a place begins and ends among the characters of its sentence."""
        first, last = self._sentence_starts[place.sentence], place.end - 1
        return self.starts[place.start] - first, self.starts[last] + len(self.words[last]) - first

    def written(self, place: Place) -> str:
        return self.judgement.sentences[place.sentence].text[slice(*self.offsets(place))]

    def is_of_this_case(self, place: Place) -> bool:
        """As against a quotation, a cited case or a dissent."""
        borrowed = self.judgement.sentences[place.sentence].quoted or self._elsewhere[place.sentence]
        return not borrowed and self.voices[place.sentence] not in (Voice.OTHER_CASE, Voice.DISSENT)

    def opens_sentence(self, at: int) -> bool:
        return self.words[at - 1] in _OPENS_SENTENCE

    def touches(self, at: int) -> bool:
        """Whether no space parts a word from the one before."""
        return self.starts[at - 1] + len(self.words[at - 1]) == self.starts[at]

    def stems_in(self, start: int, end: int) -> tuple[str, ...]:
        return tuple(chain.from_iterable(self.stems[start:end]))

    def terms_in(self, place: Place) -> list[Term]:
        first, last = (bisect_left(self.terms, at, key=lambda term: term.start) for at in (place.start, place.end))
        return self.terms[first:last]

    def concepts_named_by(self, place: Place) -> list[Concept]:
        """By the whole of it, and not by a part."""
        return [term.concept for term in self.terms_in(place) if (term.start, term.end) == (place.start, place.end)]

    def _terms(self, tree: ConceptTree) -> Iterator[Term]:
        for mention in tree.find(self.characters):
            start, end = bisect_right(self.starts, mention.start) - 1, bisect_left(self.starts, mention.end)
            yield Term(bisect_right(self._sentence_starts, mention.start) - 1, start, end, mention.concept)

    def _is_in_a_name(self, term: Term) -> bool:
        """As "Insurance" is in "Lotus Insurance Ltd", and "Burns" in "Mr Burns"."""
        if not self.words[term.start][0].isupper():
            return False
        before, after = self.words[term.start - 1].lower(), self.words[term.end].lower()
        name = " ".join(self.words[term.start : term.end]).lower()
        last = self.words[term.end - 1]
        body = term.end - term.start > 1 and last[0].isupper() and not INSTITUTION.fullmatch(last)
        return (
            (body and name in self._parties)
            or "H" in (LETTERS.get(before), LETTERS.get(after))
            or f"{before} {name}" in self._parties
            or f"{name} {after}" in self._parties
        )

    def _shape(self) -> str:
        shape = list(word_classes().of(self.words))
        letters = {word: _letter(word) for word in set(self.words)}
        for at, word in enumerate(self.words):
            if letter := letters[word]:
                shape[at] = shape[at] if letter in "yz" and shape[at] != "N" else letter
            elif shape[at] in "IDC":
                shape[at] = "."
        cases = "".join(map(_case, self.words))
        for start, end in self._names(cases):
            shape[start:end] = "X" * (end - start)
        titles = [title.span() for title in _TITLE.finditer(cases) if not self._is_an_address(*title.span())]
        taken = {at for start, end in titles for at in range(start, end)}
        terms = [
            (term.start, term.end)
            for term in self.terms
            if term.end - term.start > 1 and not term.concept.generic and taken.isdisjoint((term.start, term.end - 1))
            if shape[term.end - 1] in "NyzYX" and shape[term.start] not in "VB"
        ]
        for start, end in terms + titles:
            shape[start:end] = "<" + "-" * (end - start - 2) + ">"
        return "".join(shape)

    def _is_an_address(self, start: int, end: int) -> bool:
        """Like "Tai Hing Court", as against "Federal Magistrates Court"."""
        return self.words[end - 1] == "Court" and not all(map(is_everyday, self.words[start:end]))

    def _names(self, cases: str) -> Iterator[tuple[int, int]]:
        """Runs of capitalised words, unless the judge also writes them plainly."""
        used, plain = set(self.words), set(pairwise(self.words))
        for start, end in map(re.Match.span, _CAPITALISED_RUN.finditer(cases)):
            run = [word.lower() for word in self.words[start:end]]
            everyday = used.issuperset(run) and plain.issuperset(pairwise(run))
            titled = "H" in (LETTERS.get(self.words[start - 1].lower()), LETTERS.get(self.words[end].lower()))
            party = f" {' '.join(run)} " in f" {self._parties} " and not self.opens_sentence(start)
            if titled or party or not everyday:
                yield start, end


@lru_cache(maxsize=100_000)
def _case(word: str) -> str:
    """U for a word with a capital, A or S for one that ends a title, and 9 for a year."""
    if word in _WITHIN_A_TITLE:
        return _WITHIN_A_TITLE[word]
    if word[0].isupper() and LETTERS.get(word.lower(), "y") in "yz":
        return "S" if INSTITUTION.fullmatch(word) else "U"
    return "9" if _YEAR.fullmatch(word) else " "


@lru_cache(maxsize=100_000)
def _stems_of_word(word: str) -> tuple[str, ...]:
    return tuple(stems(word))


def _letter(word: str) -> str | None:
    return LETTERS.get(word.lower()) or (None if _PLAIN_WORD.fullmatch(word) else "X" if word[0].isalnum() else ".")
