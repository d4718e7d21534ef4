"""Kill `add` at random moments and fill its disk, then check that the library is whole.

python -m benchmarks.faults DATA [--kills 50] [--small-disk FOLDER]
"""

import argparse
import multiprocessing
import random
import shutil
import sqlite3
import time
from contextlib import closing
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from catchwords.commands.chat import Chat
from catchwords.commands.reply import Reply, Request
from catchwords.core.engine import Engine
from catchwords.core.home import Home
from catchwords.core.intake import Intake
from catchwords.core.reading.bundles import File

_FEW = 4  # so few are analysed in the asking process, which starts with the models loaded


def ask(home: Home, line: str) -> Reply:
    return Chat(home).answer(Request(line, "faults"))


def check(home: Home, acknowledged: set[str]) -> int:
    """The library opens, holds all that was acknowledged, and can show and search every entry."""
    engine = Engine(home)
    records = engine.library.listing()
    assert acknowledged <= {record.case.source for record in records}, "an acknowledged judgement was lost"
    assert all(engine.library.judgement(r.id).id == r.id and engine.library.tags(r.id) for r in records)
    assert engine.recommender.similar_to_tags(["damages"]).searched == len(records), "an entry is half there"
    engine.library.close()
    with closing(sqlite3.connect(home.file("library.sqlite"))) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return len(records)


def add_and_tell(home: Home, files: list[Path], pipe: Connection) -> None:
    intake = Intake(Engine(home))
    intake.progress = lambda *_: pipe.send([case.source for case in intake.added[-1:]])
    for start in range(0, len(files), _FEW):
        intake.take([File(file) for file in files[start : start + _FEW]])


def kills(home: Home, files: list[Path], times: int) -> str:
    chance, forking = random.Random(0), multiprocessing.get_context("fork")
    acknowledged: set[str] = set()
    for _ in range(times):
        told, tell = forking.Pipe(duplex=False)
        adding = forking.Process(target=add_and_tell, args=(home, chance.sample(files, 40), tell))
        adding.start()
        time.sleep(chance.uniform(0.05, 2))
        adding.kill()
        adding.join()
        while told.poll():
            acknowledged.update(told.recv())
        held = check(home, acknowledged)
    return f"{times} kills: {len(acknowledged)} acknowledged, {held} held, none lost, none half there"


def full_disk(folder: Path, files: list[Path]) -> str:
    home, acknowledged, error = Home.at(folder / "home"), set(), None
    ballast = folder / "ballast"
    ballast.write_bytes(bytes(1_000_000))
    for file in files:
        reply = ask(home, f"add {file}")
        acknowledged |= {case["source"] for case in reply.data.get("added", ())}
        if error := reply.error:
            break
    assert error, "the disk never filled"
    ballast.unlink()
    held = check(home, acknowledged)
    shutil.rmtree(home.folder)
    return f"full disk: “{error}” {len(acknowledged)} acknowledged, {held} held, none lost, none half there"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--small-disk", type=Path, help="an empty file system of about 8 MB, which will be filled")
    arguments = parser.parse_args()
    files = sorted((arguments.data / "hk-injury").glob("*.docx"))
    with TemporaryDirectory() as folder:
        Engine(Home.at(Path(folder) / "warm")).load_models()
        print(kills(Home.at(Path(folder) / "killed"), files, arguments.kills), flush=True)
    if arguments.small_disk:
        print(full_disk(arguments.small_disk, files))


if __name__ == "__main__":
    main()
