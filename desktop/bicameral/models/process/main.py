"""Starts a model process: confines it, then serves its role."""

import signal
import sys
from typing import Any

from bicameral.models.process.pipe import Pipe

_NETWORK_EVENTS = frozenset(
    f"socket.{name}"
    for name in ("connect", "bind", "sendto", "sendmsg", "getaddrinfo", "gethostbyname")
)


def run(role: str) -> None:
    confine()
    pipe = Pipe()
    if not pipe.options:
        return
    if role == "embed":
        from bicameral.models.process.embedding import serve
    elif role == "chat":
        from bicameral.models.process.chat import serve
    elif role == "convert":
        from bicameral.models.process.conversion import serve
    elif role == "korean":
        from bicameral.models.process.korean import serve
    else:
        sys.exit(2)
    serve(pipe)


def confine() -> None:
    """No network for any Python library, and no core dump, which would hold private text."""
    sys.addaudithook(_refuse_network)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the app's to handle
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _refuse_network(event: str, _arguments: tuple[Any, ...]) -> None:
    if event in _NETWORK_EVENTS:
        raise PermissionError("A model process may not use the network.")
