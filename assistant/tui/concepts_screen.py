"""The concept tree, to browse or filter. Enter finds the library's cases on a concept."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from catchwords.assistant.tui.browser import Browser
from catchwords.assistant.tui.errands import Errand
from catchwords.assistant.tui.layout import Item, Row, plain
from catchwords.assistant.tui.themes import MUTED
from catchwords.commands.wording import counted
from catchwords.core.concepts import Concept

_LISTED = 200


class ConceptsScreen(Browser):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "unfold", "Narrower", priority=True),
        Binding("left", "fold", "Broader", priority=True),
        Binding("enter", "choose", "Similar cases", priority=True),
    ]
    NAME = "Concepts"
    HINT = "Filter by a term or its synonym"

    def look_up(self, typed: str) -> tuple[list[Item], str]:
        tree, asked = self.chat.engine.tree, typed.lower()
        if not asked:
            return [self._item(root, 0) for root in tree.roots], counted(len(tree), "concept")
        found = [
            concept for concept in tree if any(asked in term.lower() for term in (concept.name, *concept.synonyms))
        ]
        found.sort(key=lambda concept: (asked not in concept.name.lower(), len(concept.name)))
        items = [self._item(concept, 0) for concept in found[:_LISTED]]
        return items, f"{len(found):,} of {counted(len(tree), 'concept')}"

    def errand_for(self, target: object) -> Errand:
        assert isinstance(target, Concept)
        return Errand(f"similar to “{target.name}”", f"similar to {target.name}")

    def action_unfold(self) -> None:
        at, concept = self.page.cursor, self.page.target
        if at is None or not isinstance(concept, Concept):
            return
        if self._end_of_branch(at) > at + 1:
            self.page.action_move(1)
        elif narrower := self.chat.engine.tree.narrower(concept):
            depth = self._depth(at)
            self._splice(at, [self._item(concept, depth, True), *(self._item(child, depth + 1) for child in narrower)])

    def action_fold(self) -> None:
        at, concept = self.page.cursor, self.page.target
        if at is None or not isinstance(concept, Concept):
            return
        if self._end_of_branch(at) > at + 1:
            self._splice(at, [self._item(concept, self._depth(at))])
        elif self._depth(at):
            parent = next(index for index in range(at, -1, -1) if self._depth(index) < self._depth(at))
            self.page.point_at(parent)
            self.page.reveal(parent)

    def _item(self, concept: Concept, depth: int, unfolded: bool = False) -> Item:
        twist = "▾" if unfolded else "▸" if self.chat.engine.tree.narrower(concept) else "·"
        under = "" if depth else " › ".join(concept.path[:-1])
        about = " · ".join(filter(None, [under and f"in {under}", ", ".join(concept.synonyms[:4])]))
        name = plain(concept.name, "bold" if unfolded else "") + plain(f"  {about}", MUTED)
        return Item((Row((plain(" " * 3 * depth + twist, "$text-primary"), name), (3 * depth + 1,)),), concept)

    def _depth(self, index: int) -> int:
        return self.page.items[index].rows[0].widths[0] // 3

    def _end_of_branch(self, at: int) -> int:
        following = range(at + 1, len(self.page.items))
        return next((index for index in following if self._depth(index) <= self._depth(at)), len(self.page.items))

    def _splice(self, at: int, branch: list[Item]) -> None:
        self.page.show([*self.page.items[:at], *branch, *self.page.items[self._end_of_branch(at) :]])
        self.page.point_at(at)
        self.page.reveal(at + len(branch) - 1)
        self.page.reveal(at)
