"""The default tags, set out as a law report's are: a few headings, then the issues and facts."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from heapq import heappop, heappush
from itertools import islice
from statistics import fmean

from catchwords.core.analysis import Tag
from catchwords.core.concepts import ConceptTree
from catchwords.core.judgement import Judgement, Quotation
from catchwords.core.syntax.parser import Parser
from catchwords.core.tagging.building import build
from catchwords.core.tagging.candidates import Candidate, headings, phrases
from catchwords.core.tagging.features import Features
from catchwords.core.tagging.grading import Graded
from catchwords.core.tagging.injury import is_about_an_injury
from catchwords.core.tagging.injury.harms import is_medical
from catchwords.core.tagging.injury.headings import heads_of_damage, liabilities
from catchwords.core.tagging.injury.phrases import turns
from catchwords.core.tagging.injury.tellings import tellings
from catchwords.core.tagging.local import local_heading
from catchwords.core.tagging.ranking import Ranked, asides_last, rank_headings, rank_phrases
from catchwords.core.tagging.repetition import repeats
from catchwords.core.tagging.reporters import reporters
from catchwords.core.tagging.support import Support, support
from catchwords.core.tagging.text import Text

_LEAST_FOR_A_HEADING = 0.07
_WORTH_OF_A_REPEAT = 0.6
_PARSER_ROUNDS = 6
_SPARES = 1  # parsed along with the winners, since a second batch costs more than a longer one


@dataclass(frozen=True)
class _Quota:
    ranked: Ranked
    size: int


def best_tags(judgement: Judgement, parser: Parser, tree: ConceptTree, count: int) -> tuple[Tag, ...]:
    text = Text(judgement, tree)
    features, injury = Features(text, reporters()), is_about_an_injury(text)
    grade = partial(Graded.of, text, features, injury=injury)
    subjects, found = rank_headings(text, grade(headings(text, tree)), injury), phrases(text)
    most = max(1, count // 2)
    if injury:
        named = dict.fromkeys([*features.shortlist(found), *filter(is_medical, found)])
        in_turn, rest = turns(text, grade(list(named)), grade(tellings(text)))
        chosen = _injury_headings(text, subjects, most)
        quotas = [*(_Quota(ranked, 1) for ranked in in_turn), _Quota(rest, count)]
    else:
        issues = asides_last(text, rank_phrases(grade(features.shortlist(found))))
        chosen, quotas = _headings(text, subjects, most, []), [_Quota(issues, count)]
    worded = _phrases(text, parser, quotas, count - len(chosen), chosen)
    while len(chosen) > max(1, len(worded)):  # half must be phrases, and a heading given up may free one
        chosen = chosen[:-1]
        worded = _phrases(text, parser, quotas, count - len(chosen), chosen)
    above = [(heading, local_heading(judgement, heading.candidate)) for heading in chosen]
    return tuple(_tags(text, above + worded))


def _injury_headings(text: Text, subjects: Ranked, most: int) -> list[Support]:
    """The liability, then the heads of damage. The bare field serves only where there is neither."""
    heads = _headings(text, heads_of_damage(text, subjects), 3 * most // 5, [])
    kept = heads[: 2 * most // 5]
    chosen = _headings(text, liabilities(subjects), most - len(kept), kept) + heads
    return chosen[:most] or _headings(text, [pair for pair in subjects if pair[0].heading == "Personal injury"], 1, [])


def _headings(text: Text, ranked: Ranked, size: int, chosen: list[Support]) -> list[Support]:
    likely = [pair for pair in ranked if pair[1] >= _LEAST_FOR_A_HEADING]
    return list(islice(_distinct(text, likely, chosen), size))


def _phrases(
    text: Text, parser: Parser, quotas: list[_Quota], size: int, chosen: list[Support]
) -> list[tuple[Support, str]]:
    """Fill the quotas in turn. When the parser turns a phrase down, choose again without it."""
    built: dict[Candidate, str | None] = {}

    def choose(spares: int) -> list[Support]:
        picks: list[Support] = []
        for quota in quotas:
            standing = (pair for pair in quota.ranked if built.get(pair[0], True))
            picks += islice(_distinct(text, standing, chosen + picks), min(quota.size, size + spares - len(picks)))
        return picks

    for _ in range(_PARSER_ROUNDS):
        if all(pick.candidate in built for pick in choose(0)):
            break
        new = [pick for pick in choose(_SPARES) if pick.candidate not in built]
        built.update(zip((pick.candidate for pick in new), build(text, new, parser), strict=True))
    return [(pick, wording) for pick in choose(0) if (wording := built.get(pick.candidate))]


def _distinct(text: Text, ranked: Iterable[tuple[Candidate, float]], chosen: list[Support]) -> Iterator[Support]:
    """Those that the judgement supports and that repeat nothing before them. Words already used count for less."""
    before = [earlier.candidate for earlier in chosen]
    uses = Counter(stem for earlier in before for stem in earlier.stems)
    waiting = sorted((-score, rank, candidate, score) for rank, (candidate, score) in enumerate(ranked))
    while waiting:
        worth, rank, candidate, score = heappop(waiting)
        now = -score * fmean(_WORTH_OF_A_REPEAT ** uses[stem] for stem in candidate.stems)
        if now > worth:
            heappush(waiting, (now, rank, candidate, score))
        elif not any(repeats(text, candidate, other) for other in before) and (found := support(text, candidate, -now)):
            before.append(candidate)
            uses.update(candidate.stems)
            yield found


def _tags(text: Text, worded: list[tuple[Support, str]]) -> Iterator[Tag]:
    score = 1.0
    for found, wording in worded:
        at, concept = found.place.sentence, found.candidate.concept
        sentence = text.judgement.sentences[at]
        # Headings and phrases are scored on scales of their own, and no score may exceed the one before it.
        score = min(score, (bool(found.candidate.heading) + found.score) / 2)
        quotation = Quotation(sentence.text, sentence.paragraph, sentence.position)
        yield Tag(wording, concept.path if concept else (), text.aspects[at], round(score, 3), quotation)
