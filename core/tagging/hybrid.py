"""Steps B and C of Liu's Algorithm 1: from a legal term to the phrase around it, as indices into a parse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from catchwords.core.analysis import TagMethod
from catchwords.core.syntax.dependencies import enhanced_head, markers
from catchwords.core.syntax.parse import Parse
from catchwords.core.tagging.negation import is_denial, is_denied

_ADDS_NOTHING = {"DT", "IN", "PRP$", "CD"}
_LINK_VERBS = {"be", "become", "seem", "appear", "remain"}
_NEGATORS = {"no", "not", "n't", "n’t", "never", "neither"}


@dataclass(frozen=True)
class Step:
    parent: int
    relation: str
    markers: list[int]  # the words that join the child on: "of", "and"


def phrase(parse: Parse, term: Sequence[int], method: TagMethod) -> str | None:
    """The tag that one of the four methods makes of a term, or none where it would reverse the sentence."""
    kept = set(term)
    if method in (TagMethod.HYBRID, TagMethod.CONSTITUENCY):
        kept.update(smallest_constituent(parse, term))
    if method in (TagMethod.HYBRID, TagMethod.DEPENDENCY):
        kept.update(_distant_words(parse, term))
    if method is not TagMethod.WORDS:
        kept.update(_dependents_among(parse, kept, _NEGATORS))
        verbs = {index for index in kept if parse.words[index].xpos == "VB"}
        kept.update(_dependents_among(parse, verbs, {"to"}))  # heuristic 3
    text = parse.join(sorted(kept)).strip(" ,;:.")
    denied = is_denied(parse.text, parse.words[term[0]].start, parse.words[term[-1]].end)
    return None if denied and not is_denial(text) else text


def smallest_constituent(parse: Parse, term: Sequence[int]) -> Sequence[int]:
    """Step B, with heuristic 2: a constituent that only adds "the" is passed over."""
    for node in parse.tree.above(term[0], term[-1] + 1):
        if node.children and node.label.endswith("P"):
            adds_nothing = list(node.indices[1:]) == list(term) and parse.words[node.start].xpos in _ADDS_NOTHING
            return term if adds_nothing else node.indices
    return term


def head_word(parse: Parse, term: Sequence[int]) -> int:
    return next((index for index in term if parse.words[index].head not in term), term[-1])


def ancestors(parse: Parse, term: Sequence[int]) -> Iterator[Step]:
    """Each word above the term in the enhanced dependencies, nearest first."""
    word = head_word(parse, term)
    while (parent := enhanced_head(parse, word)) is not None:
        yield Step(parent, parse.words[word].relation, markers(parse, word))
        word = parent


def _distant_words(parse: Parse, term: Sequence[int]) -> list[int]:
    """Step C: the ancestors as far as an object or a verb."""
    found: list[int] = []
    for step in ancestors(parse, term):
        parent = parse.words[step.parent]
        if step.relation == "obj" or step.relation.startswith("acl") or parent.lemma in _LINK_VERBS:  # heuristic 1
            break
        found += [step.parent, *step.markers]
        if parent.xpos.startswith("VB"):
            break
    return found


def _dependents_among(parse: Parse, heads: set[int], wanted: set[str]) -> list[int]:
    return [index for index, word in enumerate(parse.words) if word.head in heads and word.text.lower() in wanted]
