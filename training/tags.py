"""Learn to rank headings and phrases from the catchwords of Singapore's law reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from catchwords.core.concepts import concept_tree
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.tagging.candidates import Candidate, headings, phrases
from catchwords.core.tagging.features import SAME_TAG, Features, overlap
from catchwords.core.tagging.reporters import Numbers, Reporters
from catchwords.core.tagging.text import Text
from catchwords.core.words import stems
from training import collocations, grades, reporters, word_classes
from training.corpora import Record, judgement_of, records
from training.forest import export

PARTS = 6  # the last holds the graded judgements, and the others teach the rankers


@dataclass(frozen=True)
class Lesson:
    """The features of one judgement's candidates, and what each is worth."""

    rows: Numbers
    worth: list[float]


def train(data: Path) -> None:
    word_classes.train(data)
    collocations.train(data)
    cases = list(records(data / "sg.train.jsonl.xz"))
    reports = list(map(reporters.Report.of, cases))
    reporters.save(reporters.fit(reports))

    def without(part: int) -> Reporters:
        """The rankers must learn how far to trust the reporters' model on judgements that it has not seen."""
        return reporters.fit([report for at, report in enumerate(reports) if at % PARTS != part])

    grades.train(data, without(PARTS - 1))
    lessons: list[dict[str, Lesson]] = []
    for part in range(PARTS - 1):
        unseen = without(part)
        lessons += [lessons_of(case, judgement_of(case), unseen) for case in cases[part::PARTS]]
    for name in ("reported", "headings", "phrases"):
        export(fit(case[name] for case in lessons if name in case), MODELS / f"tags_{name}.npz")


def lessons_of(case: Record, judgement: Judgement, known: Reporters) -> dict[str, Lesson]:
    if not judgement.sentences:
        return {}
    tree = concept_tree()
    text = Text(judgement, tree)
    features = Features(text, known)
    wanted = stem_sets(case["catchphrases"])
    particulars = stem_sets(phrase for chain in case["catchwords"] for phrase in chain[2:])
    lessons = {}
    if listed := headings(text, tree):
        worth = [closeness(heading, wanted) for heading in listed]
        lessons["reported"] = Lesson(features.of_headings(listed), worth)
        lessons["headings"] = Lesson(features.in_the_text(listed), worth)
    # Bare headings, which are all that later reports have, say nothing about which phrases matter.
    if any(len(phrase) >= 4 for phrase in wanted) and (listed := features.shortlist(phrases(text))):
        worth = [phrase_worth(phrase, wanted, particulars) for phrase in listed]
        lessons["phrases"] = Lesson(features.of_phrases(listed), worth)
    return lessons


def stem_sets(catchphrases: Iterable[str]) -> list[set[str]]:
    return [found for phrase in catchphrases if (found := set(stems(phrase)))]


def closeness(candidate: Candidate, catchphrases: Sequence[set[str]]) -> float:
    """Zero unless it could pass for one of them. The reporter's own wording is worth most."""
    closest = max((overlap(set(candidate.stems), phrase) for phrase in catchphrases), default=0)
    return closest if closest >= SAME_TAG else 0


def phrase_worth(candidate: Candidate, wanted: Sequence[set[str]], particulars: Sequence[set[str]]) -> float:
    """Most for being one of the catchphrases below the headings, and something for being a good part of one."""
    own = set(candidate.stems)
    part = min(1, len(own) / 3) * any(own <= phrase for phrase in particulars)
    return 0.5 * bool(closeness(candidate, particulars)) + 0.15 * bool(closeness(candidate, wanted)) + 0.3 * part


def fit(lessons: Iterable[Lesson]) -> Any:
    rows, worth = zip(*((lesson.rows, lesson.worth) for lesson in lessons), strict=True)
    model = HistGradientBoostingRegressor(
        max_iter=150, learning_rate=0.06, max_depth=6, min_samples_leaf=60, max_features=0.3, max_bins=63,
        early_stopping=False, random_state=0,
    )  # fmt: skip
    return model.fit(np.vstack(rows), np.concatenate(worth))
