"""Learn whose words a sentence gives, and what it is worth alone.

Sources are labelled C, P, E, B, O or Q, in the order of `Source`. Merits are K for key, F for filler and X for leaning.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from catchwords.core.appraisal import MODEL
from catchwords.core.appraisal.network import Network
from catchwords.core.appraisal.signs import Signs
from catchwords.core.judgement import Judgement
from training.corpora import judgements
from training.labelled import Labels, located, read_labels
from training.network import Learner

SOURCES, MERITS = "CPEBOQ", "KFX"
EPOCHS, LESSONS_A_STEP = 15, 4


@dataclass(frozen=True)
class Lesson:
    signs: Signs
    answers: torch.Tensor  # a source for each sentence, or a row of merits

    def loss(self, learner: Learner) -> torch.Tensor:
        if self.answers.ndim == 1:
            return cross_entropy(learner.source_odds(self.signs), self.answers, reduction="sum")
        return binary_cross_entropy_with_logits(learner.merit_odds(self.signs), self.answers, reduction="sum")


def train(data: Path) -> None:
    sources, merits = read_labels("sources"), read_labels("merits")
    cases = judgements(data, {*sources, *merits})
    lessons = [each for name, case in cases for each in lessons_of(case, sources.get(name, []), merits.get(name, []))]
    arrays = {name: array.astype(np.float16) for name, array in asdict(fit(lessons)).items()}
    np.savez_compressed(MODEL, allow_pickle=False, **arrays)


def lessons_of(judgement: Judgement, sources: Labels, merits: Labels) -> Iterator[Lesson]:
    signs = Signs.of(judgement)
    if found := located(judgement, sources):
        yield Lesson(signs.only(np.array([*found])), torch.tensor([SOURCES.index(each) for each in found.values()]))
    if found := located(judgement, merits):
        answers = [[float(merit in each) for merit in MERITS] for each in found.values()]
        yield Lesson(signs.only(np.array([*found])), torch.tensor(answers))


def fit(lessons: Sequence[Lesson], epochs: int = EPOCHS) -> Network:
    torch.manual_seed(0)
    chance = random.Random(0)
    learner: Learner = Learner(lessons[0].signs.layout.shape[1])
    order = [lesson for _ in range(epochs) for lesson in chance.sample(lessons, len(lessons))]
    optimiser = torch.optim.AdamW(learner.parameters(), lr=4e-3, weight_decay=0.1, fused=True)
    steps = range(0, len(order), LESSONS_A_STEP)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(steps))
    for first in steps:
        torch.autograd.backward([lesson.loss(learner) for lesson in order[first : first + LESSONS_A_STEP]])
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return learner.network()
