"""Each question is claimed, queued, put to the chat and answered, once."""

import logging
import time
from collections.abc import Hashable
from functools import partial

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from catchwords.assistant.slack import blocks
from catchwords.assistant.slack.delivery import Delivery
from catchwords.assistant.slack.drawing import Drawing
from catchwords.assistant.slack.ledger import Ledger
from catchwords.assistant.slack.pool import Job, Pool
from catchwords.assistant.slack.question import Question
from catchwords.assistant.slack.uploads import download
from catchwords.commands.chat import Chat
from catchwords.commands.reply import Request
from catchwords.core.errors import CatchwordsError

WORKERS = 12
CAPACITY = 500
# Uploads and pasted judgements take a third of the workers at most, so that a quick question always finds one free.
_HEAVY, _HEAVY_FOR_ONE_USER, _FOR_ONE_USER = 4, 2, 4
_BUSY = "I have too many questions waiting to take that one; please ask again in a minute."
_FAULT = "Something went wrong on my side, and it has been logged; please try again."
_WELCOME = "Mention me with a judgement's link, citation or file, or send it to me in Messages."

_log = logging.getLogger(__name__)


class Desk:
    """`take` and `greet` return at once, so that Slack has its acknowledgement in time."""

    def __init__(self, chat: Chat, client: WebClient, capacity: int = CAPACITY) -> None:
        self._chat, self._client = chat, client
        self._ledger = Ledger(chat.engine.home)
        self._pool = Pool(WORKERS, capacity)
        self._errands = Pool(2, CAPACITY)

    def take(self, question: Question) -> None:
        if not self._ledger.claim(question.id):
            return
        delivery = Delivery(self._client, question)
        shares: dict[Hashable, int] = {question.user: _FOR_ONE_USER}
        if question.is_heavy:
            shares |= {"heavy": _HEAVY, ("heavy", question.user): _HEAVY_FOR_ONE_USER}
            delivery.expect()
        if not self._pool.submit(Job(partial(self._handle, question, delivery), question.conversation, shares)):
            _log.warning("The queue is full")
            self._errands.submit(Job(partial(self._turn_away, question, delivery), question.id, {}))

    def greet(self, user: str) -> None:
        self._errands.submit(Job(partial(self._show_home, user), user, {}))

    def close(self) -> None:
        self._pool.finish()
        self._errands.finish()
        self._ledger.close()

    def _handle(self, question: Question, delivery: Delivery) -> None:
        started = time.monotonic()
        delivery.expect()
        try:
            self._answer(question, delivery)
        except CatchwordsError as error:
            delivery.answer(blocks.sections(str(error)))
        except Exception as error:
            code = error.response.get("error") if isinstance(error, SlackApiError) else "a fault"
            _log.exception("Could not answer in %s: %s", question.channel, code)
            delivery.answer(blocks.sections(_FAULT))
        finally:
            self._ledger.settle(question.id)
        _log.info("Answered %s in %s after %.1f s", question.user, question.channel, time.monotonic() - started)

    def _answer(self, question: Question, delivery: Delivery) -> None:
        after = question.after
        if question.is_direct and question.thread:
            after = after or self._ledger.reply_under(question.channel, question.thread)
        uploads = download(question.files, self._client)
        reply = self._chat.answer(
            Request(question.line, question.conversation, question.user, uploads, after, delivery.progress)
        )
        delivery.answer(Drawing(reply, question.thread).blocks(), reply.attachment)
        if question.is_direct and reply.id:
            # A thread that is started under the question or its answer goes on from there.
            for thread in filter(None, [question.thread] if question.thread else [question.message, *delivery.sent]):
                self._ledger.note_reply(question.channel, thread, reply.id)
        elif question.is_direct and reply.forgot:
            self._ledger.forget_replies(question.channel)

    def _turn_away(self, question: Question, delivery: Delivery) -> None:
        try:
            delivery.answer(blocks.sections(_BUSY))
        finally:
            self._ledger.settle(question.id)

    def _show_home(self, user: str) -> None:
        guide = self._chat.answer(Request("help", f"slack:home:{user}", user))
        shown = [*blocks.header("Catchwords"), *blocks.sections(_WELCOME), *Drawing(guide, None).blocks()]
        self._client.views_publish(user_id=user, view={"type": "home", "blocks": shown})
