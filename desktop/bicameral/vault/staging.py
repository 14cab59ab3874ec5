"""Replaces the three files and their keys as one step, for creating and for re-keying.

New files are written beside the old ones, named for the new key's generation. Replacing keys.json
commits. Whoever comes next renames the files of the committed generation and deletes any others.
"""

from contextlib import closing
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import sync_folder
from bicameral.vault import cipher, key_file
from bicameral.vault.database import LOG_NOT_TRUNCATED
from bicameral.vault.faults import explained
from bicameral.vault.key_file import KeyFile
from bicameral.vault.keys import MasterKey

FILE_NAMES = ("spicy", "safe", "ledger")

FILE_MISSING = Phrase(
    "vault.file_missing",
    "{path} is missing and was not recreated; put it back, or restore a backup.",
)
FILE_EMPTIED = Phrase(
    "vault.file_emptied",
    "{path} has been emptied and was not recreated; put back a copy, or restore a backup.",
)


def file_path(folder: Path, name: str) -> Path:
    if name not in FILE_NAMES:
        raise ValueError(f"A vault has no file named {name!r}")
    return folder / f"{name}.db"


def existing_file(folder: Path, name: str) -> Path:
    """SQLite would take an empty file for a new database, and delete its log."""
    path = file_path(folder, name)
    with explained(path):
        if not path.exists():
            raise UserError(FILE_MISSING(path=str(path)))
        if path.stat().st_size < 512:  # SQLite's smallest page
            raise UserError(FILE_EMPTIED(path=str(path)))
    return path


def _staged_path(folder: Path, name: str, generation: str) -> Path:
    return folder / f"{name}.db.next-{generation}"


def stage_empty(folder: Path, generation: str, master: MasterKey) -> None:
    for name in FILE_NAMES:
        cipher.create_empty(_staged_path(folder, name, generation), master.for_file(name))
    sync_folder(folder)


def stage_copies(folder: Path, generation: str, old: MasterKey, new: MasterKey) -> None:
    """Nobody may have the files open."""
    for name in FILE_NAMES:
        path = existing_file(folder, name)
        # A log left beside the new file would be replayed into it.
        with explained(path), closing(cipher.connect(path, old.for_file(name))) as connection:
            if connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]:
                raise UserError(LOG_NOT_TRUNCATED(path=str(path)))
        target = _staged_path(folder, name, generation)
        cipher.copy(path, old.for_file(name), target, new.for_file(name))


def _leftovers(folder: Path) -> list[Path]:
    patterns = ("*.db.next-*", f".{key_file.NAME}.*", f".{key_file.SPARE_NAME}.*")
    return [path for pattern in patterns for path in folder.glob(pattern)]


def is_settled(folder: Path, keys: KeyFile) -> bool:
    return keys.has_spare(folder) and not _leftovers(folder)


def settle(folder: Path) -> None:
    """Finish what was committed and drop what was not. Repeatable; call under `changing_keys`."""
    if (folder / key_file.NAME).exists():
        keys = KeyFile.read(folder)
        if not keys.has_spare(folder):
            keys.refresh_spare(folder)
        for name in FILE_NAMES:
            staged = _staged_path(folder, name, keys.generation)
            if staged.exists():
                staged.replace(file_path(folder, name))
    for path in _leftovers(folder):
        path.unlink(missing_ok=True)
    sync_folder(folder)
