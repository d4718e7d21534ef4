"""How much of each sentence a court's own summary would be likely to repeat."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from catchwords.core.forest import Forest
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.opinions import leading_opinion, opinions
from catchwords.core.terms import Flags, Floats, Run, Terms, nearby, one_hot, terms_of
from catchwords.core.voices import Voice, voices

_OPENING_WORDS, _CLOSING_WORDS = 400, 600


@dataclass(frozen=True)
class Habits:
    """What summaries tend to keep, whatever the case. Each array is indexed by a term's bucket."""

    cues: NDArray[np.floating]  # a linear model of a sentence's salience
    words: NDArray[np.floating]  # the chance that a judgement's word is in its summary
    pairs: NDArray[np.floating]  # likewise for a pair of words
    spread: NDArray[np.floating]  # the logarithm of the number of judgements that use a word


@cache
def shipped_habits() -> Habits:
    with np.load(MODELS / "summary_habits.npz") as saved:
        return Habits(**{name: saved[name].astype(np.float32) for name in saved})


@cache
def shipped_forest(name: str) -> Forest:
    return Forest.load(MODELS / f"summary_{name}.npz")


@dataclass(frozen=True)
class Outline:
    """All that the models see of a judgement. Paragraphs and headings are left out, since many texts have none."""

    terms: Terms
    places: Floats  # a row for each sentence
    leading: Flags  # the sentences of the leading opinion

    @classmethod
    def of(cls, judgement: Judgement) -> "Outline":
        terms = terms_of(judgement)
        sizes = terms.words.sizes
        spans = [opinion.sentences for opinion in opinions(judgement)]
        leading = np.isin(np.arange(len(sizes)), leading_opinion(judgement))
        before = np.cumsum(sizes) - sizes
        within = np.concatenate([before[span] - before[span.start] for span in spans])
        extent = np.concatenate([np.full(len(span), sizes[span].sum() + 1) for span in spans])
        spoken = one_hot(voices(judgement), Voice).astype(np.float64)
        total = np.full(len(sizes), sizes.sum() + 1)
        places = [before, before / total, total, within, within / extent, extent - within, extent / total, leading]
        around = [nearby(column, 5) for column in spoken.T[:4]]
        return cls(terms, np.column_stack([*places, spoken, *around]), leading)


def looked_up(table: NDArray[np.floating], run: Run) -> Floats:
    return np.asarray(table[(run.codes >> 1) % len(table)], np.float64)


def sentence_features(outline: Outline, habits: Habits) -> Floats:
    terms = outline.terms
    cues = terms.scores(habits.cues)
    repeats = terms.pairs.repeats()
    likeness = _likeness(outline, habits)
    own = [
        terms.words.sizes,
        terms.words.means(terms.telling),
        terms.words.means(looked_up(habits.words, terms.words)),
        terms.words.means(looked_up(habits.spread, terms.words)),
        terms.pairs.means(looked_up(habits.pairs, terms.pairs)),
    ]
    varying = [cues, *repeats, *likeness]
    relative = [(column - column.mean()) / (column.std() + 1e-9) for column in (cues, repeats[0], likeness[0])]
    around = [nearby(column, reach) for column in (cues, repeats[1], *likeness[:3]) for reach in (2, 10)]
    beside = [np.roll(column, step) for column in (cues, likeness[0]) for step in (1, -1)]
    return np.column_stack([outline.places, *own, *varying, *relative, *around, *beside])


def _likeness(outline: Outline, habits: Habits) -> list[Floats]:
    """Each sentence's TF-IDF cosine with the whole judgement, its opening, and the leading opinion's close."""
    run = outline.terms.words
    kinds = np.unique(run.codes, return_inverse=True)[1]
    weights = outline.terms.telling * (habits.spread.max() + 0.5 - looked_up(habits.spread, run))
    lengths = np.sqrt(run.sums(weights**2)) + 1e-9
    uses, leading = np.arange(len(kinds)), np.flatnonzero(outline.leading[run.owners])
    cosines = []
    for part in (uses, leading[:_OPENING_WORDS], leading[-_CLOSING_WORDS:]):
        centre = np.log1p(np.bincount(kinds[part], minlength=len(kinds)))
        centre[kinds] *= weights
        cosines.append(run.sums(weights * centre[kinds]) / lengths / (np.linalg.norm(centre) + 1e-9))
    return cosines
