"""The surgery that the injured person underwent."""

from collections.abc import Iterator, Sequence

from catchwords.core.brief.patterns import pattern
from catchwords.core.comparables.passages import Passage, is_denied
from catchwords.core.comparables.values import Circumstance

SURGERY = "Surgery"

_NOT_AN_OPERATION = {"Suturing", "Future surgery", "Surgical complication"}
_WITHOUT_CUTTING = "Closed reduction"  # worth showing, but no more than setting the bone
_SPECIALTIES = {SURGERY, "Neurosurgery", "Orthopaedic surgery", "Plastic surgery", "Cardiothoracic surgery"}
_UNDERGONE = pattern(r"\b(?:underwent|undergone|had|received|required|after|following|by|performed|done|needed)\b")
_OPERATION = pattern(
    r"(?:(?<=underwent )|(?<=undergone )|(?<=had )|(?<=received )|(?<=required ))(?:(?!no )\w+ ){0,2}operations?\b",
    r"\boperations?(?= (?:was|were) (?:\w+ )?(?:performed|done|carried out))|\boperated on\b",
)
_FIXATION = pattern(r"\b(?:plates?|screws?|plating|k-?wires?|pins|metalwork|ORIF)\b")
_IRONMONGERY = pattern(r"(?:metal |steel )?(?:plates?|screws?|nails?|pins?|rods?)")
_IN_A_BONE = pattern(r"fractur|broke|fix|surg|operat|remov|insert")
_NOT_DONE = pattern(
    r"\b(?:future|recommend\w*|advis\w+|suggest\w*|offer\w*|option|declin\w+|refus\w+|propos\w+|consider\w*)\b",
    r"\b(?:would|will|may|might|could|should|if|whether|needs?|costs?|treatment of choice)\b",
    r"\b(?:unnecessary|not (?:required|indicated|necessary))\b",
    r"\b(?:previous\w*|history|heart|coronary)\b",  # done, but not for this injury
)


def surgery_in(passages: Sequence[Passage]) -> Circumstance | None:
    """The most particular operation that was performed, with every concept that any of them falls under."""
    done = [found for passage in passages for found in _operations(passage)]
    if not done:
        return None
    best = max(
        done, key=lambda found: ("Fracture fixation" in found.terms, min(len(found.terms), 3), len(found.text) > 12)
    )
    terms = dict.fromkeys(term for found in done for term in found.terms)
    return Circumstance(best.text, best.paragraph, best.position, tuple(terms))


def _operations(passage: Passage) -> Iterator[Circumstance]:
    text = passage.text
    spans = [
        (mention.start, mention.end, mention.concept.path[mention.concept.path.index(SURGERY) :])
        for mention in passage.under(SURGERY)
        if not _NOT_AN_OPERATION & set(mention.concept.path)
        and (not _IRONMONGERY.fullmatch(text, mention.start, mention.end) or _IN_A_BONE.search(text))
        and (mention.concept.name not in _SPECIALTIES or _is_undergone(text, mention.start, mention.end))
    ]
    spans += [(*found.span(), (SURGERY,)) for found in _OPERATION.finditer(text if "perat" in text else "")]
    if spans and not _NOT_DONE.search(text):
        fixed = ("Fracture fixation",) if _FIXATION.search(text) else ()
        for start, end, terms in spans:
            if not is_denied(text, start):
                named = (_WITHOUT_CUTTING,) if _WITHOUT_CUTTING in terms and not fixed else (*terms, *fixed)
                yield Circumstance(text[start:end], passage.paragraph, passage.position, named)


def _is_undergone(text: str, start: int, end: int) -> bool:
    """A bare "surgery" may be a department or a doctor's rooms."""
    return text[start:end].islower() and bool(_UNDERGONE.search(text[max(0, start - 30) : end + 25]))
