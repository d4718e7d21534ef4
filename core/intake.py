"""Taking judgements into the library. Workers read and analyse them; only the asking process writes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from catchwords.core.engine import Engine, digest
from catchwords.core.errors import CatchwordsError, explained
from catchwords.core.judgement import Case, Judgement, Quotation
from catchwords.core.library import Record
from catchwords.core.library.sameness import Fingerprint, fingerprint, first_difference
from catchwords.core.progress import Progress, silent
from catchwords.core.reading import read_bytes
from catchwords.core.reading.bundles import Document
from catchwords.core.samples import is_invented
from catchwords.core.workers import Workers, workers


@dataclass(frozen=True)
class Failure:
    source: str
    error: str


@dataclass(frozen=True)
class Difference:
    """A text that was skipped as one that the library holds, though their words are not quite the same."""

    source: str
    held: Record
    first_at: Quotation


@dataclass(frozen=True)
class _Unread:
    source: str
    content: bytes


@dataclass
class Intake:
    """One `add`, and what has come of it. Each judgement is safely stored before it is counted."""

    engine: Engine
    added_by: str | None = None
    progress: Progress = silent
    added: list[Case] = field(default_factory=list)
    skipped: list[Case] = field(default_factory=list)
    failed: list[Failure] = field(default_factory=list)
    differing: list[Difference] = field(default_factory=list)  # among the skipped

    def take(self, sources: Sequence[Document | Judgement], cluster: str | None = None) -> None:
        self._total = self._done + len(sources)
        self._report()
        with workers(self.engine, cluster) as pool:
            for some in pool.rounds(sources):
                self._analyse(list(self._unseen(some, pool)), pool)

    def fail(self, source: str, error: Exception) -> None:
        self.failed.append(Failure(source, explained(error)))

    @property
    def _done(self) -> int:
        return len(self.added) + len(self.skipped) + len(self.failed)

    def _report(self) -> None:
        self.progress("Adding", self._done, self._total)

    def _unseen(self, sources: Sequence[Document | Judgement], pool: Workers) -> Iterator[Judgement]:
        """Those that the library lacks, found before the costly analysis."""
        unread = list(self._unread(sources))
        for item, result in zip(unread, pool.run(_read, unread), strict=True):
            if isinstance(result, CatchwordsError):
                self.fail(item.source if isinstance(item, _Unread) else item.case.source, result)
            else:
                judgement, marks = result
                twin = self.engine.library.twin(marks)
                # A text that differs is noted under its own id, which no entry has, so it is reported each time.
                id = twin.id if twin and self._compare(judgement, twin) else judgement.id
                if isinstance(item, _Unread):
                    self.engine.cache.put(("entry of", digest(item.content)), id, owner=id)
                if twin:
                    self.skipped.append(judgement.case)
                elif is_invented(judgement) and not self.engine.home.is_throwaway:
                    self.fail(judgement.case.source, CatchwordsError("An invented sample cannot join a real library."))
                else:
                    yield judgement
            self._report()

    def _unread(self, sources: Sequence[Document | Judgement]) -> Iterator[_Unread | Judgement]:
        """Files are opened here, since a cluster's workers cannot see them. One seen before goes no further."""
        for source in sources:
            if isinstance(source, Judgement):
                yield source
                continue
            try:
                content = source.content()
            except (CatchwordsError, OSError) as error:
                self.fail(source.source, error)
                continue
            id = self.engine.cache.get(("entry of", digest(content)), str)
            if id and (record := self.engine.library.record(id)):
                self.skipped.append(replace(record.case, source=source.source))
                self._report()
            else:
                yield _Unread(source.source, content)

    def _analyse(self, judgements: Sequence[Judgement], pool: Workers) -> None:
        for judgement, entry in zip(judgements, pool.run(Engine.entry, judgements), strict=True):
            if isinstance(entry, CatchwordsError):
                self.fail(judgement.case.source, entry)
            else:
                held, is_new = self.engine.library.add(entry, self.added_by)
                (self.added if is_new else self.skipped).append(judgement.case)
                self._compare(judgement, held)
            self._report()

    def _compare(self, judgement: Judgement, held: Record) -> bool:
        """Whether the library has these very words. Where it has not, that is noted."""
        if held.id != judgement.id and (at := first_difference(judgement, self.engine.library.judgement(held.id))):
            self.differing.append(Difference(judgement.case.source, held, at))
            return False
        return True


def _read(engine: Engine, item: _Unread | Judgement) -> tuple[Judgement, Fingerprint]:
    judgement = read_bytes(item.content, item.source) if isinstance(item, _Unread) else item
    return judgement, fingerprint(judgement)
