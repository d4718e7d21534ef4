"""Makes docs/screenshot.svg from the invented samples: `python -m benchmarks.screenshot`."""

import asyncio
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.pilot import press, send
from catchwords.assistant.tui.app import CatchwordsApp
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Request
from catchwords.core.home import Home
from catchwords.core.samples import SAMPLES

SCREENSHOT = Path(__file__).parents[1] / "docs" / "screenshot.svg"


async def picture(chat: Chat) -> str:
    """A judgement's tags with two picked, the cases like those, and the paragraph behind one tag."""
    app = CatchwordsApp(chat)
    async with app.run_test(size=(140, 40)) as pilot:
        await send(pilot, SAMPLES[0].name)
        await press(pilot, "tab", "space")
        while (stop := app.main.transcript.stop) and stop.tag and stop.tag.aspect != "injury":
            await press(pilot, "down")
        await press(pilot, "space", "enter", "ctrl+s", "home")
        return app.export_screenshot(simplify=True)


def main() -> None:
    with TemporaryDirectory() as folder, chdir(SAMPLES[0].parent):
        chat = Chat(Home.throwaway(Path(folder)))
        for sample in SAMPLES:
            chat.answer(Request(f"add {sample.name}", "screenshot"))
        SCREENSHOT.write_text(asyncio.run(picture(chat)), encoding="utf-8")


if __name__ == "__main__":
    main()
