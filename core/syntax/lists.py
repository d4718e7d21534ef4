"""Finds the items that "and", "but" or a semicolon joins. "Or" makes no list here: it asserts neither side."""

from dataclasses import dataclass

from catchwords.core.syntax.clauses import Clause, leaves
from catchwords.core.syntax.parse import Constituent

Item = tuple[Constituent, ...]  # a conjunct, after any adverbs of its own: "then fell"

_REVERSING = ("un", "dis", "de", "re", "off")
_KINDS = {
    "S": "clause",
    "SBAR": "that",
    "PP": "preposition",
    **dict.fromkeys(["ADJP", "JJ"], "adjective"),
    **dict.fromkeys(["NP", "NX", "NML", "NN", "NNS"], "noun"),
    **dict.fromkeys(["VP", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ"], "verb"),
}


@dataclass(frozen=True)
class Coordination:
    """The children of one constituent: what comes before the list, its items, and what comes after."""

    kind: str
    opening: Item
    items: tuple[Item, ...]
    closing: Item
    link: Constituent  # the last "and"
    opposites: bool  # as "loading and unloading" are: a pair, whatever the parser made of them

    @property
    def first(self) -> Constituent:
        return self.items[0][0]

    @property
    def last(self) -> Constituent:
        return self.items[-1][-1]


def coordination_in(clause: Clause, node: Constituent) -> Coordination | None:
    children = node.children
    links = [at for at, kid in enumerate(children[1:-1], start=1) if kid.label == "CC" or clause.first(kid) == ";"]
    if not links or any(clause.first(children[at]) not in {"and", "but", ";"} for at in links):
        return None
    link = links[-1]
    last = next((at for at in range(link + 1, len(children)) if children[at].label not in {"ADVP", "RB", ","}), None)
    if last is None or children[last].label not in _KINDS:
        return None
    opposites = len(leaves(children[link - 1])) == 1 and _joins_opposites(clause, children[link])
    kind = _KINDS[children[last].label]
    items = [children[link + 1 : last + 1]]
    start = link
    for at in reversed(range(link)):
        if children[at].label == "," or at in links:
            continue
        separated = children[at + 1].label == "," or at + 1 in links
        if not separated or (_KINDS.get(children[at].label) != kind and not (opposites and at == link - 1)):
            break
        items.insert(0, (children[at],))
        start = at
    if len(items) < 2 or (kind not in {"clause", "verb"} and clause.first(children[link]) != "and"):
        return None
    opposites &= len(items) == 2
    if opposites and clause.first(children[start]).endswith("ing") and node.label != "VP":
        kind = "noun"
    found = Coordination(kind, children[:start], tuple(items), children[last + 1 :], children[link], opposites)
    return found if opposites or kind == "that" or _parses_agree(clause, found) else None


def _joins_opposites(clause: Clause, link: Constituent) -> bool:
    left, _, right = (word.text.lower() for word in clause.parse.words[link.start - 1 : link.start + 2])
    return right in {prefix + left for prefix in _REVERSING}


def _parses_agree(clause: Clause, found: Coordination) -> bool:
    """Whether the dependency parse, made apart from the tree, joins the same words."""
    earlier = set(leaves(found.first))
    for item in found.items[1:]:
        joined = any(word.relation in {"conj", "parataxis"} and word.head in earlier for word in clause.words(*item))
        # The dependency parser takes the "left" of "back and left knee" for a verb.
        if not joined and not (found.kind == "noun" and clause.first(item[0]) == "left"):
            return False
        earlier.update(leaves(*item))
    return True
