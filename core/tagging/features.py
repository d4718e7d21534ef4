"""What the rankers know of a candidate."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from math import sqrt
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.reporters import Numbers, Reporters, Rows
from catchwords.core.tagging.text import Text
from catchwords.core.voices import Voice
from catchwords.core.words import stems

_NAMES_A_DISPUTE = re.compile(
    r"\b(?:[Ww]hether|issues?|questions?|concerns?|concerned|grounds? of|seeks?|sought|charged?|arises?"
    r"|appl(?:ied|ies|ication) (?:for|to)|appeals? (?:from|against)|claims? (?:for|against))\b"
)
Item = TypeVar("Item")
SAME_TAG = 0.6  # the overlap at which one phrase could pass for another
_SENTENCES_AT_EDGE = 8
_SHORTLIST = 250
_LIKELY_SUBJECTS = 40


class Features:
    def __init__(self, text: Text, reporters: Reporters) -> None:
        self._text, self._reporters = text, reporters
        said = text.stems_in(0, len(text.words))
        self._uses, self._pair_uses = text.uses, Counter(pairwise(said))
        self._expected_stems, self._expected_subjects = reporters.expected(reporters.rows(said))
        self._named = Counter(term.concept.path for term in text.terms)
        self._under = Counter(
            term.concept.path[:depth] for term in text.terms if not term.concept.generic for depth in (1, 2)
        )
        self._titles = [set(stems(p.text)) for p in text.judgement.paragraphs if p.is_heading]
        self._title_stems = set().union(*self._titles)
        self._weight = dict(zip(self._uses, self._weights(list(self._uses)).tolist(), strict=True))
        self._sentences = _sentence_features(text)

    def shortlist(self, phrases: list[Candidate]) -> list[Candidate]:
        """The phrases worth ranking: those whose words are telling and repeated, and those that come early."""

        def promise(phrase: Candidate) -> float:
            telling = sum(self._weight[stem] for stem in phrase.stems) / sqrt(len(phrase.stems))
            return telling * sqrt(1 + len(phrase.places)) * (1 + 15 / (10 + phrase.places[0].sentence))

        return sorted(phrases, key=promise, reverse=True)[:_SHORTLIST]

    def in_the_text(self, candidates: Sequence[Candidate]) -> Numbers:
        """How this judgement uses them, whatever any reporter thinks of their words."""
        words, starts = _flattened([candidate.stems for candidate in candidates])
        pairs, pair_starts = _pairs(candidates)
        rate = np.array([self._uses[word] for word in words], np.float32) / len(self._sentences)
        pair_uses = np.array([self._pair_uses[pair] for pair in pairs], np.float32)
        return _columns(
            [self._standing(candidate) for candidate in candidates],
            self._by_place(candidates),
            _spread(rate, starts),
            _spread(pair_uses, pair_starts),
            _spread(pair_uses / len(self._sentences), pair_starts),
        )

    def of_phrases(self, phrases: Sequence[Candidate]) -> Numbers:
        return _columns(self.in_the_text(phrases), self._of_words(phrases), list(map(self._form, phrases)))

    def of_headings(self, headings: Sequence[Candidate]) -> Numbers:
        """Begins with those of `in_the_text`, and goes on to what the reporters would have expected."""
        likely = np.argsort(-self._expected_subjects, kind="stable")[:_LIKELY_SUBJECTS]
        subjects = [(set(self._reporters.subjects[row].split()), self._expected_subjects[row]) for row in likely]
        rows = []
        for heading in headings:
            own = frozenset(heading.stems)
            row = self._reporters.subject_rows.get(own)
            exact = (0, 0) if row is None else (self._expected_subjects[row], self._reporters.subject_share[row])
            near = [chance for subject, chance in subjects if overlap(own, subject) >= SAME_TAG]
            rows.append((*exact, max(near, default=0), sum(near)))
        words, starts = _flattened([heading.stems for heading in headings])
        expected = _spread(self._expected_stems[self._reporters.rows(words)], starts)
        return _columns(self.in_the_text(headings), self._of_words(headings), rows, expected)

    def _weights(self, words: Sequence[str]) -> Numbers:
        rows = self._reporters.rows(words)
        uses = np.log1p(np.array([self._uses[word] for word in words], np.float32))
        weights: Numbers = uses * np.sqrt(self._reporters.picked[rows] * (1 + self._reporters.rarity[rows]))
        return weights

    def _standing(self, candidate: Candidate) -> tuple[float, ...]:
        own, path = set(candidate.stems), candidate.concept.path if candidate.concept else ()
        titles = self._titles if own & self._title_stems else []
        terms = 1 + len(self._text.terms)
        return (
            len(self._sentences),
            len(own),
            len(candidate.places),
            len(candidate.places) / len(self._sentences),
            max((overlap(own, title) for title in titles), default=0),
            any(own <= title for title in titles),
            len(path),
            bool(candidate.concept and not candidate.concept.generic),
            self._named[path] / terms,
            self._named[path] / len(candidate.places),
            self._under[path[:1]] / terms,
            self._under[path[:2]] / terms,
        )

    def _by_place(self, candidates: Sequence[Candidate]) -> Numbers:
        places, starts = _flattened([candidate.places for candidate in candidates])
        at = np.array([place.sentence for place in places], np.intp)
        sums = np.add.reduceat(self._sentences[at], starts)
        first, last = np.minimum.reduceat(at, starts), np.maximum.reduceat(at, starts)
        positions = np.column_stack([first, last, last - first]) / len(self._sentences)
        return np.column_stack([first, positions, sums, sums / np.diff([*starts, len(at)])[:, None]])

    def _of_words(self, candidates: Sequence[Candidate]) -> Numbers:
        """How rare their words and pairs of words are, and how often reporters pick them."""
        known = self._reporters
        words, starts = _flattened([candidate.stems for candidate in candidates])
        pairs, pair_starts = _pairs(candidates)
        rows, pair_rows = known.rows(words), known.pair_rows(*(known.rows(side) for side in zip(*pairs, strict=True)))
        rate = np.array([self._uses[word] for word in words], np.float32) / len(self._sentences)
        by_stem = known.rarity[rows], rate * known.rarity[rows], known.picked[rows], self._weights(words)
        by_pair = known.pair_rarity[pair_rows], known.pair_picked[pair_rows]
        return _columns(*(_spread(v, starts) for v in by_stem), *(_spread(v, pair_starts) for v in by_pair))

    def _form(self, phrase: Candidate) -> tuple[float, ...]:
        shape, first = self._text.shape, phrase.places[0]
        own, terms = shape[first.start : first.end], self._text.terms_in(first)
        sides = [(shape[p.start - 1], shape[p.end], self._text.words[p.start][0].isupper()) for p in phrase.places]
        return (
            *(sum(map(own.count, letters)) for letters in ("o", "It", "D", "y", "A", "BGE", "'")),
            sum(term.end - term.start for term in terms if not term.concept.generic) / len(own),
            sum(before == "D" for before, _, _ in sides) / len(sides),
            sum(before in "oIt" for before, _, _ in sides) / len(sides),
            sum(after in "oIt" for _, after, _ in sides) / len(sides),
            sum(self._weight[stem] for stem in phrase.stems),
            sum(capital for _, _, capital in sides) / len(sides),
        )


def overlap(one: frozenset[str] | set[str], other: frozenset[str] | set[str]) -> float:
    """Dice's coefficient."""
    return 2 * len(one & other) / (len(one) + len(other))


