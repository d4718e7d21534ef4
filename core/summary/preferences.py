"""What a reader wants beyond coverage: every aspect, the essential points, and sentences that read well."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from catchwords.core.analysis import Aspect
from catchwords.core.aspects import INJURY_ASPECTS
from catchwords.core.aspects.topics import topic_similarity
from catchwords.core.summary.candidates import Candidate
from catchwords.core.summary.essentials import ESSENTIALS, MAIN_POINT, Essential, names_a_sum
from catchwords.core.summary.room import DEFAULT_WORDS, Room
from catchwords.core.terms import Flags, Floats
from catchwords.core.voices import Voice

_SHARES = {
    Aspect.BACKGROUND: 0.4,
    Aspect.INJURY: 0.25,
    Aspect.LOSSES: 0.2,
    Aspect.COMPENSATION: 0.12,
    Aspect.FACTS: 0.4,
    Aspect.ISSUES: 0.2,
    Aspect.REASONING: 0.4,
    Aspect.OUTCOME: 1.0,
}
_FULL_SENTENCE = 20  # words; a shorter one seldom says enough alone
_OPENING_SENTENCES = 15  # a judge tells the story first, and then goes through the evidence
_FIRST_WORDS = 2  # sentences, in which most judges say what the case is about
_PRICED = (Aspect.LOSSES, Aspect.COMPENSATION)
_REVIEWED = (Voice.COURT_BELOW, Aspect.REASONING)
_TOLD_FIRST = (Aspect.BACKGROUND, Aspect.FACTS, Aspect.ISSUES)
_CRUX, _ANOTHER_CRUX = 1.5, 0.6
_UNDEFINED = 0.7  # for each abbreviation that the summary has not defined
_DEFINITION = re.compile(r"[(\[](?:the )?[“\"‘]?(?:the )?([A-Z]{2,6}\d{0,2})[”\"’]?[)\]]")
_ABBREVIATION = re.compile(r"\b[A-Z]{2,6}\d{0,2}\b")
_SLIGHT = 0.45  # the strength of a point made badly, or once too often
_WORTH_TELLING = 0.22  # the chance of being a key sentence, times its standing
_POOR = 0.25  # the standing of a sentence with a stray pronoun
_NEARLY_BEST = 0.75  # of the best statement of a main point
_KEPT_BACK = 15  # words, for each aspect that has no sentence yet


class Preferences:
    def __init__(self, candidates: Sequence[Candidate], room: Room) -> None:
        self._room = room
        self._of_injury = candidates[0].aspect in INJURY_ASPECTS
        self._strength = 1.0 if self._of_injury else min(1.0, DEFAULT_WORDS / room.about_words) ** 4
        self._aspects = np.array([list(Aspect).index(each.aspect) for each in candidates])
        self._costs = np.array([room.cost(each.text) for each in candidates])
        self._quotas = np.array([_SHARES[aspect] * room.left for aspect in Aspect])
        self._used = np.zeros(len(Aspect))
        self._free = np.array([not each.follows for each in candidates])
        self._explains = [b.follows and (b.index - 1, b.aspect) == (a.index, a.aspect) for a, b in pairwise(candidates)]
        self._merits = np.array([_merit(each) for each in candidates]) * _topicality(candidates)
        self._appeal = np.array([_appeal(each, self._strength) for each in candidates])
        self._idle = np.array([room.is_brief and each.filler > each.key for each in candidates])
        self._scraps = np.array([room.is_brief and room.in_words and _is_a_scrap(each) for each in candidates])
        self._scraps &= not self._scraps.all()
        self._plain = np.array([not room.is_brief or each.key * each.standing > _WORTH_TELLING for each in candidates])
        self._standings = np.sqrt([each.standing for each in candidates])
        self._points = np.column_stack([_strengths(essential, candidates) for essential in ESSENTIALS])
        self._cruxes = _CRUX * np.array([each.is_crux for each in candidates])
        self._defines, self._uses = _abbreviations(candidates)

        self._unmade = [at for at, each in enumerate(ESSENTIALS) if self._of_injury and each.weight >= MAIN_POINT]
        self._unmade.sort(key=lambda at: -ESSENTIALS[at].weight)

    def best(self, worth: Floats, novelty: Floats) -> int | None:
        """The candidate to take next, given what each would add to the summary's coverage."""
        allowed = self._allowed()
        if not allowed.any():
            return None
        hunger = 2 - ((self._used[self._aspects] + self._costs / 2) / self._quotas[self._aspects]).clip(0.5, 1.5)
        point = 1 + 2 * (self._points.max(axis=1) + self._cruxes)
        liking = self._merits * hunger * novelty**2 * point * _UNDEFINED ** self._uses.sum(axis=1)
        # Coverage was learnt from appeals. It is a weak guide to a trial, but in an appeal it holds liking in check.
        scores = worth ** (0.5 if self._of_injury else 1 + self._strength) * liking**self._strength * self._appeal
        return int(np.where(allowed, scores, -1).argmax())

    def take(self, candidate: int) -> None:
        self._free[candidate] = False
        if any(self._explains[candidate : candidate + 1]):
            self._free[candidate + 1] = True
        self._uses &= ~self._defines[candidate]
        if self._cruxes[candidate]:
            self._cruxes[self._aspects == self._aspects[candidate]] *= _ANOTHER_CRUX
        self._used[self._aspects[candidate]] += self._costs[candidate]
        self._unmade = [at for at in self._unmade if self._points[candidate, at] <= _SLIGHT]
        self._points *= np.where(self._points[candidate] > 0, [essential.again for essential in ESSENTIALS], 1)

    def _allowed(self) -> Flags:
        """Those that fit. Main points come first, then a sentence for each aspect, then any point before padding."""
        fitting = self._free & (self._costs <= self._room.left)
        # A trial of liability alone has a stray sentence or two on losses, and no need of them.
        makes_a_point = self._points.max(axis=1) * self._standings**3 > _SLIGHT
        is_main = (self._points[:, self._unmade] > _SLIGHT).any(axis=1)
        telling = fitting & (is_main | ~self._idle) & (makes_a_point | (self._cruxes > 0) | self._plain)
        unheard = telling & (self._used[self._aspects] == 0)
        kept_back = (len(set(self._aspects[unheard])) - 1) * (_KEPT_BACK if self._room.in_words else 0)
        modest = self._costs <= self._room.left - kept_back
        # With room for only a few sentences, no aspect has two while another has none.
        has_room = self._room.about_words >= DEFAULT_WORDS
        main = (self._best_for(point, (telling if has_room else unheard) & modest) for point in self._unmade)
        padding = fitting & ~self._scraps & (not self._room.is_nearly_full)
        tiers = (*main, unheard & modest, unheard, telling, padding & ~self._idle)
        return next((each for each in tiers if each.any()), padding)

    def _best_for(self, point: int, among: Flags) -> Flags:
        strengths = self._points[:, point] * self._standings * among
        best: Flags = strengths > _NEARLY_BEST * strengths.max()
        return best


