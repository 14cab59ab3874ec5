"""Opens a key file with whichever secret the user has."""

from dataclasses import dataclass, field

from cryptography.exceptions import InvalidTag

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.vault import os_keyring, recovery_code
from bicameral.vault.key_file import KEY_FILE_DAMAGED, KeyFile
from bicameral.vault.sealing import derive
from bicameral.vault.slots import UnlockMethod, passphrase_bytes

PASSPHRASE_NEEDED = Phrase(
    "vault.passphrase_needed",
    "This profile is protected by a passphrase; enter it or the recovery code, "
    "or set BICAMERAL_PASSPHRASE.",
)
WRONG_PASSPHRASE = Phrase(
    "vault.wrong_passphrase",
    "That is not this profile's passphrase or recovery code; check it and try again.",
)
WRONG_RECOVERY_CODE = Phrase(
    "vault.wrong_recovery_code",
    "This profile has no passphrase, and that is not its recovery code; "
    "check the code, or open the profile with the system keyring.",
)
KEY_MISSING = Phrase(
    "vault.key_missing",
    "This profile's key is not in the system keyring; enter the recovery code to open it.",
)


@dataclass(frozen=True)
class MasterKey:
    """The key that all others come from. Each re-keying replaces it, and so all of them."""

    secret: bytes = field(repr=False)

    def for_file(self, name: str) -> bytes:
        return derive(self.secret, f"file {name}")

    @property
    def for_backups(self) -> bytes:
        return derive(self.secret, "backup")


def open_keys(keys: KeyFile, passphrase: str | None) -> tuple[MasterKey, UnlockMethod]:
    """The master key and the way that opened it. With no passphrase, asks the keyring."""
    try:
        secret, way = _with_typed(keys, passphrase) if passphrase else _with_keyring(keys)
    except (InvalidTag, ValueError, TypeError) as error:
        raise UserError(KEY_FILE_DAMAGED(path=keys.source)) from error
    keys.contents(secret)  # Proves that the header is the one this key sealed.
    return MasterKey(secret), way


def _with_typed(keys: KeyFile, typed: str) -> tuple[bytes, UnlockMethod]:
    passphrase = passphrase_bytes(typed)
    code = recovery_code.parse(typed)
    if code and (master := keys.slots[UnlockMethod.RECOVERY_CODE].open(code)):
        return master, UnlockMethod.RECOVERY_CODE
    if UnlockMethod.PASSPHRASE not in keys.slots:
        raise UserError(WRONG_RECOVERY_CODE())
    if master := keys.slots[UnlockMethod.PASSPHRASE].open(passphrase):
        return master, UnlockMethod.PASSPHRASE
    raise UserError(WRONG_PASSPHRASE())


def _with_keyring(keys: KeyFile) -> tuple[bytes, UnlockMethod]:
    if UnlockMethod.KEYRING not in keys.slots:
        raise UserError(PASSPHRASE_NEEDED())
    stored = os_keyring.read(keys.keyring_account)
    if stored and (master := keys.slots[UnlockMethod.KEYRING].open(stored.encode())):
        return master, UnlockMethod.KEYRING
    raise UserError(KEY_MISSING())
