"""Replaces a whole profile with a staged one, so that a crash leaves one or the other.

Renaming the staged folder commits. Whoever comes next moves the old files out and the new ones in.
"""

import shutil
from pathlib import Path

from bicameral.base.paths import sync_folder
from bicameral.vault import cipher, key_file, staging
from bicameral.vault.faults import explained

SET_ASIDE_PREFIX = "replaced-"
_COMMITTED = ".swap-committed"  # the old files are still to be moved out
_CLEARED = ".swap-cleared"  # the new files are still to be moved in
_DISCARDED = "discarded"

_DATABASES = [f"{name}.db{end}" for name in staging.FILE_NAMES for end in ("", *cipher.COMPANIONS)]
PROFILE_FILES = (*_DATABASES, "ledger.head", "settings.json", key_file.SPARE_NAME, key_file.NAME)


def is_pending(folder: Path) -> bool:
    return (folder / _COMMITTED).exists() or (folder / _CLEARED).exists()


def commit(folder: Path, staged: Path, set_aside: Path | None) -> None:
    """`staged` is a closed profile inside `folder`. The old files go to `set_aside`, if given."""
    (staged / (set_aside.name if set_aside else _DISCARDED)).mkdir(mode=0o700)
    sync_folder(staged)
    staged.replace(folder / _COMMITTED)
    sync_folder(folder)


def finish(folder: Path) -> None:
    """Repeatable. Call it under `changing_keys`, before any file is opened."""
    committed, cleared = folder / _COMMITTED, folder / _CLEARED
    with explained(folder):
        if committed.exists():
            _move_files(folder, next(path for path in committed.iterdir() if path.is_dir()))
            committed.replace(cleared)
            sync_folder(folder)
        if cleared.exists():
            for old in cleared.glob(f"{SET_ASIDE_PREFIX}*"):
                old.replace(folder / old.name)
            _move_files(cleared, folder)
            shutil.rmtree(cleared)
            sync_folder(folder)


def _move_files(source: Path, target: Path) -> None:
    for name in PROFILE_FILES:
        if (source / name).exists():
            (source / name).replace(target / name)
    sync_folder(target)
    sync_folder(source)
