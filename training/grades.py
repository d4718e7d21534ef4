"""Learn which tags a reader calls good, weak or faulty, from the model-labelled grades in `labels/grades.txt`.

A line there has a judgement's id, then the checksums of its good, its weak and its faulty tags, parted by tabs.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from catchwords.core.concepts import concept_tree
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.tagging.candidates import Candidate, headings, phrases
from catchwords.core.tagging.clues import BUCKETS, Clues
from catchwords.core.tagging.features import Features
from catchwords.core.tagging.grading import Showing
from catchwords.core.tagging.injury import is_about_an_injury
from catchwords.core.tagging.injury.tellings import tellings
from catchwords.core.tagging.reporters import Reporters
from catchwords.core.tagging.text import Text
from catchwords.core.tagging.wording import usual_places, wording
from training.corpora import judgements
from training.forest import export
from training.labelled import LABELS, checksum

GRADES = LABELS / "grades.txt"
GOOD, WEAK, FAULTY = range(3)
Lesson = tuple[Showing, list[int]]


def train(data: Path, unseen: Reporters) -> None:
    """`unseen` must have learnt from none of the graded judgements, or the graders would trust it too far."""
    grades = read_grades()
    lessons = defaultdict(list)
    for name, judgement in judgements(data, set(grades)):
        for lesson in lessons_of(judgement, grades[name], unseen):
            lessons[lesson[0].kind].append(lesson)
    for kind, learnt in lessons.items():
        fit(kind, learnt)


def read_grades() -> dict[str, dict[str, int]]:
    lines = (line.split("\t") for line in GRADES.read_text().splitlines())
    return {name: {tag: grade for grade, tags in enumerate(rest) for tag in tags.split()} for name, *rest in lines}


def lessons_of(judgement: Judgement, grades: dict[str, int], known: Reporters) -> Iterator[Lesson]:
    text = Text(judgement, concept_tree())
    features, injury = Features(text, known), is_about_an_injury(text)
    for candidates in (headings(text, concept_tree()), phrases(text) + (tellings(text) if injury else [])):
        named = {checksum(written(text, candidate)): candidate for candidate in reversed(candidates)}
        if graded := [name for name in named if name in grades]:
            yield Showing.of(text, features, [named[name] for name in graded], injury), [grades[n] for n in graded]


def written(text: Text, candidate: Candidate) -> str:
    return f"# {candidate.heading}" if candidate.heading else wording(text, usual_places(text, candidate)[0]).lower()


def fit(kind: str, lessons: list[Lesson]) -> None:
    clues = matrix([each for showing, _ in lessons for each in showing.clues])
    grades = np.concatenate([given for _, given in lessons])
    cases = np.repeat(range(len(lessons)), [len(given) for _, given in lessons])
    recurring = np.flatnonzero(clues.getnnz(axis=0) > 1)
    linear = LogisticRegression(C=0.3, tol=1e-3, max_iter=300)
    # The trees must learn how far to trust the linear model on judgements that it has not seen.
    verdicts = cross_val_predict(
        linear, clues[:, recurring], grades, groups=cases, cv=GroupKFold(5), method="decision_function"
    )
    linear.fit(clues[:, recurring], grades)
    weights = np.zeros((clues.shape[1] + 1, 3), np.float16)
    weights[recurring], weights[-1] = linear.coef_.T, linear.intercept_
    np.savez_compressed(MODELS / f"grades_{kind}.npz", weights=weights)
    rows = np.hstack([verdicts, np.vstack([showing.features for showing, _ in lessons])])
    for name, grade in (("good", GOOD), ("faulty", FAULTY)):
        trees = HistGradientBoostingClassifier(
            max_iter=200, learning_rate=0.06, max_depth=6, min_samples_leaf=40, max_features=0.3, max_bins=63,
            early_stopping=False, random_state=0,
        )  # fmt: skip
        export(trees.fit(rows, grades == grade), MODELS / f"grades_{kind}_{name}.npz")


def matrix(clues: list[Clues]) -> sparse.csr_matrix:
    starts = np.cumsum([0, *(len(each.buckets) for each in clues)])
    weights, buckets = np.concatenate([c.weights for c in clues]), np.concatenate([c.buckets for c in clues])
    named = sparse.csr_matrix((weights, buckets, starts), (len(clues), BUCKETS))
    return sparse.hstack([named, np.array([each.meaning for each in clues])], format="csr")
