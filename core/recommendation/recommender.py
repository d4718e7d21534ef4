"""Rank the library, keep what is close, and say why."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice

import numpy as np

from catchwords.core.analysis import Filters, Match, Reason, SearchMethod, Tag
from catchwords.core.concepts import ConceptTree
from catchwords.core.judgement import Judgement
from catchwords.core.library import Library
from catchwords.core.library.index import Stored
from catchwords.core.library.sameness import fingerprint
from catchwords.core.recommendation import tag_matching
from catchwords.core.recommendation.concordance import Concordance, Concordances, concordance_of
from catchwords.core.recommendation.evidence import gather
from catchwords.core.recommendation.likeness import Likeness
from catchwords.core.recommendation.phrases import MOST_PHRASES, phrases_of
from catchwords.core.recommendation.reasons import reasons_in, shared_with
from catchwords.core.recommendation.search import Search
from catchwords.core.recommendation.shelf import Ranking, Shelf
from catchwords.core.recommendation.signatures import (
    SIGNATURE,
    Signatures,
    key_products,
    key_table,
    key_terms,
    signature,
)
from catchwords.core.recommendation.terms import Places, Terms, fulltext_term
from catchwords.core.recommendation.wording import wording

MOST_MATCHES = 500

_SHORTLIST = 80  # judgements read closely, beyond the count asked for
_WORD_FOR_WORD = 15  # and those that have all the words of a phrase, however briefly
_FULLTEXT_TERMS = 20
_FULLTEXT_SHORTLIST = 500
_SAMPLE = 1000
_ANYWHERE = Filters()


@dataclass(frozen=True)
class Recommendation:
    matches: tuple[Match, ...]
    searched: int  # how many judgements were looked through


class Recommender:
    """Keep one for each process: it holds the index in memory, and catches up with the library by itself."""

    def __init__(self, library: Library, tree: ConceptTree) -> None:
        self._library, self._index, self._tree = library, library.index, tree
        self._signatures = Shelf(library.index, "signatures", SIGNATURE)
        self._tag_vectors = Shelf(library.index, "tag_vectors", tag_matching.TAG_VECTOR)
        self._passing = lru_cache(8)(lambda filters, _generation: np.array(library.index.numbers(filters), np.intp))

    def similar_to_tags(
        self,
        asked: Sequence[str | Tag],
        count: int = 10,
        method: SearchMethod | None = None,
        filters: Filters = _ANYWHERE,
        excluding: Judgement | None = None,
    ) -> Recommendation:
        """`asked` holds tags, or the parts of a description; `excluding` is the judgement that the tags came from."""
        wanted, count = self._wanted(filters, excluding), min(count, MOST_MATCHES)
        if method is SearchMethod.TAGS:
            matches = self._by_tags(asked[:MOST_PHRASES], wanted, count)
        else:
            matches = self._by_phrases(phrases_of(map(tag_matching.text_of, asked), self._tree), wanted, count, method)
        return Recommendation(tuple(islice(matches, count)), len(wanted))

    def similar_to_judgement(
        self,
        judgement: Judgement,
        tags: Sequence[Tag] = (),
        count: int = 10,
        method: SearchMethod | None = None,
        filters: Filters = _ANYWHERE,
    ) -> Recommendation:
        """Algorithm 2 ranks by the judgement's tags. The other methods use them only to word the reasons."""
        wanted, count = self._wanted(filters, judgement), min(count, MOST_MATCHES)
        if method is SearchMethod.TAGS:
            matches = self._by_tags(tags, wanted, count)
        else:
            matches = self._by_judgement(judgement, tags, wanted, count, method)
        return Recommendation(tuple(islice(matches, count)), len(wanted))

    def _wanted(self, filters: Filters, excluding: Judgement | None) -> Places:
        passing = self._passing(filters, self._library.generation())
        if excluding is None:
            return passing
        number = self._index.number(excluding.id)
        return passing[~np.isin(passing, [number] if number else list(self._index.twins(fingerprint(excluding))))]

    def _by_tags(self, asked: Sequence[str | Tag], wanted: Places, count: int) -> Iterator[Match]:
        ranking = self._tag_vectors.rank(partial(tag_matching.scores, tag_matching.tag_vectors(asked)))
        best = ranking.among(wanted).best(count)
        for number, score in zip(best.numbers, best.scores, strict=True):
            yield from self._match(number, score, partial(tag_matching.tag_reasons, asked))

    def _by_phrases(
        self, phrases: Sequence[str], wanted: Places, count: int, method: SearchMethod | None
    ) -> Iterator[Match]:
        if not phrases or not len(wanted):
            return
        search = Search([wording(phrase, None if method else self._tree) for phrase in phrases])
        if method is SearchMethod.FULLTEXT:
            ranking = self._bm25([term for one in search.wordings for term in one.terms], wanted)
            numbers, read = self._read(ranking.best(count + _SHORTLIST).numbers)
        else:
            numbers, read = self._read(self._shortlist(search, wanted, count))
        if not len(numbers):
            return
        texts = Concordances(read)
        signatures, evidence = self._signatures.rows(numbers), gather(search.wordings, texts)
        scores = ranking.among(numbers).scores if method else search.scores(signatures, evidence)
        needed = search.close(signatures, evidence)
        for which in np.argsort(-scores, kind="stable"):
            if np.isfinite(needed[0, which]):
                explain = partial(reasons_in, evidence, needed[:, which], texts, which)
                yield from self._match(numbers[which], scores[which], explain)

    def _shortlist(self, search: Search, wanted: Places, count: int) -> Places:
        if len(wanted) <= count + _SHORTLIST:
            return wanted
        glanced = self._signatures.rank(lambda block: search.glance(block.rows)).among(wanted)
        rarest = max(search.wordings, key=lambda one: one.weight)
        literal = np.array(self._index.holding(map(fulltext_term, rarest.terms), _SAMPLE), np.intp)
        return np.union1d(glanced.best(count + _SHORTLIST).numbers, glanced.among(literal).best(_WORD_FOR_WORD).numbers)

    def _by_judgement(
        self,
        judgement: Judgement,
        tags: Sequence[Tag],
        wanted: Places,
        count: int,
        method: SearchMethod | None,
    ) -> Iterator[Match]:
        own, concordance = self._indexed(judgement)
        likeness = Likeness(own, self._signatures.rows(wanted[:: 1 + len(wanted) // _SAMPLE]))
        if method is SearchMethod.FULLTEXT:
            terms = key_terms(judgement, concordance)[0][:_FULLTEXT_TERMS]
            ranking = self._bm25(terms.tolist(), self._richest_in(terms, wanted, count))
        else:
            glanced = self._signatures.rank(lambda block: likeness.glance(block.rows)).among(wanted)
            numbers, read = self._read(glanced.best(count + _SHORTLIST).numbers)
            ranking = Ranking(numbers, likeness.scores(self._signatures.rows(numbers), concordance, read))
        numbers, read = self._read(ranking.best(count).numbers)
        if not len(numbers):
            return
        signatures, scores = self._signatures.rows(numbers), ranking.among(numbers).scores
        close = likeness.close(signatures)
        explain = shared_with(judgement, tags, likeness.keys, signatures, Concordances(read))
        for which in np.argsort(-scores, kind="stable"):
            if close[which]:
                yield from self._match(numbers[which], scores[which], partial(explain, which))

    def _indexed(self, judgement: Judgement) -> tuple[Signatures, Concordance]:
        """As the library has it, which is quicker than making it again."""
        numbers, read = self._read(np.array([self._index.number(judgement.id) or 0]))
        if len(stored := self._signatures.rows(numbers)):
            return stored, read[0]
        concordance = concordance_of(judgement)
        return signature(judgement, concordance), concordance

    def _richest_in(self, terms: Terms, wanted: Places, count: int) -> Places:
        """BM25 is slow over many terms, so it scores only the judgements whose own keys have most of them."""
        table = key_table(terms, np.ones(len(terms), np.float32))
        ranking = self._signatures.rank(lambda block: key_products(block.rows, table)).among(wanted)
        return ranking.best(count + _FULLTEXT_SHORTLIST).numbers

    def _bm25(self, terms: Sequence[int], among: Places) -> Ranking:
        found = np.array(self._index.ranked(map(fulltext_term, dict.fromkeys(terms)), among.tolist())).reshape(-1, 2)
        return Ranking(found[:, 0].astype(np.intp), found[:, 1].astype(np.float32))

    def _read(self, numbers: Places) -> tuple[Places, list[Concordance]]:
        """In order of number, and without any that another process has just removed."""
        stored = self._index.concordances(numbers.tolist())
        found = sorted(stored)
        return np.array(found, np.intp), [Concordance.from_bytes(stored[number]) for number in found]

    def _match(self, number: int, score: float, explain: Callable[[Stored], list[Reason]]) -> Iterator[Match]:
        """A judgement for which no reason can be given is no match."""
        if (stored := self._index.stored(int(number))) and (because := explain(stored)):
            yield Match(stored.record.id, stored.record.case, round(float(score), 4), tuple(because))
