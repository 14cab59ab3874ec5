"""The backups that the app keeps by itself: where they lie and how they are named."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from bicameral.base.ids import new_id
from bicameral.base.paths import sync_folder
from bicameral.transfer.backup.archive import SUFFIX
from bicameral.vault.faults import explained
from bicameral.vault.key_file import KeyFile

OWN_FOLDER = "backups"
_PARTIAL = ".bicameral-backup-{}.part"


class BackupReason(StrEnum):
    MANUAL = "manual"
    AUTOMATIC = "automatic"
    MIGRATION = "before-migration"
    RESTORE = "before-restore"


_NAME = re.compile(rf"(\d+)-({'|'.join(BackupReason)})-[\d-]+{re.escape(SUFFIX)}")


@dataclass(frozen=True)
class StoredBackup:
    number: int  # the order they were made in, whatever the clock said
    reason: BackupReason
    path: Path


@dataclass(frozen=True)
class BackupShelf:
    folder: Path

    @classmethod
    def of(cls, profile: Path, chosen: str = "") -> "BackupShelf":
        """In a chosen folder each profile has its own, so that two never rotate each other's."""
        if not chosen:
            return cls(profile / OWN_FOLDER)
        return cls(Path(chosen) / f"bicameral-backups-{KeyFile.read(profile).profile_id[:8]}")

    def all(self, *reasons: BackupReason) -> list[StoredBackup]:
        """Oldest first. A file with any other name is the user's, and is never touched."""
        matches = ((_NAME.fullmatch(path.name), path) for path in self.folder.glob(f"*{SUFFIX}"))
        found = [
            StoredBackup(int(match[1]), BackupReason(match[2]), path)
            for match, path in matches
            if match
        ]
        found = [item for item in found if not reasons or item.reason in reasons]
        return sorted(found, key=lambda item: item.number)

    def next_path(self, reason: BackupReason, now: datetime) -> Path:
        with explained(self.folder):
            self.folder.mkdir(mode=0o700, exist_ok=True)
        number = max((item.number for item in self.all()), default=0) + 1
        return self.folder / f"{number:04}-{reason}-{now:%Y-%m-%d}{SUFFIX}"

    def prune(self, reason: BackupReason, keep: int) -> None:
        with explained(self.folder):
            for item in self.all(reason)[:-keep]:
                item.path.unlink(missing_ok=True)

    def discard(self, spared: Path | None = None) -> None:
        """Delete all that may hold erased text, except the copies from before a restore."""
        paths = [item.path for item in self.all(BackupReason.AUTOMATIC, BackupReason.MIGRATION)]
        for path in (*paths, *self.folder.glob(_PARTIAL.format("*"))):
            if path != spared:
                path.unlink(missing_ok=True)
        sync_folder(self.folder)


@contextmanager
def publishing(target: Path) -> Iterator[Path]:
    """A file to write, which takes the target's name only if the block runs through."""
    partial = target.with_name(_PARTIAL.format(new_id()))
    with explained(target):
        try:
            yield partial
            partial.replace(target)
            sync_folder(target.parent)
        finally:
            with suppress(OSError):
                partial.unlink(missing_ok=True)
