"""The app's side of a model process: starts it, and shares its one pipe among threads."""

import contextlib
import itertools
import json
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Iterator
from typing import Any, TypeAlias

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.models import MODEL_PROCESS_FLAG
from bicameral.models.computer.bundle import require_supported_processor

Frame: TypeAlias = dict[str, Any]

POLL_SECONDS = 0.1

CANNOT_START = Phrase(
    "models.cannot_start",
    "A model's process could not be started ({cause}); close other programs and try again.",
)

# An allow-list, because provider keys and the passphrase can be in variables of any name.
_INHERITED = {
    *("PATH", "HOME", "USER", "LANG", "LC_ALL", "LC_CTYPE", "TMPDIR", "TEMP", "TMP"),
    *("SYSTEMROOT", "WINDIR", "USERPROFILE", "USERNAME", "APPDATA", "LOCALAPPDATA"),
    *("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONDONTWRITEBYTECODE"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "LLAMA_CPP_LIB_PATH"),
    *("CUDA_PATH", "CUDA_VISIBLE_DEVICES", "HIP_PATH", "HIP_VISIBLE_DEVICES"),
}
_INHERITED_PREFIXES = ("GGML_", "OMP_", "GOMP_")
_DEFAULTS = {
    # OpenMP's own long spin starves the thread it waits for whenever the cores are shared.
    "GOMP_SPINCOUNT": "20000",
    "TOKENIZERS_PARALLELISM": "false",
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
}


class ProcessDied(UserError):
    """The process ended while a call was waiting on it."""


class Call:
    """One request, answered by any number of frames and then by one marked `done`."""

    def __init__(self, number: int, death: Message) -> None:
        self.number = number
        self.frames: queue.SimpleQueue[Frame | None] = queue.SimpleQueue()
        self.done = False
        self._death = death

    def poll(self) -> Frame | None:
        """The next frame, or None after a short wait, so that the caller can notice a cancel."""
        try:
            frame = self.frames.get(timeout=POLL_SECONDS)
        except queue.Empty:
            return None
        if frame is None:
            raise ProcessDied(self._death)
        self.done = "done" in frame
        if "error" in frame:
            raise UserError(Message.from_json(frame["error"]))
        return frame


class ModelProcess:
    """Starts a child process and carries calls to it. A call raises ProcessDied if it ends."""

    def __init__(self, role: str, options: Frame, death: Message) -> None:
        require_supported_processor()
        self.options = options
        self.closed = False  # on purpose
        self._death = death
        self._calls: dict[int, Call] = {}
        self._numbers = itertools.count()
        self._write_lock = threading.Lock()
        self._ended = False
        try:
            self._process = subprocess.Popen(
                child_command(role),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # native errors can quote the prompt
                env=child_environment(),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise UserError(CANNOT_START(cause=str(error.strerror))) from error
        self._reader = threading.Thread(target=self._read, name=f"{role} pipe", daemon=True)
        self._reader.start()
        self._send(options)

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def alive(self) -> bool:
        return not self._ended and self._process.poll() is None

    @contextlib.contextmanager
    def call(self, action: str, **arguments: Any) -> Iterator[Call]:
        """Send a request; leaving before its last frame cancels it."""
        call = Call(next(self._numbers), self._death)
        self._calls[call.number] = call
        try:
            if self._ended:
                raise ProcessDied(self._death)
            self._send({"call": call.number, "action": action, **arguments})
            yield call
        finally:
            del self._calls[call.number]
            if not call.done:
                self._send({"call": call.number, "action": "cancel"})

    def ask(self, action: str, **arguments: Any) -> Frame:
        """Send a request and wait for its last frame."""
        with self.call(action, **arguments) as call:
            while True:
                frame = call.poll()
                if frame and call.done:
                    return frame

    def close(self) -> None:
        self.closed = True
        self._process.kill()  # it holds nothing that needs saving
        self._reader.join()

    def _send(self, frame: Frame) -> None:
        assert self._process.stdin
        line = json.dumps(frame).encode() + b"\n"
        # A broken pipe is reported by the reader, which fails every waiting call.
        with self._write_lock, contextlib.suppress(OSError, ValueError):
            self._process.stdin.write(line)
            self._process.stdin.flush()

    def _read(self) -> None:
        assert self._process.stdin and self._process.stdout
        with self._process.stdout as lines, contextlib.suppress(OSError, ValueError):
            for line in lines:
                frame = json.loads(line)
                if call := self._calls.get(frame["call"]):
                    call.frames.put(frame)
        self._ended = True
        self._process.kill()
        self._process.wait()
        with self._write_lock, contextlib.suppress(OSError):
            self._process.stdin.close()
        for call in list(self._calls.values()):
            call.frames.put(None)


def child_command(role: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, MODEL_PROCESS_FLAG, role]
    # -P: a stray module in the working folder must not run beside private text.
    return [sys.executable, "-P", "-m", "bicameral", MODEL_PROCESS_FLAG, role]


def child_environment() -> dict[str, str]:
    return _DEFAULTS | {
        name: value
        for name, value in os.environ.items()
        if name in _INHERITED or name.startswith(_INHERITED_PREFIXES)
    }