def _merit(candidate: Candidate) -> float:
    fullness = min(1.0, len(candidate.text.split()) / _FULL_SENTENCE)
    opening = 1.7 / (1 + candidate.index / _OPENING_SENTENCES) ** 0.3 if candidate.aspect in _TOLD_FIRST else 1.0
    opening *= 2 if candidate.index < _FIRST_WORDS else 1
    second_hand = candidate.voice is Voice.PARTY or (candidate.voice, candidate.aspect) == _REVIEWED
    return float(candidate.standing * fullness**0.5 * opening * 0.7**second_hand * 0.5 ** _is_unpriced(candidate))


def _is_unpriced(candidate: Candidate) -> bool:
    return candidate.aspect in _PRICED and not names_a_sum(candidate.text)


def _appeal(candidate: Candidate, strength: float) -> float:
    """The shorter the summary, the more that it keeps to the main points."""
    point, trust = candidate.key * (1 - candidate.filler), 1 - candidate.hearsay
    return float(point**0.05 * (point * trust**4) ** strength)


def _is_a_scrap(candidate: Candidate) -> bool:
    """A brief summary is better left short than filled with these."""
    return len(candidate.text.split()) < _FULL_SENTENCE / 2 or candidate.standing < _POOR


def _abbreviations(candidates: Sequence[Candidate]) -> tuple[Flags, Flags]:
    """For each candidate, the judge's own abbreviations that it defines, and those that it only uses."""
    defined = [set(_DEFINITION.findall(each.text)) for each in candidates]
    used = [set(_ABBREVIATION.findall(each.text)) for each in candidates]
    names = sorted(set().union(*defined) - {"PSLA", "MPF"})  # every injury lawyer knows these
    defines, uses = (np.array([[name in each for name in names] for each in sets], bool) for sets in (defined, used))
    return defines, uses & ~defines


def _strengths(essential: Essential, candidates: Sequence[Candidate]) -> Floats:
    strengths = np.array([c.strength(essential) if c.aspect is essential.aspect else 0.0 for c in candidates])
    return strengths / np.cumsum(strengths > 0).clip(1) ** 0.4 if essential.comes_early else strengths


def _topicality(candidates: Sequence[Candidate]) -> Floats:
    """There were no summaries of injury cases to learn from, so their sentences are weighed by Liu's topics too."""
    weights = np.ones(len(candidates))
    for aspect in INJURY_ASPECTS:
        if members := [rank for rank, each in enumerate(candidates) if each.aspect is aspect]:
            weights[members] = 0.5 + topic_similarity([candidates[rank].text for rank in members], aspect).clip(0)
    return weights
