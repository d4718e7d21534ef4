"""All the work of adding a judgement, done where it can be done in parallel."""

import zlib
from collections.abc import Iterable, Mapping, Sequence

import msgspec
import numpy as np

from catchwords.core.analysis import Tag
from catchwords.core.judgement import Judgement
from catchwords.core.library.entries import Entry, Indexed, index_version, pack
from catchwords.core.library.sameness import fingerprint
from catchwords.core.recommendation.concordance import Concordance
from catchwords.core.recommendation.signatures import signature
from catchwords.core.recommendation.tag_matching import tag_vectors
from catchwords.core.recommendation.terms import Terms, fulltext_term


def make_entry(
    judgement: Judgement,
    tags: Sequence[Tag],
    version: str,
    derived: Mapping[str, object] | None = None,
    cites: Iterable[str] = (),
) -> Entry:
    """`version` names what made the tags and the derived values; `cites` are citations and action numbers."""
    return Entry(
        id=judgement.id,
        case=judgement.case,
        version=version,
        fingerprint=fingerprint(judgement),
        judgement=pack(judgement),
        tags=msgspec.json.encode(tags),
        indexed=_indexed(judgement, tags),
        derived=tuple((name, msgspec.json.encode(value)) for name, value in (derived or {}).items()),
        cites=tuple(filter(None, cites)),
    )


def _indexed(judgement: Judgement, tags: Sequence[Tag]) -> Indexed:
    concordance = Concordance.of(judgement)
    return Indexed(
        version=index_version(),
        signature=signature(judgement, concordance).tobytes(),
        tag_vectors=tag_vectors(tags).tobytes(),
        concordance=concordance.to_bytes(),
        terms=zlib.compress(_bag(concordance.terms).encode()),
    )


def _bag(terms: Terms) -> str:
    distinct, counts = (array.tolist() for array in np.unique(terms, return_counts=True))
    return "".join(f"{fulltext_term(term)} " * count for term, count in zip(distinct, counts, strict=True))
