"""Word's automatic numbers, which are counted as the document is read and are nowhere in its text."""

import re
from dataclasses import dataclass, field

_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"),
    (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip
_PLACEHOLDER = re.compile(r"%([1-9])")


@dataclass(frozen=True)
class Level:
    start: int = 1
    form: str = "decimal"
    pattern: str = ""  # "%1.", "(%2)"


@dataclass
class Counters:
    """Those of one list, by level."""

    values: dict[int, int] = field(default_factory=dict)

    def next_label(self, levels: dict[int, Level], depth: int, restarts: dict[int, int]) -> str:
        """Each of the `restarts` is used once, and taken out."""
        if depth in restarts:
            self.values[depth] = restarts.pop(depth) - 1
        level = levels.get(depth, Level())
        self.values = {above: value for above, value in self.values.items() if above <= depth}
        for above in range(depth):
            self.values.setdefault(above, levels.get(above, Level()).start)
        self.values[depth] = self.values.get(depth, level.start - 1) + 1
        if level.form == "bullet":
            return "•"

        def shown(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            return numeral(self.values.get(at, 1), levels.get(at, Level()).form)

        return _PLACEHOLDER.sub(shown, level.pattern).strip()


def numeral(value: int, form: str) -> str:
    """`form` is one of Word's names: decimal, lowerLetter, upperRoman and so on."""
    if form == "none":
        return ""
    if not 0 < value < 4000 or not form.endswith(("Letter", "Roman")):
        return str(value)
    if form.endswith("Letter"):
        text = chr(ord("a") + (value - 1) % 26) * ((value - 1) // 26 + 1)
    else:
        text = ""
        for worth, letters in _ROMAN:
            times, value = divmod(value, worth)
            text += letters * times
    return text.upper() if form.startswith("upper") else text
