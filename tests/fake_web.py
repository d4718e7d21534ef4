"""Every site at once, on loopback. Its transport sends each request there, whatever host or address was meant."""

import selectors
import socket
import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import trustme

from catchwords.core.web.network import Network

# It only has to pass for public: no connection is made to it.
PUBLIC = "93.184.216.34"


@dataclass
class Answer:
    content: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


def redirect(to):
    return Answer(status=302, headers={"Location": to})


class FakeWeb(ThreadingHTTPServer):
    """`pages` holds, by host and path, bytes, an Answer, a list of them to give in turn, or a function that writes."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_port}"
        self.is_tls = bool(tls)
        self.tunnel_to = None  # the server that it connects to, when used as a proxy
        self.pages, self.addresses = {}, {}
        self.asked, self.headers, self.forms, self.dialled = [], [], [], []
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def network(self, **limits):
        return replace(Network(self._resolve, lambda proxy: _Loopback(self, proxy)), **limits)

    def handle_error(self, request, client_address):
        """The fetcher hangs up on purpose."""

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()

    def _resolve(self, host):
        return self.addresses.get(host, [host if host[0].isdigit() or ":" in host else PUBLIC])


def secure_web(folder, monkeypatch):
    """The same over TLS, with a certificate for two hosts that this test trusts."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("firm.example", "www.elitigation.sg").configure_cert(context)
    authority.cert_pem.write_to_path(folder / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "authority.pem"))
    return FakeWeb(context)


class _Loopback(httpx.HTTPTransport):
    def __init__(self, web, proxy):
        assert proxy is None or httpx.URL(proxy).host == "127.0.0.1"
        # Loading the certificates would take most of each test's time.
        super().__init__(proxy=proxy, verify=web.is_tls or bool(proxy))
        self._web, self._proxied = web, bool(proxy)

    def handle_request(self, request):
        self._web.dialled.append(request.url.host)
        if not self._proxied:
            scheme = "https" if self._web.is_tls else "http"
            request.url = request.url.copy_with(scheme=scheme, host="127.0.0.1", port=self._web.server_port)
        return super().handle_request(request)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        web, page = self.server, self.headers["Host"] + self.path
        web.asked.append(page)
        web.headers.append(self.headers)
        answer = web.pages.get(page, Answer(status=404))
        if isinstance(answer, list):
            answer = answer.pop(0)
        if callable(answer):
            return answer(self.wfile)
        answer = answer if isinstance(answer, Answer) else Answer(answer)
        self.send_response(answer.status)
        for name, value in ({"Content-Length": len(answer.content)} | answer.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.content)

    def do_POST(self):
        self.server.forms.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.do_GET()

    def do_CONNECT(self):
        self.server.asked.append(self.path)
        with socket.create_connection(self.server.tunnel_to.server_address) as far, selectors.DefaultSelector() as ends:
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
            ends.register(far, selectors.EVENT_READ, self.connection)
            ends.register(self.connection, selectors.EVENT_READ, far)
            with suppress(OSError):
                while data := (end := ends.select()[0][0]).fileobj.recv(65536):
                    end.data.sendall(data)

    def log_message(self, *details):
        pass
