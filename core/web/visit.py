"""The requests made for one document, under one deadline."""

import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from catchwords.core.errors import CatchwordsError
from catchwords.core.web.network import Network, is_public, proxy_for
from catchwords.core.web.page import GIVE_THE_FILE, NotFound, Page, Refused
from catchwords.core.web.turns import turn

_HEADERS = {"User-Agent": "Catchwords/0.1 (reads one judgement at a user's request)", "Accept-Encoding": "gzip"}
# Each of these expands a chunk a thousandfold at most. Brotli, or one encoding on top of another, has no such bound.
_ENCODINGS = ("identity", "gzip", "deflate")


class _Wait(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Visit:
    """With `public_only`, it reaches public addresses alone; through a proxy, which hides them, `trusted` hosts."""

    def __init__(
        self, network: Network | None, public_only: bool, trusted: Callable[[str], bool] = lambda host: False
    ) -> None:
        self._network, self._public_only, self._trusted = network or Network(), public_only, trusted
        self._deadline = time.monotonic() + self._network.seconds
        self.left_trusted_hosts = False

    def get(
        self,
        address: str,
        authorization: str | None = None,
        form: Mapping[str, str] | None = None,
        stop_at: Callable[[str], object] = lambda url: False,
    ) -> Page:
        """A redirect to an address that `stop_at` accepts is not followed: it gives an empty page at that address."""
        first = url = _parsed(address)
        for _ in range(self._network.redirects + 1):
            headers = _HEADERS.copy()
            if authorization and (url.scheme, url.netloc) == (first.scheme, first.netloc):
                headers["Authorization"] = authorization
            answer = self._ask_patiently(url, headers, form if url is first else None)
            if isinstance(answer, bytes):
                return Page(str(url), answer)
            url = _parsed(answer, url)
            if stop_at(str(url)):
                return Page(str(url), b"")
        raise CatchwordsError(f"{first.host} kept redirecting, so {GIVE_THE_FILE}.")

    def _ask_patiently(self, url: httpx.URL, headers: dict[str, str], form: Mapping[str, str] | None) -> bytes | str:
        """The body, or the address that the site redirects to."""
        retries = self._network.retries
        with turn(("site", url.host.removeprefix("www."), url.port), self._left):
            while True:
                try:
                    return self._ask(url, headers, form)
                except _Wait as wait:
                    if not retries or wait.seconds >= self._left:
                        raise CatchwordsError(
                            f"{url.host} has had too many requests, so try again in {_roughly(wait.seconds)}."
                        ) from None
                    retries -= 1
                    time.sleep(wait.seconds)
                except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError) as error:
                    raise self._failure(url.host, error) from error

    def _ask(self, url: httpx.URL, headers: dict[str, str], form: Mapping[str, str] | None) -> bytes | str:
        proxy = proxy_for(str(url))
        self.left_trusted_hosts |= not self._trusted(url.host)
        *others, last = self._targets(url, proxy)
        headers = headers | {"Host": url.netloc.decode()}
        with self._transport(proxy) as transport, self._cut_off() as trace:

            def send(target: httpx.URL) -> bytes | str:
                timeout = httpx.Timeout(self._left, connect=min(self._left, self._network.connect_seconds))
                extensions: dict[str, Any] = {"timeout": timeout.as_dict(), "trace": trace}
                if target.host != url.host:
                    extensions["sni_hostname"] = url.raw_host.decode()
                method = "POST" if form else "GET"
                request = httpx.Request(method, target, headers=headers, data=form, extensions=extensions)
                return self._answer(url.host, transport.handle_request(request))

            for target in others:
                with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                    return send(target)
            return send(last)

    def _transport(self, proxy: str | None) -> httpx.BaseTransport:
        try:
            return self._network.transport(proxy)
        except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
            raise CatchwordsError(
                "The proxy or certificate settings cannot be used: check that HTTPS_PROXY is an http:// address "
                "and that SSL_CERT_FILE is a file of certificates."
            ) from error

    def _targets(self, url: httpx.URL, proxy: str | None) -> list[httpx.URL]:
        """Where to connect. A checked address is used as it is, since the name might resolve differently next time."""
        if not self._public_only or (proxy and self._trusted(url.host)):
            return [url]
        if proxy:
            raise CatchwordsError(f"From this network I fetch from known court sites only, so {GIVE_THE_FILE}.")
        addresses = self._network.resolve(url.raw_host.decode())
        if not addresses or not all(map(is_public, addresses)):
            raise CatchwordsError("That link does not lead to a public address, so upload the file instead.")
        return [url.copy_with(host=address) for address in addresses]

    def _answer(self, host: str, response: httpx.Response) -> bytes | str:
        try:
            if response.has_redirect_location:
                return response.headers["Location"]
            _check_status(host, response)
            return self._body(host, response)
        finally:
            response.close()

    def _body(self, host: str, response: httpx.Response) -> bytes:
        limit = self._network.megabytes * 2**20
        too_large = CatchwordsError(f"What {host} sent is over the limit of {self._network.megabytes} MB.")
        declared = response.headers.get("Content-Length", "")
        if declared.isdecimal() and int(declared) > limit:
            raise too_large
        if response.headers.get("Content-Encoding", "identity").lower() not in _ENCODINGS:
            raise httpx.DecodingError("an encoding that was not asked for")
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > limit:
                raise too_large
        if self._expired:  # a body with no stated length looks whole when it has been cut off
            raise httpx.ReadTimeout("the deadline passed")
        return bytes(body)

    @contextmanager
    def _cut_off(self) -> Iterator[Callable[[str, dict[str, Any]], None]]:
        """Shut the connection at the deadline. httpx times each read apart, so a trickle of bytes never times out."""
        sockets: list[socket.socket] = []

        def trace(event: str, details: dict[str, Any]) -> None:
            if event == "connection.connect_tcp.complete":
                sockets.append(details["return_value"].get_extra_info("socket").dup())

        def shut() -> None:
            for connection in sockets:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

        timer = threading.Timer(self._left, shut)
        timer.daemon = True
        timer.start()
        try:
            yield trace
        finally:
            timer.cancel()
            for connection in sockets:
                connection.close()

    def _failure(self, host: str, error: BaseException) -> CatchwordsError:
        if self._expired or isinstance(error, httpx.TimeoutException):
            return CatchwordsError(f"{host} took too long to answer, so try again later or give me the file.")
        if isinstance(error, httpx.ProxyError):
            return CatchwordsError(f"The proxy would not connect to {host}, so {GIVE_THE_FILE}.")
        if _caused_by(error, ssl.SSLCertVerificationError):
            return CatchwordsError(
                f"The certificate of {host} is not trusted; if your network inspects traffic, set SSL_CERT_FILE."
            )
        if isinstance(error, httpx.ConnectError | OSError | UnicodeError):
            return CatchwordsError(f"{host} could not be reached, so check the link and your connection.")
        return CatchwordsError(f"The reply from {host} was broken or cut short, so try again.")

    @property
    def _left(self) -> float:
        return max(self._deadline - time.monotonic(), 0.001)

    @property
    def _expired(self) -> bool:
        return time.monotonic() >= self._deadline