def _sentence_features(text: Text) -> Numbers:
    sentences = text.judgement.sentences
    rows = [
        (
            voice is Voice.COURT and not sentence.quoted,
            voice is Voice.PARTY,
            voice is Voice.OTHER_CASE or sentence.quoted,
            bool(_NAMES_A_DISPUTE.search(sentence.text)),
            "hether" in sentence.text,
            at < _SENTENCES_AT_EDGE,
            at >= len(sentences) - _SENTENCES_AT_EDGE,
            10 / (10 + at),
        )
        for at, (sentence, voice) in enumerate(zip(sentences, text.voices, strict=True))
    ]
    return np.array(rows, np.float32)


def _columns(*blocks: ArrayLike) -> Numbers:
    return np.hstack([np.asarray(block, np.float32) for block in blocks])


def _pairs(candidates: Sequence[Candidate]) -> tuple[list[tuple[str, str]], Rows]:
    return _flattened([list(pairwise(each.stems)) or [(each.stems[0], "")] for each in candidates])


def _flattened(groups: Sequence[Sequence[Item]]) -> tuple[list[Item], Rows]:
    """The groups end to end, and where each starts."""
    return list(chain.from_iterable(groups)), np.cumsum([0, *map(len, groups[:-1])])


def _spread(values: NDArray[np.floating], starts: Rows) -> Numbers:
    """The least, the mean and the greatest of each group."""
    means = np.add.reduceat(values, starts) / np.diff([*starts, len(values)])
    return np.column_stack([np.minimum.reduceat(values, starts), means, np.maximum.reduceat(values, starts)])
