"""Learn each aspect's topics, and a classifier of sentences, from judges' headings and from labelled roles."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, islice
from pathlib import Path

import numpy as np
from gensim.corpora import Dictionary
from gensim.models import LdaModel
from sklearn.linear_model import LogisticRegression, RidgeClassifier

from catchwords.core.analysis import Aspect
from catchwords.core.aspects.headings import headed_aspects
from catchwords.core.aspects.labelling import context, states_issue, word_scores
from catchwords.core.aspects.sets import GENERAL_ASPECTS, INJURY_ASPECTS, aspect_set
from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.reading import read_file
from catchwords.core.terms import Floats, Terms
from catchwords.core.vectors import word_vectors
from catchwords.core.voices import Voice, voices
from catchwords.core.words import STOP_WORDS, words
from training.bags import bag_matrix
from training.corpora import judgement_of, records

HELD_OUT = 5  # every fifth judgement is kept for the benchmark
MODERN_STEP = 12
BUCKETS = 2**15
FOLDS = 3
THINNINGS = (1, 3, 7)
TOPICS, TOPIC_WORDS = 6, 15
ROLES = {
    Aspect.FACTS: ("FACT", "PROCEEDINGS", "Facts", "Ruling by Lower Court", "FAC", "RLC"),
    Aspect.ISSUES: ("ISSUE",),
    Aspect.REASONING: (
        *("FRAMING", "BACKGROUND", "Ratio of the decision", "Precedent", "Statute", "Argument"),
        *("ANALYSIS", "RATIO", "PRE_RELIED", "PRE_NOT_RELIED", "STA", "ARG_PETITIONER", "ARG_RESPONDENT"),
    ),
    Aspect.OUTCOME: ("DISPOSAL", "Ruling by Present Court", "RPC"),
}
ANCILLARY = re.compile(r"\b(?:costs|interests?|nisi|taxed)\b", re.IGNORECASE)
LOWER_CASE_WORD = re.compile(r"\b[a-z]{3,}\b")


@dataclass(frozen=True)
class Labelled:
    """One judgement's sentences, each with its aspect where that is known."""

    texts: Sequence[str]
    labels: Sequence[Aspect | None]


def injury_cases(data: Path, held_out: bool) -> Iterator[Judgement]:
    for number, path in enumerate(sorted((data / "hk-injury").glob("*.docx"))):
        if (number % HELD_OUT == 0) == held_out:
            try:
                judgement = read_file(path)
            except CatchwordsError:
                continue
            if aspect_set(judgement) == INJURY_ASPECTS:
                yield judgement


def by_headings(judgement: Judgement) -> Labelled:
    return Labelled([sentence.text for sentence in judgement.sentences], headed_aspects(judgement, INJURY_ASPECTS))


def in_own_voice(judgement: Judgement) -> Labelled:
    """Without the comparables and the orders for costs and interest, which would become topics of compensation."""
    case = by_headings(judgement)
    own = [v is Voice.COURT and not ANCILLARY.search(t) for v, t in zip(voices(judgement), case.texts, strict=True)]
    return Labelled(list(compress(case.texts, own)), list(compress(case.labels, own)))


def by_roles(data: Path, held_out: bool) -> Iterator[Labelled]:
    """Only one of the three collections has a role for issues, so a sentence that states one counts in all."""
    aspects = {role: aspect for aspect, roles in ROLES.items() for role in roles}
    for path in sorted(data.glob("roles.*.jsonl.xz")):
        for number, record in enumerate(records(path)):
            if (number % HELD_OUT == 0) == held_out:
                reasons = [each for each in record["sentences"] if each["label"] != "PREAMBLE"]
                labels = [Aspect.ISSUES if states_issue(s["text"]) else aspects.get(s["label"]) for s in reasons]
                yield Labelled([each["text"] for each in reasons], labels)


def by_modern_headings(data: Path) -> Iterator[Labelled]:
    """The labelled roles are from old appeals, so recent judgements add what their headings tell."""
    for record in islice(records(data / "sg.train.jsonl.xz"), 0, None, MODERN_STEP):
        judgement = judgement_of(record)
        texts = [sentence.text for sentence in judgement.sentences]
        headed = [None if each is Aspect.ISSUES else each for each in headed_aspects(judgement, GENERAL_ASPECTS)]
        if {Aspect.FACTS, Aspect.REASONING} <= set(headed):
            yield Labelled(texts, [Aspect.ISSUES if states_issue(t) else h for t, h in zip(texts, headed, strict=True)])


