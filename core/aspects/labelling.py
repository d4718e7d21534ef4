"""The aspect of each sentence, from its words, its neighbours', its place and the judge's headings."""

import re
from functools import cache, lru_cache

import numpy as np

from catchwords.core.analysis import Aspect
from catchwords.core.aspects.headings import headed_aspects
from catchwords.core.aspects.sets import GENERAL_ASPECTS, aspect_set
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.terms import Floats, Terms, nearby, one_hot, terms_of

_STATES_ISSUE = re.compile(
    r"\b(?:[Ii]ssues?|[Qq]uestions?|dispute|point)\b[^.;]{0,110}?\b(?:is|are|was|were|namely|concerns?|be)"
    r"(?: \w+){0,2}[,:]? (?:\(\w\) )?(?:whether|what|how|which|who)\b"
    r"|\b(?:appeals?|case|judgment|application|proceedings?|reference) (?:\w+ )?(?:raises?|turns? on|concerns?"
    r"|is about|(?:is|are) concerned with|gives? rise to (?:\w+ ){1,3}(?:issue|question))\b"
    r"|\b(?:[Ww]e|I|[Cc]ourt) (?:must|ha(?:ve|s) to|(?:are|is|am) (?:asked|required) to) (?:decide|determine) whether"
    r"|^(?:\(?\w{1,3}[.)] )?Whether [^,]*[?;]$|^(?:Issue|Question) \d+:"
    r"|\b(?:[Aa]t issue|[Ii]n issue) (?:\w+ ){0,3}(?:is|are)\b"
)
_CONCLUDES = re.compile(
    r"(?:I|[Ww]e) (?:\w+ )?(?:find|hold|conclude|see no|am satisfied|are satisfied)|n (?:my|our) (?:view|judg)"
)
_ISSUE_SIGNS = ("hether", "ssue", "uestion", "concern", "raise", "turn", "about")
_NEIGHBOURS = (2, 8, 30)
_PLACES = 10
_SHORT = 60  # sentences; the shorter a judgement, the sooner it changes its subject
_HEADING_WEIGHT = 4.0  # in log-odds: only a plainly different sentence escapes its heading


@cache
def aspect_model() -> dict[str, Floats]:
    with np.load(MODELS / "aspects.npz") as saved:
        return {name: saved[name].astype(np.float64) for name in saved}


@lru_cache(maxsize=8)
def aspects_of(judgement: Judgement) -> tuple[Aspect, ...]:
    """One aspect for each of the judgement's sentences."""
    if not judgement.sentences:
        return ()
    aspects, model = aspect_set(judgement), aspect_model()
    name = aspects[0]
    odds = context(word_scores(terms_of(judgement), model[f"{name}_words"])) @ model[f"{name}_context"]
    odds += _HEADING_WEIGHT * one_hot(headed_aspects(judgement, aspects), aspects)
    if aspects == GENERAL_ASPECTS:
        concludes = [bool(_CONCLUDES.search(sentence.text[:80])) for sentence in judgement.sentences]
        odds[concludes, aspects.index(Aspect.FACTS)] -= _HEADING_WEIGHT
        stated = [states_issue(sentence.text) and not sentence.quoted for sentence in judgement.sentences]
        odds[stated, aspects.index(Aspect.ISSUES)] = np.inf
    return tuple(aspects[best] for best in odds.argmax(axis=1))


def states_issue(text: str) -> bool:
    return any(sign in text for sign in _ISSUE_SIGNS) and bool(_STATES_ISSUE.search(text[:400]))


def word_scores(terms: Terms, weights: Floats) -> Floats:
    """How much each sentence's own words speak for each aspect."""
    return np.column_stack([terms.scores(row) for row in weights])


def context(scores: Floats) -> Floats:
    """Each sentence's scores beside those of its neighbours, and the tenth of the judgement in which it stands."""
    around = [nearby(column, reach) for reach in _NEIGHBOURS for column in scores.T]
    place = np.eye(_PLACES)[np.arange(len(scores)) * _PLACES // len(scores)]
    evidence = np.column_stack([scores, *around])
    shortness = _SHORT / (_SHORT + len(scores))
    return np.column_stack([evidence, evidence * shortness, place])
