"""The keys that apply just now, as many as there is room for."""

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.style import Style
from textual.widgets import Static

from catchwords.assistant.tui.layout import plain

_MOST_USEFUL_FIRST = (
    *("Cancel", "Results", "Pick", "Open", "Next", "Similar", "Read", "Back", "Copy", "Leave", "Why"),
    *("Narrower", "Broader", "Similar cases", "Close", "Help", "Menu", "Library", "Find", "Reader", "Concepts"),
)
_LAG = 0.05  # seconds, so that a reply is drawn first


class Keys(Static):
    """Textual's own footer mounts a widget for each key, which holds up the screen for 50 ms at every change."""

    ALLOW_SELECT = False

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._bindings_changed)
        self.call_after_refresh(self._draw)

    def on_resize(self) -> None:
        self._draw()

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def _bindings_changed(self, screen: Screen[object]) -> None:
        self.set_timer(_LAG, self._draw)

    def _draw(self) -> None:
        """The keys left out still work, and are in the menu's list of keys."""
        active = [each.binding for each in self.screen.active_bindings.values() if each.binding.show]
        first_keys = {binding.description: binding for binding in reversed(active)}
        line = Content()
        for label in (self._label(first_keys[name]) for name in _MOST_USEFUL_FIRST if name in first_keys):
            if line.cell_length + label.cell_length <= self.size.width:
                line += label
        if line != self.content:
            self.update(line, layout=False)

    def _label(self, binding: Binding) -> Content:
        key = plain(f" {self.app.get_key_display(binding)} ", "bold $footer-key-foreground")
        return (key + plain(f"{binding.description} ")).stylize(Style.from_meta({"key": binding.key}))
