"""Every speed figure, with the peers in the same run: python -m benchmarks.speed DATA [PART ...]"""

import argparse
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import scale, slack_load, tui_speed
from benchmarks.measure import Peer, Product, read_cases
from benchmarks.processes import peak_megabytes, run_apart
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Request
from catchwords.core.home import Home

TAGGED = 40
SHORT_JUDGEMENT = "hk-injury/DCPI000022_2001.docx"


def seconds(action: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def row(name: str, figure: str) -> None:
    print(f"{name:52} {figure}", flush=True)


def loaded(folder: Path) -> Callable[[str], float]:
    """Times a line of chat, with the models loaded."""
    chat = Chat(Home.at(folder))
    chat.engine.warm_up()

    def answer(line: str) -> None:
        reply = chat.answer(Request(line, "speed"))
        assert not reply.error, reply.error

    return lambda line: seconds(answer, line)


def cold(folder: Path, *words: object) -> float:
    environment = os.environ | {"CATCHWORDS_HOME": str(folder)}
    return seconds(lambda: subprocess.run(list(map(str, words)), env=environment, check=True, capture_output=True))


def tags(data: Path, folder: Path) -> None:
    cases = read_cases(data / "sg.dev.jsonl.xz")[-TAGGED:]
    keybert = Peer("keybert")  # first, since our parser holds torch to one thread
    keybert.tags(cases[:1])
    theirs = (seconds(keybert.tags, cases) - seconds(keybert.tags, [])) / TAGGED  # less the loading of its model
    product, timed = Product(cases, []), loaded(folder / "tags")
    ours = sum(timed(f"tags {file}") for file in product.files.values()) / TAGGED
    row("tags of a new judgement, models loaded", f"{ours:.2f} s; KeyBERT {theirs:.2f} s; {theirs / ours:.1f}x")


def summaries(data: Path, folder: Path) -> None:
    cases = read_cases(data / "uk.dev.jsonl.xz")
    budgets = [len(case["summary"].split()) for case in cases]
    ours = seconds(Product(cases, []).summaries, cases, budgets)
    theirs = seconds(list, Peer("lexrank").summaries(cases, budgets))
    row("summaries of uk.dev, start-up included", f"{ours:.1f} s; LexRank {theirs:.0f} s; {theirs / ours:.0f}x")


def commands(data: Path, folder: Path) -> None:
    timed = loaded(folder / "commands")
    for name, path in (("short", data / SHORT_JUDGEMENT), ("372 pages", data.parent / tui_speed.LONG_JUDGEMENT)):
        lines = (f"show {path}", "tags", "summarize", "brief", "find negligence", "why 1", "simplify para 2")
        for line in lines:
            first, again = timed(line), timed(line)
            row(f"{name}: {line.split()[0]}", f"{first:.2f} s; asked again {1000 * again:.0f} ms")
    row("peak memory", f"{peak_megabytes()} MB")


def start_up(data: Path, folder: Path) -> None:
    home, tagging = folder / "start-up", ("catchwords", "tags", data / SHORT_JUDGEMENT)
    row("cold command line: new tags", f"{cold(home, *tagging):.2f} s")
    cold(home, "catchwords", "add")
    for name, words in {
        "cold command line: cached tags": tagging,
        "cold command line: similar to tags": ("catchwords", "similar", "to", "negligence, contract"),
        "cold command line: --help": ("catchwords", "--help"),
        "python -c 'import stanza'": (sys.executable, "-c", "import stanza"),
    }.items():
        row(name, f"{median(cold(home, *words) for _ in range(5)):.2f} s")


def add(data: Path, folder: Path) -> None:
    files = sorted((data / "hk-injury").glob("*.docx"))
    for home, some in ((folder / "quarter", files[::4]), (folder / "real", files)):
        before = sum(os.times()[2:4])
        wall = cold(home, "catchwords", "add", *some)
        cores, peak = (sum(os.times()[2:4]) - before) / wall, peak_megabytes(resource.RUSAGE_CHILDREN)
        row(f"add {len(some)} Word files", f"{wall:.0f} s; {cores:.1f} cores; largest process {peak} MB")
    row("the same again", f"{cold(home, 'catchwords', 'add', *files):.1f} s")


def similar(data: Path, folder: Path) -> None:
    scale.main(data, folder)


def tui(data: Path, folder: Path) -> None:
    tui_speed.main(data)


def slack(data: Path, folder: Path) -> None:
    slack_load.main()


if __name__ == "__main__":
    parts = {part.__name__: part for part in (tags, summaries, commands, start_up, add, similar, tui, slack)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; left out, all")
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for name in given.parts or parts:
            run_apart(parts[name], given.data.resolve(), Path(scratch))
