"""Liu's starting point: the sentences nearest, by word2vec, to the topics of each aspect."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np

from catchwords.core.analysis import Aspect
from catchwords.core.aspects.labelling import aspects_of
from catchwords.core.aspects.sets import aspect_set
from catchwords.core.judgement import Judgement
from catchwords.core.models import MODELS
from catchwords.core.vectors import Vectors, embed, normalised, word_vectors
from catchwords.core.voices import Voice, voices

_USEFUL_WORDS = range(8, 81)


@cache
def topic_vectors() -> dict[Aspect, Vectors]:
    """For each aspect, one unit vector for each topic: the mean of its words, weighted by their shares in it."""
    rows, vectors = word_vectors()
    topics: dict[str, list[dict[str, float]]] = json.loads((MODELS / "topics.json").read_text("utf-8"))
    return {
        Aspect(aspect): normalised(
            np.array([list(topic.values()) @ vectors[[rows[word] for word in topic]] for topic in each], np.float32)
        )
        for aspect, each in topics.items()
    }


def topic_similarity(texts: Sequence[str], aspect: Aspect) -> Vectors:
    """Each text's cosine with the nearest of the aspect's topics."""
    nearest: Vectors = (embed(texts) @ topic_vectors()[aspect].T).max(axis=1)
    return nearest


def key_sentences(judgement: Judgement, per_aspect: int) -> dict[Aspect, tuple[int, ...]]:
    """For each aspect, indices into `judgement.sentences`, best first. Other cases and dissents are left out."""
    members: dict[Aspect, list[int]] = {aspect: [] for aspect in aspect_set(judgement)}
    spoken = voices(judgement)
    for index, aspect in enumerate(aspects_of(judgement)):
        if spoken[index] not in (Voice.OTHER_CASE, Voice.DISSENT):
            members[aspect].append(index)
    key = {}
    for aspect, indices in members.items():
        texts = [judgement.sentences[index].text for index in indices]
        awkward = np.array([len(text.split()) not in _USEFUL_WORDS for text in texts], np.float32)
        best_first = np.lexsort([-topic_similarity(texts, aspect), awkward])
        key[aspect] = tuple(indices[rank] for rank in best_first[:per_aspect])
    return key