def _parsed(address: str, base: httpx.URL | None = None) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        url = base.join(address) if base else httpx.URL(address)
        if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16:
            return url.copy_with(fragment=None)
    raise CatchwordsError("That link does not lead to a web address that starts with http:// or https://.")


def _check_status(host: str, response: httpx.Response) -> None:
    status = response.status_code
    if status in (429, 503) and (seconds := _retry_after(response)) is not None:
        raise _Wait(seconds)
    if status in (401, 403, 451) or "cf-mitigated" in response.headers:
        raise Refused(f"{host} refused to give the page to a program, so {GIVE_THE_FILE}.")
    if status in (404, 410):
        raise NotFound(f"The page was not found on {host}, so check the link.")
    if status == 429:
        raise CatchwordsError(f"{host} has had too many requests, so try again in a few minutes.")
    if not response.is_success:
        raise CatchwordsError(f"{host} answered with error {status}, so try again later or give me the file.")


def _retry_after(response: httpx.Response) -> float | None:
    value = response.headers.get("Retry-After", "").strip()
    with suppress(ValueError, OverflowError):
        return (
            float(int(value)) if value.isdecimal() else max(parsedate_to_datetime(value).timestamp() - time.time(), 0)
        )
    return None


def _roughly(seconds: float) -> str:
    return "a minute" if seconds < 90 else f"{round(seconds / 60)} minutes" if seconds < 7200 else "some hours"


def _caused_by(error: BaseException | None, kind: type[BaseException]) -> bool:
    return error is not None and (isinstance(error, kind) or _caused_by(error.__cause__ or error.__context__, kind))
