"""Checks of the keys and the files, which work even if the profile will not open."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.settings import Settings
from bicameral.doctor.findings import Check, Status
from bicameral.transfer.backup import archive
from bicameral.transfer.backup.settings import FOLDER
from bicameral.transfer.backup.shelf import BackupShelf
from bicameral.vault import cipher, key_file, staging
from bicameral.vault.faults import DAMAGED, explained
from bicameral.vault.key_file import KeyFile
from bicameral.vault.keys import MasterKey, open_keys
from bicameral.vault.slots import UnlockMethod
from bicameral.vault.vault import Vault

LOW_SPACE_BYTES = 50 * 2**20

KEYS_OPEN = Phrase("doctor.keys_open", "The key file is sound, and its key opens the profile.")
NO_SPARE = Phrase(
    "doctor.no_spare", "The spare key file is missing or differs; the next unlock rewrites it."
)
SPARE_SOUND = Phrase("doctor.spare_sound", "The spare key file {path} is sound.")
CODE_UNSAVED = Phrase(
    "doctor.code_unsaved",
    "The recovery code is not marked as saved; the window and `bicameral setup` show it.",
)
FILE_SOUND = Phrase("doctor.file_sound", "Every page of {name} is sound.")
FILE_UNREAD = Phrase("doctor.file_unread", "{name} is there, but cannot be read without the key.")
FILE_INCONSISTENT = Phrase(
    "doctor.file_inconsistent",
    "{name} can be read but is inconsistent; rebuild the indexes (`bicameral doctor --repair`), "
    "and restore a backup if this stays.",
)
LOW_SPACE = Phrase(
    "doctor.low_space",
    "The disk has {megabytes} MB free, and erasing or backing up needs room for a copy of the "
    "profile; free some space.",
)
OPEN_TO_OTHERS = Phrase(
    "doctor.open_to_others", "Other users can look into {path}; run `chmod 700` on it."
)
CAN_RESTORE = Phrase(
    "doctor.can_restore", "There is a backup of {date}; `bicameral restore {path}` restores it."
)
NONE_FOUND = Phrase("doctor.none_found", "No automatic backup was found.")


def check_keys(vault: Vault) -> Check:
    keys = KeyFile.read(vault.folder)
    unsaved = vault.unconfirmed_recovery_code
    if UnlockMethod.KEYRING in keys.slots and vault.opened_with is not UnlockMethod.KEYRING:
        try:
            open_keys(keys, None)
        except UserError as error:
            yield Status.WARNING, error.message
    yield Status.OK, KEYS_OPEN()
    if not keys.has_spare(vault.folder):
        yield Status.WARNING, NO_SPARE()
    if unsaved:
        yield Status.WARNING, CODE_UNSAVED()


def check_spare(folder: Path) -> Check:
    path = folder / key_file.SPARE_NAME
    if path.is_file():
        with explained(path):
            KeyFile.from_bytes(path.read_bytes(), str(path))
        yield Status.OK, SPARE_SOUND(path=str(path))


def check_file(folder: Path, name: str, master: MasterKey | None) -> Check:
    path = staging.existing_file(folder, name)
    if master is None:
        yield Status.WARNING, FILE_UNREAD(name=path.name)
    elif not cipher.is_readable(path, master.for_file(name)):
        yield Status.PROBLEM, DAMAGED(path=str(path))
    elif cipher.inconsistencies(path, master.for_file(name)):
        yield Status.PROBLEM, FILE_INCONSISTENT(name=path.name)
    else:
        yield Status.OK, FILE_SOUND(name=path.name)


def check_folder(folder: Path) -> Check:
    with explained(folder):
        free = shutil.disk_usage(folder).free
        size = sum(path.stat().st_size for path in folder.glob("*.db"))
        if free < max(LOW_SPACE_BYTES, 2 * size):
            yield Status.WARNING, LOW_SPACE(megabytes=free >> 20)
        if os.name == "posix" and folder.stat().st_mode & 0o077:
            yield Status.WARNING, OPEN_TO_OTHERS(path=str(folder))
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(bytes(4096))


def newest_backup(folder: Path) -> Check:
    shelves, headers = {BackupShelf.of(folder)}, []
    with suppress(UserError):  # damaged settings or keys hide the chosen folder
        shelves.add(BackupShelf.of(folder, Settings(folder).get(FOLDER)))
    for item in (item for shelf in shelves for item in reversed(shelf.all())):
        try:
            headers.append(archive.read_header(item.path))
        except UserError as error:
            yield Status.WARNING, error.message
    if newest := max(headers, key=lambda header: header.made_at, default=None):
        yield Status.OK, CAN_RESTORE(date=newest.made_at.date().isoformat(), path=str(newest.path))
    else:
        yield Status.WARNING, NONE_FOUND()
