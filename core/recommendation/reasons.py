"""The words of a judgement that best show why it matched."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from catchwords.core.analysis import Reason, Tag
from catchwords.core.judgement import Judgement, Kind, Quotation
from catchwords.core.library.index import Stored
from catchwords.core.recommendation.concordance import Concordances
from catchwords.core.recommendation.evidence import Evidence, gather
from catchwords.core.recommendation.signatures import Signatures, common_words
from catchwords.core.recommendation.terms import Floats, Places, term_of, terms_of
from catchwords.core.recommendation.wording import STATED, Wording, wording
from catchwords.core.words import words

_EASY_LENGTH = 14  # terms: a sentence that is read at a glance, and still says something
_TRIED = 4
_MOST_SHARED = 3
_ANY_TAG = 0.01  # what a shared tag tells when none of its words is a key word
_MOST_WORDS = 70
_DENIED = re.compile(r"\b(?:no|not|never|without|denied|denies|neither|nor|free of|absence of)\b((?: [\w’'-]+){1,4})")


def merit(coverage: Floats, texts: Concordances, passages: Places) -> Floats:
    """How good each passage is to quote: on the point, in the court's own voice, and a sentence of easy length."""
    unwieldy = np.abs(np.log((texts.lengths[passages] + 1) / _EASY_LENGTH))
    form = 0.25 * texts.are(Kind.PROSE, passages) - 0.5 * texts.are(Kind.HEADING, passages) - 0.05 * unwieldy
    return np.asarray(coverage + 0.4 * texts.say(passages) + 0.02 * texts.prominence(passages) + form, np.float32)


def reasons_in(
    evidence: Sequence[Evidence], needed: Iterable[float], texts: Concordances, which: int, match: Stored
) -> list[Reason]:
    """For each phrase that judgement number `which` of the texts covers as far as is needed, its best words."""
    return [
        Reason(one.wording.phrase, _best_quotation(one, least, texts, which, match.judgement))
        for one, least in zip(evidence, needed, strict=True)
        if one.best[which] >= least
    ]


def shared_with(
    source: Judgement, tags: Sequence[Tag], keys: Floats, signatures: Signatures, texts: Concordances
) -> Callable[[int, Stored], list[Reason]]:
    """What a match has in common with the source: the source's tags, or failing those its key words."""
    evidence = gather([one for tag in tags if (one := wording(tag.text, None)).terms], texts)
    key_words = cache(lambda: {term & 0xFFFF: word for term, word in common_words(source).items() if term})

    def explain(which: int, match: Stored) -> list[Reason]:
        if shared := _most_telling([one for one in evidence if one.best[which] >= STATED], which, keys):
            return reasons_in(shared, [STATED] * len(shared), texts, which, match)
        strongest = [key_words()[key] for key in _strongest_keys(signatures[which], keys) if key in key_words()]
        alone = Concordances([texts.each[which]])
        shared = gather([wording(word, None) for word in strongest], alone)
        return reasons_in(shared, [STATED] * len(shared), alone, 0, match)

    return explain


def _most_telling(stated: Sequence[Evidence], which: int, keys: Floats) -> list[Evidence]:
    """What sets the two apart from the rest of the library comes first. "Negligence" adds nothing to a kind of it."""
    terms = [set(one.wording.terms) for one in stated]
    distinct = [one for one, own in zip(stated, terms, strict=True) if not any(own < other for other in terms)]

    def telling(one: Evidence) -> float:
        return float(one.whole[which] * (keys[np.array(one.wording.terms) & 0xFFFF].mean() + _ANY_TAG))

    return sorted(distinct, key=telling, reverse=True)[:_MOST_SHARED]


def _strongest_keys(signature: np.void, table: Floats) -> list[int]:
    products = table[signature["keys"]] * signature["weights"]
    return [int(signature["keys"][at]) for at in np.argsort(-products, kind="stable")[:_MOST_SHARED] if products[at]]


def _best_quotation(
    evidence: Evidence, least: float, texts: Concordances, which: int, judgement: Judgement
) -> Quotation:
    first, last = texts.bounds[which : which + 2]
    passages = first + np.flatnonzero(evidence.coverage[first:last] >= least)
    best_first = passages[np.argsort(-merit(evidence.coverage[passages], texts, passages), kind="stable")]
    tried = []
    for passage in best_first[:_TRIED]:
        tried.append(shortened(texts.each[which].quotation(judgement, passage - first), evidence.wording))
        if _denies(tried[-1].text, evidence.wording) == bool(_DENIED.search(evidence.wording.phrase.lower())):
            return tried[-1]
    return tried[0]


def shortened(quotation: Quotation, wording: Wording) -> Quotation:
    """Of a very long sentence, the stretch that has most of the phrase."""
    if len(quotation.text.split()) <= _MOST_WORDS:
        return quotation
    spans = [word.span() for word in re.finditer(r"\S+", quotation.text)]
    sought = {term for variant in wording.variants for term in variant.terms}
    hits = [not sought.isdisjoint(terms_of(quotation.text[start:end])) for start, end in spans]
    first = int(np.argmax(np.convolve(hits, np.hanning(_MOST_WORDS) + 1, "valid")))
    return replace(quotation, text=quotation.text[spans[first][0] : spans[first + _MOST_WORDS - 1][1]])


def _denies(text: str, wording: Wording) -> bool:
    """As "X-rays showed no fracture" denies "fracture"."""
    denied = {term_of(word) for scope in _DENIED.findall(text.lower()) for word in words(scope)}
    return any(variant.terms[0] in denied for variant in wording.variants)
