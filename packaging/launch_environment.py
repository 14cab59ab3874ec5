"""The checkout's .venv, and the record of what was installed in it."""

import hashlib
import json
import os
import re
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import launch_shell as shell

_OWN_SOURCE = re.compile(
    r"^(global|install|:env:)\.(index-url|extra-index-url|find-links|no-index)='(.+)'$", re.M
)


class Build(NamedTuple):
    """What the user asked of llama.cpp's build."""

    gpu: str = "none"
    cmake_args: str = ""


class Environment:
    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self.python = self.program("python")
        self._stamp = self.folder / "bicameral-installed.json"

    def program(self, name: str) -> Path:
        if os.name == "nt":
            return self.folder / "Scripts" / f"{name}.exe"
        return self.folder / "bin" / name

    def variables(self) -> dict[str, str]:
        """The process environment as if .venv were activated."""
        path = os.pathsep.join([str(self.python.parent), os.environ.get("PATH", os.defpath)])
        return os.environ | {"PATH": path, "VIRTUAL_ENV": str(self.folder)}

    def requirement(self, distribution: str) -> str:
        """As pyproject.toml gives it, with its bounds."""
        dependencies = self._project_file()["project"]["dependencies"]
        return next(line for line in dependencies if line.startswith(distribution))

    @property
    def build(self) -> Build:
        """That of the llama.cpp which is installed."""
        recorded = self._recorded()
        return Build(**{name: recorded[name] for name in Build._fields if name in recorded})

    @property
    def has_test_tools(self) -> bool:
        return bool(self._recorded().get("test_tools"))

    def is_current(self) -> bool:
        programs_exist = self.python.exists() and self.program("bicameral").exists()
        return programs_exist and self._wanted().items() <= self._recorded().items()

    def mark_current(self, *, test_tools: bool) -> None:
        self.record(**self._wanted(), test_tools=test_tools)

    def mark_unfinished(self) -> None:
        self.record(requirements="")

    def record(self, **facts: object) -> None:
        self._stamp.write_text(json.dumps(self._recorded() | facts), "utf-8")

    def _project_file(self) -> dict[str, Any]:
        return tomllib.loads((self.checkout / "pyproject.toml").read_text("utf-8"))

    def _wanted(self) -> dict[str, str]:
        """What an installation depends on. Changing a lint setting must not reinstall."""
        data = self._project_file()
        parts = [data.get("project"), data.get("build-system"), data.get("tool", {}).get("hatch")]
        digest = hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
        return {"checkout": str(self.checkout), "requirements": digest}

    def _recorded(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._stamp.read_text("utf-8")))
        except (OSError, ValueError, TypeError):
            return {}

    def is_usable(self) -> bool:
        """False if it is absent, half made, moved, or its Python has been removed."""
        moved = self._recorded().get("checkout", str(self.checkout)) != str(self.checkout)
        return not moved and shell.output([self.python, "-m", "pip", "--version"]) is not None

    def create(self) -> None:
        occupied = self.folder.exists() and any(self.folder.iterdir())
        if occupied and not (self.folder / "pyvenv.cfg").exists():
            raise shell.LaunchError(f"{self.folder} is not a virtual environment; move it away.")
        if not shell.run([sys.executable, "-m", "venv", "--clear", self.folder]):
            raise shell.LaunchError(f"Could not make {self.folder}; the reason is printed above.")

    def pip(self, *arguments: str | Path, variables: Mapping[str, str] | None = None) -> bool:
        command = [self.python, "-m", "pip", "--disable-pip-version-check", *arguments]
        return shell.run(command, self.variables() | dict(variables or {}))

    def pip_has_own_sources(self) -> bool:
        """Whether the user has told pip where packages come from."""
        listing = shell.output([self.python, "-m", "pip", "config", "list"]) or ""
        return any(
            name != "no-index" or value.lower() not in ("0", "false", "no", "off")
            for _, name, value in _OWN_SOURCE.findall(listing)
        )

    def version_of(self, distribution: str) -> str | None:
        code = f"import importlib.metadata as m; print(m.version({distribution!r}))"
        return shell.output([self.python, "-I", "-c", code])

    def imports(self, module: str) -> bool:
        return shell.output([self.python, "-I", "-c", f"import {module}"]) is not None
