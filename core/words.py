"""Words and stems, cut the same way for every model and index."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

import msgspec

from catchwords.core.models import MODELS

STEMS_FILE = MODELS / "stems.json"

_WORD = re.compile(r"[a-z0-9]+")
_POSSESSIVE = re.compile(r"['’]s\b")

STOP_WORDS = frozenset(
    """a about above after again against all almost also although am among an and another any are as at be because been
    before being below between both but by can cannot could did do does doing down during each either else even ever
    every few for from further had has have having he hence her here hers herself him himself his how however i if in
    indeed into is it its itself just many may me might more moreover most much must my myself neither no nor not now of
    off on once only onto or other others otherwise our out over own per perhaps quite rather same several shall she
    should since so some still such than that the their them themselves then there thereafter thereby therefore these
    they this those though through thus to too toward towards under until up upon us very via was we were what whatever
    when where whereas whether which while whilst who whom whose why will with within without would yet you your
    """.split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    return _WORD.findall(_POSSESSIVE.sub("", text.lower()))


@cache
def stemmer() -> Callable[[str], str]:
    from nltk.stem import PorterStemmer

    return PorterStemmer().stem  # type: ignore[no-any-return]


@cache
def _known_stems() -> dict[str, str]:
    """The stemmer's answers for the words that a question usually has, since importing nltk takes a second."""
    return msgspec.json.decode(STEMS_FILE.read_bytes(), type=dict[str, str])


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    return word if word.isdecimal() else _known_stems().get(word) or stemmer()(word)


def stems(text: str) -> list[str]:
    """The stems of the words that carry meaning."""
    return [stem(word) for word in words(text) if len(word) > 1 and word not in STOP_WORDS]
