"""A profile's settings file. It is plain JSON, so it never holds memory text or keys."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from filelock import FileLock

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import write_atomically

Value = TypeVar("Value")

DAMAGED = Phrase(
    "settings.damaged", "{path} is not a valid settings file; repair it, or delete it to reset."
)
INVALID = Phrase("settings.invalid", "{value} is not a valid value for the setting {key}.")
UNWRITABLE = Phrase("settings.unwritable", "The settings could not be saved to {path}: {cause}.")


@dataclass(frozen=True)
class Setting(Generic[Value]):
    """Declares one setting. Those with a label appear in the settings dialog."""

    key: str
    default: Value
    label: Phrase | None = None
    help: Phrase | None = None
    choices: tuple[tuple[Value, Phrase], ...] = ()
    bounds: tuple[int, int] | None = None

    def accepts(self, value: Any) -> bool:
        if type(value) is not type(self.default):
            return False
        if self.bounds and isinstance(value, int) and not self.bounds[0] <= value <= self.bounds[1]:
            return False
        return not self.choices or any(value == choice for choice, _ in self.choices)


class Settings:
    """Gets and sets settings. It reads the file each time, as another process may change it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"

    def get(self, setting: Setting[Value]) -> Value:
        value: Value = self._read().get(setting.key, setting.default)
        # Falling back to the default could silently turn a privacy setting off.
        if not setting.accepts(value):
            raise UserError(INVALID(value=repr(value), key=setting.key))
        return value

    def set(self, setting: Setting[Value], value: Value) -> None:
        if not setting.accepts(value):
            raise UserError(INVALID(value=repr(value), key=setting.key))
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), mode=0o600):
                values = self._read() | {setting.key: value}
                write_atomically(self.path, json.dumps(values, indent=2).encode())
        except OSError as error:
            raise UserError(UNWRITABLE(path=str(self.path), cause=str(error.strerror))) from error

    def as_stored(self) -> bytes:
        """Differs whenever a setting does; caches watch it."""
        try:
            return self.path.read_bytes()
        except OSError:
            return b""

    def _read(self) -> dict[str, Any]:
        try:
            values = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except ValueError:
            values = None
        if not isinstance(values, dict):
            raise UserError(DAMAGED(path=str(self.path)))
        return values
