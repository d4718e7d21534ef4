"""Slow work, rate limits, dropped sockets and stopping, with a chat that answers when the test lets it."""

import logging
import os
import signal
import subprocess
import sys
import threading

import pytest
from fake_slack import APP_TOKEN, BOT_TOKEN, said

from catchwords.assistant.slack.answering import WORKERS
from catchwords.assistant.slack.bot import connected, reconnect_if_silent
from catchwords.assistant.slack.logs import Discreet
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Attachment, Note, Reply
from catchwords.core.errors import CatchwordsError


class Echo(Chat):
    def __init__(self, home):
        super().__init__(home)
        self.started, self.go = threading.Event(), threading.Event()

    def answer(self, request):
        if request.uploads or request.line == "slow":
            self.started.set()
            self.go.wait(120)
        if request.line == "fault":
            raise RuntimeError("the plaintiff's secret")
        if request.line.startswith("long"):
            return Reply(tuple(Note(f"line {number} " + "x" * 90) for number in range(int(request.line[5:]))))
        return Reply(
            (Note(request.line or "read"),), attachment=Attachment("a.md", b"a") if request.line == "a" else None
        )


@pytest.fixture
def chat(home):
    return Echo(home)


def test_slow_work_says_reading_and_that_message_becomes_the_answer(slack, chat, bot):
    slack.say("slow")
    slack.command("slow")
    slack.wait(lambda: len(slack.messages) == 2)
    assert [said(message) for message in slack.messages] == ["Reading…"] * 2
    chat.go.set()
    slack.wait(lambda: len(slack.answers()) == 2)
    assert [said(message) for message in slack.messages] == ["slow"] * 2


def test_uploads_hold_up_nobody_else_and_a_conversation_stays_in_order(slack, chat, bot):
    for number in range(2 * WORKERS):
        slack.say("", f"D{number}", f"U{number}", files=[slack.file("long.txt", b"text")])
    slack.wait(lambda: len(slack.acknowledged_at) == 2 * WORKERS)
    slack.say("next", "D0", "U0")
    slack.say("quick", "D99", "U99")
    assert [said(message) for message in slack.wait(slack.answers)] == ["quick"]
    chat.go.set()
    slack.wait(lambda: len(slack.answers()) == 2 * WORKERS + 2)
    in_order = sorted(slack.answers(channel="D0"), key=lambda message: message["at"])
    assert [said(message) for message in in_order] == ["read", "next"]


def test_a_full_queue_says_so(slack, chat):
    with connected(chat, capacity=1):
        slack.say("slow", "D1")
        chat.started.wait(120)
        slack.say("second", "D1")
        slack.say("third", "D1")
        assert "too many questions" in said(slack.wait(slack.answers)[0])
        chat.go.set()
    assert len(slack.answers()) == 3


def test_rate_limits_are_waited_out(slack, bot):
    slack.rate_limited["chat.postMessage"] = 2
    slack.say("hello")
    assert said(slack.wait(slack.answers)[0]) == "hello"
    assert slack.calls.count("chat.postMessage") == 3


@pytest.mark.parametrize("how", ["dropped", "refreshed", "silent"])
def test_a_lost_socket_reconnects(slack, bot, how):
    if how == "dropped":
        slack.drop()
    elif how == "refreshed":
        slack.write({"type": "disconnect", "reason": "refresh_requested"})
    else:
        bot.current_session.last_pong_tm, bot.current_session.last_ping_tm = 1, 100
        reconnect_if_silent(bot)
    slack.wait(lambda: len(slack.sockets) == 2)
    slack.say("still here")
    assert said(slack.wait(slack.answers)[0]) == "still here"


def test_a_long_answer_is_paged_and_a_longer_one_attached(slack, chat):
    with connected(chat):
        slack.say("long 120", "D1")
        slack.say("long 900", "D2")
        address = slack.command("long 900")
        slack.wait(lambda: len(slack.uploaded) == 2)
    paged = "\n".join(map(said, slack.answers(channel="D1")))
    assert all(f"line {number} " in paged for number in range(120))
    assert "attached" in said(slack.answers(channel="D2")[0])
    assert "direct messages" in said(slack.answers(response_url=address)[0])
    assert {file["channel_id"] for file in slack.uploaded} == {"D1", "D2"}
    assert all(file["content"].count(b"line ") == 900 for file in slack.uploaded)


def test_a_fault_shows_no_traceback_and_logs_no_text(slack, chat, caplog):
    with connected(chat):
        slack.say("fault")
        assert "went wrong" in said(slack.wait(slack.answers)[0])
    logging.getLogger("slack_sdk").error(f"{BOT_TOKEN} failed to send {{'text': 'a secret'}}")
    logged = "\n".join(map(Discreet().format, caplog.records))
    assert "RuntimeError" in logged
    assert "secret" not in logged
    assert BOT_TOKEN not in logged


def test_a_missing_scope_is_named(slack, chat, caplog):
    slack.scopes -= {"files:write"}
    with connected(chat):
        slack.say("a")
        slack.wait(lambda: len(slack.answers()) == 2)
    assert "files:write" in said(slack.messages[-1])
    assert "files:write" in caplog.text
    slack.scopes -= {"chat:write"}
    with pytest.raises(CatchwordsError, match="chat:write"), connected(chat):
        pass


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("SLACK_BOT_TOKEN", ""),
        ("SLACK_APP_TOKEN", ""),
        ("SLACK_BOT_TOKEN", APP_TOKEN),
        ("SLACK_BOT_TOKEN", "xoxb-revoked"),
        ("SLACK_APP_TOKEN", "xapp-revoked"),
    ],
)
def test_a_missing_or_wrong_token_is_named(slack, chat, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(CatchwordsError, match=variable), connected(chat):
        pass


def test_sigterm_finishes_what_is_in_hand(slack):
    script = """if True:
        import sys
        from catchwords.assistant import cli
        from catchwords.commands.chat import Chat
        from catchwords.core.engine import Engine
        Engine.warm_up = lambda self: None
        answer = Chat.answer
        Chat.answer = lambda self, request: (sys.stdin.readline(), answer(self, request))[1]
        sys.argv[1:] = ["slack"]
        sys.exit(cli.main())
    """
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], env=os.environ, **pipes) as bot:
        try:
            slack.wait(lambda: slack.sockets)
            slack.say("help", "D1")
            slack.say("library", "D1")
            slack.wait(lambda: len(slack.acknowledged_at) == 2)
            bot.send_signal(signal.SIGTERM)
            assert any("Finishing" in line for line in bot.stderr)
            assert slack.answers() == []
            bot.stdin.close()
            assert bot.wait(120) == 0
        finally:
            bot.kill()
    assert len(slack.answers()) == 2
