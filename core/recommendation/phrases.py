"""What was asked, cut into phrases short enough for one sentence of a judgement to state."""

import re
from collections.abc import Iterable, Iterator

from catchwords.core.concepts import ConceptTree
from catchwords.core.recommendation.terms import terms_of

MOST_PHRASES = 40

_LONGEST_PHRASE = 4  # terms
_MOST_CHARACTERS = 3000
_WORD = re.compile(r"[^\s,;.?!]+(?:[.,][^\s,;.?!]+)*")
_BREAK = re.compile(r"(?:[,;?!]|(?<=\w{3})\.)\s")
_ASKING = re.compile(
    r"\b(?:(?:my|our|the) client(?:['’]s)?|(?:cases?|judge?ments?) (?:about|on|where|involving|like)|please"
    r"|(?:what|how much) (?:do|would|will|did) (?:the |a )?courts? (?:give|award))\b",
    re.IGNORECASE,
)


def phrases_of(asked: Iterable[str], tree: ConceptTree) -> list[str]:
    """A tag stays whole. A description is cut at its little words, but never inside a concept."""
    found: list[str] = []
    for part in asked:
        for clause in _BREAK.split(_ASKING.sub(", ", part[:_MOST_CHARACTERS])):
            length = len(terms_of(clause))
            found += _joined(clause, tree) if length > _LONGEST_PHRASE else [clause.strip(" ,;.?!")] * bool(length)
    return list(dict.fromkeys(found))[:MOST_PHRASES]


def _joined(clause: str, tree: ConceptTree) -> Iterator[str]:
    """Runs of words, with a lone word joined to the run after it: "slipped on a wet floor"."""
    waiting = None
    for start, end in _runs(clause, tree):
        if waiting is None and len(terms_of(clause[start:end])) == 1:
            waiting = start, end
            continue
        if waiting and clause[waiting[1] : start].split()[:1] in (["and"], ["or"], ["but"]):
            yield clause[waiting[0] : waiting[1]]
            waiting = (start, end) if len(terms_of(clause[start:end])) == 1 else None
            if waiting:
                continue
        yield clause[waiting[0] if waiting else start : end]
        waiting = None
    if waiting:
        yield clause[waiting[0] : waiting[1]]


def _runs(clause: str, tree: ConceptTree) -> list[tuple[int, int]]:
    """The spans of unbroken words that carry meaning."""
    concepts = [range(mention.start + 1, mention.end) for mention in tree.find(clause)]
    runs: list[tuple[int, int]] = []
    length = 0  # of the run that is still open
    for word in _WORD.finditer(clause):
        inside, meaning = any(word.start() in concept for concept in concepts), len(terms_of(word[0]))
        if runs and length and (inside or (meaning and length < _LONGEST_PHRASE - 1)):
            runs[-1], length = (runs[-1][0], word.end()), length + meaning
        elif length := meaning:
            runs.append(word.span())
    return runs
