"""What the rules of the case note and of the comparables are written with."""

import re

LONGEST_READ = 1500  # characters of one sentence

FIRST_PERSON = re.compile(
    r"\b(?:I|[Ww]e)\b|\b[Ii]n (?:my|our) (?:\w+ )?(?:view|judge?ment|opinion)|\b[Tt]his [Cc]ourt\b"
    r"|\b(?:seems|appears) to me\b"
)

_FEW_WORDS = r"\b[^;:]{0,90}?(?:\b|(?=[$£€]))"


def pattern(*alternatives: str) -> re.Pattern[str]:
    """Any of the alternatives, in any case. `~` stands for a few words of the same clause."""
    return re.compile("|".join(alternatives).replace("~", _FEW_WORDS), re.IGNORECASE)


def one_of(listed: str) -> str:
    """A group that matches any of a list that is parted by commas, and may run over several lines."""
    return "(?:" + "|".join(" ".join(each.split()) for each in listed.split(",")) + ")"
