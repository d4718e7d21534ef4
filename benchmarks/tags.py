"""The default tags, Liu's four methods and TF-IDF, scored as `measure.py` does, sharing one cache of parses.

"Particulars" are the matches below the second level of the catchwords, in reports from before 2009.
"""

import argparse
import tempfile
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from benchmarks.measure import Peer, score_tags
from catchwords.cache.store import Cache
from catchwords.core.analysis import Tag, TagMethod
from catchwords.core.concepts import concept_tree
from catchwords.core.home import Home
from catchwords.core.judgement import Judgement
from catchwords.core.syntax.parser import Parser
from catchwords.core.tagging import tag
from training.corpora import Record, judgement_of, records

METHODS = {"default": None} | {str(method): method for method in TagMethod}


def tagger(folder: Path) -> Callable[[Judgement, str], tuple[Tag, ...]]:
    home = Home.at(folder)
    parser = Parser(Cache(home.cache), home)
    return lambda judgement, method: tag(judgement, parser, concept_tree(), method=METHODS[method])


def matched(cases: list[Record], tags: dict[str, list[str]]) -> float:
    system: Any = SimpleNamespace(tags=lambda cases: [tags[case["id"]] for case in cases])
    return float(score_tags(system, cases)["matched_tags"])


def main(data: Path, folder: Path) -> None:
    cases = list(islice(records(data / "sg.dev.jsonl.xz"), 200))
    judgements, tags_of = {case["id"]: judgement_of(case) for case in cases}, tagger(folder)
    early = [
        case | {"catchphrases": [phrase for chain in case["catchwords"] for phrase in chain[2:]]}
        for case in cases
        if case["id"] < "2009"
    ]

    def report(method: str, tags: dict[str, list[str]]) -> None:
        print(f"{method:13} matched {matched(cases, tags):.2f}  particulars {matched(early, tags):.2f}", flush=True)

    report("TF-IDF", dict(zip(judgements, Peer("tfidf").tags(cases), strict=True)))
    for method in METHODS:
        report(method, {name: [tag.text for tag in tags_of(each, method)] for name, each in judgements.items()})


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path)
    with tempfile.TemporaryDirectory() as scratch:
        main(options.parse_args().data, Path(scratch))
