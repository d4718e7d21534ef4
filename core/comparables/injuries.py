"""Injuries in running text, each as a kind of harm to a part of the body."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from catchwords.core.brief.patterns import one_of, pattern
from catchwords.core.comparables.body import SITE_WORDS, are_near, site_named
from catchwords.core.comparables.passages import Passage, is_denied
from catchwords.core.comparables.values import Harm, Injury
from catchwords.core.concepts import ConceptTree, Mention

MEDICAL_FIELDS = ("Personal injury", "Medicine")
_MOST_INJURIES = 4
_LEAST_SHARE = 0.3  # of the mentions that the part most spoken of has
# How much each kind weighs in an award, roughly. It orders a cell, and says how much an extra injury spoils a match.
GRAVITY = {
    **{Harm.AMPUTATION: 4.0, Harm.PARALYSIS: 4.0, Harm.FRACTURE: 3.0, Harm.DISEASE: 3.0, Harm.DISLOCATION: 2.5},
    **{Harm.TEAR: 2.0, Harm.DISC: 2.0, Harm.CRUSH: 2.0, Harm.BURN: 2.0, Harm.PSYCHIATRIC: 1.5, Harm.WOUND: 1.0},
    **{Harm.SCAR: 0.8, Harm.SOFT_TISSUE: 0.7, Harm.UNSPECIFIED: 0.6, Harm.PAIN: 0.4},
}

_HARMS = {
    Harm.AMPUTATION: r"amputat\w+|severed|(?:loss of|lost) (?=(?:\w+ ){0,3}"
    r"(?:teeth|tooth|incisors?|fingers?|eye|leg|arm)\b)",
    Harm.PARALYSIS: r"paraly\w+|(?:para|tetra|quadri)plegi\w+|blind(?:ed|ness|(?= in\b))"
    r"|loss of (?:vision|sight|hearing)",
    Harm.FRACTURE: r"fractur\w+|(?:broken?|cracked)\b(?! (?:and|glass|down|into|up|off|pieces?|out)\b)|crack(?= of)",
    Harm.DISLOCATION: r"dislocat\w+|subluxation",
    Harm.TEAR: r"(?<!and )tears?(?! (?:secretion|duct|film))|torn|tore|ruptur\w+",
    Harm.DISC: r"prolapse\w*|herniat\w+|protrusion|slipped disc|nerve (?:root )?(?:injury|damage|compression|palsy)",
    Harm.CRUSH: r"crush\w*|degloving",
    Harm.BURN: r"burn(?:s|t|ed)?|scald\w*",
    Harm.WOUND: r"lacerat\w+|wounds?|cuts?|bites?|bitten|punctur\w+",
    Harm.SCAR: r"scar(?:s|ring|red)?|disfigur\w+",
    Harm.SOFT_TISSUE: r"soft[- ]tissues?|sprain\w*|strain(?:s|ed)?|whiplash|contus\w+|bruis\w+|abrasions?|ha?ematomas?"
    r"|twisted|concuss\w+",
    Harm.UNSPECIFIED: r"injur\w+|hurt|trauma|damage(?= to)",
    Harm.PAIN: r"pain(?:ful|s)?(?!,? (?:and )?suffering)|tenderness|swelling|stiffness|ache",
}
_HARM = re.compile(r"\b(?:" + "|".join(f"(?P<{harm.name}>{words})" for harm, words in _HARMS.items()) + r")\b", re.I)
_NEEDS_NO_SITE = (Harm.BURN, Harm.PARALYSIS, Harm.SCAR)
_SITE_WORD = re.compile(rf"\b(?:{'|'.join(SITE_WORDS)})\b", re.I)
_BETWEEN_HARM_AND_SITE = pattern(r"[;:.()]|\b(?:when|while|after|which|was|were|he|she|by|from|but)\b")
_PREDICATES = re.compile(
    r" (?:(?:was|were|is|\w+ly|joint|bone) ){1,3}"
    r"|(?:, \w+)* and (?:low(?:er)? |left |right )?(?:back|neck|shoulder|knee|head|ankle|wrist) "
)
_LINKS = re.compile(r" (?:of|to|over|in|on|at|his|her)\b")
_QUALIFIER = one_of(
    r"""left, right, both, bilateral, distal, proximal, lower, low, upper, mild, minor, severe, serious, displaced,
    comminuted, open, closed, compound, crack, compression, multiple, deep, partial, \w+[- ]degree, \d+(?:st|nd|rd|th),
    two, three, four"""
)
_QUALIFIERS = pattern(rf"(?:\b{_QUALIFIER} ){{1,4}}$")
_NOUN = re.compile(r" (?:injur(?:y|ies)|spine|bone|joint)\b")
_EVERYDAY_FEELINGS = ("Anxiety", "Phobia", "Insomnia")
_REACH = 75  # characters between a harm and its site
_LONGEST_CELL = 85


@dataclass(frozen=True)
class _Span:
    start: int
    end: int


def injuries_in(passage: Passage, tree: ConceptTree) -> list[Injury]:
    text = passage.text
    is_medical = any(mention.concept.path[0] in MEDICAL_FIELDS for mention in passage.mentions)
    if not is_medical and not _SITE_WORD.search(text):
        return []
    harms = [(Harm[found.lastgroup or ""], _Span(*found.span())) for found in _HARM.finditer(text)]
    found = [*_named_conditions(passage)]
    sited: set[_Span] = set()
    for site, span, implied in _sites(passage, tree):
        harm, where = _harm_to(span, harms, text) or (implied, span)
        if implied and GRAVITY[implied] > GRAVITY[harm or implied]:
            harm = implied
        if harm and not is_denied(text, min(where.start, span.start)) and not is_denied(text, where.start):
            found.append(_injury(passage, harm, site, _joined(span, where)))
        sited.add(where)
    return found + [
        _injury(passage, harm, "", span)
        for harm, span in harms
        if harm in _NEEDS_NO_SITE and span not in sited and not is_denied(text, span.start)
    ]


def principal(injuries: Sequence[Injury], at_length: bool = False) -> tuple[Injury, ...]:
    """The gravest harm to each part. A whole judgement mentions much in passing, so there it must be said again."""
    said = Counter((injury.site, injury.harm) for injury in injuries)
    by_part = Counter(injury.site or injury.harm for injury in injuries)
    most = max(by_part.values(), default=0)
    chosen: dict[str, tuple[float, Injury]] = {}
    for (site, harm), count in said.items():
        part = site or harm
        share = by_part[part] / most if at_length else 1
        once_among_many = count < by_part[part] / 12 or (count == 1 and by_part[part] > 4)
        if at_length and (once_among_many or share * (max(GRAVITY[harm], 1) if site else 1) < _LEAST_SHARE):
            continue
        weight = GRAVITY[harm] * share**0.5
        if weight > chosen.get(part, (0, None))[0]:
            chosen[part] = (weight, _fullest(i for i in injuries if (i.site, i.harm) == (site, harm)))
    ranked = [injury for _, injury in sorted(chosen.values(), key=lambda pair: -pair[0])]
    return tuple(injury for at, injury in enumerate(ranked) if not _adds_nothing(injury, ranked[:at]))[:_MOST_INJURIES]


def _fullest(injuries: Iterable[Injury]) -> Injury:
    """The first that says briefly both what and where, and if possible which side."""
    return max(
        injuries,
        key=lambda i: (
            bool(_HARM.search(i.text)),
            len(i.text) < 55,
            bool(re.search("left|right", i.text)),
            " of " in i.text,
        ),
    )


def _adds_nothing(injury: Injury, graver: list[Injury]) -> bool:
    """Pain and scars follow from a graver injury, and a broken wrist is also a broken arm."""
    follows = injury.harm in (Harm.PAIN, Harm.SCAR) and any(GRAVITY[other.harm] >= 2 for other in graver)
    vague = injury.site in ("Arm", "Leg", "Forearm", "Chest", "") or GRAVITY[injury.harm] < GRAVITY[Harm.SOFT_TISSUE]
    return follows or any(
        vague
        and (are_near(injury.site, other.site) or not injury.site)
        and injury.harm in (other.harm, Harm.UNSPECIFIED, Harm.PAIN)
        for other in graver
    )


def _named_conditions(passage: Passage) -> Iterator[Injury]:
    for mention in passage.mentions:
        path = mention.concept.path
        if is_denied(passage.text, mention.start):
            continue
        if ("Mental disorder" in path or path[-1] == "Psychiatric injury") and path[-1] not in _EVERYDAY_FEELINGS:
            yield _injury(passage, Harm.PSYCHIATRIC, "", _Span(mention.start, mention.end))
        elif "Occupational disease" in path[:-1] or path[-1] == "Food poisoning":
            yield _injury(passage, Harm.DISEASE, path[min(3, len(path) - 1)], _Span(mention.start, mention.end))


def _sites(passage: Passage, tree: ConceptTree) -> list[tuple[str, _Span, Harm | None]]:
    """Each part of the body that is named, with the harm that its name implies: "Colles' fracture", "whiplash"."""
    text = passage.text
    sites = [
        (site, _Span(mention.start, mention.end), _implied_harm(mention))
        for mention in passage.mentions
        if (site := site_named(text, mention, tree))
    ]
    for word in _SITE_WORD.finditer(text):
        if not any(span.start <= word.end() + 1 and word.start() <= span.end for _, span, _ in sites):
            sites.append((SITE_WORDS[word[0].lower()], _Span(*word.span()), None))
    return sorted(sites, key=lambda site: site[1].start)


def _implied_harm(mention: Mention) -> Harm | None:
    path = mention.concept.path
    if "Body part" in path:
        return None
    if "Disc injury" in path:
        return Harm.DISC
    named = [Harm[found.lastgroup or ""] for found in _HARM.finditer(" / ".join(path[2:]))]
    return max(named, key=GRAVITY.__getitem__, default=Harm.PAIN)


def _harm_to(site: _Span, harms: list[tuple[Harm, _Span]], text: str) -> tuple[Harm, _Span] | None:
    """The harm named within the site's own words or just after them, or else the last before it in its clause."""
    attached = [(harm, span) for harm, span in harms if site.start <= span.start <= site.end + 1]
    attached = attached or [(harm, span) for harm, span in harms if _is_predicated(site, span, text)]
    before = [
        (harm, span)
        for harm, span in harms
        if 0 <= site.start - span.end <= _REACH and not _BETWEEN_HARM_AND_SITE.search(text, span.end, site.start)
    ]
    # "Soft tissue injury to the neck" names two harms, of which the graver tells more.
    adjoining = [pair for pair in before if before[-1][1].start - pair[1].end <= 5]
    if adjoining and attached and site.start - adjoining[-1][1].end > 12:
        adjoining = []
    if adjoining and _is_spent(adjoining[-1][1], text) and not _LINKS.match(text, adjoining[-1][1].end):
        adjoining = []
    return max([*attached, *adjoining], key=lambda pair: GRAVITY[pair[0]], default=None)


def _is_predicated(site: _Span, harm: _Span, text: str) -> bool:
    """As in "the wrist was fractured", and "neck and back sprain"."""
    joined = site.end < harm.start and _PREDICATES.fullmatch(text, site.end, harm.start)
    return bool(joined) and not _LINKS.match(text, harm.end)


def _is_spent(harm: _Span, text: str) -> bool:
    """In "rib fractures, left knee …" the fractures are the ribs' alone."""
    return text.startswith((",", " and ", " with "), harm.end) or text[: harm.end].endswith("thorax")


def _joined(site: _Span, harm: _Span) -> _Span:
    whole = _Span(min(site.start, harm.start), max(site.end, harm.end))
    return whole if whole.end - whole.start <= _LONGEST_CELL else site


def _injury(passage: Passage, harm: Harm, site: str, span: _Span) -> Injury:
    qualified = _QUALIFIERS.search(passage.text, max(0, span.start - 50), span.start)
    noun = _NOUN.match(passage.text, span.end)
    words = passage.text[qualified.start() if qualified else span.start : noun.end() if noun else span.end]
    return Injury(words, passage.paragraph, passage.position, harm, site)
