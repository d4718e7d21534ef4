"""The sentences from which a summary may be made."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from catchwords.core.analysis import Aspect
from catchwords.core.appraisal import LIKELY, appraise
from catchwords.core.aspects import INJURY_ASPECTS, aspect_set, aspects_of
from catchwords.core.brief.awards import awards
from catchwords.core.brief.digest import digest
from catchwords.core.brief.values import Head
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.opinions import concurrences, leading_opinion, opinions
from catchwords.core.other_cases import ShortNames, describes_another_case
from catchwords.core.summary.coverage import SHORTLIST_WORDS
from catchwords.core.summary.essentials import ESSENTIALS, MAIN_POINT, Essential, names_a_sum
from catchwords.core.summary.hearsay import hearsay
from catchwords.core.summary.room import DEFAULT_WORDS, Room
from catchwords.core.summary.standing import points_back, standing
from catchwords.core.terms import Floats
from catchwords.core.voices import Voice, quoted, voices

_OPENING = 40  # sentences, which say what the case is
_FULL_REASONS = 60  # sentences
_FROM_EACH_ASPECT = 30
_FROM_EACH_INJURY_ASPECT = 300  # salience was learnt from appeals, and says less of these
_UNLIKELY = 0.1  # of the strength of a point that comes too late, or has the wrong sum
_MOST_DOUBT, _MOST_LEANING = 0.1, 0.4  # chances, in a brief summary, which has sentences to spare
_TELLS_ITS_AWARD = re.compile(r"\b(?:where|in which)\b.{0,80}\bawarded\b")


@dataclass(frozen=True)
class Candidate:
    index: int  # into `Judgement.sentences`
    text: str
    aspect: Aspect
    voice: Voice
    standing: float
    heading: str
    is_crux: bool  # the case note gives it as an issue or a holding
    has_the_award: bool  # it names the sum that the case note gives for pain and suffering, or the note gives none
    follows: bool  # it needs the sentence before it
    hearsay: float  # this and the next two are chances
    key: float
    filler: float

    def strength(self, essential: Essential) -> float:
        heard = self.voice is not Voice.OTHER_CASE and (self.voice is not Voice.PARTY or essential.may_be_alleged)
        is_likely = self.index < essential.within and (self.has_the_award or not essential.is_the_award)
        return essential.strength(self.text, self.heading) * (1 if is_likely else _UNLIKELY) if heard else 0.0


def shortlist(
    judgement: Judgement, salience: Floats, room: Room, only: Aspect | None, orders: Sequence[Quotation]
) -> list[Candidate]:
    """In order, the most salient sentences that stand alone, and enough from every aspect."""
    words = max(SHORTLIST_WORDS, 2 * room.about_words)
    is_injury_case = aspect_set(judgement) == INJURY_ASPECTS
    cruxes = _cruxes(judgement) if room.is_short or is_injury_case else {}
    sums = _general_damages(judgement) if is_injury_case else []
    aspects, spoken, in_quotation = aspects_of(judgement), voices(judgement), quoted(judgement)
    seen, counts = {each.text for each in orders}, Counter[Aspect]()
    short_names, appraisal, candidates = ShortNames.of(judgement), appraise(judgement), []
    most_doubt = min(_MOST_DOUBT * max(1, room.about_words / DEFAULT_WORDS) ** 2, LIKELY)
    for index in sorted(_heard(judgement, room), key=(-salience).tolist().__getitem__):
        sentence, voice = judgement.sentences[index], spoken[index]
        aspect = placed(aspects[index], voice, only)
        of_injury, is_crux = aspect in INJURY_ASPECTS, sentence.text in cruxes
        if is_crux and not of_injury:
            aspect = cruxes[sentence.text]
        wanted = _FROM_EACH_INJURY_ASPECT if of_injury else _FROM_EACH_ASPECT
        needed = words > 0 or is_crux or index < _OPENING or counts[aspect] < wanted
        if not needed or sentence.text in seen:
            continue
        if in_quotation[index] or (of_injury and _is_of_another_case(sentence.text, voice, aspect, short_names)):
            continue
        doubt, leans = hearsay(judgement, index), appraisal.leans[index]
        if doubt > most_doubt or (room.is_brief and leans > _MOST_LEANING):
            continue
        if stands := standing(sentence.text, voice, at_length=not room.is_brief) * (1 - leans):
            candidates.append(
                Candidate(
                    index,
                    sentence.text,
                    aspect,
                    voice,
                    stands,
                    heading=" ".join(judgement.paragraphs[sentence.position].headings[-1:]),
                    is_crux=is_crux,
                    has_the_award=not sums or any(each in sentence.text for each in sums),
                    follows=points_back(sentence.text),
                    hearsay=doubt,
                    key=appraisal.key[index],
                    filler=appraisal.filler[index],
                )
            )
            seen.add(sentence.text)
            words -= len(sentence.text.split()) if only in (None, aspect) else 0
            counts[aspect] += 1
    candidates.sort(key=lambda candidate: candidate.index)
    if is_injury_case:
        _find_strays(candidates)
    return [candidate for candidate in candidates if only in (None, candidate.aspect)]


def _heard(judgement: Judgement, room: Room) -> list[int]:
    """The sentences of the first and the leading opinions, and in a longer summary those of any that concurs."""
    first, leading, concurring = opinions(judgement)[0], leading_opinion(judgement), concurrences(judgement)
    if not room.is_brief:
        return sorted(set().union(first.sentences, leading, *concurring))
    # A long opinion that follows full reasons, and takes no side, may be a dissent that never says so.
    is_safe = leading in concurring or first.dissents or len(first.sentences) < _FULL_REASONS
    return sorted(set().union(first.sentences, leading if is_safe else ()))


def _is_of_another_case(text: str, voice: Voice, aspect: Aspect, short_names: ShortNames) -> bool:
    """Even the court's own comparison brings in another's injuries. Only an award may name the cases behind it."""
    if voice is Voice.OTHER_CASE:
        return True
    is_award = aspect is Aspect.COMPENSATION and names_a_sum(text) and not _TELLS_ITS_AWARD.search(text)
    return not is_award and (describes_another_case(text) or short_names.used_in(text))


def _cruxes(judgement: Judgement) -> dict[str, Aspect]:
    noted = digest(judgement)
    return {each.text: Aspect.ISSUES for each in noted.issues} | {each.text: Aspect.REASONING for each in noted.holding}


def _general_damages(judgement: Judgement) -> list[str]:
    return [f"{each.amount:,.0f}" for each in awards(judgement) if each.head in (Head.PSLA, Head.GENERAL)]


def _find_strays(candidates: list[Candidate]) -> None:
    """Fetch a main point that is far better made under another aspect: many judges give the diagnosis under PSLA."""
    for essential in ESSENTIALS:
        if essential.weight < MAIN_POINT or not candidates:
            continue
        strengths = [each.strength(essential) * each.standing**0.5 * (not each.follows) for each in candidates]
        at_home = [strengths[at] for at, each in enumerate(candidates) if each.aspect is essential.aspect]
        if max(strengths) > max(essential.weight / 2, 2 * max(at_home, default=0)):
            best = strengths.index(max(strengths))
            candidates[best] = replace(candidates[best], aspect=essential.aspect)


def placed(aspect: Aspect, voice: Voice, only: Aspect | None) -> Aspect:
    """Only the order stands under the outcome, and a submission belongs with the issues, not the court's reasoning."""
    if aspect is Aspect.OUTCOME and (only is not Aspect.OUTCOME or voice is not Voice.COURT):
        aspect = Aspect.REASONING
    return Aspect.ISSUES if aspect is Aspect.REASONING and voice is Voice.PARTY else aspect
