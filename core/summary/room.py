"""The length that a summary has left, in words or in sentences."""

from dataclasses import dataclass

_WORDS_IN_A_SENTENCE = 30
_SPARE_WORDS, _SPARE_SHARE = 12, 0.05  # the last few words would only go on something trivial


@dataclass
class Room:
    size: int
    in_words: bool
    used: int = 0

    @property
    def left(self) -> int:
        return self.size - self.used

    @property
    def about_words(self) -> int:
        return self.size if self.in_words else self.size * _WORDS_IN_A_SENTENCE

    @property
    def is_full(self) -> bool:
        return self.left <= (min(_SPARE_WORDS, self.size * _SPARE_SHARE) if self.in_words else 0)

    def cost(self, text: str) -> int:
        return len(text.split()) if self.in_words else 1

    def fits(self, text: str) -> bool:
        return self.cost(text) <= self.left

    def take(self, text: str) -> None:
        self.used += self.cost(text)
