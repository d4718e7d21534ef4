"""The chance that a sentence says who won or what was ordered, for the many forms of words that no rule lists."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from catchwords.core.brief.orders import Force, force, is_ancillary
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.opinions import leading_opinion
from catchwords.core.terms import Floats, Terms
from catchwords.core.voices import Voice, quoted, voices

MODEL = MODELS / "results.npz"
_CLOSE, _LAST = 18, 4  # sentences of the leading opinion, and of the whole judgement


def likeliest_result(judgement: Judgement) -> tuple[int, float]:
    """The index of a sentence, and its chance."""
    leading, spoken, in_quotes = leading_opinion(judgement), voices(judgement), quoted(judgement)
    likely = sorted({*leading[-_CLOSE:], *range(len(spoken))[-_LAST:]})
    own = [at for at in likely if spoken[at] is not Voice.DISSENT and not in_quotes[at]]
    chance, at = max(zip(chances_of_result(judgement, own), own, strict=True), default=(0, 0))
    return at, chance


def chances_of_result(judgement: Judgement, indices: Sequence[int]) -> list[float]:
    if not indices:
        return []
    of_words, of_signs = _weights()
    odds = (
        Terms.of(judgement.sentences[at].text for at in indices).scores(of_words) + signs(judgement, indices) @ of_signs
    )
    return [float(chance) for chance in 1 / (1 + np.exp(-odds))]


def signs(judgement: Judgement, indices: Sequence[int]) -> Floats:
    """What the rules make of each sentence, and where it stands."""
    spoken, close, rows = voices(judgement), leading_opinion(judgement).stop, []
    for at in indices:
        text = judgement.sentences[at].text
        ordered = [*(force(text) is kind for kind in Force), is_ancillary(text)]
        near = [3 / (3 + abs(at - end)) for end in (0, close - 1, len(spoken) - 1)]
        rows.append([*ordered, *near, spoken[at] is Voice.COURT, spoken[at] is Voice.DISSENT, np.log(len(text)) - 5])
    scaled: Floats = np.array(rows) / 2  # to weigh about as much as a word
    return scaled


@cache
def _weights() -> tuple[Floats, Floats]:
    with np.load(MODEL) as saved:
        return saved["words"].astype(np.float64), saved["signs"].astype(np.float64)
