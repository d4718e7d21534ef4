"""Learn from courts' press summaries and reporters' headnotes which sentences and word pairs a summary keeps."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from sklearn.linear_model import Ridge

from catchwords.core.models import MODELS
from catchwords.core.summary.coverage import SHORTLIST_WORDS, earlier_uses, pair_features
from catchwords.core.summary.salience import Habits, Outline, sentence_features
from catchwords.core.terms import Floats, Indices, Run, Terms
from training.bags import bag_matrix
from training.corpora import Record, judgement_of, records
from training.forest import export

HELD_OUT = 60  # the last Indian judgements are kept for the benchmark
FOLDS = 4
CUE_BUCKETS, WORD_BUCKETS, PAIR_BUCKETS = 2**17, 2**16, 2**20
PAIR_SAMPLE = 0.3


@dataclass(frozen=True)
class Example:
    outline: Outline
    summary: Terms

    @property
    def kept(self) -> Floats:
        """For each sentence, the share of its pairs that the summary has. Short sentences have less to prove it."""
        pairs = self.outline.terms.pairs
        return pairs.sums(np.isin(pairs.codes, self.summary.pairs.codes)) / (pairs.sizes + 2)


def training_records(data: Path) -> Iterator[Record]:
    yield from records(data / "uk.train.jsonl.xz")
    yield from list(records(data / "in.train.jsonl.xz"))[:-HELD_OUT]


def examples(data: Path) -> list[Example]:
    read = ((judgement_of(record), record["summary"]) for record in training_records(data))
    return [Example(Outline.of(each), Terms.of([summary])) for each, summary in read if len(each.sentences) > 10]


def keeping_rates(runs: Sequence[tuple[Run, Run]], buckets: int) -> tuple[Floats, Floats]:
    """For each bucket, the smoothed share of the judgements using it whose summaries do too, and their number."""
    used, kept = np.zeros(buckets), np.zeros(buckets)
    for judgement, summary in runs:
        codes = np.unique(judgement.codes)
        used[(codes >> 1) % buckets] += 1
        kept[(codes[np.isin(codes, summary.codes)] >> 1) % buckets] += 1
    usual = kept.sum() / used.sum()
    # Rare terms say little, and one value for them all keeps the file small.
    return np.where(used >= 6, np.round((kept + 4 * usual) / (used + 4) * 64) / 64, usual), used


def habits_of(cases: Sequence[Example]) -> Habits:
    terms = [case.outline.terms for case in cases]
    surplus = np.concatenate([case.kept - case.kept.mean() for case in cases]).astype(np.float32)
    cues = Ridge(alpha=10, fit_intercept=False, tol=1e-2).fit(bag_matrix(terms, CUE_BUCKETS), surplus).coef_
    words, used = keeping_rates([(case.outline.terms.words, case.summary.words) for case in cases], WORD_BUCKETS)
    pairs, _ = keeping_rates([(case.outline.terms.pairs, case.summary.pairs) for case in cases], PAIR_BUCKETS)
    return Habits(cues, words, pairs, np.log1p(used * 1000 / len(cases)))


def unseen_habits(cases: Sequence[Example]) -> list[Habits]:
    """For each case, habits learnt without it, or the forests would trust them more than a new judgement allows."""
    folds = [habits_of([case for n, case in enumerate(cases) if n % FOLDS != fold]) for fold in range(FOLDS)]
    return [folds[n % FOLDS] for n in range(len(cases))]


def sentence_model(cases: Sequence[Example], features: Sequence[Floats]) -> Any:
    weights = np.concatenate([np.full(len(rows), len(rows) ** -0.5) for rows in features])
    model = HistGradientBoostingRegressor(max_iter=150, max_depth=6, min_samples_leaf=200, early_stopping=False)
    model.set_params(max_features=0.4, random_state=0)
    return model.fit(np.vstack(features), np.concatenate([case.kept for case in cases]), weights / weights.mean())


def shortlisted_uses(terms: Terms, salience: Floats) -> Indices:
    best_first = np.argsort(-salience)
    shortlist = best_first[np.cumsum(terms.words.sizes[best_first]) < SHORTLIST_WORDS]
    return np.flatnonzero(np.isin(terms.pairs.owners, shortlist))


def pair_model(cases: Sequence[Example], habits: Sequence[Habits], saliences: Sequence[Floats]) -> Any:
    rows, answers, random = [], [], np.random.default_rng(0)
    for case, habit, salience in zip(cases, habits, saliences, strict=True):
        uses = shortlisted_uses(case.outline.terms, salience)
        codes, wanted = case.outline.terms.pairs.codes[uses], np.sort(case.summary.pairs.codes)
        in_summary = np.searchsorted(wanted, codes, "right") - np.searchsorted(wanted, codes)
        sample = random.random(len(uses)) < PAIR_SAMPLE
        rows.append(pair_features(case.outline, habit, salience, uses)[sample])
        answers.append((earlier_uses(codes) < in_summary)[sample])
    model = HistGradientBoostingClassifier(max_iter=50, learning_rate=0.2, max_depth=6, min_samples_leaf=200)
    return model.set_params(early_stopping=False, random_state=0).fit(np.vstack(rows), np.concatenate(answers))


def train(data: Path) -> None:
    cases = examples(data)
    habits = unseen_habits(cases)
    features = [sentence_features(case.outline, habit) for case, habit in zip(cases, habits, strict=True)]
    sentences = sentence_model(cases, features)
    export(sentences, MODELS / "summary_sentences.npz")
    export(pair_model(cases, habits, [sentences.predict(rows) for rows in features]), MODELS / "summary_pairs.npz")
    arrays = {name: array.astype(np.float16) for name, array in asdict(habits_of(cases)).items()}
    np.savez_compressed(MODELS / "summary_habits.npz", allow_pickle=False, **arrays)
