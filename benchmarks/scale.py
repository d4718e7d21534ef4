"""Time `similar`, reasons included, in a library of real judgements and in a far larger one of their copies."""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import quantiles

from joblib.externals.loky import get_reusable_executor

from benchmarks.processes import peak_megabytes, run_apart
from catchwords.core.analysis import SearchMethod
from catchwords.core.engine import Engine
from catchwords.core.home import Home
from catchwords.core.intake import Intake
from catchwords.core.library import Entry, Library
from catchwords.core.reading import read_file
from catchwords.core.recommendation.indexing import make_entry
from training.corpora import judgement_of, records

REAL, COPIES = 1000, 50_000
ORIGINALS = 250  # real analyses that the large library is copied from
QUESTIONS = 100
BATCH = 2000


def fill_real(engine: Engine, data: Path, count: int) -> None:
    """Injury cases from Hong Kong, then cases of every kind from Singapore."""
    if engine.library.count() < count:
        judgements = [read_file(path) for path in sorted((data / "hk-injury").glob("*.docx"))[:count]]
        judgements += map(judgement_of, islice(records(data / "sg.train.jsonl.xz"), count - len(judgements)))
        Intake(engine).take(judgements)
        get_reusable_executor().shutdown()  # else this process waits five minutes for its idle workers


def fill_copies(library: Library, real: Library, count: int) -> None:
    if missing := range(library.count(), count):
        chosen = random.Random(0).sample(real.listing(), min(ORIGINALS, real.count()))
        originals = [make_entry(real.judgement(record.id), real.tags(record.id), "") for record in chosen]
        for start in missing[::BATCH]:
            numbers = range(start, min(start + BATCH, count))
            library.add_all(copy_of(originals[at % len(originals)], at // len(originals)) for at in numbers)


def copy_of(entry: Entry, number: int) -> Entry:
    """With an id and a fingerprint of its own, so that the library takes it for another judgement."""
    id, sketch = f"{entry.id}-{number}" if number else entry.id, entry.fingerprint.sketch
    marks = replace(entry.fingerprint, id=id, sketch=tuple(value + (number << 32) for value in sketch))
    return replace(entry, id=id, fingerprint=marks)


def milliseconds(action: Callable[[], object]) -> tuple[float, float]:
    """By the clock, and of the processor."""
    wall, processor = time.perf_counter(), time.process_time()
    action()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - processor)


def report(name: str, actions: Sequence[Callable[[], object]]) -> None:
    times = zip(*map(milliseconds, actions), strict=True)
    wall, processor = (quantiles(each, n=20)[-1] if len(each) > 1 else each[0] for each in times)
    print(f"  {name:36} {wall:6.0f} ms  ({processor:.0f} ms of processor)", flush=True)


def measure(folder: Path) -> None:
    engine, chance = Engine(Home.at(folder)), random.Random(0)
    library, recommender = engine.library, engine.recommender
    ids = [record.id for record in library.listing() if "-" not in record.id]
    sources = [(library.judgement(id), library.tags(id)) for id in chance.sample(ids, min(QUESTIONS, len(ids)))]
    asked = [[tag.text for tag in chance.sample(tags, min(chance.randint(1, 3), len(tags)))] for _, tags in sources]
    entry = copy_of(make_entry(*sources[0], ""), 1 << 30)  # this also loads the models
    print(f"{library.count():,} judgements")
    report("first search: reads the index", [partial(recommender.similar_to_tags, ["back pain"])])
    for method in (None, *SearchMethod):
        by_tags = [partial(recommender.similar_to_tags, tags, method=method) for tags in asked]
        by_source = [partial(recommender.similar_to_judgement, *source, method=method) for source in sources]
        report(f"p95 to tags, {method or 'default'}", by_tags)
        report(f"p95 to a judgement, {method or 'default'}", by_source)
    report("one add: the write", [partial(library.add, entry)])
    report("the search after it", [partial(recommender.similar_to_tags, ["back pain"])])
    report("one remove: rewrites the file", [partial(library.remove, entry.id)])
    on_disk = sum(path.stat().st_size for path in folder.glob("library*")) >> 20
    print(f"  peak memory {peak_megabytes()} MB; on disk {on_disk} MB")


def fill(data: Path, folder: Path, real: int, copies: int) -> None:
    engine = Engine(Home.at(folder / "real"))
    fill_real(engine, data, real)
    fill_copies(Library(Home.at(folder / "copies")), engine.library, copies)


def main(data: Path, folder: Path, real: int = REAL, copies: int = COPIES) -> None:
    run_apart(fill, data, folder, real, copies)
    for name in ("real", "copies"):
        run_apart(measure, folder / name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds hk-injury/ and sg.train.jsonl.xz")
    parser.add_argument("folder", type=Path, help="where the two libraries are made, and kept for the next run")
    parser.add_argument("--real", type=int, default=REAL)
    parser.add_argument("--copies", type=int, default=COPIES)
    main(**vars(parser.parse_args()))
