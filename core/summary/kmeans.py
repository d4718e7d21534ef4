"""Pandya's summariser: cluster the sentences, then take the best of each cluster in turn."""

import re
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Any

import numpy as np

from catchwords.core.terms import Floats, Indices
from catchwords.core.words import stems

_ACRONYM = re.compile(r"\b(?:[A-Za-z]\.){2,}(?:[A-Za-z]\b)?")
_PUNCTUATION = re.compile(r"(?:[^\w\s'’]|_)+")
_NO_NOUN = re.compile(r"\b(?:vs?|versus|re|ex parte|\d+\w*|[a-z]+(?:ed|ly|ing))\b")
_TITLE_WEIGHT = 0.1
_MOST_CLUSTERS = 10


def clean(text: str) -> str:
    """The text with its acronyms merged (F.C.A. becomes FCA), and without punctuation or rows of dots."""
    merged = _ACRONYM.sub(lambda acronym: acronym[0].replace(".", ""), text)
    return " ".join(_PUNCTUATION.sub(" ", merged).split())


def ranked(texts: Sequence[str], title: str) -> list[int]:
    """Indices of the texts, so ordered that any first few are shared equally among the clusters."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    stemmed = [stems(clean(text)) for text in texts]
    if not any(stemmed):
        return list(range(len(texts)))
    weights = TfidfVectorizer(analyzer=list).fit_transform(stemmed)
    scores = np.asarray(weights.sum(axis=1)).ravel() / weights.sum() + title_scores(stemmed, title)
    best_first = np.argsort(-scores, kind="stable")
    labels = clusters(weights)[best_first]
    queues = [best_first[labels == label].tolist() for label in dict.fromkeys(labels.tolist())]
    return [index for index in chain.from_iterable(zip_longest(*queues)) if index is not None]


def title_scores(stemmed: Sequence[Sequence[str]], title: str) -> Floats:
    """A case's name is nouns but for a few joining words, so no tagger is needed to find them."""
    nouns = set(stems(_NO_NOUN.sub(" ", clean(title))))
    shared = np.array([len(nouns.intersection(sentence)) for sentence in stemmed], np.float64)
    return shared * _TITLE_WEIGHT / max(len(nouns), 1)


def clusters(weights: Any) -> Indices:
    """Each row's cluster. k is at the elbow, where the curve of inertia sags furthest below its chord."""
    from sklearn.cluster import KMeans
    from threadpoolctl import threadpool_limits

    distinct = len({frozenset(columns) for columns in weights.tolil().rows})
    sizes = range(1, min(_MOST_CLUSTERS, distinct) + 1)
    with threadpool_limits(1, "openmp"):  # threads add up in any order, and on a busy machine wait for each other
        fits = [KMeans(k, n_init=1, random_state=0).fit(weights) for k in sizes]
    inertia = np.array([fit.inertia_ for fit in fits])
    sag = np.linspace(inertia[0], inertia[-1], len(fits)) - inertia
    elbow = 1 + int(sag[1:-1].round(6).argmax()) if len(fits) > 2 else len(fits) - 1
    return np.asarray(fits[elbow].labels_, np.intp)
