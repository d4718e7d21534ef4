"""Slack on loopback: the Web API, Socket Mode, response URLs and the file host. It refuses what Slack would refuse."""

import base64
import hashlib
import itertools
import json
import socket
import struct
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit

T = TypeVar("T")
Json = dict[str, Any]

BOT, BOT_TOKEN, APP_TOKEN = "UBOT", "xoxb-invented", "xapp-invented"
SCOPES = {"chat:write", "app_mentions:read", "im:history", "commands", "files:read", "files:write"}
_LIMITS = {"section": 3000, "header": 150, "button": 75, "option": 75}
_MOST = {"context": 10, "actions": 25, "checkboxes": 10, "rich_text": 999}
_SIGN_IN = b"<!DOCTYPE html><html><head><title>Slack</title></head><body>Sign in to your workspace</body></html>"


def walk(node: Any) -> Iterator[Json]:
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from walk(child)


def said(message: Json) -> str:
    return "\n".join(node["text"] for node in walk(message["blocks"]) if isinstance(node.get("text"), str))


def faults(blocks: list[Json], most: int = 50) -> Iterator[str]:
    if not 0 < len(blocks) <= most:
        yield "too many blocks, or none"
    if most == 50 and len(said({"blocks": blocks})) > 13_000:
        yield "msg_blocks_too_long"
    groups = [[block.get("block_id") for block in blocks], *([n.get("action_id") for n in walk(b)] for b in blocks)]
    if any(count > 1 or len(id) > 255 for ids in groups for id, count in Counter(filter(None, ids)).items()):
        yield "a repeated or overlong id"
    for node in walk(blocks):
        kind, text = node.get("type", "option"), node.get("text")
        if text == "" or (isinstance(text, dict) and len(text["text"].encode("utf-16-le")) > 2 * _LIMITS[kind]):
            yield f"the text of a {kind}"
        if not 0 < len(node.get("elements", node.get("options", [0])) or ()) <= _MOST.get(kind, 999):
            yield f"the number of things in {kind}"
        if len(node.get("value", "")) > (2000 if kind == "button" else 150):
            yield f"the value of a {kind}"


