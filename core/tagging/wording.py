"""A phrase as a reporter writes it: no articles, and no "his" or "the plaintiff's"."""

from collections import Counter

from catchwords.core.tagging.candidates import Candidate
from catchwords.core.tagging.function_words import LETTERS
from catchwords.core.tagging.text import INSTITUTION, Place, Text
from catchwords.core.tagging.word_classes import is_everyday


def wording(text: Text, place: Place) -> str:
    """With capitals only for a statute, a tribunal or a word that always has them."""
    kept = kept_words(text, place)
    words = [text.words[at] for at in kept]
    title = len(words) > 2 and words[0].istitle() and words[-1].istitle() and not all(map(is_everyday, words))
    if not title and not any(map(INSTITUTION.fullmatch, words)):
        shouted = all(word.isupper() for word in words)  # as in a heading
        words = [word.lower() if shouted or is_everyday(word) else word for word in words]
    pieces = [word if at - 1 in kept and text.touches(at) else f" {word}" for at, word in zip(kept, words, strict=True)]
    return "".join(pieces).strip()


def kept_words(text: Text, place: Place) -> list[int]:
    return [at for at in range(place.start, place.end) if not _is_spare(text, at)]


def usual_places(text: Text, phrase: Candidate) -> list[Place]:
    """Where it is worded as it most often is: the same stems make "duty of care" and "duties to care"."""
    if len(phrase.places) == 1:
        return list(phrase.places)
    worded = [tuple(text.words[at].lower() for at in kept_words(text, place)) for place in phrase.places]
    usual = Counter(worded).most_common(1)[0][0]
    return [place for place, words in zip(phrase.places, worded, strict=True) if words == usual]


def _is_spare(text: Text, at: int) -> bool:
    if text.shape[at] == "-" and any(map(INSTITUTION.fullmatch, text.words[at : text.shape.index(">", at) + 1])):
        return False  # "Offences against the Person Act"
    return text.shape[at] == "Y" or text.shape[at - 1 : at + 1] == "Y'" or LETTERS.get(text.words[at]) == "D"
