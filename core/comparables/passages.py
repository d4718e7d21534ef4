"""A sentence, or part of one, with the concepts that it mentions."""

import re
from dataclasses import dataclass

from catchwords.core.brief.patterns import LONGEST_READ
from catchwords.core.concepts import ConceptTree, Mention
from catchwords.core.judgement import Quotation

_DENIAL = re.compile(
    r"\b(?:no|not|nor|neither|without|never|absence of|negative for|rule out|free of|risk of|suspected|possible|any)\b"
    r"(?:(?!\b(?:but|only|except|other than|apart from|and (?:he|she|the|a|was|had))\b)[^;:.]){0,60}$",
    re.I,
)


@dataclass(frozen=True)
class Passage(Quotation):
    mentions: tuple[Mention, ...]

    def under(self, concept: str) -> list[Mention]:
        return [mention for mention in self.mentions if concept in mention.concept.path]


def passage(quotation: Quotation, tree: ConceptTree | None) -> Passage:
    """With no tree, it is read only for what needs none: an age, a job, sick leave."""
    text = quotation.text[:LONGEST_READ]
    return Passage(text, quotation.paragraph, quotation.position, tuple(tree.find(text)) if tree is not None else ())


def is_denied(text: str, start: int) -> bool:
    """What stands at this offset is said not to be there: "no bony fracture", "no scar, burn or fracture"."""
    denial = _DENIAL.search(text, max(0, start - 70), start)
    return denial is not None and ("," not in denial[0] or " or " in text[denial.start() : start + 40])
