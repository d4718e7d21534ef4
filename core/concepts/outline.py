"""Reads concept files, which are indented outlines, and checks that together they make a strict tree.

Tort | law of torts             a name, then its synonyms
  Negligence                    under the nearest line above that is indented less
    *Breach                     a star: too bare to be a tag alone
Negligence > Scaffold collapse  or under the parent that the line names, wherever that is defined
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from catchwords.core.concepts.spelling import key
from catchwords.core.concepts.tree import Concept
from catchwords.core.errors import CatchwordsError

DEEPEST = 30


class Line(NamedTuple):
    place: str  # the file and line number, for messages
    name: str
    synonyms: tuple[str, ...]
    generic: bool
    parent: str | None

    def refusal(self, reason: str) -> CatchwordsError:
        return CatchwordsError(f"{self.place}: {reason}.")


@dataclass(eq=False, slots=True)
class _Node:
    line: Line  # the one that gave it its parent, or else the first to name it
    name: str
    synonyms: list[str] = field(default_factory=list)
    generic: bool = False
    parent: "_Node | None" = None
    children: list["_Node"] = field(default_factory=list)


def read_outline(text: str, file: str) -> Iterator[Line]:
    above: list[tuple[int, str]] = []
    for number, written in enumerate(text.expandtabs(4).splitlines(), start=1):
        content = written.partition("#")[0].rstrip()
        if not content:
            continue
        place = f"{file}, line {number}"
        indent = len(content) - len(content.lstrip())
        path, *synonyms = (" ".join(term.split()) for term in content.split("|"))
        names = [name.strip("* ") for name in path.split(">")]
        while above and above[-1][0] >= indent:
            above.pop()
        if indent and not above and len(names) == 1:
            raise CatchwordsError(f'{place}: "{names[0]}" is an orphan: it is indented, but under no broader term.')
        if len(names) > 1 and above:
            raise CatchwordsError(f'{place}: "{names[-1]}" has two parents, "{above[-1][1]}" and "{names[-2]}".')
        steps: list[tuple[str | None, str]] = list(pairwise(names)) or [(above[-1][1] if above else None, names[0])]
        for parent, name in steps[:-1]:
            yield Line(place, name, (), False, parent)
        parent, name = steps[-1]
        yield Line(place, name, tuple(filter(None, synonyms)), "*" in path.rpartition(">")[2], parent)
        above.append((indent, name))


def concepts_of(outline: Iterable[Line]) -> list[Concept]:
    """The concepts, each before those under it. A line that repeats a known term adds to that concept."""
    lines = list(outline)
    nodes: dict[str, _Node] = {}
    named = [_define(line, nodes) for line in lines]
    for line, node in zip(lines, named, strict=True):
        if line.parent is not None:
            _attach(line, node, nodes.get(key(line.parent)))
    roots = [node for node in dict.fromkeys(named) if node.parent is None]
    return [concept for root in roots for concept in _descend(root, ())]


def _define(line: Line, nodes: dict[str, _Node]) -> _Node:
    if not all(map(key, (line.name, *line.synonyms))):
        raise line.refusal("a term has no word in it")
    node = nodes.setdefault(key(line.name), _Node(line, line.name))
    node.generic |= line.generic
    for synonym in line.synonyms:
        owner = nodes.get(key(synonym))
        if owner is None:
            nodes[key(synonym)] = node
            node.synonyms.append(synonym)
        elif owner is not node:
            raise line.refusal(f'"{synonym}" already stands for "{owner.name}" ({owner.line.place})')
    return node


def _attach(line: Line, node: _Node, parent: _Node | None) -> None:
    if parent is None:
        raise line.refusal(f'"{line.name}" is an orphan: its parent, "{line.parent}", is not in the tree')
    if parent is node.parent:
        return
    ancestor: _Node | None = parent
    while ancestor:
        if ancestor is node:
            raise line.refusal(f'putting "{line.name}" under "{line.parent}" makes a cycle')
        ancestor = ancestor.parent
    if node.parent:
        first = f'"{node.parent.name}" ({node.line.place})'
        raise line.refusal(f'"{line.name}" cannot have a second parent, as it is already under {first}')
    node.parent, node.line = parent, line
    parent.children.append(node)


def _descend(node: _Node, above: tuple[str, ...]) -> Iterator[Concept]:
    if len(above) == DEEPEST:
        raise node.line.refusal(f'"{node.name}" is more than {DEEPEST} levels deep')
    path = (*above, node.name)
    yield Concept(node.name, tuple(node.synonyms), path, node.generic)
    for child in node.children:
        yield from _descend(child, path)
