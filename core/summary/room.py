"""The length that a summary has left, in words or in sentences."""

from dataclasses import dataclass

DEFAULT_WORDS = 250  # a longer summary gives each sentence a context, and has room for every point
_WORDS_IN_A_SENTENCE = 30
# The last few words would go on a slight sentence, which shows in a short summary but not in a long one.
_SPARE_WORDS, _SPARE_SHARE, _SHORT = 12, 0.05, 500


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
    def is_short(self) -> bool:
        return self.about_words <= _SHORT

    @property
    def is_brief(self) -> bool:
        return self.about_words <= DEFAULT_WORDS

    @property
    def is_full(self) -> bool:
        has_spare = self.in_words and self.is_short
        return self.left <= (min(_SPARE_WORDS, self.size * _SPARE_SHARE) if has_spare else 0)

    @property
    def is_nearly_full(self) -> bool:
        """Near enough that the summary is better ended than padded."""
        return self.in_words and self.is_short and self.left <= self.size * 2 * _SPARE_SHARE

    def cost(self, text: str) -> int:
        return len(text.split()) if self.in_words else 1

    def fits(self, text: str) -> bool:
        return self.cost(text) <= self.left

    def take(self, text: str) -> None:
        self.used += self.cost(text)
