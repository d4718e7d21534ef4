"""Any file or text to one `Judgement`.

Each module of `formats` yields a `Draft` of lines, and `structure` finds the court's numbers, headings and parts in it.
The modules are imported on first use, so that importing this package costs nothing.
"""

from pathlib import Path

from catchwords.core.judgement import Case, Judgement
from catchwords.core.reading.refusals import NotAJudgement
from catchwords.core.reading.sentences import split_sentences

__all__ = ["NotAJudgement", "read_bytes", "read_file", "read_text", "split_sentences"]


def read_bytes(content: bytes, source: str, known: Case | None = None) -> Judgement:
    """The kind of file is told by its content. `known` holds particulars that a site supplied."""
    from catchwords.core.reading.formats import draft_of
    from catchwords.core.reading.structure import judgement_of

    return judgement_of(draft_of(content), source, known)


def read_text(text: str, source: str = "") -> Judgement:
    from catchwords.core.reading.formats.plain import read_plain
    from catchwords.core.reading.structure import judgement_of

    return judgement_of(read_plain(text), source)


def read_file(path: Path) -> Judgement:
    from catchwords.core.reading.bundles import File

    return read_bytes(File(path).content(), str(path))
