"""One key for all the ways in which a term is written: number, possessive, accents, British or American spelling.

A stemmer would be too blunt here: it makes one word of "damage" and "damages", or of "arbitrary" and "arbitration".
"""

import re
import unicodedata
from functools import lru_cache

# Punctuation is a token, so that no term is found across it. Hyphens, slashes and quotation marks are not.
TOKEN = re.compile(r"[^\W_]+(?:['’&][^\W_]+)?|&|(?<!\bv)\.|[,;:!?()\[\]\n\t|–—]")
ARTICLES = frozenset({"a", "an", "the"})

_MARKS = re.compile(r"['’]s$|['’]|[\u0300-\u036f]")
_SILENT_E = re.compile(r"(?:(?<=[sxz])|(?<=[cs]h))e$")
_VERB_ENDING = re.compile(r"(?<=...)(?:ed|ing)$")
_AMERICAN = {
    "ae": "e",
    "oe": "e",
    "iz": "is",
    "yz": "ys",
    "our": "or",
    "ll": "l",
    "dgement": "dgment",
    "ence": "ense",
    "tre": "ter",
    "bre": "ber",
    "mme": "m",
}
_BRITISH = re.compile(r"ae|oe(?=..)|[iy]z|(?<=...)our|(?<=....)ll|ll(?=ful)|dgement|(?<=...)ence$|[tb]re$|mme$")

# In law these mean something that their singular does not; the last few only look plural.
_NOT_PLURAL = frozenset(
    """antecedents companies costs customs damages goods preliminaries premises proceeds professions securities wills
    bias canvas lens pancreas""".split()  # noqa: SIM905
)
# And these are seldom the verb of the term that they look like: "contracted a disease", "costs to be taxed".
_NOT_INFLECTED = frozenset(
    """contracted contracting divorced guaranteed overlooked recorded recounted registered ruled taxed taxing trusted
    trusting""".split()  # noqa: SIM905
)
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_IRREGULAR = {
    "alumni": "alumnus",
    "calves": "calf",
    "children": "child",
    "childrens": "child",
    "criteria": "criterion",
    "diagnoses": "diagnosis",
    "disk": "disc",
    "feet": "foot",
    "knives": "knife",
    "men": "man",
    "menisci": "meniscus",
    "phalanges": "phalanx",
    "prostheses": "prosthesis",
    "rami": "ramus",
    "teeth": "tooth",
    "vertebrae": "vertebra",
    "wives": "wife",
    "women": "woman",
    "workmen": "workman",
}
_IRREGULAR_VERBS = {
    "bitten": "bite",
    "broke": "broken",
    "burnt": "burn",
    "fallen": "fall",
    "fell": "fall",
    "struck": "strike",
    "tore": "torn",
}


def _plain(word: str) -> str:
    word = word.lower().replace("&", "and")
    return word if word.isascii() and word.isalnum() else _MARKS.sub("", unicodedata.normalize("NFKD", word))


def _singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if len(word) < 4 or word in _NOT_PLURAL or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    return _drop_s(word)


def _drop_s(word: str) -> str:
    return word[:-3] + "y" if word.endswith("ies") and len(word) > 4 else word[:-1]


@lru_cache(maxsize=100_000)
def fold(word: str) -> str:
    word = _singular(_plain(word))
    return _SILENT_E.sub("", _BRITISH.sub(lambda found: _AMERICAN[found[0]], word))


@lru_cache(maxsize=100_000)
def readings(word: str) -> tuple[str, ...]:
    """The term words that a word of a text may stand for, the closest first.

    This goes one way: "fractured" is a fracture, but a bank is not "Banking".
    """
    word = word.lower()
    bases = [word, _drop_s(word) if word in _NOT_PLURAL else _IRREGULAR_VERBS.get(word, word)]
    if word not in _NOT_INFLECTED and (root := _VERB_ENDING.sub("", word)) != word:
        bases.append(root + "e")
        if root[-1] == root[-2]:
            bases += [root, root[:-1]]
        elif root[-1] == "i":
            bases.append(root[:-1] + "y")
        elif not _SHORT_SYLLABLE.fullmatch(root):  # "scared" is no scar
            bases.append(root)
    return tuple(dict.fromkeys(map(fold, bases)))


@lru_cache(maxsize=50_000)
def key(term: str) -> str:
    return " ".join([word for word in map(fold, TOKEN.findall(term)) if word.isalnum() and word not in ARTICLES])


def variant_keys(term: str) -> list[str]:
    """Keys for the term with its hyphens closed up, and with its own commas and brackets."""
    keys = [key(term.replace("-", ""))] if "-" in term else []
    if "," in term or "(" in term:
        keys.append(" ".join(word for word in map(fold, TOKEN.findall(term)) if word not in ARTICLES))
    return keys
