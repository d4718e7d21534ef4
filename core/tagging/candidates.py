"""All that might be a tag, found without the parser: headings from the concept tree, and phrases by their shape."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from catchwords.core.concepts import Concept, ConceptTree
from catchwords.core.tagging.reporters import reporters
from catchwords.core.tagging.text import Place, Term, Text
from catchwords.core.tagging.word_classes import word_classes
from catchwords.core.words import stems

# A noun with the words that qualify it. A participle counts only after an article, a preposition or an adjective.
NOUN_GROUP = re.compile(r"(?:A(?:C(?=A))?|[Nyz]|<-*>|(?<=[DAoIn'])[EG]){0,5}(?:[Nyz]|<-*>)")
# "fracture [of the] radius", "injury [to the plaintiff's] back", "failure [to provide a] safe system"
_LINK = re.compile(r"(?:[oIt]|tBP?I?|[oI]GP?)(?:D?Y'|D)?")
_TELLS = re.compile(r"(?!z|y+$).*[^z]|y")
_CUT_SHORT = re.compile(r"[o'XYHP]|C[NA<]")
_CUT_FROM = re.compile(r"(?:[XH#]|[NA>X]C|R|X')$")
# "High Court", "trial court", "order of the Court of Appeal"; but not "contempt of court"
_COURT = re.compile(
    r"(?:(?!of |to |from |in |the )\S+ ){0,3}[Cc]ourts?(?:$| of | in | at | on )"
    r"|(?:decision|order|judge?ment|member)s? of .*Court"
)
_BREAK = re.compile(
    r"[“”\"‘]|(?<!s)['’](?!\w)|\b(?:Act|Ordinance|Rules(?: of Court)?)(?: \d{4})? (?:for|in|on|to|from|with|by) "
)
_SHORT_TITLE = re.compile(r"\b[A-Z]{2,5} (?:Act|Ordinance|Rules|Regulations)\b")  # means nothing outside its judgement
_PLACES_THE_SITE = {"left", "right", "lower", "upper", "near", "of", "the", "and", "area", "region", "his", "her"}
_SENTENCES_A_MENTION = 120
_MOST_GROUPS = 3
MOST_STEMS = 6


@dataclass(frozen=True)
class Candidate:
    stems: tuple[str, ...]
    places: tuple[Place, ...]  # for a heading, those of the terms under it too
    concept: Concept | None  # a heading's own, or that of the chief legal term in a phrase
    heading: str | None = None


def headings(text: Text, tree: ConceptTree) -> list[Candidate]:
    """Each concept that the text names, and each above one, in each of its wordings."""
    under: dict[tuple[str, ...], list[Term]] = defaultdict(list)
    concepts: dict[tuple[str, ...], Concept] = {}
    for term in text.terms:
        concept: Concept | None = term.concept
        while concept:
            concepts[concept.path] = concept
            under[concept.path].append(term)
            concept = tree.broader(concept)
    least = min(1 + len(text.judgement.sentences) // _SENTENCES_A_MENTION, 3)  # fewer is only in passing
    return [
        Candidate(found, tuple(under[path]), concept, wording[0].upper() + wording[1:])
        for path, concept in concepts.items()
        if not concept.generic
        and not _COURT.match(concept.name)
        and sum(map(text.is_of_this_case, under[path])) >= least
        for found, wording in _wordings(concept, text, under[path]).items()
    ]


def _wordings(concept: Concept, text: Text, terms: list[Term]) -> dict[tuple[str, ...], str]:
    """Its name, and those of its synonyms that this judge or the law reporters use.

    A name that neither uses only groups the terms under it ("Defences in tort"), unless it is a field of law.
    """
    used = {text.stems_in(term.start, term.end) for term in terms if term.concept is concept}
    name, wordings = tuple(stems(concept.name)), {}
    if concept.name.endswith(" Act"):  # Hong Kong's is an Ordinance
        current = name in used
    else:
        current = bool(used) or len(concept.path) == 1 or frozenset(name) in reporters().subject_rows
    if current:
        wordings[name] = concept.name
    for synonym in concept.synonyms:
        found = tuple(stems(synonym))
        padded = set(name) < set(found) - {"law"}  # "Negligence claim" says no more than "Negligence"
        reported = frozenset(found) in reporters().subject_rows and set(found) - {"law"} <= text.uses.keys()
        if not synonym.isupper() and not padded and (found in used or reported) and _is_a_noun(synonym):
            wordings.setdefault(found, synonym)
    return {found: wording for found, wording in wordings.items() if found}


@lru_cache(maxsize=20_000)
def _is_a_noun(term: str) -> bool:
    """As "Defamatory" and "Plead guilty" are not."""
    classes = word_classes().of(["on", *term.lower().split(), ".", "\n"])
    return "N" in classes and classes[1] not in "BV"


def phrases(text: Text) -> list[Candidate]:
    places: dict[tuple[str, ...], list[Place]] = defaultdict(list)
    for start, end in _spans(text.shape):
        spoken = zip(text.stems[start:end], text.shape[start:end], strict=True)
        found = tuple(stem for word, letter in spoken if letter != "Y" for stem in word)
        if 2 <= len(set(found)) == len(found) <= MOST_STEMS and end - start > 1:
            places[found].append(text.place(start, end))
    return [
        Candidate(found, tuple(at), chief_concept(text, at[0]))
        for found, at in places.items()
        if not _is_bare(text, at[0]) and not _is_broken(text, at[0])
    ]


def _is_bare(text: Text, place: Place) -> bool:
    """A court's name, a statute's initials, a field of law, a term marked as too general, or a part of the body."""
    if _COURT.match(text.written(place)) or _SHORT_TITLE.search(text.written(place)):
        return True
    terms, whole = text.terms_in(place), text.concepts_named_by(place)
    if any(concept.generic or len(concept.path) == 1 for concept in whole):
        return True
    sites = {at for term in terms if "Body part" in term.concept.path for at in range(term.start, term.end)}
    return bool(sites) and all(
        at in sites or text.words[at].lower() in _PLACES_THE_SITE for at in range(place.start, place.end)
    )


def _is_broken(text: Text, place: Place) -> bool:
    """It runs on past a quotation mark or the name of a statute, or stops at a stroke: "soft tissue[/muscle]"."""
    return text.words[place.end] == "/" or bool(_BREAK.search(text.written(place)))


def chief_concept(text: Text, place: Place) -> Concept | None:
    """That of the longest term, or failing that the first, which is nearest the head of an English phrase."""
    terms = text.terms_in(place)
    return min(terms, key=lambda term: (term.concept.generic, term.start - term.end)).concept if terms else None


def _spans(shape: str) -> Iterator[tuple[int, int]]:
    """Noun groups, alone and linked, that neither begin nor end in the middle of something."""
    groups = [group.span() for group in NOUN_GROUP.finditer(shape) if _TELLS.fullmatch(group[0])]
    for first, (start, _) in enumerate(groups):
        if _CUT_FROM.search(shape, max(0, start - 2), start):
            continue
        reached = start
        for place, (next_start, end) in enumerate(groups[first : first + _MOST_GROUPS]):
            follows_of = place == 2 or shape[reached - 2 : reached] == "->"  # "fracture of radius and ulna"
            paired = follows_of and end - next_start <= 2 and shape[reached:next_start] == "C"
            if place and not paired and not _LINK.fullmatch(shape, reached, next_start):
                break
            reached = end
            whole = not _CUT_SHORT.match(shape, end) or shape[end - 1 : end + 1] == ">o"
            if whole and shape[next_start:end] != "y":
                yield start, end
