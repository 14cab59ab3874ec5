"""Finds the read-only files shipped with the app."""

from functools import cache
from pathlib import Path


@cache
def _root() -> Path:
    beside_package = Path(__file__).resolve().parents[2]
    checkout = beside_package.parent
    if beside_package.name == "desktop" and (checkout / "resources").is_dir():
        return checkout / "resources"
    return beside_package / "bicameral_resources"


def resource_path(*parts: str) -> Path:
    return _root().joinpath(*parts)


def resource_lines(*parts: str) -> list[str]:
    """An editable list: one entry a line, without blank lines and # comments."""
    lines = (line.strip() for line in resource_path(*parts).read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]
