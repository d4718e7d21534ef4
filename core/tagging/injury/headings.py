"""The headings of an injury case: the tort or the kind of accident, and the heads of damage."""

from catchwords.core.concepts import Concept
from catchwords.core.tagging.ranking import Ranked
from catchwords.core.tagging.text import Text

_HEADS = "Damages for personal injury"
_SMALL_HEADS = {"Out-of-pocket expenses", "Medical expenses"}
IN_EVERY_CASE = {"Duty of care", "Common duty of care", "Breach of duty", "Standard of care", "Course of employment"}
_NO_LIABILITY = {"Medicine", "Evidence", "Criminal law", "Criminal procedure", "Sentencing"}
_SHORT = 30  # sentences


def liabilities(subjects: Ranked) -> Ranked:
    """Every injury case is one of "Tort" and "Damages", so the headings must say more: which tort, which accident."""
    return [
        (heading, score * _worth(concept))
        for heading, score in subjects
        if (concept := heading.concept) and _is_liability(concept) and heading.heading == concept.name
    ]


def heads_of_damage(text: Text, subjects: Ranked) -> Ranked:
    """Those that the judge has most to say about."""
    scale = min(10, 3 + len(text.judgement.sentences) / 40)  # one mention is much in a short judgement
    heads = [
        (heading, len(heading.places) / (scale + len(heading.places)) / (3 if heading.heading in _SMALL_HEADS else 1))
        for heading, _ in subjects
        if heading.concept and _is_head_of_damage(heading.concept) and heading.heading == heading.concept.name
    ]
    return [(head, score) for head, score in heads if len(head.places) > 1 or len(text.judgement.sentences) < _SHORT]


def _worth(liability: Concept) -> float:
    """The tort comes before its parts and defences: "Negligence" before "Contributory negligence"."""
    return 1 if liability.path[:-1] == ("Tort",) else 0.4 if liability.name in IN_EVERY_CASE else 0.8


def _is_head_of_damage(concept: Concept) -> bool:
    return concept.path[-2:-1] == (_HEADS,) or (_HEADS in concept.path and concept.name.endswith("loss of earnings"))


def _is_liability(concept: Concept) -> bool:
    field, *below = concept.path
    if field == "Damages":
        return concept.name in {"Assessment of damages", "Aggravated damages", "Exemplary damages"}
    if field == "Personal injury":
        return below[:-1] in (["Accident"], ["Accident", "Animal attack"])
    return 0 < len(below) <= 2 and field not in _NO_LIABILITY and "Costs" not in below