def classifier(cases: Sequence[Labelled], aspects: tuple[Aspect, ...]) -> dict[str, Floats]:
    """Weights for words, then for context. The second are fitted on scores from folds that did not see the case."""
    terms = [Terms.of(case.texts) for case in cases]
    labels = np.array([aspects.index(label) if label else -1 for case in cases for label in case.labels])
    folds = np.repeat(np.arange(len(cases)) % FOLDS, [len(case.texts) for case in cases])
    bags, known = bag_matrix(terms, BUCKETS), labels >= 0
    *partial, whole = (
        RidgeClassifier(alpha=3, fit_intercept=False, tol=1e-2).fit(bags[rows], labels[rows]).coef_
        for rows in (known & (folds != fold) for fold in range(FOLDS + 1))
    )
    scores = [word_scores(each, partial[n % FOLDS]) for n, each in enumerate(terms)]
    by_case = np.split(labels, np.cumsum([len(case.texts) for case in cases])[:-1])
    # A judgement thinned out stands in for a short one, in which a sentence's neighbours say less about it.
    contexts = np.vstack([context(each[::step]) for step in THINNINGS for each in scores])
    answers = np.concatenate([each[::step] for step in THINNINGS for each in by_case])
    blend = LogisticRegression(fit_intercept=False, max_iter=300, tol=1e-3)
    blend.fit(contexts[answers >= 0], answers[answers >= 0])
    return {f"{aspects[0]}_words": whole.astype(np.float16), f"{aspects[0]}_context": blend.coef_.T}


def topics(cases: Sequence[Labelled], aspects: tuple[Aspect, ...]) -> dict[Aspect, list[dict[str, float]]]:
    """Each aspect's topics, over the words that are commoner in it than in any other."""
    vocabulary = ordinary_words(cases)
    passages: dict[Aspect, list[list[str]]] = {aspect: [] for aspect in aspects}
    for case in cases:
        for text, label in zip(case.texts, case.labels, strict=True):
            if label:
                passages[label].append([word for word in words(text) if word in vocabulary])
    counts = {aspect: Counter(word for passage in passages[aspect] for word in passage) for aspect in aspects}
    totals = {aspect: own.total() for aspect, own in counts.items()}
    home = {word: max(aspects, key=lambda aspect: counts[aspect][word] / totals[aspect]) for word in sorted(vocabulary)}
    found = {}
    for aspect in aspects:
        dictionary = Dictionary([[word for word in counts[aspect] if home[word] is aspect]])
        corpus = [bag for bag in map(dictionary.doc2bow, passages[aspect]) if len(bag) > 2]
        model = LdaModel(corpus, TOPICS, dictionary, passes=2, chunksize=1000, eval_every=None, random_state=0)
        found[aspect] = [
            {word: round(float(share), 4) for word, share in model.show_topic(topic, TOPIC_WORDS)}
            for topic in range(TOPICS)
        ]
    return found


def ordinary_words(cases: Sequence[Labelled]) -> set[str]:
    """Words with a vector that many judgements write in lower case, which keeps out names."""
    spread = Counter(word for case in cases for word in set(LOWER_CASE_WORD.findall(" ".join(case.texts))))
    return {word for word, count in spread.items() if count >= 10 and word in word_vectors()[0]} - STOP_WORDS


def train(data: Path) -> None:
    injury = list(injury_cases(data, held_out=False))
    general = [*by_roles(data, held_out=False), *by_modern_headings(data)]
    weights = classifier(list(map(by_headings, injury)), INJURY_ASPECTS) | classifier(general, GENERAL_ASPECTS)
    np.savez_compressed(MODELS / "aspects.npz", allow_pickle=False, **weights)
    found = topics(list(map(in_own_voice, injury)), INJURY_ASPECTS) | topics(general, GENERAL_ASPECTS)
    (MODELS / "topics.json").write_text(json.dumps(found, indent=1) + "\n", "utf-8")
