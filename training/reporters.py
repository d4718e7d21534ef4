"""Count what law reporters pick out of a judgement, and regress their catchwords on its words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge
from sklearn.utils.extmath import randomized_svd

from catchwords.core.tagging.reporters import MODEL, Numbers, Reporters, Rows, profile
from catchwords.core.words import stem, stems
from training.corpora import Record

RANK = 200
LOWER_CASE_WORD = re.compile(r"(?<![\w'’])[a-z]{2,}\b")


@dataclass(frozen=True)
class Report:
    """A judgement and its catchphrases, as stems."""

    text: list[str]
    catchphrases: list[list[str]]
    common_words: set[str]  # those written in lower case, and so not names

    @classmethod
    def of(cls, record: Record) -> "Report":
        phrases = [found for phrase in record["catchphrases"] if (found := stems(phrase))]
        text, lower_case = stems(record["text"]), set(LOWER_CASE_WORD.findall(record["text"]))
        return cls(text, phrases, set(map(stem, lower_case)).intersection(text))


def fit(reports: Sequence[Report]) -> Reporters:
    vocabulary = ["", *recurring((report.common_words for report in reports), 8)]
    index = {word: row for row, word in enumerate(vocabulary)}

    def rows(words: Iterable[str]) -> Rows:
        return np.array([index.get(word, 0) for word in words], np.intp)

    def pairs(row: Rows) -> Rows:
        return (row[:-1] * len(vocabulary) + row[1:])[(row[:-1] > 0) & (row[1:] > 0)]

    texts = [rows(report.text) for report in reports]
    picks = [rows(word for phrase in report.catchphrases for word in [*phrase, ""]) for report in reports]
    _, rarity, picked = rates(texts, picks, 1)
    known_pairs, pair_rarity, pair_picked = rates(list(map(pairs, texts)), list(map(pairs, picks)), 12)

    filed = [{" ".join(sorted(set(p))) for p in report.catchphrases if set(p) <= index.keys()} for report in reports]
    subjects = recurring(filed, 3)
    columns = {subject: len(vocabulary) + column for column, subject in enumerate(subjects)}
    answers = np.zeros((len(reports), len(vocabulary) + len(subjects)), np.float32)
    for answer, pick, under in zip(answers, picks, filed, strict=True):
        answer[[*pick[pick > 0], *(columns[subject] for subject in under if subject in columns)]] = 1
    encoder, decoder, usual = regression(np.array([profile(text, rarity) for text in texts]), answers)
    return Reporters(
        np.array(vocabulary), rarity, picked, known_pairs, pair_rarity, pair_picked,
        np.array(subjects), answers[:, len(vocabulary) :].mean(axis=0), encoder, decoder, usual,
    )  # fmt: skip


def recurring(sets: Iterable[set[str]], least: int) -> list[str]:
    return sorted(item for item, count in Counter(chain.from_iterable(sets)).items() if count >= least)


def rates(texts: list[Rows], picks: list[Rows], least: int) -> tuple[NDArray[np.int64], Numbers, Numbers]:
    """The codes in at least `least` texts, how rare each is, and how often picked. Code 0 gets a newcomer's figures."""
    used = [np.unique(text[text > 0]) for text in texts]
    codes, uses = np.unique(np.concatenate(used), return_counts=True)
    chosen = np.concatenate([np.intersect1d(text, pick) for text, pick in zip(used, picks, strict=True)])
    times_picked = np.bincount(np.searchsorted(codes, chosen), minlength=len(codes))
    kept = uses >= least
    codes, uses, times_picked = (np.r_[0, values[kept]] for values in (codes, uses, times_picked))
    usual = times_picked.sum() / uses.sum()
    picked = (times_picked + 10 * usual) / (uses + 10)
    return codes, np.log(len(texts) / (uses + 5)).astype(np.float32), picked.astype(np.float32)


def regression(profiles: Numbers, answers: Numbers) -> tuple[Numbers, Numbers, Numbers]:
    usual, seen = answers.mean(axis=0), answers.sum(axis=0) >= 3
    # Without the weights, the few commonest headings would take up the whole rank.
    weights = seen / (usual + 0.005) ** 0.25
    scores, strengths, axes = randomized_svd(((answers - usual) * weights)[:, seen], RANK, random_state=0)
    decoder = np.zeros((RANK, len(usual)), np.float32)
    decoder[:, seen] = axes / weights[seen]
    ridge = Ridge(alpha=0.4).fit(profiles, scores * strengths)
    encoder = np.round(ridge.coef_.T * 16) / 16  # coarse steps compress well
    return encoder.astype(np.float32), decoder, (usual + ridge.intercept_ @ decoder).astype(np.float32)


def save(model: Reporters) -> None:
    arrays = {name: a.astype(np.float16) if a.dtype == np.float32 else a for name, a in asdict(model).items()}
    np.savez_compressed(MODEL, **arrays)
