"""A clause: a sentence's constituency tree, with some branches cut off or moved."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from catchwords.core.syntax.parse import Constituent, Parse, Word
from catchwords.core.syntax.scope import has, names_source, word_set

FINITE = frozenset({"VBD", "VBZ", "VBP", "MD"})
Path = tuple[Constituent, ...]  # from the top of a clause down to one of its constituents

_PAIRS = (("(", ")"), ("[", "]"), ("“", "”"))


def leaves(*nodes: Constituent) -> list[int]:
    """The words still under these constituents, whose `start` and `end` take no account of cuts."""
    return [leaf.start for node in nodes for leaf in node.walk() if not leaf.children]


def branch(label: str, children: Sequence[Constituent]) -> Constituent:
    return Constituent(label, children[0].start, children[-1].end, tuple(children))


def child(node: Constituent, label: str) -> Constituent | None:
    return next((found for found in node.children if found.label == label), None)


@dataclass(frozen=True)
class Clause:
    parse: Parse
    tree: Constituent
    rewording: Mapping[int, str] = field(default_factory=dict)  # "were" to "was", "a" to "the"

    @property
    def indices(self) -> list[int]:
        return leaves(self.tree)

    def words(self, *nodes: Constituent) -> list[Word]:
        return [self.parse.words[index] for index in leaves(*nodes)]

    def first(self, node: Constituent) -> str:
        return self.words(node)[0].text.lower()

    def before(self, node: Constituent) -> list[Word]:
        return [self.parse.words[index] for index in self.indices if index < node.start]

    def after(self, node: Constituent) -> list[Word]:
        return [self.parse.words[index] for index in self.indices if index >= node.end]

    def ends_with(self, node: Constituent) -> bool:
        return all(word.upos == "PUNCT" for word in self.after(node))

    def head(self, *nodes: Constituent) -> Word | None:
        """The one word of these that depends on a word outside them. With several, the two parses disagree."""
        inside = set(leaves(*nodes))
        heads = [word for word in self.words(*nodes) if word.head not in inside and word.upos != "PUNCT"]
        return heads[0] if len(heads) == 1 else None

    def paths(self) -> Iterator[Path]:
        """The way to each phrase, the outermost first."""
        level: list[Path] = [(self.tree,)]
        while level:
            yield from level
            level = [(*path, node) for path in level for node in path[-1].children if node.children]

    def replacing(self, path: Path, children: Sequence[Constituent]) -> "Clause":
        """This clause with other children for the constituent at the end of `path`."""
        node = replace(path[-1], children=tuple(children))
        if len(children) == 1 and children[0].label == node.label:
            node = children[0]
        for parent, old in zip(path[-2::-1], path[:0:-1], strict=True):
            node = replace(parent, children=tuple(node if kid is old else kid for kid in parent.children))
        return replace(self, tree=node)

    def up_to(self, end: int) -> "Clause":
        """This clause without the word at `end` and all after it."""
        return replace(self, tree=_cut(self.tree, end))

    def reworded(self, index: int, text: str) -> "Clause":
        return replace(self, rewording={**self.rewording, index: text})

    def is_quoted(self, node: Constituent) -> bool:
        """Whether it stands within quotation marks or brackets."""
        return not _balanced(self.before(node)) or any(word.text == "‘" for word in self.before(node))

    @property
    def is_attributed(self) -> bool:
        return names_source(self.words(self.tree))

    @property
    def is_sentence(self) -> bool:
        """Whether it has a subject and a verb, or is an order, and closes the brackets that it opens."""
        tree = self.tree
        if tree.label != "S" or not _balanced(self.words(tree)):
            return False
        if verb_phrase := child(tree, "VP"):
            verbs = [word for word in self.words(verb_phrase) if word.xpos.startswith(("VB", "MD"))]
            if not verbs or verbs[0].xpos == "VBG" or self.first(verb_phrase) == "to":
                return False
            if self.words(verb_phrase)[-1].xpos == "MD":
                return False  # "and generally will"
            if verbs[0].relation == "acl" or has(self.words(verb_phrase)[1:2], word_set("by")):
                return False  # "the examination conducted by Dr Tsoi" only looks like one
            has_subject = any(node.label == "NP" and node.start < verb_phrase.start for node in tree.children)
            return has_subject or (verb_phrase.start == 0 and verbs[0].xpos == "VB")
        inner = [node for node in tree.children if node.label == "S"]
        return bool(inner) and all(Clause(self.parse, node).is_sentence for node in (inner[0], inner[-1]))


def _cut(node: Constituent, end: int) -> Constituent:
    return replace(node, children=tuple(_cut(kid, end) for kid in node.children if leaves(kid)[0] < end))


def _balanced(words: list[Word]) -> bool:
    marks = [word.text for word in words]
    return marks.count('"') % 2 == 0 and all(marks.count(left) == marks.count(right) for left, right in _PAIRS)


def regrafted(parse: Parse) -> Constituent:
    """The top of the tree, mended where a relative clause has swallowed the main verb.

    The compact parser often reads "The plaintiff, who was a cleaner, slipped" as one noun phrase.
    """
    top = parse.tree.children[0] if len(parse.tree.children) == 1 else parse.tree
    if top.label != "NP" or [node.label for node in top.children[:3]] != ["NP", ",", "SBAR"]:
        return top
    subject, comma, relative, *rest = top.children
    verbs = child(relative.children[-1], "VP")
    if verbs is None or [node.label for node in verbs.children[:3]] != ["VP", ",", "VP"]:
        return top
    own, closing, *main = verbs.children
    if all(parse.words[index].head is not None for index in main[0].indices):
        return top
    relative = branch("SBAR", [*relative.children[:-1], branch("S", [own])])
    return branch("S", [branch("NP", [subject, comma, relative, closing]), branch("VP", main), *rest])
