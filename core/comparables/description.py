"""A client's case, as a paralegal types it."""

import re
from dataclasses import dataclass

from catchwords.core.comparables.accidents import accident_in
from catchwords.core.comparables.injuries import MEDICAL_FIELDS, injuries_in, principal
from catchwords.core.comparables.passages import Passage, is_denied, passage
from catchwords.core.comparables.person import age_in, trade_in
from catchwords.core.comparables.sick_leave import sick_leave_in
from catchwords.core.comparables.treatment import SURGERY, surgery_in
from catchwords.core.comparables.values import Circumstance, Injury, Measure
from catchwords.core.concepts import ConceptTree
from catchwords.core.judgement import Quotation
from catchwords.core.words import words

_LONGEST = 4000
_SENTENCE_END = re.compile(r"(?<=[a-z])[.;?]\s|\n|:\s(?=what|how)", re.I)
_NO_SURGERY = re.compile(
    r"\b(?:no|without) (?:\w+ )?(?:surgery|operation)|conservative|closed reduction|\b(?:plaster|cast)\b", re.I
)
_OPERATION = re.compile(r"\b(?:surgery|operations?|operated|plates?|screws?|pins|pinned|wires)\b", re.I)
_AGES = {"baby": 1, "toddler": 2, "infant": 4, "child": 8, "boy": 10, "girl": 10, "teenager": 16, "elderly": 75}
_FACTUAL_FIELDS = (*MEDICAL_FIELDS, "Damages")


@dataclass(frozen=True)
class Client:
    injuries: tuple[Injury, ...]
    accident: Circumstance | None
    surgery: Circumstance | None
    unoperated: bool  # said to have had no surgery
    sick_leave: Measure | None
    age: Measure | None
    trade: str | None


def client(description: str, tree: ConceptTree) -> Client:
    description = description[:_LONGEST]
    told = _passages(description, tree)
    treated = surgery_in(told)
    surgery = treated if treated and SURGERY in treated.terms else _bare_operation(description)
    return Client(
        principal([injury for sentence in told for injury in injuries_in(sentence, tree)]),
        accident_in(told),
        surgery,
        not surgery and bool(_NO_SURGERY.search(description)),
        sick_leave_in(told),
        age_in(told) or _time_of_life(description),
        trade_in(description),
    )


def wants_comparables(text: str, tree: ConceptTree) -> bool:
    """It describes an injury or an accident. With a point of law beside it and no more facts, it is a list of tags."""
    asked = client(text, tree)
    if not asked.injuries and not asked.accident:
        return False
    facts = (asked.injuries, asked.accident, asked.surgery, asked.sick_leave, asked.age)
    law = any(
        not mention.concept.generic and mention.concept.path[0] not in _FACTUAL_FIELDS
        for sentence in _passages(text, tree)
        for mention in sentence.mentions
        if not (asked.injuries and mention.concept.name == "Assault")
    )
    return not law or sum(map(bool, facts)) > 2


def _passages(description: str, tree: ConceptTree) -> list[Passage]:
    return [passage(Quotation(sentence, None, 0), tree) for sentence in _SENTENCE_END.split(description[:_LONGEST])]


def _time_of_life(description: str) -> Measure | None:
    return next((Measure(word, None, 0, _AGES[word]) for word in words(description) if word in _AGES), None)


def _bare_operation(description: str) -> Circumstance | None:
    found = next((word for word in _OPERATION.finditer(description) if not is_denied(description, word.start())), None)
    fixed = () if not found or found[0].lower().startswith(("operat", "surg")) else ("Fracture fixation",)
    return Circumstance(found[0], None, 0, (SURGERY, *fixed)) if found else None
