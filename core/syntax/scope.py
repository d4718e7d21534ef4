"""Words under which a clause is not asserted, or a list cannot be taken item by item."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise, takewhile

from catchwords.core.concepts.spelling import fold, readings
from catchwords.core.syntax.parse import Word


@cache
def word_set(words: str) -> frozenset[str]:
    return frozenset(map(fold, words.split()))


_CONDITIONS = word_set("if unless suppose supposing assuming whenever wherever otherwise lest ?")
_CLAUSE_OPENERS = {",", ";", "and", "but", "that"}
_CONDITIONAL_PHRASES = (
    "provided that",
    "providing that",
    "so long as",
    "as long as",
    "in the event",
    "in case",
    "on condition",
    "subject to",
    "but for",
    ", where a",
    "to the extent",
    "so far as",
    "insofar as",
)

NEGATIVE = word_set(
    """not n't n’t no never neither nor none nobody nothing nowhere cannot without hardly scarcely barely rarely seldom
    few only except unable impossible unlikely fail failure refuse refusal deny denial doubt dispute reject forbid
    prohibit prevent avoid lack absence omit neglect decline false untrue wrong wrongly too"""
)
_SPEECH = word_set(
    """advise agree allege appear argue assert assume aver believe claim complain concede conclude consider contend deny
    decide depose doubt estimate expect explain fear hope imagine insist intend maintain opine plead pretend
    promise propose purport recall report say seem state submit suggest suspect tell testify think threaten urge"""
)
FINDING = word_set(
    "find hold accept confirm note add observe admit stress emphasise point show reveal discover record satisfy recall"
)
_ATTRIBUTIONS = word_set("according allegedly apparently purportedly reportedly supposedly version whether :")
_CITING = FINDING | word_set("mention describe put indicate per")
_VIEWS = word_set("opinion view")
ACCOUNTS = _VIEWS | word_set(
    "case account evidence statement submission argument contention allegation complaint position"
)
# "The lorry and the bus collided" does not say that the lorry collided.
COLLECTIVE = word_set(
    """between among amongst together respectively respective jointly joint total totalling aggregate combine
    combination comprise consist compose constitute collide collision meet marry divorce differ difference different
    distinguish distinction compare comparison share divide split separate mix mixture same similar alike equal equally
    each other another mutual mutually balance relationship agree agreement contract sum average amount plus enough
    sufficient suffice than most all whole entire namely viz"""
)
QUANTIFIERS = word_set("any anyone anybody anything every everyone each all some many most several those whoever")


def is_one_of(word: Word, kinds: frozenset[str]) -> bool:
    # The compact parser knows the lemmas of common words only.
    return fold(word.lemma) in kinds or not kinds.isdisjoint(readings(word.text))


def has(words: Iterable[Word], kinds: frozenset[str]) -> bool:
    return any(is_one_of(word, kinds) for word in words)


def is_hypothetical(words: list[Word]) -> bool:
    """Whether there is a condition or a question in these words. No parser can be trusted with how far it reaches."""
    lowered = [word.text.lower() for word in words]
    text = f" {' '.join(lowered)} "
    inverted = any(  # "had he looked"
        word in {"had", "should", "were"}
        and (not before or (before in _CLAUSE_OPENERS and after.xpos in {"PRP", "EX"}))
        for before, word, after in zip(["", *lowered], lowered, words[1:], strict=False)
    )
    return (
        inverted
        or (" , where the " in text and any(word.xpos in {"MD", "VBZ", "VBP"} for word in words))
        or any(word in {"where", "once", "provided", "without"} for word in lowered[:1])
        or not _CONDITIONS.isdisjoint(map(fold, lowered))
        or any(f" {phrase} " in text for phrase in _CONDITIONAL_PHRASES)
    )


def is_title(word: Word) -> bool:
    return word.text.rstrip(".") in {"Mr", "Mrs", "Ms", "Miss", "Madam", "Dr", "Professor", "Lord", "Lady"}


def is_speech(word: Word) -> bool:
    return word.upos == "VERB" and is_one_of(word, _SPEECH)


def awaits_partner(words: list[Word]) -> bool:
    """Whether a "between" or "either" among these words has yet to meet its "and" or "or"."""
    marks = [word for word in words if word.text.lower() in {"between", "both", "either", "and", "or"}]
    return any(word.text.lower() in {"between", "either"} or word.relation == "cc:preconj" for word in marks[-1:])


def is_saying(word: Word) -> bool:
    return is_speech(word) or (word.upos == "VERB" and is_one_of(word, FINDING))


def names_source(words: list[Word]) -> bool:
    """Whether all is given on another's word: "according to him", "as he mentioned, …" or "…, he said"."""
    texts = [word.text.lower() for word in words]
    last = [word for word in words if word.upos != "PUNCT"][-1:]
    opening = words[: texts.index(",")] if "," in texts and "as" in texts[:3] else []
    if has(opening[:3], word_set("i we")):
        opening = []  # the judge's own word
    return (
        "according" in texts
        or (any(map(is_speech, last)) and "," in texts[-6:])
        or any(is_speech(word) or is_one_of(word, _CITING) for word in opening)
    )


def attributes(words: list[Word]) -> bool:
    """As "allegedly", "in his opinion" and "on her case" do, without a verb of speech."""
    views = (is_one_of(word, _VIEWS) and owner.text not in {"my", "our"} for owner, word in pairwise(words))
    opening = list(takewhile(lambda word: word.text != ",", words))
    is_owned = any(word.xpos in {"POS", "PRP$"} for word in opening) and has(opening[:1], word_set("in on"))
    return has(words, _ATTRIBUTIONS) or any(views) or (is_owned and has(opening[-1:], ACCOUNTS))


def reports(words: list[Word]) -> bool:
    """Whether these words open somebody's account, which may run on beyond them."""
    verbs = [word for word in words if word.upos in {"VERB", "AUX"}]
    return (
        attributes(words)
        or any(map(is_speech, verbs[:-1]))
        or any(
            word.text == "that" and after.upos in {"SCONJ", "PRON", "DET", "PUNCT"} for word, after in pairwise(words)
        )
        or any(word.relation == "ccomp" or (word.text == "that" and word.xpos != "DT") for word in words)
    )
