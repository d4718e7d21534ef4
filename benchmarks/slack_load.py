"""Fifty users send the installed bot 200 mixed requests at once, through the fake Slack. Needs no outside data."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

from catchwords.commands.chat import Chat
from catchwords.commands.reply import Attachment, Request
from catchwords.core.home import Home
from catchwords.core.samples import SAMPLES
from tests.fake_slack import FakeSlack, Json, said

USERS = 50
FOLLOW_UPS = ("summarise", "similar", "brief", "similar to 1 2", "why 1", "find negligence", "tags")
SLASH = ("similar to wet floor", "library", "help", "concepts negligence")


def burst(slack: FakeSlack) -> dict[str, float]:
    """Each user uploads a text that nobody has analysed, follows it up, writes directly and uses the slash command."""
    expected: Counter[str] = Counter()
    for number in range(USERS):
        user, sample = f"U{number}", SAMPLES[number % len(SAMPLES)]
        upload = slack.file(sample.name, sample.read_bytes().replace(b" the ", b" the %d " % number, 9))
        mention = slack.say("", f"C{number % 5}", user, files=[upload])
        slack.event(mention | {"type": "message"}, retry=1)
        slack.say(FOLLOW_UPS[number % len(FOLLOW_UPS)], mention["channel"], user, thread_ts=mention["ts"])
        slack.say(f"tags DCPI {9001 + number % 3}/2021" if number % 2 else "similar to ladder", f"D{number}", user)
        expected.update([mention["ts"], mention["ts"], f"D{number}", slack.command(SLASH[number % 4], "C0", user)])
    slack.wait(lambda: len(slack.answers()) >= expected.total(), seconds=900)
    time.sleep(2)  # for any second answer to arrive
    answered = Counter(map(_place, slack.answers()))
    waits = [slack.acknowledged_at.get(id, float("inf")) - sent for id, sent in slack.sent_at.items()]
    return {
        "requests": expected.total(),
        "deliveries": len(waits),
        "slowest_acknowledgement_s": round(max(waits), 3),
        "unanswered": (expected - answered).total(),
        "answered_twice": (answered - expected).total(),
        "all_answered_s": round(max(answer["at"] for answer in slack.answers()) - min(slack.sent_at.values()), 1),
    }


def cached_answer_seconds(slack: FakeSlack) -> float:
    before, started = len(slack.answers()), time.monotonic()
    slack.say("tags DCPI 9001/2021", "D0", "U0")
    [answer] = slack.wait(lambda: slack.answers()[before:])
    assert "Summarise" in said(answer), "an error is not a cached answer"
    return float(answer["at"]) - started


def _place(answer: Json) -> str:
    return str(answer.get("thread_ts") or answer.get("response_url") or answer["channel"])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, FakeSlack() as slack, tempfile.TemporaryFile() as log:
        samples = tuple(Attachment(sample.name, sample.read_bytes()) for sample in SAMPLES)
        Chat(Home.throwaway(Path(folder))).answer(Request("add", "set-up", uploads=samples))
        environment = os.environ | slack.environment | {"CATCHWORDS_HOME": folder}
        command = [str(Path(sys.executable).with_name("catchwords")), "slack"]
        with subprocess.Popen(command, env=environment, stderr=log) as bot:
            try:
                slack.wait(lambda: slack.sockets)
                figures = burst(slack)
                figures["cached_answer_ms"] = round(1000 * median(cached_answer_seconds(slack) for _ in range(21)), 1)
            finally:
                bot.terminate()
        log.seek(0)
        print(json.dumps(figures | {"faults_logged": log.read().count(b" ERROR "), "refused": len(slack.refused)}))


if __name__ == "__main__":
    main()
