"""A loopback model hub that answers as Hugging Face does, and can be told to misbehave."""

import hashlib
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

LARGE_SUFFIXES = (".gguf", ".safetensors")  # these redirect to storage, as on the real hub


class LoopbackHub:
    def __init__(self):
        self.files = {}  # "owner/model/file" -> bytes
        self.requests = []  # (method, path, Range header)
        self.status = None  # answer everything with this
        self.cut_after = None  # close the connection after this many bytes
        self.stall_after = None  # stop sending after this many bytes, until closed
        self.corrupt = False
        self.honours_ranges = True
        self.gives_checksums = True
        self.closed = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,))
        self._thread.start()

    def publish(self, repository, folder):
        for path in folder.rglob("*"):
            if path.is_file():
                self.files[f"{repository}/{path.relative_to(folder).as_posix()}"] = (
                    path.read_bytes()
                )

    def close(self):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()
        self._thread.join()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server.hub
        hub.requests.append((self.command, self.path, self.headers["Range"]))
        in_storage = self.path.startswith("/storage/")
        key = self.path.removeprefix("/storage").replace("/resolve/main", "")[1:]
        data = hub.files.get(key)
        if hub.status or data is None:
            self._answer(hub.status or 404, {"Content-Length": 0})
        elif in_storage:
            self._send_file(data, tag="0" * 64)  # storage's own tag is no checksum of the file
        elif key.endswith(LARGE_SUFFIXES):
            headers = {"Location": f"/storage/{key}", "X-Linked-Size": len(data)}
            headers["X-Linked-ETag"] = self._tag(hashlib.sha256(data).hexdigest())
            self._answer(302, headers | {"Content-Length": 0})
        else:
            self._send_file(data, hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest())

    do_HEAD = do_GET

    def _tag(self, checksum):
        return f'"{checksum}"' if self.server.hub.gives_checksums else '"v1"'

    def _send_file(self, data, tag):
        hub, wanted = self.server.hub, self.headers["Range"]
        start = int(wanted[6:-1]) if wanted and hub.honours_ranges else 0
        body = data[start:-1] + b"?" if hub.corrupt else data[start:]
        self._answer(206 if start else 200, {"Content-Length": len(body), "ETag": self._tag(tag)})
        if self.command == "GET":
            with suppress(OSError):
                self.wfile.write(body[: hub.cut_after or hub.stall_after])
            if hub.stall_after:
                hub.closed.wait()

    def _answer(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *arguments):
        pass
