"""Folders for working copies of a profile. They are encrypted like it, and live inside it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from bicameral.base.ids import new_id
from bicameral.vault.faults import explained

_PREFIX = ".scratch-"
_LOCK_SUFFIX = ".lock"


@contextmanager
def scratch_folder(folder: Path) -> Iterator[Path]:
    path = folder / f"{_PREFIX}{new_id()}"
    lock = _lock_of(path)
    try:
        with explained(folder):
            lock.acquire()
            path.mkdir(mode=0o700)
        yield path
    finally:
        _remove(path, lock)


def remove_leftovers(folder: Path) -> None:
    """Removes the copies of a killed backup or restore, which would keep its old passphrase."""
    in_use = False
    for path in {found.with_suffix("") for found in folder.glob(f"{_PREFIX}*")}:
        lock = _lock_of(path)
        try:
            lock.acquire(timeout=0)
        except (Timeout, OSError):
            in_use = True
        else:
            _remove(path, lock)
    # A backup is half written only while its working copy is in use.
    for partial in () if in_use else folder.glob("*/.bicameral-*.part"):
        with suppress(OSError):
            partial.unlink()


def _lock_of(path: Path) -> FileLock:
    return FileLock(path.with_suffix(_LOCK_SUFFIX), mode=0o600, thread_local=False)


def _remove(path: Path, lock: FileLock) -> None:
    shutil.rmtree(path, ignore_errors=True)
    lock.release()
    with suppress(OSError):
        path.with_suffix(_LOCK_SUFFIX).unlink()
