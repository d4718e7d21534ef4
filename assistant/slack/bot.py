"""`catchwords slack`: connect in Socket Mode, and answer until told to stop."""

import logging
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from slack_bolt import App

# The SDK's built-in socket client spins for half a minute when the line drops, and loses a large burst of events.
from slack_bolt.adapter.socket_mode.websocket_client import SocketModeHandler
from slack_sdk.socket_mode.websocket_client import SocketModeClient

from catchwords.assistant.slack.answering import CAPACITY, Desk
from catchwords.assistant.slack.api import check_scopes, explained, token, web_client
from catchwords.assistant.slack.listeners import listen
from catchwords.assistant.slack.logs import start_logging
from catchwords.commands.chat import Chat
from catchwords.core.errors import CatchwordsError

_PING_SECONDS = 5
_SILENT_SECONDS = 30

_log = logging.getLogger(__name__)


def run(chat: Chat) -> int:
    start_logging()
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: _ask_to_stop(stop))
    # An acknowledgement passes through several threads, and each waits its turn behind every thread that is analysing.
    sys.setswitchinterval(0.001)
    with connected(chat, warm_up=True) as socket:
        _log.info("Connected to Slack; press Ctrl-C to stop")
        while not stop.wait(_PING_SECONDS):
            reconnect_if_silent(socket)
        _log.info("Finishing the questions in hand")
    return 0


@contextmanager
def connected(chat: Chat, capacity: int = CAPACITY, warm_up: bool = False) -> Iterator[SocketModeClient]:
    """On the way out it stops listening first, and then answers all that it has acknowledged."""
    client, app_token = web_client(token("SLACK_BOT_TOKEN", "xoxb-")), token("SLACK_APP_TOKEN", "xapp-")
    check_scopes(client)
    if warm_up:  # before listening, since loading torch can stall every thread for longer than Slack will wait
        _log.info("Loading the models")
        chat.warm_up()
    # Listeners only queue a question, so they run on one thread of the socket's, which keeps questions in order.
    app = App(client=client, process_before_response=True, logger=logging.getLogger("slack_bolt"))
    with closing(Desk(chat, client, capacity)) as desk:
        listen(app, desk)
        handler = SocketModeHandler(app, app_token, ping_interval=_PING_SECONDS, concurrency=1)
        with closing(handler.client) as socket:
            _connect(socket)
            yield socket


def _connect(socket: SocketModeClient) -> None:
    """The lock keeps the SDK's monitor from taking a connection that is still opening for one that has dropped."""
    opened = threading.Event()
    socket.on_open_listeners.append(lambda session: opened.set())
    with socket.connect_operation_lock, explained("SLACK_APP_TOKEN", "connections:write"):
        socket.connect()
        if not opened.wait(_SILENT_SECONDS):
            raise CatchwordsError("Slack's socket could not be opened, so check that the firewall allows WebSockets.")


def reconnect_if_silent(socket: SocketModeClient) -> None:
    """A firewall can forget a connection without telling either end. The sign is that pongs stop."""
    session = socket.current_session
    if session and session.last_pong_tm and session.last_ping_tm - session.last_pong_tm > _SILENT_SECONDS:
        try:
            with explained("SLACK_APP_TOKEN", "connections:write"):
                socket.connect_to_new_endpoint(force=True)
        except CatchwordsError as error:
            _log.warning("%s", error)


def _ask_to_stop(stop: threading.Event) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a second Ctrl-C does not wait
    stop.set()
