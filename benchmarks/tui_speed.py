"""How quickly the terminal chat draws, in a real pseudo-terminal: `python -m benchmarks.tui_speed DATA`."""

import json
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
REPLIES = 100
_COMMAND = Path(sys.executable).with_name("catchwords")
_QUIET, _PATIENCE = 2.0, 120.0


class Terminal:
    def __init__(self, home: str) -> None:
        self.screen, inside = pty.openpty()
        termios.tcsetwinsize(inside, (40, 140))
        self.environment = os.environ | {"CATCHWORDS_HOME": home, "TERM": "xterm-256color"}
        self.process = subprocess.Popen([_COMMAND], stdin=inside, stdout=inside, stderr=inside, env=self.environment)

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

    def answer(self, line: object, shown: str) -> float:
        self.rest(f"\x1b[200~{line}\x1b[201~")
        return self.until(shown, "\r")

    def summary_opening(self, path: Path) -> str:
        """Words that are drawn in its summary, and not with its tags."""
        printed = subprocess.check_output([_COMMAND, "summarize", path, "--json"], env=self.environment)
        return str(json.loads(printed)["sentences"][0]["text"][:30])


def one_run(home: str, long_judgement: Path) -> dict[str, float]:
    terminal = Terminal(home)
    try:
        times = {"first draw": terminal.until("Paste a link")}
        times["a key, while the models load"] = terminal.until("§", "§")
        terminal.rest("\x7f", seconds=15)
        times["a cached answer, the first"] = terminal.answer(SAMPLES[0], "14 March 2023")
        times["a cached answer, the next"] = terminal.answer(SAMPLES[1], "22 June 2021")
        times["a cached answer, 372 pages"] = terminal.answer(long_judgement, "15 July 2025")
        times["its summary"] = terminal.answer("summarize", terminal.summary_opening(long_judgement))
        times["its brief"] = terminal.answer("brief", "Tags")
        terminal.rest()
        times["open the reader, 372 pages"] = terminal.until("File number", "\x12")
        terminal.rest("\x06")
        times["find, 372 pages"] = terminal.until(" of ", "th")
        terminal.rest("\x15")
        terminal.rest("[1000")
        times["jump to a paragraph, 372 pages"] = terminal.until("1 of 1", "]")
        terminal.rest("\x12")
        for _ in range(REPLIES):
            terminal.until("Every day", "\x1bOP")  # F1
            terminal.rest(seconds=0.05)
        times[f"a cached answer, after {REPLIES} replies"] = terminal.answer(SAMPLES[0], "14 March 2023")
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
        print(f"{name:36} {statistics.median(times):.3f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
