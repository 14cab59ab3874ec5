"""Finds the folders of profiles and models, and writes small files there durably."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


def _folder(variable: str, name: str) -> Path:
    chosen = os.environ.get(variable)
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("bicameral", appauthor=False) / name


def default_profile_folder() -> Path:
    return _folder("BICAMERAL_PROFILE", "profile")


def models_folder() -> Path:
    return _folder("BICAMERAL_MODELS", "models")


def sync_to_disk(descriptor: int) -> None:
    """On macOS fsync leaves the data in the drive's cache, where a power cut loses it."""
    os.fsync(descriptor)  # noqa: TID251
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # network and FAT volumes do not have it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Make a rename durable. Windows cannot open folders, and does not need to."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync_to_disk(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file, mode 0600, so that a crash leaves either the old or the new one."""
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            sync_to_disk(file.fileno())
        Path(temporary).replace(path)
    except BaseException:
        Path(temporary).unlink(missing_ok=True)
        raise
    sync_folder(path.parent)
