"""Turns what the disk and SQLite report into sentences that a person can act on."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import apsw

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

DISK_FULL = Phrase(
    "vault.disk_full",
    "The disk holding {path} is full, so the last change was not saved; "
    "free some space and try again.",
)
READ_ONLY = Phrase(
    "vault.read_only",
    "Bicameral may not write to {path}; make it and its folder writable and try again.",
)
IO_ERROR = Phrase(
    "vault.io_error",
    "The disk failed while using {path} ({detail}); "
    "check that it is connected and has free space, then try again.",
)
DAMAGED = Phrase(
    "vault.damaged",
    "{path} is damaged or belongs to another profile, and was left as it is; restore a backup.",
)
BUSY = Phrase(
    "vault.busy",
    "Another Bicameral window or command is keeping {path} busy; let it finish and try again.",
)
NOT_A_FOLDER = Phrase(
    "vault.not_a_folder", "{path} is not a folder; choose a folder for the profile."
)

_NEARLY_FULL_BYTES = 64 * 1024


def explain(error: Exception, path: Path) -> UserError | None:
    """The user's error for a storage fault, or None for anything else, which is a bug."""
    where = str(path)
    if isinstance(error, apsw.CorruptError | apsw.NotADBError):
        return UserError(DAMAGED(path=where))
    if isinstance(error, apsw.BusyError):
        return UserError(BUSY(path=where))
    if isinstance(error, apsw.FullError):
        return UserError(DISK_FULL(path=where))
    if isinstance(error, apsw.ReadOnlyError | apsw.PermissionsError):
        return UserError(READ_ONLY(path=where))
    if isinstance(error, apsw.IOError | apsw.CantOpenError):
        return _look_for_cause(error, path)
    if isinstance(error, OSError):
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return UserError(DISK_FULL(path=where))
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            return UserError(READ_ONLY(path=where))
        return UserError(IO_ERROR(path=where, detail=error.strerror or str(error)))
    return None


def _look_for_cause(error: Exception, path: Path) -> UserError:
    """SQLite says only "I/O error" when it cannot make the files that go beside a database."""
    with suppress(OSError):
        if any(place.exists() and not os.access(place, os.W_OK) for place in (path, path.parent)):
            return UserError(READ_ONLY(path=str(path)))
        if shutil.disk_usage(path.parent).free < _NEARLY_FULL_BYTES:
            return UserError(DISK_FULL(path=str(path)))
    return UserError(IO_ERROR(path=str(path), detail=str(error)))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Raise storage faults inside the block as the user's errors about this path."""
    try:
        yield
    except (apsw.Error, OSError) as error:
        if fault := explain(error, path):
            raise fault from error
        raise
