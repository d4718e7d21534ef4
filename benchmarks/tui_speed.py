"""How quickly the terminal chat draws, in a real pseudo-terminal: `python -m benchmarks.tui_speed DATA`."""

import os
import pty
import select
import statistics
import subprocess
import sys
import termios
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from catchwords.core.samples import SAMPLES

LONG_JUDGEMENT = "judgements/fedcourt/2025FCA0796.docx"
RUNS = 3
_QUIET, _PATIENCE = 2.0, 120.0


class Terminal:
    def __init__(self, home: str) -> None:
        self.screen, inside = pty.openpty()
        termios.tcsetwinsize(inside, (40, 140))
        command = Path(sys.executable).with_name("catchwords")
        environment = os.environ | {"CATCHWORDS_HOME": home, "TERM": "xterm-256color"}
        self.process = subprocess.Popen([command], stdin=inside, stdout=inside, stderr=inside, env=environment)

    def until(self, shown: str, keys: str = "") -> float:
        """Seconds from the keys to the words on the screen."""
        start, drawn = time.perf_counter(), b""
        os.write(self.screen, keys.encode())
        while shown.encode() not in drawn:
            if time.perf_counter() - start > _PATIENCE or not select.select([self.screen], [], [], _PATIENCE)[0]:
                raise TimeoutError(shown)
            drawn += os.read(self.screen, 1 << 16)
        return time.perf_counter() - start

    def rest(self, keys: str = "", seconds: float = _QUIET) -> None:
        os.write(self.screen, keys.encode())
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.screen], [], [], left)[0]:
                os.read(self.screen, 1 << 16)

    def open(self, path: Path, date: str) -> float:
        self.rest(f"\x1b[200~{path}\x1b[201~")
        return self.until(date, "\r")


def one_run(home: str, long_judgement: Path) -> dict[str, float]:
    terminal = Terminal(home)
    try:
        times = {"first draw": terminal.until("Paste a link")}
        times["a key, while the models load"] = terminal.until("§", "§")
        terminal.rest("\x7f", seconds=15)
        times["a cached answer, the first"] = terminal.open(SAMPLES[0], "14 March 2023")
        times["a cached answer, the next"] = terminal.open(SAMPLES[1], "22 June 2021")
        times["a cached answer, 372 pages"] = terminal.open(long_judgement, "15 July 2025")
        terminal.rest()
        times["open the reader, 372 pages"] = terminal.until("File number", "\x12")
        terminal.rest("\x06")
        times["find, 372 pages"] = terminal.until(" of ", "th")
        terminal.rest("\x15")
        terminal.rest("[1000")
        times["jump to a paragraph, 372 pages"] = terminal.until("1 of 1", "]")
        return times
    finally:
        terminal.process.terminate()
        terminal.process.wait()


def main(data: Path) -> None:
    measured: dict[str, list[float]] = defaultdict(list)
    with TemporaryDirectory() as home:
        one_run(home, data.parent / LONG_JUDGEMENT)  # fills the cache
        for _ in range(RUNS):
            for name, seconds in one_run(home, data.parent / LONG_JUDGEMENT).items():
                measured[name].append(seconds)
    for name, times in measured.items():
        print(f"{name:32} {statistics.median(times):.3f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
