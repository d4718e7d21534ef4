"""The bot, the terminal chat and `add` use one home at the same time."""

import subprocess
import sys
from pathlib import Path

from fake_slack import said

from benchmarks.pilot import send
from catchwords.assistant.tui.app import CatchwordsApp
from catchwords.commands.chat import Chat
from catchwords.core.samples import SAMPLES


async def test_each_sees_what_the_others_add(slack, bot, home):
    command = [Path(sys.executable).with_name("catchwords"), "add", *SAMPLES[2:]]
    terminal = Chat(home)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as adding:
        async with CatchwordsApp(terminal).run_test() as pilot:
            slack.say("add", files=[slack.file(SAMPLES[0].name, SAMPLES[0].read_bytes())])
            await send(pilot, f"add {SAMPLES[1]}")
            asked = 1
            while adding.poll() is None and asked < 60:
                slack.say("similar to negligence")
                asked += 1
                await send(pilot, "library")
                slack.wait(lambda asked=asked: len(slack.answers()) == asked)
                await pilot.pause(0.5)
    assert adding.returncode == 0
    assert all("Added 1" in said(answer) or "Looked through" in said(answer) for answer in slack.answers())
    assert terminal.engine.library.count() == len(SAMPLES)
    slack.say("similar to negligence")
    assert "12 judgements" in said(slack.wait(lambda: slack.answers()[asked:])[0])
