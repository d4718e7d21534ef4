"""A judgement in any language can be read and shown, but only English can be analysed."""

import re

from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Judgement

_CHINESE = re.compile(r"[\u3400-\u9fff]")
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]{2,}")
_COMMONEST = frozenset(
    """the of and to that was is for it not be by with as he she his her this which had have has were are at from
    or would we they there been court appeal claim plaintiff defendant""".split()  # noqa: SIM905
)
_SAMPLE = 60_000


def require_english(judgement: Judgement) -> None:
    text = judgement.reasons[:_SAMPLE]
    words = _WORD.findall(text.lower())
    if len(_CHINESE.findall(text)) > 4 * len(words):
        raise CatchwordsError(
            "This judgement is in Chinese, and only English can be analysed; `show` displays it, "
            "and the court may have published a translation."
        )
    if len(words) >= 60 and english_share(words) < 0.04:
        raise CatchwordsError("This text is not in English, and only English can be analysed; `show` displays it.")


def english_share(words: list[str]) -> float:
    """The commonest words make up about a third of an English judgement."""
    return sum(word in _COMMONEST for word in words) / max(len(words), 1)
