"""keys.json: the slots, and what is sealed under the master key."""

import hashlib
import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidTag

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import write_atomically
from bicameral.vault.database import NEWER_VERSION
from bicameral.vault.faults import explained
from bicameral.vault.sealing import derive, seal, unseal
from bicameral.vault.slots import MAX_SCRYPT_COST, Slot, UnlockMethod

NAME = "keys.json"
SPARE_NAME = "keys.spare.json"
FORMAT = 1

KEY_FILE_MISSING = Phrase(
    "vault.key_file_missing",
    "The key file {path} is missing and nothing was changed; "
    "copy keys.spare.json from the same folder to that name, or restore a backup.",
)
KEY_FILE_DAMAGED = Phrase(
    "vault.key_file_damaged",
    "The key file {path} is damaged and was left as it is; "
    "copy keys.spare.json from the same folder over it, or restore a backup.",
)


def _canonical(data: Any) -> bytes:
    return json.dumps(data, sort_keys=True).encode()


def _checksum(data: Any) -> str:
    """Tells a damaged file from a wrong passphrase."""
    return hashlib.sha256(_canonical(data)).hexdigest()


@dataclass
class KeyFileContents:
    """The part of the key file that only the master key reveals."""

    root_key: str  # Outlives re-keying.
    unconfirmed_recovery_code: str | None = None
    secrets: dict[str, str | None] = field(default_factory=dict)  # None: it is in the keyring.


@dataclass(frozen=True)
class KeyFile:
    profile_id: str
    generation: str  # Names the master key.
    slots: dict[UnlockMethod, Slot]
    sealed_contents: str = ""
    source: str = field(default=NAME, compare=False)

    def _header(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "profile_id": self.profile_id,
            "generation": self.generation,
            "slots": {way.value: asdict(slot) for way, slot in self.slots.items()},
        }

    def holding(self, master: bytes, contents: KeyFileContents) -> "KeyFile":
        # Binding the header means that nobody can add a slot and wait for the next re-key.
        key, header = derive(master, "contents"), _canonical(self._header())
        return replace(self, sealed_contents=seal(key, _canonical(asdict(contents)), header))

    def contents(self, master: bytes) -> KeyFileContents:
        key, header = derive(master, "contents"), _canonical(self._header())
        try:
            return KeyFileContents(**json.loads(unseal(key, self.sealed_contents, header)))
        except (InvalidTag, ValueError, TypeError) as error:
            raise UserError(KEY_FILE_DAMAGED(path=self.source)) from error

    @property
    def keyring_account(self) -> str:
        """Each keyring key has its own entry, so a new one never overwrites the one in use."""
        return f"{self.profile_id}/key/{self.slots[UnlockMethod.KEYRING].salt[:8]}"

    def secret_account(self, name: str) -> str:
        return f"{self.profile_id}/secret/{name}"

    def to_bytes(self) -> bytes:
        data = self._header() | {"sealed_contents": self.sealed_contents}
        return json.dumps(data | {"checksum": _checksum(data)}, indent=2).encode()

    @classmethod
    def from_bytes(cls, raw: bytes, source: str = NAME) -> "KeyFile":
        try:
            data = json.loads(raw)
            if data["format"] > FORMAT:
                raise UserError(NEWER_VERSION(path=source))
            if data.pop("checksum") != _checksum(data):
                raise ValueError("The checksum differs")
            slots = {UnlockMethod(way): Slot(**slot) for way, slot in data["slots"].items()}
            if UnlockMethod.RECOVERY_CODE not in slots or len(slots) != 2:
                raise ValueError("A slot is missing")
            if not all(0 <= slot.scrypt_cost <= MAX_SCRYPT_COST for slot in slots.values()):
                raise ValueError("The cost is out of range")
            identity = str(data["profile_id"]), str(data["generation"])
            return cls(*identity, slots, data["sealed_contents"], source)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise UserError(KEY_FILE_DAMAGED(path=source)) from error

    @classmethod
    def read(cls, folder: Path) -> "KeyFile":
        path = folder / NAME
        with explained(path):
            if not path.exists():
                raise UserError(KEY_FILE_MISSING(path=str(path)))
            return cls.from_bytes(path.read_bytes(), str(path))

    def write(self, folder: Path) -> None:
        """Replacing keys.json is the commit. The spare follows; unlocking repairs it if need be."""
        with explained(folder / NAME):
            write_atomically(folder / NAME, self.to_bytes())
        self.refresh_spare(folder)

    def has_spare(self, folder: Path) -> bool:
        try:
            return (folder / SPARE_NAME).read_bytes() == self.to_bytes()
        except OSError:
            return False

    def refresh_spare(self, folder: Path) -> None:
        try:
            write_atomically(folder / SPARE_NAME, self.to_bytes())
        except OSError:
            # A full disk must not keep the user out, nor leave a spare that holds old keys.
            (folder / SPARE_NAME).unlink(missing_ok=True)
