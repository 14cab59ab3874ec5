"""One request on one connection: the only place where the app opens a socket."""

import math
import os
import queue
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import httpx2

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.egress.errors import NetworkError, Stopped
from bicameral.egress.masking import mask_reply
from bicameral.egress.request import PreparedRequest

UNREACHABLE = Phrase(
    "egress.unreachable", "Could not reach {host} ({cause}); check your network and the address."
)
UNTRUSTED = Phrase(
    "egress.untrusted",
    "The certificate of {host} is not trusted ({cause}); check the address and your clock, "
    "or name your organisation's certificates in SSL_CERT_FILE.",
)
SILENT = Phrase("egress.silent", "{host} stopped answering; try again.")
CUT = Phrase("egress.cut", "The connection to {host} broke before the reply ended; try again.")
BAD_CERTIFICATES = Phrase(
    "egress.bad_certificates",
    "The certificates named by SSL_CERT_FILE or SSL_CERT_DIR cannot be read; correct or unset it.",
)

# A local server may think for minutes before its first byte, and Stop always works.
TIMEOUT = httpx2.Timeout(300, connect=15)
_POLL_SECONDS = 0.05
_LARGEST_EVENT = 16_000_000  # the last event of the Responses protocol repeats the whole reply


@lru_cache(maxsize=1)
def _trust(_file: str | None, _folder: str | None) -> ssl.SSLContext:
    """The system's certificates, or the environment's; its values are the cache's key."""
    try:
        return httpx2.create_ssl_context(trust_env=True)
    except OSError as error:
        raise UserError(BAD_CERTIFICATES()) from error


def load_client() -> None:
    """The first transport imports most of the library."""
    httpx2.HTTPTransport(verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)).close()


class Connection:
    """Makes one HTTP request. Blocking calls run on a thread of their own, so Stop never waits."""

    def __init__(self, request: PreparedRequest, proxy: str, stop: threading.Event) -> None:
        self._request = request
        self._proxy = proxy
        self._stop = stop
        self._arrivals: queue.Queue[Any] = queue.Queue(maxsize=64)
        self._closed = threading.Event()
        self._socket_lock = threading.Lock()
        self._socket: socket.socket | None = None
        self._thread = threading.Thread(target=self._run, name="gate", daemon=True)
        self.began_sending = False
        self.deadline = math.inf  # on the monotonic clock

    def begin(self) -> None:
        self._thread.start()

    def response(self) -> tuple[int, httpx2.Headers]:
        """Waits for the status and headers."""
        response = self._next()
        return response.status_code, response.headers

    def chunks(self) -> Iterator[bytes]:
        while (chunk := self._next()) is not None:
            yield chunk

    def events(self) -> Iterator[str]:
        """The data of each server-sent event."""
        stream = httpx2.Response(
            200,
            headers={"content-type": "text/event-stream; charset=utf-8"},
            content=self.chunks(),
            request=httpx2.Request("GET", self._request.url),
        )
        try:
            for event in httpx2.EventSource(stream, _LARGEST_EVENT):
                yield event.data
        except httpx2.SSEError as error:
            raise NetworkError(self._explain(error)) from None

    def close(self) -> None:
        with self._socket_lock:
            self._closed.set()
            if self._socket:
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)  # wakes a blocked read
                self._socket.close()
        if self._socket:  # a look-up or a connect cannot be woken; it ends by itself, unsent
            self._thread.join(0.5)

    def _next(self) -> Any:
        while not self._stop.is_set():
            if time.monotonic() > self.deadline:
                raise NetworkError(SILENT(host=self._request.destination))
            with suppress(queue.Empty):
                arrival = self._arrivals.get(timeout=_POLL_SECONDS)
                if isinstance(arrival, Exception):
                    raise arrival
                return arrival
        raise Stopped

    def _deliver(self, arrival: object) -> None:
        while not self._closed.is_set():
            with suppress(queue.Full):
                self._arrivals.put(arrival, timeout=_POLL_SECONDS)
                return

    def _run(self) -> None:
        try:
            with self._transport() as transport:
                response = transport.handle_request(self._wire_request())
                self._deliver(response)
                for chunk in response.iter_bytes():
                    if self._closed.is_set():
                        return
                    self._deliver(chunk)
            self._deliver(None)
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError, UnicodeError) as error:
            self._deliver(NetworkError(self._explain(error)))
        except Exception as error:
            self._deliver(error)

    def _transport(self) -> httpx2.HTTPTransport:
        """No client: it would add cookies, redirects and retries that the ledger never saw."""
        if self._request.url.lower().startswith("https"):
            trust = _trust(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
        else:
            trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # unused; spares loading certificates
        return httpx2.HTTPTransport(verify=trust, proxy=self._proxy or None)

    def _wire_request(self) -> httpx2.Request:
        return httpx2.Request(
            self._request.method,
            self._request.url,
            headers=self._request.wire_headers,
            content=self._request.body or None,
            extensions={"timeout": TIMEOUT.as_dict(), "trace": self._on_step},
        )

    def _on_step(self, step: str, details: dict[str, Any]) -> None:
        with self._socket_lock:
            if step.endswith("connect_tcp.complete"):
                stream = details["return_value"]
                if self._closed.is_set():
                    stream.close()
                    raise Stopped
                self._socket = stream.get_extra_info("socket").dup()  # TLS detaches the original
            elif step.endswith("send_request_headers.started"):
                if self._closed.is_set():
                    raise Stopped
                self.began_sending |= details["request"].method != b"CONNECT"

    def _explain(self, error: Exception) -> Message:
        host = self._request.destination
        if self.began_sending:
            silent = isinstance(error, httpx2.TimeoutException)
            return SILENT(host=host) if silent else CUT(host=host)
        cause = mask_reply(str(error) or type(error).__name__, self._request.secrets)
        phrase = UNTRUSTED if "certificate" in cause.lower() else UNREACHABLE
        return phrase(host=host, cause=cause)
