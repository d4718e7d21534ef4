"""The one engine behind every front end. Each stage is imported when first needed, so a cached answer loads none."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from catchwords.cache.store import Cache, Key
from catchwords.core.analysis import Aspect, SummaryMethod, SummarySentence, Tag, TagMethod
from catchwords.core.concepts import ConceptTree, concept_tree, concepts_version
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home
from catchwords.core.judgement import Judgement
from catchwords.core.library import Library, Record
from catchwords.core.syntax.parser import Parser
from catchwords.core.versions import code_version, models_version

if TYPE_CHECKING:
    from catchwords.core.brief.note import CaseNote
    from catchwords.core.comparables.ranking import ComparablesIndex
    from catchwords.core.library.entries import Entry
    from catchwords.core.recommendation.recommender import Recommender

T = TypeVar("T")

TAG_COUNT = 10
_PROFILES = "profiles"


class Engine:
    """Safe to share between threads, and cheap to make."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.cache = Cache(home.cache)
        self.library = Library(home)
        self.parser = Parser(self.cache, home)
        self._comparables: tuple[int, ComparablesIndex] | None = None

    @cached_property
    def tree(self) -> ConceptTree:
        return concept_tree(self.home)

    @cached_property
    def version(self) -> str:
        """What a library entry was analysed with."""
        return f"{models_version()}-{self.parser.version}-{concepts_version(self.home)}"

    @cached_property
    def recommender(self) -> "Recommender":
        from catchwords.core.recommendation.recommender import Recommender

        return Recommender(self.library, self.tree)

    def load_models(self) -> None:
        """Load all that analysis needs, by analysing a sample."""
        from catchwords.core.reading import read_file
        from catchwords.core.samples import SAMPLES
        from catchwords.core.summary import summarise
        from catchwords.core.tagging import tag

        self.parser.load()
        sample = read_file(SAMPLES[0])
        summarise(sample)
        tag(sample, self.parser, self.tree)

    def warm_up(self) -> None:
        """Load the models and the library's indexes now, so that the first question does not wait for them."""
        self.load_models()
        self.recommender.similar_to_tags(["negligence"])
        self.comparables()

    def read(self, content: bytes, source: str) -> Judgement:
        key = ("judgement", code_version(), digest(content), source)
        if judgement := self.cache.get(key, Judgement):
            return judgement
        from catchwords.core.reading import read_bytes

        judgement = read_bytes(content, source)
        self.cache.put(key, judgement, judgement.id)
        return judgement

    def tags(self, judgement: Judgement, count: int = TAG_COUNT, method: TagMethod | None = None) -> tuple[Tag, ...]:
        def make() -> tuple[Tag, ...]:
            from catchwords.core.tagging import tag

            return tag(judgement, self.parser, self.tree, count, method)

        return self._analysed(judgement, ("tags", self.version, count, method), tuple[Tag, ...], make)

    def summary(
        self,
        judgement: Judgement,
        words: int | None = None,
        sentences: int | None = None,
        aspect: Aspect | None = None,
        method: SummaryMethod | None = None,
    ) -> tuple[SummarySentence, ...]:
        def make() -> tuple[SummarySentence, ...]:
            from catchwords.core.summary import summarise

            return summarise(judgement, words, sentences, aspect, method)

        key = ("summary", models_version(), words, sentences, aspect, method)
        return self._analysed(judgement, key, tuple[SummarySentence, ...], make)

    def note(self, judgement: Judgement) -> "CaseNote":
        from catchwords.core.brief.note import CaseNote, case_note

        return self._analysed(judgement, ("note", models_version()), CaseNote, lambda: case_note(judgement))

    def simplify(self, sentences: Sequence[str], owner: str) -> list[str]:
        from catchwords.core.syntax.simplify import simplify

        return [simple.text for parse in self.parser.parse(sentences, owner) for simple in simplify(parse)]

    def entry(self, judgement: Judgement) -> "Entry":
        """All that the library keeps of a judgement."""
        from catchwords.core.brief.authorities import authorities
        from catchwords.core.comparables.profiles import profiles
        from catchwords.core.recommendation.indexing import make_entry

        tags = self.tags(judgement)
        cites = [citation for cited in authorities(judgement) for citation in (cited.citation, *cited.parallel)]
        return make_entry(judgement, tags, self.version, {_PROFILES: profiles(judgement, self.tree)}, cites)

    def comparables(self) -> "ComparablesIndex":
        from catchwords.core.comparables.ranking import ComparablesIndex
        from catchwords.core.comparables.values import Entry, Profile

        generation = self.library.generation()
        if self._comparables is None or self._comparables[0] != generation:
            injuries = {
                id: found for id, found in self.library.derived(_PROFILES, tuple[Profile, ...]).items() if found
            }
            records = self.library.records(injuries).values()
            self._comparables = generation, ComparablesIndex(Entry(r.id, r.case, injuries[r.id]) for r in records)
        return self._comparables[1]

    def remove(self, id: str, guest: str | None) -> Record:
        try:
            return self.library.remove(id, guest)
        finally:
            if not self.library.record(id):  # even if its file could not be rewritten
                self.cache.forget(id)

    def _analysed(self, judgement: Judgement, key: Key, kind: type[T], make: Callable[[], T]) -> T:
        def checked() -> T:
            require_reasons(judgement)
            return make()

        return self.cache.remember((*key, code_version(), judgement.id), kind, checked, judgement.id)


def require_reasons(judgement: Judgement) -> None:
    """Refuse what could only be analysed as noise."""
    from catchwords.core.reading.language import require_english

    require_english(judgement)
    if not judgement.sentences:
        raise CatchwordsError("This document has no reasons to analyse: no sentences were found in its body.")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
