"""What a careful reader would make of each sentence: whose words they are, and whether they are worth quoting alone.

The voices go by the signs that a sentence shows. The later sentences of a submission or a quotation show none,
so this is learnt from labelled judgements instead.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache

import numpy as np

from catchwords.core.appraisal.network import Network
from catchwords.core.appraisal.signs import Signs
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.terms import Floats

MODEL = MODELS / "appraisal.npz"
LIKELY = 0.5


class Source(IntEnum):
    COURT = 0
    PARTY = 1  # or a lay witness
    EXPERT = 2
    COURT_BELOW = 3
    OTHER_CASE = 4
    QUOTATION = 5


@dataclass(frozen=True)
class Appraisal:
    """Chances, each with a row for every sentence."""

    sources: Floats  # a column for each `Source`
    key: Floats  # that it makes one of the case's main points
    filler: Floats
    leans: Floats  # that it cannot be understood alone

    def chance_of(self, source: Source) -> Floats:
        return self.sources[:, source]


@lru_cache(maxsize=4)
def appraise(judgement: Judgement) -> Appraisal:
    if not judgement.sentences:
        return Appraisal(np.zeros((0, len(Source))), *np.zeros((3, 0)))
    sources, merits = _network().read(Signs.of(judgement))
    return Appraisal(sources, *merits.T)


@cache
def _network() -> Network:
    return Network.load(MODEL)
