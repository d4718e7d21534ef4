"""Invented judgements, for the demo and the tests. Every person, company and cited case in them is fictitious."""

from pathlib import Path

from catchwords.core.judgement import Judgement

SAMPLES: tuple[Path, ...] = tuple(sorted(Path(__file__).parent.glob("*.txt")))

_MARK = "INVENTED SAMPLE: the case and everyone in it are fictitious."


def is_invented(judgement: Judgement) -> bool:
    """Whether it bears the samples' mark, which a copied, renamed or pasted sample keeps."""
    return any(_MARK in paragraph.text for paragraph in judgement.paragraphs)
