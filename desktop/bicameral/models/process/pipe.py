"""A model process's end of the pipe: one JSON object a line, each way."""

import contextlib
import json
import os
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

Frame: TypeAlias = dict[str, Any]

FAILED = Phrase(
    "models.failed", "The model failed ({cause}); try again, or choose another one in Settings."
)


class Pipe:
    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        self._lock = threading.Lock()
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a library's print must not reach the app
        # On Windows, loading a library can hang while a thread waits on standard input.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self.options: Frame = json.loads(self._input.readline() or "{}")

    def listen(self, on_request: Callable[[Frame], object]) -> None:
        """Read on a thread, which ends the process when the pipe closes, even in native code."""

        def read() -> None:
            try:
                for line in self._input:
                    on_request(json.loads(line))
            finally:
                os._exit(0)

        threading.Thread(target=read, daemon=True).start()

    def send(self, request: Frame, **fields: Any) -> None:
        line = json.dumps({"call": request["call"], **fields}).encode() + b"\n"
        with self._lock:
            self._output.write(line)
            self._output.flush()

    def finish(self, request: Frame, **fields: Any) -> None:
        self.send(request, done=True, **fields)

    @contextlib.contextmanager
    def reporting_errors(self, request: Frame) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.finish(request, error=error.message.to_json())
        except Exception as error:
            # Only the type: an exception's text can quote the prompt.
            self.finish(request, error=FAILED(cause=type(error).__name__).to_json())
