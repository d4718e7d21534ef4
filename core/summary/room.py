"""The length that a summary has left, in words or in sentences."""

from dataclasses import dataclass

_WORDS_IN_A_SENTENCE = 30
_NEAR_ENOUGH = 0.02  # the last few words of a long summary would only go on something trivial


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
        return self.left <= (self.size * _NEAR_ENOUGH if self.in_words else 0)

    def cost(self, text: str) -> int:
        return len(text.split()) if self.in_words else 1

    def fits(self, text: str) -> bool:
        return self.cost(text) <= self.left

    def take(self, text: str) -> None:
        self.used += self.cost(text)
