"""How the accident happened."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from catchwords.core.brief.patterns import pattern
from catchwords.core.comparables.passages import Passage, is_denied
from catchwords.core.comparables.values import Circumstance
from catchwords.core.words import STOP_WORDS, words

# The concept tree names accidents; a narrative tells them with verbs.
_TOLD = {
    ("Slip and fall",): pattern(r"\bslip(?:ped|ping|s)\b(?! disc)"),
    ("Slip and fall", "Wet floor"): pattern(r"\bslip\w*~(?:wet|water|puddle)\b", r"\b(?:wet|water|puddle)\b~slip"),
    ("Slip and fall", "Greasy floor"): pattern(r"\bslip\w*~(?:oil|oily|greas\w+)\b", r"\b(?:oil|oily|greas\w+)\b~slip"),
    ("Trip and fall",): pattern(r"\btrip(?:ped|ping)\b"),
    ("Fall from height",): pattern(r"\bf[ae]ll(?:ing)? (?:down )?(?:from|off)\b"),
    ("Fall from height", "Fall from ladder"): pattern(r"\bf[ae]ll\b~ladder", r"\bladder\b~f[ae]ll\b"),
    ("Fall from height", "Fall from scaffolding"): pattern(r"\bf[ae]ll\b~scaffold", r"\bscaffold\w*~f[ae]ll\b"),
    ("Fall", "Fall on stairs"): pattern(r"\b(?:fell|slipped)\b~(?:stairs?|staircase|steps)\b"),
    ("Road traffic accident",): pattern(r"\bcolli(?:ded|sion)\b"),
    ("Road traffic accident", "Pedestrian accident"): pattern(
        r"\b(?:knocked down|run over)\b~(?:car|taxi|bus|van|lorry|vehicle|minibus)", r"\bcrossing the (?:road|street)"
    ),
    ("Road traffic accident", "Rear-end collision"): pattern(
        r"\b(?:hit|rammed|collided|ran|bumped|struck)\b~(?:the rear|from behind)"
    ),
    ("Animal attack", "Dog bite"): pattern(r"\bdogs?\b~(?:bit|bitten|attack\w*)\b", r"\b(?:bitten|attacked)\b~dogs?\b"),
    ("Assault",): pattern(r"\b(?:assault(?:ed)?|punched|stabbed|beaten up)\b"),
    ("Manual handling",): pattern(
        r"\b(?:(?:while|whilst|when|was|back|from|by) (?:\w+ ){0,2}(?:lifting|carrying|moving|unloading)|lifted)\b~"
        r"(?:heavy|box|boxes|cartons?|\d+ ?kg|patient|goods)\b"
    ),
    ("Falling object",): pattern(
        r"\b(?:hit|struck) by (?:an? |the )?fall\w+",
        r"\bfell (?:down )?(?:and (?:hit|struck)|on(?:to)? (?:his|her) (?:head|foot))",
    ),
    ("Machinery accident",): pattern(
        r"\b(?:caught|trapped|crushed|cut)\b~(?:machine|saw|grinder|press|mincer|blade)\b"
    ),
    ("Scalding",): pattern(r"\b(?:hot|boiling) (?:water|soup|oil|tea|coffee|liquid)\b"),
}
_TELLS = re.compile(
    "slip|trip|f[ae]ll|colli|knock|run over|cross|behind|rear|dog|assault|punch|stab|beaten|lift|carry|moving|unload"
    "|caught|trapped|crush|cut|hot|boiling"
)
_NOT_HOW = {
    "Accident",
    "Previous accident",
    "Accident report",
    "Accident investigation",
    "Mechanism of injury",
    "Accident scene",
    "Loss of balance",
    "Failure to keep a proper lookout",  # pleaded against those who slip, as well as against drivers
    "Non-slip mat",
}
_SETTINGS = {"Motor vehicle", "Road user", "Road conditions", "Work equipment"}  # things, which are not yet an accident
_CLAUSE_END = re.compile(
    r"[,;(]|[.:](?:\s|$)| (?:and (?:sustain|suffer|injur|was|as a)|thereby|causing|resulting|which|as a result)"
)
_VERB = re.compile(r"\w+ed\b|fell|bit|hit|struck")
_CLAUSE_START = re.compile(r"[,;:)] |\b(?:when|that|whereupon) ")
_LONGEST_CELL = 90
_MOST_TERMS = 8
_OPENING_SENTENCES = 15
_COMMON = STOP_WORDS | frozenset(
    words("plaintiff defendant claimant accident injury injuries damages claim case action year old")
)


def accident_in(passages: Sequence[Passage], at_length: bool = False) -> Circumstance | None:
    """Its first telling, and the concepts that describe it. A whole judgement must open with one or repeat it."""
    tellings = [
        (at, passage, *told)
        for at, passage in enumerate(passages)
        for told in _tellings(passage)
        if _happened(passage, *told[:2])
    ]
    counts: Counter[str] = Counter()
    for at, term in dict.fromkeys((at, term) for at, _, _, _, terms in tellings for term in terms):
        counts[term] += 3 if at < _OPENING_SENTENCES else 1
    least = max(3, max(counts.values(), default=0) / 5) if at_length else 1
    kept = [term for term, count in counts.most_common(_MOST_TERMS) if count >= least]
    told = [telling for telling in tellings if set(telling[4]) <= set(kept)]
    if not told:
        return None
    _, passage, start, end, _ = max(
        told, key=lambda t: (kept[0] in t[4], t[0] < 60, min(len(t[4]), 2) + 2 * _is_told(t[1], t[2], t[3]))
    )
    setting = plain_words(" ".join(dict.fromkeys(telling[1].text for telling in told[:3])))
    return Circumstance(_clause(passage.text, start, end), passage.paragraph, passage.position, (*kept, *setting[:30]))


def plain_words(text: str) -> list[str]:
    """Cut short, so that "slipped" meets "slipping" with no stemmer to load."""
    return list(
        dict.fromkeys(word[:5] for word in words(text) if word.isalpha() and len(word) > 2 and word not in _COMMON)
    )


def _happened(passage: Passage, start: int, end: int) -> bool:
    return not is_denied(passage.text, start) and not re.search(r"\bnot\b", passage.text[start:end])


def _is_told(passage: Passage, start: int, end: int) -> bool:
    return bool(_VERB.match(passage.text, start, end))


def _tellings(passage: Passage) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    for mention in passage.under("Accident"):
        path = mention.concept.path[2:]
        if path and path != ("Fall",) and not _NOT_HOW.intersection(path) and not _SETTINGS.intersection(path):
            yield mention.start, mention.end, path
    if _TELLS.search(passage.text.lower()):
        for terms, told in _TOLD.items():
            if found := told.search(passage.text):
                yield *found.span(), terms


def _clause(text: str, start: int, end: int) -> str:
    """The words that tell it, widened to their clause as far as a cell allows."""
    closing = _CLAUSE_END.search(text, end)
    stop = closing.start() if closing else len(text)
    if stop - start > _LONGEST_CELL:
        stop = max(end, text.rfind(" ", start, start + _LONGEST_CELL))
    openings = [0, *(found.end() for found in _CLAUSE_START.finditer(text, 0, start))]
    needs_a_subject = stop - start < 30 or not _VERB.match(text, start)
    begin = openings[-1] if needs_a_subject and stop - openings[-1] <= _LONGEST_CELL * 1.5 else start
    return re.sub(r"(?: (?:an?|the|of|in|on|at|and|to|by|his|her|with|for))+$", "", text[begin:stop].rstrip())
