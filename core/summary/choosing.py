"""Choose, one at a time, the sentences that add most for their length."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import INJURY_ASPECTS, aspects_of
from catchwords.core.aspects.topics import topic_similarity
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.summary.coverage import SHORTLIST_WORDS, Coverage
from catchwords.core.summary.essentials import ESSENTIALS
from catchwords.core.summary.room import Room
from catchwords.core.summary.salience import Outline, sentence_features, shipped_forest, shipped_habits
from catchwords.core.summary.standing import standing
from catchwords.core.terms import Floats
from catchwords.core.voices import Voice, voices

_SHARES = {
    Aspect.BACKGROUND: 0.35,
    Aspect.INJURY: 0.25,
    Aspect.LOSSES: 0.2,
    Aspect.COMPENSATION: 0.15,
    Aspect.FACTS: 0.4,
    Aspect.ISSUES: 0.15,
    Aspect.REASONING: 0.4,
    Aspect.OUTCOME: 1.0,
}
_BRIEF_WORDS = 250  # the shorter a summary, the more it matters that it reads well and is balanced
_FROM_EACH_ASPECT = 30
_SHORTEST_SENTENCE = 15  # words kept back for each aspect that has none yet


@dataclass(frozen=True)
class _Candidate:
    index: int
    aspect: Aspect
    text: str
    standing: float


def choose(judgement: Judgement, room: Room, only: Aspect | None, orders: Sequence[Quotation]) -> dict[int, Aspect]:
    """Fill the room. Gives indices into `judgement.sentences`, each with the aspect that it is to stand under."""
    outline, habits = Outline.of(judgement), shipped_habits()
    salience = shipped_forest("sentences").predict(sentence_features(outline, habits))
    candidates = _shortlist(judgement, salience, room, only, orders)
    if not candidates:
        return {}
    indices = np.array([each.index for each in candidates])
    coverage = Coverage(outline, habits, salience, shipped_forest("pairs"), indices)
    preferences = _Preferences(candidates, room)
    chosen: dict[int, Aspect] = {}
    while not room.is_full and (weights := preferences.weights()).any():
        best = int((weights * coverage.worth()[indices]).argmax())
        preferences.take(best)
        coverage.take(candidates[best].index)
        room.take(candidates[best].text)
        chosen[candidates[best].index] = candidates[best].aspect
    return chosen


def _shortlist(
    judgement: Judgement, salience: Floats, room: Room, only: Aspect | None, orders: Sequence[Quotation]
) -> list[_Candidate]:
    """The most salient sentences that stand alone, with enough from every aspect."""
    aspects, spoken = aspects_of(judgement), voices(judgement)
    seen = {order.text for order in orders}
    wanted, counts = max(SHORTLIST_WORDS, 2 * room.about_words), dict.fromkeys(Aspect, 0)
    candidates = []
    for index in np.argsort(-salience, kind="stable").tolist():
        sentence, aspect = judgement.sentences[index], _placed(aspects[index], spoken[index], only)
        needed = wanted > 0 or counts[aspect] < _FROM_EACH_ASPECT or aspect in INJURY_ASPECTS
        if not needed or only not in (None, aspect) or sentence.text in seen:
            continue
        if aspect in INJURY_ASPECTS and spoken[index] is Voice.OTHER_CASE:
            continue
        if stands := standing(sentence, spoken[index]):
            candidates.append(_Candidate(index, aspect, sentence.text, stands))
            seen.add(sentence.text)
            wanted -= len(sentence.text.split())
            counts[aspect] += 1
    return candidates


def _placed(aspect: Aspect, voice: Voice, only: Aspect | None) -> Aspect:
    """Only the order stands under the outcome, and a submission belongs with the issues, not the court's reasoning."""
    if aspect is Aspect.OUTCOME and (only is not Aspect.OUTCOME or voice is not Voice.COURT):
        aspect = Aspect.REASONING
    return Aspect.ISSUES if aspect is Aspect.REASONING and voice is Voice.PARTY else aspect


class _Preferences:
    """What a reader wants beyond coverage: every aspect, the essential points, and sentences that read well."""

    def __init__(self, candidates: Sequence[_Candidate], room: Room) -> None:
        self._room = room
        self._strength = min(1.0, _BRIEF_WORDS / room.about_words) ** 2
        self._aspects = np.array([list(Aspect).index(each.aspect) for each in candidates])
        self._costs = np.array([room.cost(each.text) for each in candidates])
        self._quotas = np.array([_SHARES[aspect] * room.left for aspect in Aspect])
        self._used = np.zeros(len(Aspect))
        self._free = np.ones(len(candidates), bool)
        self._merits = np.array([each.standing for each in candidates]) * _topicality(candidates)
        self._wanting = np.array([essential.weight for essential in ESSENTIALS])
        self._makes = np.array(
            [[e.aspect is each.aspect and e.is_made_by(each.text) for e in ESSENTIALS] for each in candidates]
        )

    def weights(self) -> Floats:
        """A multiplier for each candidate's worth, which is zero for those that cannot be taken next."""
        allowed = self._free & (self._costs <= self._room.left)
        unheard = allowed & (self._used[self._aspects] == 0)
        if unheard.any():
            kept_back = (len(set(self._aspects[unheard])) - 1) * (_SHORTEST_SENTENCE if self._room.in_words else 0)
            modest = unheard & (self._costs <= self._room.left - kept_back)
            allowed = modest if modest.any() else unheard
        hunger = 2 - ((self._used[self._aspects] + self._costs / 2) / self._quotas[self._aspects]).clip(0.5, 1.5)
        essential = 1 + 2 * (self._makes * self._wanting).max(axis=1)
        weights: Floats = allowed * (self._merits * hunger * essential) ** self._strength
        return weights

    def take(self, candidate: int) -> None:
        self._free[candidate] = False
        self._used[self._aspects[candidate]] += self._costs[candidate]
        self._wanting[(self._makes[candidate] * self._wanting).argmax()] *= not self._makes[candidate].any()


def _topicality(candidates: Sequence[_Candidate]) -> Floats:
    """No summaries of injury cases were there to learn from, so their sentences are weighed by Liu's topics too."""
    weights = np.ones(len(candidates))
    for aspect in INJURY_ASPECTS:
        if members := [rank for rank, each in enumerate(candidates) if each.aspect is aspect]:
            weights[members] = 0.5 + topic_similarity([candidates[rank].text for rank in members], aspect).clip(0)
    return weights