class FakeSlack(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.environment = {
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "SLACK_APP_TOKEN": APP_TOKEN,
            "CATCHWORDS_SLACK_API_URL": f"{self.url}/api/",
            # A citation that the library lacks would be fetched, so all but loopback goes to a proxy that refuses.
            "http_proxy": self.url,
            "https_proxy": self.url,
            "no_proxy": "127.0.0.1",
        }
        self.scopes = set(SCOPES)
        self.rate_limited: Counter[str] = Counter()  # how many more calls of each method get a 429
        self.calls: list[str] = []
        self.messages: list[Json] = []  # as they now stand; `at` is when each last changed
        self.refused: list[str] = []
        self.views: list[Json] = []
        self.hosted: dict[str, bytes | str] = {}  # a file's content, or where it redirects to
        self.described: dict[str, Json] = {}
        self.uploaded: list[Json] = []
        self.sent_at: dict[str, float] = {}
        self.acknowledged_at: dict[str, float] = {}
        self.sockets: list[socket.socket] = []
        self.changed = threading.Condition()
        self.sending = threading.Lock()
        self._numbers = itertools.count(1)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def wait(self, found: Callable[[], T], seconds: float = 120) -> T:
        with self.changed:
            result = self.changed.wait_for(found, seconds)
        assert result, f"waited in vain; the last calls were {self.calls[-5:]}, and Slack refused {self.refused}"
        return result

    def stamp(self) -> str:
        return f"1800000000.{next(self._numbers):06}"

    def send(self, kind: str, payload: Json, retry: int = 0) -> str:
        id = f"envelope-{self.stamp()}"
        self.sent_at[id] = time.monotonic()
        self.write({"envelope_id": id, "type": kind, "payload": payload, "retry_attempt": retry})
        return id

    def write(self, message: Json) -> None:
        with self.sending:
            self.sockets[-1].sendall(_frame(1, json.dumps(message).encode()))

    def drop(self) -> None:
        self.sockets[-1].shutdown(socket.SHUT_RDWR)

    def event(self, event: Json, retry: int = 0) -> str:
        body = {"type": "event_callback", "team_id": "T1", "event_id": f"Ev{self.stamp()}", "event": event}
        return self.send("events_api", body, retry)

    def say(self, text: str, channel: str = "C1", user: str = "U1", **more: Any) -> Json:
        """A direct message, or a mention in a channel."""
        event = {"type": "app_mention", "text": f"<@{BOT}> {text}", "channel": channel, "user": user}
        if channel.startswith("D"):
            event |= {"type": "message", "channel_type": "im", "text": text}
        self.event(event := event | {"ts": self.stamp()} | more)
        return event

    def command(self, text: str, channel: str = "C1", user: str = "U1") -> str:
        address = f"{self.url}/respond/{self.stamp()}"
        body = {"command": "/catchwords", "text": text, "channel_id": channel, "user_id": user, "team_id": "T1"}
        self.send("slash_commands", body | {"response_url": address, "trigger_id": self.stamp()})
        return address

    def press(self, message: Json, label: str, ticked: tuple[int, ...] = (), user: str = "U1") -> str:
        buttons = (node for node in walk(message["blocks"]) if node.get("type") == "button")
        button = next(button for button in buttons if button["text"]["text"] == label)
        values = {
            block["block_id"]: {box["action_id"]: {"selected_options": [box["options"][n - 1] for n in ticked]}}
            for block in message["blocks"]
            for box in block.get("elements", ())
            if box["type"] == "checkboxes"
        }
        address = f"{self.url}/respond/{self.stamp()}"
        container = {"channel_id": message.get("channel", "C1"), "is_ephemeral": "response_url" in message}
        body = {"type": "block_actions", "team": {"id": "T1"}, "user": {"id": user}, "container": container}
        more = {"actions": [button | {"action_ts": self.stamp()}], "state": {"values": values}, "response_url": address}
        self.send("interactive", body | more)
        return address

    def file(self, name: str, content: bytes, mimetype: str = "text/plain") -> Json:
        id = f"F{self.stamp()}"
        self.hosted[id] = content
        self.described[id] = {"id": id, "name": name, "mimetype": mimetype, "size": len(content)}
        self.described[id]["url_private"] = f"{self.url}/files/{id}"
        return self.described[id]

    def answers(self, **fields: object) -> list[Json]:
        mine = (message for message in self.messages if all(message.get(k) == v for k, v in fields.items()))
        return [message for message in mine if not message["text"].startswith("Reading…")]

    def call(self, method: str, token: str, body: Json) -> Json:
        if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
            return {"ok": False, "error": "invalid_auth"}
        needed = {"files.info": "files:read", "files.getUploadURLExternal": "files:write"}.get(method)
        if needed and needed not in self.scopes:
            return {"ok": False, "error": "missing_scope", "needed": needed}
        match method:
            case "auth.test":
                return {"user_id": BOT, "bot_id": "B1", "team_id": "T1"}
            case "apps.connections.open":
                return {"url": f"ws://127.0.0.1:{self.server_port}/socket?ticket=invented"}
            case "chat.postMessage":
                return self.post(body | {"ts": self.stamp(), "channel": body["channel"].replace("U", "D", 1)})
            case "chat.update":
                return self.post(body, next(message for message in self.messages if message.get("ts") == body["ts"]))
            case "views.publish":
                self.refused += faults(body["view"]["blocks"], 100)
                self.views.append(body["view"])
                return {}
            case "files.info":
                return {"file": self.described[body["file"]]}
            case "files.getUploadURLExternal":
                return {"file_id": (id := self.stamp()), "upload_url": f"{self.url}/upload/{id}"}
            case "files.completeUploadExternal":
                [file] = json.loads(body["files"])
                self.uploaded.append(body | file | {"content": self.hosted[file["id"]]})
                return {"files": [file]}
        return {"ok": False, "error": "unknown_method"}

    def post(self, message: Json, replaced: Json | None = None) -> Json:
        if found := [*faults(message["blocks"]), *["the text"] * (len(message["text"]) > 4000)]:
            self.refused += found
            return {"ok": False, "error": "invalid_blocks"}
        if replaced is None:
            self.messages.append(replaced := {})
        replaced.update(message, at=time.monotonic())
        return {"ts": replaced.get("ts"), "channel": replaced.get("channel")}

    def respond(self, address: str, body: Json) -> Json:
        if self.calls.count(urlsplit(address).path) > 5:
            return {"ok": False, "error": "used_url"}
        earlier = [message for message in self.messages if message.get("response_url") == address]
        return self.post(body | {"response_url": address}, earlier[0] if body.get("replace_original") else None)


class _Handler(BaseHTTPRequestHandler):
    server: FakeSlack

    def do_GET(self) -> None:
        if self.headers.get("Upgrade"):
            return self._serve_socket()
        allowed = self.headers.get("Authorization") == f"Bearer {BOT_TOKEN}" and "files:read" in self.server.scopes
        content = self.server.hosted[self.path.rpartition("/")[2]] if allowed else _SIGN_IN
        return self._reply(200, content) if isinstance(content, bytes) else self._reply(302, b"", Location=content)

    def do_POST(self) -> None:
        slack, content = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        _, kind, name = urlsplit(self.path).path.split("/")
        if kind == "upload":
            slack.hosted[name] = content
            return self._reply(200, b"OK")
        is_json = "json" in self.headers.get("Content-Type", "") and content
        body = json.loads(content) if is_json else dict(parse_qsl(f"{content.decode()}&{urlsplit(self.path).query}"))
        with slack.changed:
            slack.calls.append(name if kind == "api" else self.path)
            slack.changed.notify_all()
            if slack.rate_limited[name]:
                slack.rate_limited[name] -= 1
                return self._reply(429, b'{"ok": false, "error": "ratelimited"}', **{"Retry-After": "0"})
            token = self.headers.get("Authorization", "").removeprefix("Bearer ")
            answer = slack.call(name, token, body) if kind == "api" else slack.respond(slack.url + self.path, body)
        headers = {"Content-Type": "application/json", "X-OAuth-Scopes": ",".join(slack.scopes)}
        status = 200 if kind == "api" or "error" not in answer else 400
        return self._reply(status, json.dumps({"ok": True} | answer).encode(), **headers)

    def do_CONNECT(self) -> None:
        self._reply(403, b"")

    def _reply(self, status: int, content: bytes, **headers: str) -> None:
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(content))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def _serve_socket(self) -> None:
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        accept = base64.b64encode(hashlib.sha1(key.encode()).digest())
        self.wfile.write(b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n")
        self.wfile.write(b"Sec-WebSocket-Accept: " + accept + b"\r\n\r\n" + _frame(1, b'{"type": "hello"}'))
        with self.server.changed:
            self.server.sockets.append(self.connection)
            self.server.changed.notify_all()
        with suppress(OSError):
            for opcode, data in self._frames():
                if opcode == 1:
                    with self.server.changed:
                        self.server.acknowledged_at[json.loads(data)["envelope_id"]] = time.monotonic()
                        self.server.changed.notify_all()
                else:
                    with self.server.sending:
                        self.wfile.write(_frame(10 if opcode == 9 else 8, data))

    def _frames(self) -> Iterator[tuple[int, bytes]]:
        while len(head := self.rfile.read(2)) == 2:
            size = head[1] & 127
            if size > 125:
                size = int.from_bytes(self.rfile.read(2 if size == 126 else 8))
            mask = self.rfile.read(4)
            yield head[0] & 15, bytes(byte ^ mask[at % 4] for at, byte in enumerate(self.rfile.read(size)))

    def log_message(self, format: str, *args: Any) -> None:
        return None


def _frame(opcode: int, data: bytes) -> bytes:
    size = len(data)
    if size < 126:
        return bytes([128 | opcode, size]) + data
    return (
        struct.pack("!BBH", 128 | opcode, 126, size) if size < 2**16 else struct.pack("!BBQ", 128 | opcode, 127, size)
    ) + data
