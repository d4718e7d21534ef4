"""A judgement in any language can be read and shown, but only English can be analysed."""

import re
import unicodedata

from catchwords.core.errors import CatchwordsError
from catchwords.core.judgement import Judgement

_CHINESE = re.compile(r"[\u3400-\u9fff]")
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]{2,}")
_COMMONEST = frozenset(
    """the of and to that was is for it not be by with as he she his her this which had have has were are at from
    or would we they there been court appeal claim plaintiff defendant""".split()  # noqa: SIM905
)
_COMMONEST_CHINESE = "的人本不在是有及法告為为"
_SAMPLE = 60_000


def require_english(judgement: Judgement) -> None:
    text = judgement.reasons[:_SAMPLE]
    words = _WORD.findall(text.lower())
    if len(_CHINESE.findall(text)) > 4 * len(words):
        raise CatchwordsError(
            "This judgement is in Chinese, and only English can be analysed; “show” displays it, "
            "and the court may have published a translation."
        )
    if len(words) >= 60 and english_share(words) < 0.04:
        raise CatchwordsError("This text is not in English, and only English can be analysed; “show” displays it.")


def english_share(words: list[str]) -> float:
    """The commonest words make up about a third of an English judgement."""
    return sum(word in _COMMONEST for word in words) / max(len(words), 1)


def is_junk(text: str) -> bool:
    """A broken font map turns "The claim fails" into "7KH FODLP IDLOV", or into symbols."""
    text = text[:_SAMPLE]
    if len(_CHINESE.findall(text)) * 5 > len(text):
        return sum(map(text.count, _COMMONEST_CHINESE)) * 100 < len(text) and len(text) > 200
    words = _WORD.findall(text.lower())
    if english_share(words) >= 0.04:
        return False
    letters = "".join(words)
    if len(letters) * 2 < len(text.replace(" ", "")):
        return sum(map(str.isdigit, text)) * 3 < len(text) or "cid:" in text
    return not _is_pronounceable(letters) or any(
        english_share(_shifted(text, by)) > 0.15 for by in range(-31, 32) if by
    )


def _is_pronounceable(letters: str) -> bool:
    latin = [letter for letter in unicodedata.normalize("NFD", letters) if letter.isascii()]
    return not latin or sum(letter in "aeiouy" for letter in latin) > len(latin) * 0.3


def _shifted(text: str, by: int) -> list[str]:
    return _WORD.findall("".join(" " if each == " " else chr(max(ord(each) + by, 32)) for each in text[:1000]).lower())
