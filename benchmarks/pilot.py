"""Driving the terminal chat from a script."""

from textual import events
from textual.pilot import Pilot

from catchwords.assistant.tui.app import CatchwordsApp


async def press(pilot: Pilot[None], *keys: str) -> None:
    """Each key, and the wait for whatever it asks of the engine."""
    assert isinstance(pilot.app, CatchwordsApp)
    for key in keys:
        await pilot.press(key)
        while pilot.app.main.errands.is_busy:
            await pilot.pause(0.01)
        await pilot.pause()


async def send(pilot: Pilot[None], line: str) -> None:
    pilot.app.post_message(events.Paste(line))
    await pilot.pause()
    await press(pilot, "enter")
