"""Finds the keys to a backup, and to the profile that it would replace."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.transfer.backup import archive
from bicameral.vault import key_file
from bicameral.vault.key_file import KeyFile
from bicameral.vault.keys import MasterKey, open_keys
from bicameral.vault.slots import UnlockMethod
from bicameral.vault.vault import Vault

SECRET_NEEDED = Phrase(
    "backup.secret_needed",
    "This backup opens with the passphrase or the recovery code that it was made under; enter one.",
)
WRONG_SECRET = Phrase(
    "backup.wrong_secret",
    "That does not open this backup, so nothing was changed; use the passphrase or the recovery "
    "code that the profile had on {date}.",
)


@dataclass(frozen=True)
class BackupKeys:
    keys: KeyFile
    master: MasterKey
    way: UnlockMethod


@dataclass(frozen=True)
class UnlockedBackup:
    """A backup that is ready to be restored into a folder."""

    folder: Path
    header: archive.BackupHeader
    backup: BackupKeys
    current: BackupKeys | None
    locked_out: bool  # there is a profile whose key file is sound, but no secret given opens it

    @property
    def forgets_erasures(self) -> bool:
        """The locked profile is a later state of the backup's, so it knows what was erased."""
        ours = self.backup.keys.profile_id
        return self.locked_out and any(keys.profile_id == ours for keys in _key_files(self.folder))


def unlock_backup(
    path: Path, folder: Path, secrets: Sequence[str] = (), vault: Vault | None = None
) -> UnlockedBackup:
    """Each secret is tried on both, and then the keyring. Writes nothing."""
    header = archive.read_header(path.expanduser())
    secrets = [secret for secret in secrets if secret]
    key_files = list(_key_files(folder))
    known = [BackupKeys(KeyFile.read(folder), vault.master, vault.opened_with)] if vault else []
    current = _first_access(key_files, known, secrets)
    backup = _first_access([header.keys], [current] if current else [], secrets)
    if backup is None:
        date = header.made_at.date().isoformat()
        raise UserError(WRONG_SECRET(date=date) if secrets else SECRET_NEEDED())
    current = current or current_access(folder, [backup])
    if not key_files and Vault.exists(folder):
        current = backup  # Its key file is gone, but the files may be under the backup's key.
    return UnlockedBackup(folder, header, backup, current, bool(key_files) and current is None)


def current_access(folder: Path, known: Sequence[BackupKeys]) -> BackupKeys | None:
    """The folder's keys as they are now, if one of these master keys opens them."""
    return _with_masters(list(_key_files(folder)), known)


def _key_files(folder: Path) -> Iterator[KeyFile]:
    """The key file, or its spare if it is damaged."""
    for name in (key_file.NAME, key_file.SPARE_NAME):
        with suppress(UserError, OSError):
            yield KeyFile.from_bytes((folder / name).read_bytes())
            return


def _with_masters(key_files: Sequence[KeyFile], known: Sequence[BackupKeys]) -> BackupKeys | None:
    for keys in key_files:
        for access in known:
            with suppress(UserError):
                keys.contents(access.master.secret)
                return BackupKeys(keys, access.master, access.way)
    return None


def _first_access(
    key_files: Sequence[KeyFile], known: Sequence[BackupKeys], secrets: Sequence[str]
) -> BackupKeys | None:
    if access := _with_masters(key_files, known):
        return access
    for keys in key_files:
        for secret in (*secrets, None):
            with suppress(UserError):
                return BackupKeys(keys, *open_keys(keys, secret))
    return None
