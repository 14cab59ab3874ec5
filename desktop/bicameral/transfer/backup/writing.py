"""Writes one backup of a profile that may be in use."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work, finish
from bicameral.base.settings import Settings
from bicameral.egress.chain import HEAD_FILE
from bicameral.egress.ledger import Ledger
from bicameral.intake.intake import cleaned
from bicameral.transfer.backup import archive
from bicameral.transfer.backup.copies import copy_small_file
from bicameral.transfer.backup.shelf import OWN_FOLDER, BackupReason, BackupShelf, publishing
from bicameral.vault.faults import explained
from bicameral.vault.key_file import KeyFile
from bicameral.vault.keys import MasterKey
from bicameral.vault.scratch import scratch_folder
from bicameral.vault.vault import Vault

LEDGER_PURPOSE = "backup"
MIGRATION_BACKUPS_KEPT = 2

COPYING = Phrase("backup.copying", "Copying the profile")
NOT_MIGRATED = Phrase(
    "backup.not_migrated",
    "The profile was not updated to this version, because it could not be backed up first. {cause}",
)


def write_backup(vault: Vault, ledger: Ledger | None, now: datetime, target: Path) -> Work[None]:
    """The caller keeps moves and erasures out. Without a ledger, the files are not open yet."""
    with scratch_folder(vault.folder) as copy:
        yield Progress(COPYING())
        with explained(vault.folder):
            if ledger:
                ledger.copy_head(copy)
            else:
                copy_small_file(HEAD_FILE, vault.folder, copy)
            master = vault.snapshot(copy)
            copy_small_file(Settings(vault.folder).path.name, vault.folder, copy)
            _take_keyring_secrets_along(vault, master, copy)
        with publishing(target) as partial:
            yield from archive.pack(copy, master, now, partial)
            if ledger and target.parent != vault.folder / OWN_FOLDER:
                ledger.record_local(LEDGER_PURPOSE, cleaned(str(target)))


def backup_before_migration(vault: Vault, clock: Clock) -> Callable[[str], None]:
    """For `vault.before_migration`: one backup, however many of the files are migrated."""
    shelf, taken = BackupShelf.of(vault.folder), False

    def back_up(_: str) -> None:
        nonlocal taken
        if taken:
            return
        try:
            now = clock.now()
            finish(write_backup(vault, None, now, shelf.next_path(BackupReason.MIGRATION, now)))
        except UserError as error:
            raise UserError(NOT_MIGRATED(cause=error.message)) from error
        taken = True
        shelf.prune(BackupReason.MIGRATION, MIGRATION_BACKUPS_KEPT)

    return back_up


def _take_keyring_secrets_along(vault: Vault, master: MasterKey, copy: Path) -> None:
    """Another machine has no such keyring. A locked one is no reason to go without a backup."""
    keys = KeyFile.read(copy)
    contents = keys.contents(master.secret)
    if in_keyring := [name for name, value in contents.secrets.items() if value is None]:
        with suppress(UserError):
            contents.secrets |= {name: vault.secrets.get(name) for name in in_keyring}
        keys.holding(master.secret, contents).write(copy)
