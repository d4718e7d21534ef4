"""A parse drawn as text, for a fixed-width font."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from catchwords.core.syntax.dependencies import enhanced_relation
from catchwords.core.syntax.parse import Constituent, Parse

Node = TypeVar("Node")


def draw(parse: Parse) -> str:
    """The constituency tree, then the enhanced dependencies."""

    def constituent(node: Constituent) -> str:
        return node.label if _phrases(node) else f"{node.label} {parse.span(node.start, node.end)}"

    def dependency(index: int) -> str:
        return f"{parse.words[index].text} ({enhanced_relation(parse, index)}, {parse.words[index].xpos})"

    roots = [index for index, word in enumerate(parse.words) if word.head is None]
    constituents = _branches(parse.tree.children, constituent, _phrases)
    return "\n".join(
        ["Constituents", *constituents, "", "Dependencies", *_branches(roots, dependency, parse.dependents)]
    )


def _phrases(node: Constituent) -> Sequence[Constituent]:
    """A constituent of single words fits on one line."""
    return node.children if any(child.children for child in node.children) else ()


def _branches(
    nodes: Sequence[Node], name: Callable[[Node], str], below: Callable[[Node], Sequence[Node]]
) -> Iterator[str]:
    for place, node in enumerate(nodes, start=1):
        twig, stem = ("└─ ", "   ") if place == len(nodes) else ("├─ ", "│  ")
        yield twig + name(node)
        yield from (stem + line for line in _branches(below(node), name, below))
