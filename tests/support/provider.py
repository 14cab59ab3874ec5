"""A loopback server that speaks the three provider protocols and records exactly what it receives.

with LoopbackProvider() as server:
    server.install(providers, "anthropic")
    server.script(Fault(429), Reply("Hello"), Reply(tool_calls=[("list_tasks", {})]))
    ...
    assert "Mina" in server.chats[-1].text
"""

import json
import threading
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.provider_events import EVENTS, error_event

KEY = "sk-loopback-0123456789abcdefghij"
MODEL = "loopback-model"


@dataclass
class Reply:
    text: str = "Noted."
    thinking: str = ""
    tool_calls: list = field(default_factory=list)  # (name, arguments) pairs
    out_of_tokens: bool = False
    input_tokens: int | None = None  # by default, a quarter of the request's bytes
    # What happens in place of the ending: "error" (an error event), "cut" (the connection
    # drops), "close" (a tidy end with no last event), "hang" (silence until `release` is set),
    # "drip" (only keep-alives until then).
    fault: str = ""


@dataclass
class Fault:
    """An error status. Retry-After is 0 unless given, so that retries do not slow tests."""

    status: int
    message: str = "Something went wrong"
    retry_after: str | None = "0"


@dataclass
class Raw:
    """Any other response: a redirect, a file, nonsense."""

    status: int = 200
    body: bytes = b""
    headers: dict = field(default_factory=dict)


class Silence:
    """Takes the request and sends nothing at all until `release` is set."""


@dataclass
class Received:
    method: str
    path: str
    headers: dict  # names in lower case
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def protocol(self):
        anthropic = "anthropic-version" in self.headers or "/v1/messages" in self.path
        return "anthropic" if anthropic else "responses" if "/responses" in self.path else "openai"


class LoopbackProvider:
    """Answers from its script, then with `default`; a step may be a function of the request."""

    def __init__(self, key=None, tls=None):
        self.key = key  # if set, any other key gets a 401
        self.default = Reply()
        self.models = [MODEL, "loopback-large"]
        self.requests = []
        self.waiting = threading.Event()  # set when a reply has begun to hang
        self.release = threading.Event()
        self._script = deque()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_port
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        self._thread = threading.Thread(
            target=self._server.serve_forever, args=(0.01,), daemon=True
        )
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.release.set()
        self._server.shutdown()
        self._server.server_close()
        self._thread.join()

    def url(self, protocol="openai"):
        """The base address, as `provider add --url` takes it."""
        return self.origin if protocol == "anthropic" else f"{self.origin}/v1"

    def install(self, providers, protocol="openai", name="loopback", **options):
        """Make this server the default provider of a `Providers`."""
        options.setdefault("key", self.key or KEY)
        return providers.add(name, protocol, self.url(protocol), MODEL, **options)

    def script(self, *steps):
        """Queue Reply, Fault, Raw or Silence steps; a string is a Reply with that text."""
        self._script.extend(steps)

    @property
    def chats(self):
        return [request for request in self.requests if request.method == "POST"]

    @property
    def bodies(self):
        return [request.text for request in self.chats]

    def answer(self, request):
        self.requests.append(request)
        given = request.headers.get("x-api-key") or request.headers.get("authorization", "")
        if self.key and given.removeprefix("Bearer ") != self.key:
            return Fault(401, f"Incorrect API key provided: {given}")
        if self._script:
            step = self._script.popleft()
        elif request.path.split("?")[0].endswith("/models"):
            step = self._model_list()
        elif request.path.split("?")[0].endswith(("/messages", "/completions", "/responses")):
            step = self.default
        else:
            step = Fault(404, "Not found")
        step = step(request) if callable(step) else step
        return Reply(step) if isinstance(step, str) else step

    def _model_list(self):
        models = [{"id": name, "max_input_tokens": 8192} for name in self.models]
        return json_reply(200, {"object": "list", "data": models, "has_more": False})


def stream_of(*deltas, **fields):
    """A Chat Completions stream with exactly these deltas."""
    chunks = (json.dumps({"choices": [{"delta": delta}], **fields}) for delta in deltas)
    return Raw(
        body="".join(f": hi\r\ndata: {data}\r\n\r\n" for data in (*chunks, "[DONE]")).encode()
    )


def json_reply(status, payload, headers=None):
    headers = {"content-type": "application/json"} | (headers or {})
    return Raw(status, json.dumps(payload).encode(), headers)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(OSError):  # the client pressed Stop
            self.handle_one_request()

    def do_POST(self):
        provider = self.server.provider
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Received(self.command, self.path, headers, body)
        step = provider.answer(request)
        if isinstance(step, Silence):
            self._hang()
        elif isinstance(step, Fault):
            wait = {} if step.retry_after is None else {"retry-after": step.retry_after}
            error = {"type": "error", "error": {"type": "error", "message": step.message}}
            self._send(json_reply(step.status, error, wait))
        elif isinstance(step, Raw):
            self._send(step)
        else:
            self._stream(request, step)

    do_GET = do_HEAD = do_POST

    def _hang(self):
        self.server.provider.waiting.set()
        self.server.provider.release.wait()

    def _start(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"connection": "close"}).items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, raw):
        self._start(raw.status, {"content-length": str(len(raw.body))} | raw.headers)
        if self.command != "HEAD":
            self.wfile.write(raw.body)

    def _stream(self, request, reply):
        tokens, seed = reply.input_tokens or len(request.body) // 4, zlib.crc32(request.body)
        content, ending = EVENTS[request.protocol](reply, tokens, f"{seed:08x}")
        self._start(200, {"content-type": "text/event-stream", "transfer-encoding": "chunked"})
        self._write(content)
        if reply.fault == "cut":
            return
        if reply.fault == "hang":
            self._hang()
        while reply.fault == "drip" and not self.server.provider.release.wait(0.01):
            self._write([": keep-alive\n\n", 'data: {"type": "ping", "choices": []}\n\n'])
        if reply.fault == "error":
            self._write([error_event(request.protocol)])
        elif reply.fault != "close":
            self._write(ending)
        self.wfile.write(b"0\r\n\r\n")

    def _write(self, events):
        for event in events:
            data = event.encode()
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
