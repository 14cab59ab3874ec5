"""How another assistant starts `bicameral mcp`. Its client passes on almost no environment."""

import json
import os
import sys
from pathlib import Path

from bicameral.base.paths import models_folder

_BUS = "DBUS_SESSION_BUS_ADDRESS"
# How Linux finds the keyring, and which of its keyrings is preferred.
_FOR_THE_KEYRING = (_BUS, "XDG_RUNTIME_DIR", "XDG_CURRENT_DESKTOP", "PYTHON_KEYRING_BACKEND")


def client_configuration(profile: Path) -> str:
    """The JSON to paste into the other program. It holds no secret."""
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "bicameral"]
    variables = {name: os.environ[name] for name in _FOR_THE_KEYRING if os.environ.get(name)}
    if _BUS in variables:  # the bus has a new guid at each login
        variables[_BUS] = variables[_BUS].partition(",guid=")[0]
    server = {
        "command": sys.executable,
        "args": [*module, "--profile", str(profile.absolute()), "mcp"],
        "env": {"BICAMERAL_MODELS": str(models_folder().absolute()), **variables},
    }
    return json.dumps({"mcpServers": {"bicameral": server}}, indent=2, ensure_ascii=False)


def find_session_bus() -> None:
    """Name the user's D-Bus session by its standard place, if the client did not name it."""
    if sys.platform == "linux" and not os.environ.get(_BUS):
        bus = Path(os.environ.get("XDG_RUNTIME_DIR") or f"/run/user/{os.getuid()}") / "bus"
        if bus.is_socket():
            os.environ[_BUS] = f"unix:path={bus}"
