"""The launcher's decisions are tested against a recorded shell; test_start.py runs it for real."""

import importlib
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
MODULES = ("environment", "install", "llama", "shell", "system", "test_tools")


@pytest.fixture
def launcher(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT / "packaging")
    modules = {name: importlib.import_module(f"launch_{name}") for name in MODULES}
    return SimpleNamespace(**modules)


@pytest.fixture
def environment(launcher, tmp_path, monkeypatch):
    """Of a new checkout, with its own cache folder."""
    checkout = tmp_path / "a checkout"
    shutil.copytree(CHECKOUT / "packaging", checkout / "packaging")
    shutil.copy(CHECKOUT / "pyproject.toml", checkout)
    monkeypatch.delenv("CMAKE_ARGS", raising=False)
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return launcher.environment.Environment(checkout)
