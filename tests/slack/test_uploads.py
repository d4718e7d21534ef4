import pytest
from fake_slack import BOT_TOKEN
from fake_web import FakeWeb

from catchwords.assistant.slack.api import web_client
from catchwords.assistant.slack.question import File
from catchwords.assistant.slack.uploads import download, is_file_host
from catchwords.commands.reply import Attachment
from catchwords.core.errors import CatchwordsError

PAGE = b"<html><title>Ho v Ng</title><p>An invented judgement.</p></html>"


def fetched(file):
    return download([File(**file)], web_client(BOT_TOKEN))


@pytest.mark.parametrize("mimetype", ["text/html", "text/plain", "application/msword"])
def test_a_judgement_may_be_html(slack, mimetype):
    assert fetched(slack.file("case", PAGE, mimetype)) == (Attachment("case", PAGE),)


def test_a_file_from_a_shared_channel_is_looked_up(slack):
    assert fetched({"id": slack.file("case.txt", b"text")["id"]}) == (Attachment("case.txt", b"text"),)


@pytest.mark.parametrize("mimetype", ["text/html", "application/pdf"])
def test_a_sign_in_page_names_the_scope(slack, mimetype):
    slack.scopes.remove("files:read")
    with pytest.raises(CatchwordsError, match="files:read"):
        fetched(slack.file("case", PAGE, mimetype))


def test_the_token_goes_nowhere_but_the_file_host(slack):
    file = slack.file("case.txt", b"text")
    with FakeWeb() as elsewhere:
        slack.hosted[file["id"]] = address = f"http://{elsewhere.host}/case"
        for stray in (file, file | {"url_private": address}, file | {"is_external": True}):
            with pytest.raises(CatchwordsError, match="outside Slack"):
                fetched(stray)
    assert elsewhere.asked == []


def test_too_large_a_file_is_refused_by_its_declared_size(slack):
    with pytest.raises(CatchwordsError, match="limit"):
        fetched(slack.file("case.pdf", b"") | {"size": 2**30})


@pytest.mark.parametrize(
    ("address", "api", "expected"),
    [
        ("https://files.slack.com/files-pri/T1-F1/a.pdf", "https://slack.com/api/", True),
        ("https://files.slack-gov.com/a.pdf", "https://slack-gov.com/api/", True),
        ("https://files.slack.com/a.pdf", "https://slack-gov.com/api/", False),
        ("http://files.slack.com/a.pdf", "https://slack.com/api/", False),
        ("https://files.slack.com.example/a.pdf", "https://slack.com/api/", False),
        ("https://files.slack.com@other.example/a.pdf", "https://slack.com/api/", False),
        ("https://[broken", "https://slack.com/api/", False),
    ],
)
def test_which_host_is_slacks_own(address, api, expected):
    assert is_file_host(address, api) is expected
