"""Liu's Algorithm 2, with the aspect weights of his section 3.4."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from catchwords.core.analysis import Aspect, Reason, Tag
from catchwords.core.library.index import Stored
from catchwords.core.recommendation.shelf import Block
from catchwords.core.recommendation.terms import Floats
from catchwords.core.vectors import embed

OTHER_ASPECT = 0.8  # the weight of two tags from different aspects, against 1 for two from the same
CLOSE = 0.7  # the likeness at which one tag is given as the answer to another

_WORD_DIMENSIONS = 100
_ASPECTS = tuple(Aspect)
_NO_ASPECT = len(_ASPECTS)
TAG_VECTOR = np.dtype([("vector", "i1", _WORD_DIMENSIONS), ("scale", "<f4"), ("aspect", "u1")])


def tag_vectors(tags: Sequence[str | Tag]) -> NDArray[np.void]:
    """A judgement without tags has one row of zeros, so that every judgement has a row."""
    rows = np.zeros(max(len(tags), 1), TAG_VECTOR)
    vectors = embed(map(text_of, tags))
    rounded = np.rint(vectors * 127 / np.abs(vectors).max(axis=1, initial=1e-6, keepdims=True))
    rows["vector"][: len(tags)] = rounded
    rows["scale"][: len(tags)] = 1 / np.maximum(np.linalg.norm(rounded, axis=1), 1)
    rows["aspect"][: len(tags)] = [_ASPECTS.index(tag.aspect) if isinstance(tag, Tag) else _NO_ASPECT for tag in tags]
    return rows


def text_of(tag: str | Tag) -> str:
    return tag.text if isinstance(tag, Tag) else tag


def similarities(asked: NDArray[np.void], theirs: NDArray[np.void]) -> Floats:
    """The weighted cosine of each asked tag (a row) with each of theirs."""
    cosines = (asked["vector"] * asked["scale"][:, None]) @ theirs["vector"].astype(np.float32).T * theirs["scale"]
    aspects = asked["aspect"][:, None]
    differ = (aspects != theirs["aspect"].copy()) & (aspects != _NO_ASPECT)
    return np.asarray(cosines * (1 - differ * np.float32(1 - OTHER_ASPECT)), np.float32)


def scores(asked: NDArray[np.void], block: Block) -> Floats:
    """For each judgement: the sum, over the asked tags, of the greatest similarity to one of its own."""
    greatest = np.maximum.reduceat(similarities(asked, block.rows), block.starts, axis=1)
    return np.asarray(np.maximum(greatest, 0).sum(axis=0), np.float32)


def tag_reasons(asked: Sequence[str | Tag], match: Stored) -> list[Reason]:
    """The asked tags that have a close answer, the closest first."""
    likeness = similarities(tag_vectors(asked), tag_vectors(match.tags))
    closest_first = np.argsort(-likeness.max(axis=1), kind="stable")
    return [
        Reason(text_of(asked[row]), match.tags[int(likeness[row].argmax())].sentence)
        for row in closest_first
        if likeness[row].max() >= CLOSE
    ]
