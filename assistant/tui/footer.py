"""Which keys the footer shows, where there is not room for all."""

from dataclasses import replace
from functools import partial

from textual.binding import ActiveBinding
from textual.screen import Screen
from textual.widgets import Footer

_MOST_USEFUL_FIRST = (
    *("Cancel", "Results", "Pick", "Open", "Next", "Similar", "Read", "Back", "Copy", "Leave", "Why"),
    *("Help", "Library", "Find", "Reader", "Concepts"),
)
_KEY_WIDTH = 4  # about: "^s", "esc", "space", and the spaces around it
_MENU_WIDTH = 12
_LAG = 0.1  # seconds


class Keys(Footer):
    """Rebuilding a footer takes 50 ms, so it waits for a reply to be drawn, and is skipped if its keys are the same."""

    _shown: tuple[str, ...] = ()

    def bindings_changed(self, screen: Screen[object]) -> None:
        self.set_timer(_LAG if self._shown else 0.001, partial(self._catch_up, screen))

    def _catch_up(self, screen: Screen[object]) -> None:
        shown = tuple(active.binding.description for active in screen.active_bindings.values() if active.binding.show)
        if shown != self._shown:
            self._shown = shown if self.app.app_focus else ()  # in a window behind others, Textual draws nothing
            super().bindings_changed(screen)


def fitted(bindings: dict[str, ActiveBinding], width: int) -> dict[str, ActiveBinding]:
    """The rest still work, and are in the palette's list of keys."""
    shown = {active.binding.description for active in bindings.values() if active.binding.show}
    room, kept = width - _MENU_WIDTH, []
    for description in (description for description in _MOST_USEFUL_FIRST if description in shown):
        room -= len(description) + _KEY_WIDTH
        kept += [description] * (room >= 0)
    ranked = {key: active for name in kept for key, active in bindings.items() if active.binding.description == name}
    hidden = {key: active._replace(binding=replace(active.binding, show=False)) for key, active in bindings.items()}
    return ranked | {key: active for key, active in hidden.items() if key not in ranked}
