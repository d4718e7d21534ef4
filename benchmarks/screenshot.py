"""Makes docs/screenshot.svg from the invented samples: `python -m benchmarks.screenshot`."""

import asyncio
import re
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.pilot import press, send
from catchwords.assistant.tui.app import CatchwordsApp
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Request
from catchwords.core.engine import TAG_COUNT
from catchwords.core.home import Home
from catchwords.core.samples import SAMPLES

SCREENSHOT = Path(__file__).parents[1] / "docs" / "screenshot.svg"
PICKED = ("wet floor", "wrist")
_WEB_FONT = re.compile(r"@font-face \{[^}]*\}")  # looking at the picture should fetch nothing


async def picture(chat: Chat) -> str:
    """A judgement's tags with two picked, the cases like those, and the paragraph behind one tag."""
    app = CatchwordsApp(chat)
    async with app.run_test(size=(150, 44)) as pilot:
        await send(pilot, SAMPLES[0].name)
        await press(pilot, "tab")
        for words in PICKED:
            for _ in range(TAG_COUNT):
                if (stop := app.main.transcript.stop) and stop.tag and words in stop.tag.text:
                    await press(pilot, "space", "enter")
                    break
                await press(pilot, "down")
        await press(pilot, "ctrl+s")
        app.main.transcript.bring_to_top(0)
        await pilot.pause()
        return _WEB_FONT.sub("", app.export_screenshot(simplify=True))


def main() -> None:
    with TemporaryDirectory() as folder, chdir(SAMPLES[0].parent):
        chat = Chat(Home.throwaway(Path(folder)))
        for sample in SAMPLES:
            chat.answer(Request(f"add {sample.name}", "screenshot"))
        SCREENSHOT.write_text(asyncio.run(picture(chat)), encoding="utf-8")


if __name__ == "__main__":
    main()
