import pytest
from fake_slack import FakeSlack

from catchwords.assistant.slack.bot import connected
from catchwords.commands.chat import Chat


@pytest.fixture
def slack(monkeypatch):
    with FakeSlack() as slack:
        for name, value in slack.environment.items():
            monkeypatch.setenv(name, value)
        yield slack
        slack.shutdown()
    assert slack.refused == []


@pytest.fixture
def chat(home):
    return Chat(home)


@pytest.fixture
def bot(slack, chat):
    with connected(chat) as socket:
        slack.wait(lambda: slack.sockets)
        yield socket
