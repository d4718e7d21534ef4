"""The parts of the body that awards are compared by, from the concept tree's finer anatomy."""

import re
from functools import lru_cache

from catchwords.core.brief.patterns import pattern
from catchwords.core.concepts import Concept, ConceptTree, Mention

_SITES = """Head Brain Face Eye Ear Tooth Neck Back Shoulder Elbow Forearm Wrist Hand Finger Thumb Chest Rib Abdomen
    Pelvis Hip Thigh Knee Ankle Foot Toe""".split()  # noqa: SIM905
_SITE_OF = {
    **{site: site for site in _SITES},
    **dict.fromkeys(("Cervical spine", "Cervical vertebra"), "Neck"),
    **dict.fromkeys(("Spine", "Buttock"), "Back"),
    **dict.fromkeys(("Incisor", "Molar", "Premolar"), "Tooth"),
    **{"Upper limb": "Arm", "Lower limb": "Leg", "Mouth": "Face"},
}
# Words that the tree leaves out because they mean other things elsewhere. Beside a harm they are plain.
SITE_WORDS = {
    **{"spinal": "Back", "lumbar": "Back", "cervical": "Neck", "facial": "Face", "dental": "Tooth", "pelvic": "Pelvis"},
    **{"abdominal": "Abdomen", "arm": "Arm", "arms": "Arm", "radius": "Forearm"},
}
_NEIGHBOURS = [
    set(group.split())
    for group in """Wrist Forearm, Wrist Hand, Hand Finger Thumb, Arm Elbow Forearm, Arm Wrist, Arm Shoulder, Leg Thigh,
    Leg Knee, Leg Ankle, Ankle Foot, Foot Toe, Hip Pelvis, Hip Thigh, Head Brain, Head Face, Face Tooth,
    Chest Rib""".split(",")  # noqa: SIM905
]
# "this head", "six feet", "femoral neck"
_FIGURE_OF_SPEECH = pattern(
    r"\b(?:this|that|other|one|each|separate|went|go|going|came|come|get|got|turned|sent|referred) "
    r"(?:head|hand|back|face)$",
    r"\b(?:\d+|one|two|three|few) f(?:oo|ee)t$",
    r"\b(?:femoral|radial|humeral|fibular?) (?:head|neck)$",
)
# "neck of the femur", "back of"
_PART_OF_ANOTHER = pattern(r"(?:head|neck) of (?:\w+ ){0,2}(?:fem|fib|rad|hum|tal|meta|\d)", r"back of\b")
_END_OF_A_BONE = re.compile(r"(?<=al )(?:head|neck)\b|\b(?:head|neck)(?= of)")
_ANY_LEVEL = pattern(r"disc|vertebra|(?<!lumbar )spin")
_IN_THE_NECK = re.compile(r"\bC[1-7]\b|[Cc]ervical")


def site_named(text: str, mention: Mention, tree: ConceptTree) -> str | None:
    site = _site_of(mention.concept, tree)
    if not site or _PART_OF_ANOTHER.match(text, max(0, mention.end - 4)):
        return None
    if _FIGURE_OF_SPEECH.search(text[max(0, mention.start - 12) : mention.end]):
        return None
    if site == "Back" and _ANY_LEVEL.search(text, mention.start, mention.end) and _IN_THE_NECK.search(text):
        return "Neck"
    return "Toe" if re.search(r"\btoes?$", text[mention.start : mention.end]) else site


@lru_cache(maxsize=256)
def neighbours(site: str) -> frozenset[str]:
    return frozenset(other for group in _NEIGHBOURS if site in group for other in group) - {site}


def are_near(site: str, other: str) -> bool:
    return other in neighbours(site)


@lru_cache(maxsize=4096)
def _site_of(concept: Concept, tree: ConceptTree) -> str | None:
    """An injury's name gives its site, or else the name of a broader one: "Colles' fracture" is a "Wrist fracture"."""
    if "Body part" in concept.path:
        return next((_SITE_OF[name] for name in reversed(concept.path) if name in _SITE_OF), None)
    if concept.path[1:2] not in (("Injury",), ("Symptom",)):
        return None
    named = [word for name in reversed(concept.path[2:]) for word in _END_OF_A_BONE.sub("", name.lower()).split()]
    parts = (part for word in named if (part := tree.lookup(word)) and "Body part" in part.path)
    sites = [*(_site_of(part, tree) for part in parts), *map(SITE_WORDS.get, named)]
    return next(filter(None, sites), None)
