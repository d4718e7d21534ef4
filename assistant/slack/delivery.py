"""Sending one answer: a "Reading…" message if it is slow in coming, which then becomes the answer."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from catchwords.assistant.slack import blocks
from catchwords.assistant.slack.api import explained, webhook_client
from catchwords.assistant.slack.blocks import Block
from catchwords.assistant.slack.question import Question
from catchwords.commands.reply import Attachment
from catchwords.commands.wording import shortened
from catchwords.core.errors import CatchwordsError

# A response URL can be used five times: "Reading…", these, and one to say that an attachment failed.
_MOST_MESSAGES = 3
_QUIET_SECONDS = 1.0
_UPDATE_SECONDS = 5.0
_AS_WRITTEN: dict[str, Any] = {"unfurl_links": False, "unfurl_media": False, "mrkdwn": False}


class Delivery:
    def __init__(self, client: WebClient, question: Question) -> None:
        self._client, self._question = client, question
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        self._answered = False
        self._waiting: str | None = None  # the timestamp of the "Reading…" message, which is empty if Slack gave none
        self._updated = time.monotonic()
        self.sent: list[str] = []  # the timestamps of the answer's messages

    def expect(self) -> None:
        """Say "Reading…" unless the answer comes first."""
        # A button's response URL can replace only the message that holds the button, which must stay.
        if not self._timer and not (self._question.response_url and self._question.after):
            self._timer = threading.Timer(_QUIET_SECONDS, self._show, ["Reading…"])
            self._timer.start()

    def progress(self, doing: str, done: int, total: int | None) -> None:
        if self._waiting and total and time.monotonic() - self._updated > _UPDATE_SECONDS:
            self._updated = time.monotonic()
            # Apart from the work, which may hold the parser while Slack makes us wait.
            threading.Thread(target=self._show, args=[f"Reading… {done:,} of {total:,}"]).start()

    def answer(self, drawn: Sequence[Block], attachment: Attachment | None = None) -> None:
        messages, attachments = blocks.messages(drawn), [attachment] if attachment else []
        if len(messages) > _MOST_MESSAGES:
            where = "in my direct messages to you" if self._question.response_url else "attached"
            messages = [messages[0][:-1] + blocks.context(f"This is the start; the whole answer is {where}.")]
            whole = "\n\n".join(filter(None, map(blocks.text_of, drawn)))
            attachments.append(Attachment("answer.txt", whole.encode()))
        if self._timer:
            self._timer.cancel()
        with self._lock:
            self._answered = True
            self.sent = [self._replace(messages[0]), *map(self._post, messages[1:])]
            for file in attachments:
                try:
                    self._attach(file)
                except CatchwordsError as error:
                    self._post(blocks.sections(str(error)))

    def _show(self, text: str) -> None:
        with self._lock, suppress(SlackApiError, OSError, CatchwordsError):
            if not self._answered:
                self._waiting = self._replace(blocks.context(text))

    def _replace(self, message: list[Block]) -> str:
        if self._question.response_url:
            return self._respond(self._question.response_url, message, replace=self._waiting is not None)
        if self._waiting:
            with suppress(SlackApiError):  # someone may have deleted it
                self._client.chat_update(channel=self._question.channel, ts=self._waiting, **_content(message))
                return self._waiting
        return self._post(message)

    def _post(self, message: list[Block]) -> str:
        if self._question.response_url:
            return self._respond(self._question.response_url, message, replace=False)
        channel, thread = self._question.channel, self._question.thread
        return str(self._client.chat_postMessage(channel=channel, thread_ts=thread, **_content(message)).get("ts", ""))

    def _respond(self, address: str, message: list[Block], replace: bool) -> str:
        body = {"response_type": "ephemeral", "replace_original": replace, **_content(message)}
        if (status := webhook_client(address).send_dict(body).status_code) != 200:
            raise CatchwordsError(f"Slack refused the answer (status {status}).")
        return ""

    def _attach(self, file: Attachment) -> None:
        channel, thread = self._question.channel, self._question.thread
        with explained(scope="files:write"):
            if self._question.response_url:  # a file cannot be shown to one member of a channel alone
                opening = _content(blocks.sections("Here is the file that you asked for."))
                channel, thread = self._client.chat_postMessage(channel=self._question.user, **opening)["channel"], None
            self._client.files_upload_v2(channel=channel, thread_ts=thread, filename=file.name, file=file.content)


def _content(message: list[Block]) -> dict[str, Any]:
    """The text is for notifications. It is the one place where Slack would read markup."""
    text = shortened(" ".join(map(blocks.text_of, message)), 600)
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return {"text": escaped or "Catchwords", "blocks": message, "parse": "none", **_AS_WRITTEN}
