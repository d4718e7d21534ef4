"""Choose, one at a time, the sentences that add most for their length."""

from collections.abc import Sequence

import numpy as np

from catchwords.core.analysis import Aspect
from catchwords.core.appraisal import LIKELY
from catchwords.core.aspects import aspects_of
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.summary.candidates import placed, shortlist
from catchwords.core.summary.coverage import Coverage
from catchwords.core.summary.hearsay import hearsay
from catchwords.core.summary.preferences import Preferences
from catchwords.core.summary.room import Room
from catchwords.core.summary.salience import Outline, sentence_features, shipped_forest, shipped_habits
from catchwords.core.summary.standing import is_whole
from catchwords.core.voices import Voice, quoted, voices


def choose(judgement: Judgement, room: Room, only: Aspect | None, orders: Sequence[Quotation]) -> dict[int, Aspect]:
    """Fill the room. Gives indices into `judgement.sentences`, each with the aspect that it is to stand under."""
    outline, habits = Outline.of(judgement), shipped_habits()
    salience = shipped_forest("sentences").predict(sentence_features(outline, habits))
    candidates = shortlist(judgement, salience, room, only, orders)
    chosen: dict[int, Aspect] = {}
    if candidates and not room.is_full:
        indices = np.array([each.index for each in candidates])
        coverage = Coverage(outline, habits, salience, shipped_forest("pairs"), indices)
        preferences = Preferences(candidates, room)
        while not room.is_full:
            best = preferences.best(coverage.worth()[indices], coverage.novelty()[indices])
            if best is None:
                break
            preferences.take(best)
            coverage.take(candidates[best].index)
            room.take(candidates[best].text)
            chosen[candidates[best].index] = candidates[best].aspect
    if not room.is_full and not (room.in_words and chosen):
        _make_up(judgement, room, only, chosen, orders)
    return chosen


def _make_up(
    judgement: Judgement, room: Room, only: Aspect | None, chosen: dict[int, Aspect], orders: Sequence[Quotation]
) -> None:
    """A number of sentences is met exactly, and a summary is never empty, so in the end any of the court's will do."""
    sentences, aspects, spoken = judgement.sentences, aspects_of(judgement), voices(judgement)
    said = {order.text for order in orders} | {sentences[index].text for index in chosen}
    own = [i for i, is_quoted in enumerate(quoted(judgement)) if spoken[i] is Voice.COURT and not is_quoted]
    doubts = {index: doubt for index in own if (doubt := hearsay(judgement, index)) < LIKELY}
    for index in sorted(doubts, key=lambda index: (not is_whole(sentences[index].text), doubts[index])):
        text, aspect = sentences[index].text, placed(aspects[index], Voice.COURT, only)
        if only in (None, aspect) and text not in said and room.fits(text):
            chosen[index] = aspect
            said.add(text)
            room.take(text)
