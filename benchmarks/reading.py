"""How well and how fast real judgements are read: python -m benchmarks.reading DATA"""

import sys
import time
from pathlib import Path

from catchwords.core.judgement import Judgement
from catchwords.core.reading import read_file


def is_well_read(judgement: Judgement) -> bool:
    numbers = [tuple(map(int, each.number.split("."))) for each in judgement.paragraphs if each.number]
    return " v " in judgement.case.title and bool(judgement.case.date and numbers) and numbers == sorted(numbers)


def main(data: Path) -> None:
    paths = sorted((data / "hk-injury").glob("*.docx"))
    start = time.process_time()
    failed = [path.name for path in paths if not is_well_read(read_file(path))]
    each = (time.process_time() - start) / len(paths)
    print(f"Title, date and rising numbers: {len(paths) - len(failed)} of {len(paths)}; not {', '.join(failed)}")
    print(f"Word files: {each * 1000:.0f} ms of CPU each")
    for path in sorted((data.parent / "judgements").glob("*/*"), key=lambda path: path.stat().st_size)[-4:]:
        start = time.process_time()
        words = len(read_file(path).reasons.split())
        print(f"{path.name}: {words:,} words in {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
