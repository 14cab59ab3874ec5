"""Runs the launcher's commands. Standard input and output are left for the app."""

import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

HEARTBEAT_SECONDS = 60
_STANDARD_ERROR = 2

Command = Sequence[str | Path]


class LaunchError(Exception):
    """One sentence with the cause and the remedy."""


def say(text: str) -> None:
    print(f"==> {text}", file=sys.stderr, flush=True)


def run(command: Command, variables: Mapping[str, str] | None = None) -> bool:
    """Run a command, showing its output and that it is still alive. True if it succeeded."""
    started = time.monotonic()
    with subprocess.Popen(
        command, env=variables, stdin=subprocess.DEVNULL, stdout=_STANDARD_ERROR
    ) as process:
        while True:
            try:
                return process.wait(HEARTBEAT_SECONDS) == 0
            except subprocess.TimeoutExpired:
                say(f"Still working ({(time.monotonic() - started) / 60:.0f} min)")


def output(command: Command) -> str | None:
    """What a command prints, or None if it fails or does not exist."""
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
    except OSError:
        return None
    return done.stdout if done.returncode == 0 else None
