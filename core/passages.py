"""The court's passages on a point, or that the point is only mentioned in passing, or absent."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from catchwords.core.concepts import ConceptTree
from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Judgement, Kind, Quotation
from catchwords.core.recommendation.concordance import VOICES, Concordance, Concordances, concordance_of
from catchwords.core.recommendation.evidence import gather
from catchwords.core.recommendation.phrases import phrases_of
from catchwords.core.recommendation.reasons import merit
from catchwords.core.recommendation.terms import Floats, Places, terms_of
from catchwords.core.recommendation.wording import STATED, wording
from catchwords.core.voices import Voice

_ASKING = re.compile(
    r"^\W*(?:(?:(?:the|this) (?:case|judge?ment|judge|court)|is|was|does|did|do|would|will|can|what|how|where|there"
    r"|this|that|it|they|any|anything|be|of|say|says|said|hold|decide|us|me|tell) ){0,8}"
    r"(?:(?:use|useful|good|help|helpful|relevant|relevance|authority|deal|touch) (?:on|for|to|about|with|regarding)"
    r"|(?<= )(?:on|about|regarding|re|whether|if|discuss|mention|cover|consider|address))\b",
    re.IGNORECASE,
)
_FINDING = re.compile(
    r"\b(?:I|[Ww]e) (?:\w+ ){0,3}(?:find|hold|conclude|accept|reject|agree|prefer|assess|award|satisfied|persuaded)\b"
    r"|\b[Ii]n (?:my|our) (?:view|judge?ment|opinion)"
)
_SIGNPOST = re.compile(r"\b(?:I|[Ww]e) (?:\w+ ){0,3}(?:turn|deal|return|address|come)\b|:\W*$")
# Once the point is stated, its most telling word alone alludes to it: "occupier", for "occupiers' liability".
_ALLUDED, _LONG_POINT_ALLUDED = 0.45, 0.35
_HINTED = 0.3  # the coverage that will do under a heading that names the point
_OWN_PASSAGES = 3  # the court discusses a point that it speaks of this often,
_LEAST_SHARE, _MOST_SHARE = 0.005, 0.04  # or, in a long or a short judgement, in these shares of its passages,
_ANYONES_PASSAGES = 10  # or that it sets out this often, in whatever voice
_CONSIDERED = 60
_FROM_ONE_PARAGRAPH = 2  # passages, while other paragraphs have any to give


class Treatment(StrEnum):
    DISCUSSED = "discussed"
    IN_PASSING = "in passing"
    ABSENT = "absent"


@dataclass(frozen=True)
class Finding:
    point: str  # without the words that asked about it
    treatment: Treatment
    passages: tuple[Quotation, ...]  # in the judgement's order


def find(judgement: Judgement, point: str, tree: ConceptTree, count: int = 5) -> Finding:
    point = _ASKING.sub("", " ".join(point.split())).strip(' ?.!"“”')
    if not (phrases := phrases_of([point], tree)):
        raise CatchwordsError("Name a point to look for, in English, such as: find contributory negligence.")
    concordance = concordance_of(judgement)
    texts = Concordances([concordance])
    coverage = _coverage(phrases, tree, texts)
    stated = np.flatnonzero(coverage >= STATED)
    if not len(stated):
        return Finding(point, Treatment.ABSENT, ())
    under = _under_headings(judgement, concordance, stated[texts.are(Kind.HEADING, stated)])
    alluded = _LONG_POINT_ALLUDED if len(terms_of(point)) > 2 else _ALLUDED
    on_point = np.union1d(np.flatnonzero(coverage >= alluded), under[coverage[under] >= _HINTED])
    said = on_point[~texts.are(Kind.HEADING, on_point)]
    own = _own(np.union1d(said, under), texts)
    is_discussed = bool(
        len(own) >= np.clip(_OWN_PASSAGES, _LEAST_SHARE * len(coverage), _MOST_SHARE * len(coverage))
        or (len(own) and len(said) >= _ANYONES_PASSAGES)
        or np.isin(own, under).any()
    )
    # Where the court itself speaks on the point, what the parties or other cases say of it is left out.
    chosen = next(passages for passages in (own, said, stated) if len(passages))
    merits = merit(2 * coverage[chosen], texts, chosen) + 0.4 * np.isin(chosen, under)
    passages = _best(judgement, concordance, chosen, merits, count)
    return Finding(point, Treatment.DISCUSSED if is_discussed else Treatment.IN_PASSING, passages)


def _coverage(phrases: list[str], tree: ConceptTree, texts: Concordances) -> Floats:
    """A point of several phrases may be spread over the sentences of a paragraph."""
    evidence = gather([wording(phrase, tree) for phrase in phrases], texts)
    positions, each = texts.each[0].passages["position"], np.array([one.coverage for one in evidence])
    in_paragraph = np.zeros((positions.max(initial=0) + 1, len(evidence)), np.float32)
    np.maximum.at(in_paragraph, positions, each.T)
    together = np.average(in_paragraph[positions], axis=1, weights=[one.wording.weight for one in evidence])
    return np.asarray(np.minimum(each.max(axis=0), together), np.float32)


def _under_headings(judgement: Judgement, concordance: Concordance, headings: Places) -> Places:
    named = {concordance.quotation(judgement, heading).text for heading in headings}
    positions = [at for at, paragraph in enumerate(judgement.paragraphs) if named.intersection(paragraph.headings)]
    return np.flatnonzero(np.isin(concordance.passages["position"], positions))


def _own(passages: Places, texts: Concordances) -> Places:
    is_own = (texts.voices[passages] == VOICES.index(Voice.COURT)) & texts.are(Kind.PROSE, passages)
    return np.compress(is_own, passages)


def _best(
    judgement: Judgement, concordance: Concordance, passages: Places, merits: Floats, count: int
) -> tuple[Quotation, ...]:
    considered = np.argsort(-merits, kind="stable")[: max(count, _CONSIDERED)]
    quotations = {at: concordance.quotation(judgement, passages[at]) for at in considered.tolist()}
    ranked = sorted(quotations, key=lambda at: -merits[at] - _decisiveness(quotations[at].text))
    taken, repeats = Counter[int](), {}
    for at in ranked:
        taken[quotations[at].position] += 1
        repeats[at] = taken[quotations[at].position] > _FROM_ONE_PARAGRAPH
    return tuple(quotations[at] for at in sorted(sorted(ranked, key=repeats.__getitem__)[:count]))


def _decisiveness(sentence: str) -> float:
    """What the court finds is worth more than the rest, and what it says that it will come to is worth less."""
    return 0.5 * (bool(_FINDING.search(sentence)) - bool(_SIGNPOST.search(sentence)))
