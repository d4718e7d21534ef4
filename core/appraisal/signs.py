"""What the network is shown of a judgement: the words of each sentence, and how it stands on the page."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import aspects_of
from catchwords.core.judgement import Judgement
from catchwords.core.opinions import leading_opinion
from catchwords.core.speakers import heads_a_partys_case
from catchwords.core.terms import Floats, Indices, one_hot, terms_of
from catchwords.core.vectors import word_vectors
from catchwords.core.voices import Voice, one_to_a_line, quoted, voices

# The rows that come before those of the word vectors.
START, UNKNOWN, NUMBER = range(3)
_MARKS = (".", ",", ":", ";", "(", ")", "[", "]", '“"‘', "”", "'’", "?", "$£€", "%", "…", "-–—")
FIRST_WORD = 3 + len(_MARKS)
_TOKEN = re.compile(r"[A-Za-z]+|\d[\d,.]*\d|[^\s_]")
_HEAD, _TAIL = 280, 40  # the characters read of a long sentence
_EDGE = 15  # sentences


@dataclass(frozen=True)
class Signs:
    tokens: Indices  # of all the sentences, end to end: twice a word's row, and one more if it has a capital
    sizes: Indices  # how many tokens each sentence has
    layout: Floats  # a row for each sentence

    @classmethod
    def of(cls, judgement: Judgement) -> "Signs":
        read = (s.text if len(s.text) <= _HEAD + _TAIL else _cut(s.text) for s in judgement.sentences)
        tokens = [[START, *map(_code, _TOKEN.findall(text))] for text in read]
        layout = np.column_stack([_on_the_page(judgement), *_in_the_story(judgement)])
        return cls(np.fromiter(chain.from_iterable(tokens), np.intp), np.fromiter(map(len, tokens), np.intp), layout)

    def only(self, sentences: Indices) -> "Signs":
        """Those sentences, which must be in order."""
        kept = np.isin(np.arange(len(self.sizes)), sentences)
        return Signs(self.tokens[np.repeat(kept, self.sizes)], self.sizes[kept], self.layout[kept])


def _cut(text: str) -> str:
    return f"{text[:_HEAD].rpartition(' ')[0]} {text[-_TAIL:].partition(' ')[2]}"


@lru_cache(maxsize=100_000)
def _code(token: str) -> int:
    if token[0].isdigit():
        return 2 * NUMBER
    if not token.isalpha():
        return 2 * next((NUMBER + 1 + at for at, marks in enumerate(_MARKS) if token in marks), UNKNOWN)
    row = word_vectors()[0].get(token.lower())
    return 2 * (UNKNOWN if row is None else FIRST_WORD + row) + token[0].isupper()


def _on_the_page(judgement: Judgement) -> Floats:
    rows, position, paragraphs = [], -1, judgement.paragraphs
    for sentence in judgement.sentences:
        opens, position = sentence.position != position, sentence.position
        headings = paragraphs[position].headings
        rows.append(
            (
                opens,
                opens and sentence.paragraph is not None,
                opens and position > 0 and paragraphs[position - 1].is_heading,
                bool(headings) and heads_a_partys_case(headings[-1]),
                np.log(len(sentence.text)) - 5,
            )
        )
    spoken, about = one_hot(voices(judgement), Voice), one_hot(aspects_of(judgement), Aspect)
    return np.column_stack([rows, spoken, about, quoted(judgement), np.full(len(rows), one_to_a_line(judgement))])


def _in_the_story(judgement: Judgement) -> list[Floats]:
    """Another case's story is told in words that the judgement uses nowhere else."""
    terms, leading = terms_of(judgement), leading_opinion(judgement)
    words, at = terms.words, np.arange(len(judgement.sentences))
    edges = (leading[:_EDGE], leading[-_EDGE:])
    shared = [terms.telling & np.isin(words.codes, words.codes[np.isin(words.owners, edge)]) for edge in edges]
    return [
        *(10 / (10 + np.abs(at - end)) for end in (0, leading.start, leading.stop)),
        at / len(at),
        np.isin(at, leading).astype(np.float64),
        *(3 * words.means(each) for each in shared),
        *words.repeats(),
        *terms.pairs.repeats(),
    ]
