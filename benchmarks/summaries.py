"""ROUGE-1, -2 and -L of both summarisers and of LexRank, on the UK cases and on Indian ones kept out of training."""

import argparse
import re
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean
from types import SimpleNamespace

from rouge_score.rouge_scorer import RougeScorer

from benchmarks.measure import Peer, stem
from catchwords.core.analysis import SummaryMethod
from catchwords.core.summary import summarise
from training.corpora import Record, judgement_of, records
from training.summary import HELD_OUT

SHORT = 450  # words of a headnote


def summaries(system: str, cases: list[Record], budgets: list[int]) -> Iterable[Sequence[str]]:
    if system == "lexrank":
        return list(Peer(system).summaries(cases, budgets))
    method = None if system == "default" else SummaryMethod(system)
    made = (summarise(judgement_of(case), words, method=method) for case, words in zip(cases, budgets, strict=True))
    return [[sentence.text for sentence in summary] for summary in made]


def report(name: str, system: str, cases: list[Record]) -> None:
    """Tokens and lengths are as in `measure`. ROUGE-L is the summary-level kind, over sentences."""
    stemming = SimpleNamespace(tokenize=lambda text: [stem(word) for word in re.findall(r"[a-z0-9]+", text.lower())])
    scorer = RougeScorer(["rouge1", "rouge2", "rougeLsum"], tokenizer=stemming)
    budgets = [len(case["summary"].split()) for case in cases]
    began = time.process_time()
    made = summaries(system, cases, budgets)
    seconds = time.process_time() - began
    scores = [
        scorer.score(case["summary"], "".join(re.findall(r"\S+\s*", "\n".join(summary))[:budget]))
        for case, budget, summary in zip(cases, budgets, made, strict=True)
    ]
    figures = {kind: round(mean(score[kind].fmeasure for score in scores), 3) for kind in scores[0]}
    print(name, system, figures, f"{seconds:.1f} s of CPU", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--system", action="append", choices=["default", "kmeans", "lexrank"])
    arguments = parser.parse_args()
    indian = list(records(arguments.data / "in.train.jsonl.xz"))[-HELD_OUT:]
    for chosen in arguments.system or ["default", "kmeans", "lexrank"]:
        report("UK", chosen, list(records(arguments.data / "uk.dev.jsonl.xz")))
        report("India", chosen, indian)
        report("India, short", chosen, [case for case in indian if len(case["summary"].split()) < SHORT])
