"""Score search and related within one process, by measure.py's metrics; or repeat Liu's Table 2."""

import argparse
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Case, Lists, Peer, headings, read_cases, score_related, score_search
from catchwords.core.analysis import SearchMethod, Tag, TagMethod
from catchwords.core.engine import Engine
from catchwords.core.home import Home
from catchwords.core.judgement import Judgement
from catchwords.core.recommendation.indexing import make_entry
from catchwords.core.recommendation.recommender import Recommendation
from training.corpora import judgement_of

PAIRS = 5  # of recommendations compared for each judgement, as in the paper


class InProcess(Peer):
    def __init__(self, folder: Path, cases: list[Case], tags: Callable[[Judgement], Sequence[Tag]]) -> None:
        self.method: SearchMethod | None = None
        engine = Engine(Home.at(folder))
        self.recommender = engine.recommender
        self.tagged = [(judgement, tags(judgement)) for judgement in map(judgement_of, cases)]
        engine.library.add_all(make_entry(judgement, tags, "") for judgement, tags in self.tagged)

    def search(self, cases: list[Case], queries: list[tuple[str, ...]]) -> Lists:
        asked = ([re.sub(r"[^\w ]", " ", tag) for tag in query] for query in queries)
        return [ids(self.recommender.similar_to_tags(tags, method=self.method)) for tags in asked]

    def related(self, cases: list[Case]) -> Lists:
        return [ids(self.recommender.similar_to_judgement(*tagged, method=self.method)) for tagged in self.tagged]


def ids(recommendation: Recommendation) -> list[str]:
    return [match.case.source for match in recommendation.matches]


def report(name: str, system: InProcess, cases: list[Case], method: SearchMethod | None) -> None:
    system.method = method
    search, related = (score(system, cases)["ndcg"] for score in (score_search, score_related))
    print(f"{name:12} search {search:.3f}  related {related:.3f}", flush=True)


def without_tags(folder: Path, cases: list[Case]) -> None:
    """Neither of these methods ranks by tags, which are most of the cost of adding."""
    system = InProcess(folder, cases, lambda _: ())
    report("default", system, cases, None)
    report("fulltext", system, cases, SearchMethod.FULLTEXT)


def table_2(folder: Path, cases: list[Case]) -> None:
    """In place of Liu's readers, the better of a pair is the one that shares a deeper heading with the source."""
    tagger, rankings = Engine(Home.at(folder)), []
    for method in (TagMethod.HYBRID, TagMethod.WORDS):
        system = InProcess(folder / method, cases, lambda one, method=method: tagger.tags(one, method=method))  # type: ignore[misc]
        report(f"{method} tags", system, cases, SearchMethod.TAGS)
        rankings.append(system.related(cases))
    filed, verdicts = {case["id"]: headings(case) for case in cases}, Counter[str]()
    for own, *ranked in zip(filed.values(), *rankings, strict=True):
        for rank in range(PAIRS):
            shared = (own & filed[found[rank]] if rank < len(found) else () for found in ranked)
            verdicts[verdict(*(max(map(len, both), default=0) for both in shared))] += 1
    for name, count in sorted(verdicts.items()):
        print(f"{name:20} {count / len(cases):.2f} pairs  {count / verdicts.total():.3f}")


def verdict(by_phrases: int, by_words: int) -> str:
    if by_phrases == by_words:
        return "Both are good" if by_words else "Neither is similar"
    return "Phrase tags better" if by_phrases > by_words else "Word tags better"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sg.dev.jsonl.xz")
    parser.add_argument("--table-2", action="store_true", help="word tags against phrase tags, by Algorithm 2")
    parser.add_argument("--limit", type=int)
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        measure = table_2 if given.table_2 else without_tags
        measure(Path(scratch), read_cases(given.data / "sg.dev.jsonl.xz", given.limit))
