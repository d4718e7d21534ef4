"""Teach a linear model the parser's parts of speech, on sentences of judgements."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.svm import LinearSVC

from catchwords.core.models import MODELS
from catchwords.core.reading import read_file, split_sentences
from catchwords.core.syntax.parser import load_pipeline
from catchwords.core.tagging.word_classes import CLASSES, MODEL, NEIGHBOURS, TOKEN, clues
from training.corpora import records

Labelled = tuple[list[str], str]
SENTENCES_EACH = 10_000
PENN = {
    "NN": "N", "NNS": "N", "NNP": "N", "NNPS": "N", "FW": "N", "JJ": "A", "JJR": "A", "JJS": "A", "VB": "B", "VBD": "V",
    "VBP": "V", "VBZ": "V", "MD": "V", "VBG": "G", "VBN": "E", "RB": "R", "RBR": "R", "RBS": "R", "IN": "I", "TO": "I",
    "RP": "P", "DT": "D", "PRP$": "D", "PDT": "D", "CC": "C", "CD": "#", "POS": "'",
}  # fmt: skip


def train(data: Path) -> None:
    corpora = [islice(records(data / f"{name}.train.jsonl.xz"), 0, None, step) for name, step in (("sg", 4), ("uk", 1))]
    sources = [(record["text"] for record in corpus) for corpus in corpora]
    sources.append(read_file(path).reasons for path in sorted((data / "hk-injury").glob("*.docx")))
    fit([pair for texts in sources for pair in labelled(sample(texts))])


def sample(texts: Iterable[str]) -> list[list[str]]:
    """Sentences of middling length, with a preference for those that show a word not yet seen often."""
    chance = random.Random(0)
    lines = [line for text in texts for line in text.split("\n") if len(line) > 60]
    chance.shuffle(lines)
    seen: Counter[str] = Counter()
    kept = []
    for words in map(TOKEN.findall, chain.from_iterable(map(split_sentences, lines))):
        if 6 <= len(words) <= 45 and (chance.random() < 0.1 or any(w.islower() and seen[w] < 3 for w in words)):
            kept.append(words)
            seen.update(words)
        if len(kept) == SENTENCES_EACH:
            break
    return kept


def labelled(sentences: list[list[str]]) -> Iterator[Labelled]:
    pipeline = load_pipeline(MODELS / "parser")
    for first in range(0, len(sentences), 1000):
        batch = sentences[first : first + 1000]
        straight = [[word.replace("’", "'") for word in words] for words in batch]
        for words, tagged in zip(batch, pipeline(straight, processors="tokenize,pos").sentences, strict=True):
            yield [*words, "\n"], "".join(PENN.get(word.xpos, ".") for word in tagged.words) + "."


def fit(sentences: list[Labelled]) -> None:
    text = [word for words, _ in sentences for word in words]
    # Only words met in lower case are kept, which leaves out people's names.
    common = {clues(word)[0] for word in text if word == word.lower() and not word[0].isdigit()}
    counts = Counter(clue for word in text for clue in clues(word))
    kept = ["", *sorted(clue for clue, n in counts.items() if (n > 1 and clue in common) or (n > 20 and " " in clue))]
    rows = {clue: row for row, clue in enumerate(kept)}
    found = np.array([[rows.get(clue, 0) for clue in clues(word)] for word in text], np.int32)
    columns = np.hstack(
        [np.roll(found, -offset, axis=0) + place * len(kept) for place, offset in enumerate(NEIGHBOURS)]
    )
    starts = np.arange(0, columns.size + 1, columns.shape[1], dtype=np.int32)
    features = sparse.csr_matrix(
        (np.ones(columns.size), columns.ravel(), starts), (len(text), len(kept) * len(NEIGHBOURS))
    )
    answers = [CLASSES.index(letter) for _, letters in sentences for letter in letters]
    model = LinearSVC(C=0.15, fit_intercept=False, dual=True, tol=0.05, random_state=0).fit(features, answers)
    weights = model.coef_.T.reshape(len(NEIGHBOURS), len(kept), len(CLASSES))
    np.savez_compressed(MODEL, clues=np.array(kept), weights=(np.round(weights * 32) / 32).astype(np.float16))
