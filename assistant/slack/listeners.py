"""Mentions, direct messages, the slash command and buttons, each turned into a question."""

import hashlib
import re
from typing import Any

import msgspec
from slack_bolt import Ack, App, BoltContext

from catchwords.assistant.slack.answering import Desk
from catchwords.assistant.slack.drawing import FIND_SIMILAR
from catchwords.assistant.slack.question import File, Press, Question, typed

Payload = dict[str, Any]

_ANYTHING = re.compile("")
_WRITTEN_BY_A_PERSON = (None, "file_share", "thread_broadcast")


def listen(app: App, desk: Desk) -> None:
    """Whatever has no listener goes unacknowledged, and is sent again, so these match everything."""

    @app.event(_ANYTHING)
    def on_event(event: Payload, context: BoltContext) -> None:
        if event["type"] == "app_home_opened" and event.get("tab", "home") == "home":
            desk.greet(event["user"])
        elif event["type"] in ("message", "app_mention") and (question := _of_message(event, context.bot_user_id)):
            desk.take(question)

    @app.command(_ANYTHING)
    def on_command(ack: Ack, body: Payload) -> None:
        ack()
        line, address = typed(body.get("text") or ""), body.get("response_url")
        desk.take(Question(_digest(body), line, body["channel_id"], body["user_id"], response_url=address))

    @app.action(_ANYTHING)
    def on_action(ack: Ack, body: Payload, action: Payload) -> None:
        ack()
        if action.get("value"):  # ticking a box is an action too
            desk.take(_of_button(body, msgspec.json.decode(action["value"], type=Press)))


def _of_message(event: Payload, bot: str | None) -> Question | None:
    if event.get("bot_id") or not event.get("user") or event.get("subtype") not in _WRITTEN_BY_A_PERSON:
        return None
    text, channel, message = event.get("text") or "", event["channel"], event["ts"]
    direct = channel.startswith("D") or event.get("channel_type") == "im"
    if not (direct or event["type"] == "app_mention" or re.search(rf"<@{bot}[|>]", text)):
        return None
    return Question(
        id=f"{channel} {message}",  # a mention comes as two events, with different ids
        line=typed(text),
        channel=channel,
        user=event["user"],
        thread=event.get("thread_ts") or (None if direct else message),
        files=msgspec.convert(event.get("files") or (), tuple[File, ...], strict=False),
        message=message,
    )


def _of_button(body: Payload, press: Press) -> Question:
    container = body.get("container") or {}
    channel = (body.get("channel") or {}).get("id") or container["channel_id"]
    ticked = _ticked(body) if press.line == FIND_SIMILAR else []
    private = container.get("is_ephemeral") or not (press.thread or channel.startswith("D"))
    return Question(
        id=_digest(body),
        line=f"similar to {' '.join(ticked)}" if ticked else press.line,
        channel=channel,
        user=body["user"]["id"],
        thread=press.thread,
        after=press.after,
        response_url=body.get("response_url") if private else None,
    )


def _ticked(body: Payload) -> list[str]:
    inputs = (field for block in (body.get("state") or {}).get("values", {}).values() for field in block.values())
    return sorted((option["value"] for field in inputs for option in field.get("selected_options") or ()), key=int)


def _digest(body: Payload) -> str:
    return hashlib.sha256(msgspec.json.encode(body, order="sorted")).hexdigest()
