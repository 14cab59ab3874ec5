"""An open profile's backups: on request, once a day, and afresh after an erase."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Work, finish
from bicameral.base.settings import Settings
from bicameral.egress.ledger import Ledger
from bicameral.memory.store import Store
from bicameral.transfer.backup import archive, copies
from bicameral.transfer.backup.copies import OpenCopy, Removals
from bicameral.transfer.backup.listing import Backup
from bicameral.transfer.backup.settings import (
    AUTOMATIC,
    FOLDER,
    FOLDERS_UNREACHED,
    FOLDERS_USED,
    KEPT,
)
from bicameral.transfer.backup.shelf import BackupReason, BackupShelf, publishing
from bicameral.transfer.backup.writing import LEDGER_PURPOSE, write_backup
from bicameral.vault import scratch, swap
from bicameral.vault.faults import explained
from bicameral.vault.key_file import KeyFile
from bicameral.vault.vault import Vault

INTERVAL = timedelta(days=1)

NO_FOLDER = Phrase(
    "backup.no_folder", "There is no folder {path}; connect its disk, or choose another folder."
)
IN_PROFILE = Phrase(
    "backup.in_profile", "A backup cannot go among the profile's own files; choose another folder."
)
WOULD_OVERWRITE = Phrase(
    "backup.would_overwrite", "{path} exists and is not a backup; choose another name."
)
ANOTHER_PROFILES = Phrase(
    "backup.another_profiles",
    "{path} is a backup of another profile, and was left as it is; choose another name.",
)


class Backups:
    """Writes, lists, rotates and deletes an open profile's backups.

    A backup is never written over an existing file or into the profile; either raises UserError.
    After an erase the automatic ones are replaced, even if no new one can be written. Those that
    the user saved elsewhere are left as they are.
    """

    def __init__(
        self,
        vault: Vault,
        ledger: Ledger,
        settings: Settings,
        removals: Removals,
        open_copy: OpenCopy,
    ) -> None:
        self._vault = vault
        self._ledger = ledger
        self._clock = ledger.clock
        self._settings = settings
        self._removals = removals
        self._open_copy = open_copy
        self._own = BackupShelf.of(vault.folder)

    @property
    def folder(self) -> Path:
        """Where the next automatic backup goes."""
        return self._shelf(self._settings.get(FOLDER)).folder

    def choose_folder(self, folder: Path | None) -> None:
        """None is the profile's own. Backups in the earlier folder stay until an erase."""
        chosen = str(folder.expanduser().resolve()) if folder else ""
        used = self._settings.get(FOLDERS_USED)
        self._prepare(chosen)
        if chosen and chosen not in used:
            self._settings.set(FOLDERS_USED, [*used, chosen])
        self._settings.set(FOLDER, chosen)

    def write(self, path: Path) -> Work[Path]:
        """A backup that is the user's to keep: it is never rotated or replaced."""
        path = self._checked(path)
        yield from self._write(path)
        return path

    def keep_up(self) -> Work[Path | None]:
        """Make the automatic backup if one is due. Cheap when none is."""
        with self._removals.lock:
            self._discard_in(self._settings.get(FOLDERS_UNREACHED))
            if not self._settings.get(AUTOMATIC) or not self._is_due():
                return None
            return (yield from self._write_automatic())

    def replace_after_erase(self) -> None:
        """Repeatable. The old ones go even if no new one can be written: erasing comes first."""
        scratch.remove_leftovers(self._vault.folder)
        used, fresh = self._folders_used(), None
        shelves = [self._own, *map(self._shelf, used)]
        if any(shelf.all(BackupReason.AUTOMATIC, BackupReason.MIGRATION) for shelf in shelves):
            with suppress(UserError):
                fresh = finish(self._write_automatic())
        if self._own.folder.is_dir():
            with explained(self._own.folder):
                self._own.discard(fresh)
        self._discard_in(used, fresh)

    def erase_in_saved(self, current: Sequence[Store], phrases: Sequence[str]) -> None:
        """Repeatable. Reaches the copies of the profile that were saved before a restore."""
        for item in self._own.all(BackupReason.RESTORE):
            self._erase_inside(item.path, current, phrases)

    def all(self) -> list[Backup]:
        """Those that can be found now, newest first: the app's own, and those in the ledger."""
        shelves = [self._own, *map(self._shelf, self._folders_used())]
        reasons = {
            Path(entry.destination): BackupReason.MANUAL
            for entry in self._ledger.entries()
            if entry.is_local and entry.purpose == LEDGER_PURPOSE
        }
        reasons |= {item.path: item.reason for shelf in shelves for item in shelf.all()}
        found = []
        for path, reason in reversed(reasons.items()):
            with suppress(UserError, OSError):
                found.append(self._describe(path, reason))
        return sorted(found, key=lambda backup: backup.made_at, reverse=True)

    def set_aside(self) -> list[Path]:
        """Profiles that a restore replaced and could not read."""
        return sorted(self._vault.folder.glob(f"{swap.SET_ASIDE_PREFIX}*"))

    def delete(self, path: Path) -> None:
        """A backup, or a profile that was set aside."""
        with explained(path):
            if path in self.set_aside():
                shutil.rmtree(path)
            else:
                archive.read_header(path).path.unlink()

    def _describe(self, path: Path, reason: BackupReason) -> Backup:
        header = archive.read_header(path)
        raw = header.keys.to_bytes()
        sealed_away = reason is BackupReason.RESTORE and not self._vault.open_backup_keys(raw)
        outdated = frozenset(self._vault.outdated_ways(raw))
        beyond = reason is BackupReason.MANUAL or sealed_away
        return Backup(path, reason, header.made_at, path.stat().st_size, outdated, beyond)

    def _write(self, path: Path) -> Work[None]:
        # Held to the end: nothing is caught between the hemispheres, and no erase is overtaken.
        with self._removals.lock:
            yield from write_backup(self._vault, self._ledger, self._clock.now(), path)

    def _write_automatic(self) -> Work[Path]:
        chosen = self._settings.get(FOLDER)
        shelf = self._prepare(chosen)
        if chosen in (unreached := self._settings.get(FOLDERS_UNREACHED)):
            self._discard_in(unreached)
        path = shelf.next_path(BackupReason.AUTOMATIC, self._clock.now())
        yield from self._write(path)
        shelf.prune(BackupReason.AUTOMATIC, self._settings.get(KEPT))
        return path

    def _is_due(self) -> bool:
        """Also when the newest no longer opens with today's secrets, or the clock went back."""
        for item in BackupShelf(self.folder).all(BackupReason.AUTOMATIC)[-1:]:
            with suppress(UserError):
                newest = self._describe(item.path, item.reason)
                return bool(newest.outdated) or abs(self._clock.now() - newest.made_at) >= INTERVAL
        return True

    def _discard_in(self, folders: list[str], spared: Path | None = None) -> None:
        """One that is away, such as a disk that is unplugged, is dealt with when it is back."""
        if not folders:
            return
        unreached = []
        for folder in folders:
            try:
                self._shelf(folder).discard(spared)
            except OSError:
                unreached.append(folder)
        if unreached != self._settings.get(FOLDERS_UNREACHED):
            self._settings.set(FOLDERS_UNREACHED, unreached)

    def _erase_inside(self, path: Path, current: Sequence[Store], phrases: Sequence[str]) -> None:
        """It may hold memories that exist nowhere else, so it is rewritten rather than replaced."""
        try:
            header = archive.read_header(path)
        except UserError:
            return
        master = self._vault.open_backup_keys(header.keys.to_bytes())
        if master is None:
            return
        with scratch.scratch_folder(self._vault.folder) as work:
            try:
                finish(archive.unpack(header, master, work / "copy"))
            except UserError as error:
                if error.code == archive.DAMAGED.code:
                    return
                raise
            with copies.opened(work / "copy", master, self._open_copy) as copy:
                copy.privacy.reapply(self._removals.log(), current, phrases)
            with publishing(path) as partial:
                finish(archive.pack(work / "copy", master, header.made_at, partial))

    def _folders_used(self) -> list[str]:
        folders = [*self._settings.get(FOLDERS_USED), self._settings.get(FOLDER)]
        return [folder for folder in dict.fromkeys(folders) if folder]

    def _shelf(self, chosen: str) -> BackupShelf:
        return BackupShelf.of(self._vault.folder, chosen)

    def _prepare(self, chosen: str) -> BackupShelf:
        shelf = self._shelf(chosen)
        with explained(shelf.folder):
            if not shelf.folder.parent.is_dir():
                raise UserError(NO_FOLDER(path=chosen))
            shelf.folder.mkdir(mode=0o700, exist_ok=True)
        return shelf

    def _checked(self, path: Path) -> Path:
        with explained(path):
            path = path.expanduser().resolve()
            if not path.parent.is_dir():
                raise UserError(NO_FOLDER(path=str(path.parent)))
            if path.parent == self._vault.folder.resolve():
                raise UserError(IN_PROFILE())
            if not path.exists() or (path.is_file() and not path.stat().st_size):
                return path
        try:
            header = archive.read_header(path)
        except UserError as error:
            if error.code == archive.DAMAGED.code:
                return path
            raise UserError(WOULD_OVERWRITE(path=str(path))) from error
        # Or a mistyped profile folder would put an empty profile in place of the only backup.
        if header.keys.profile_id != KeyFile.read(self._vault.folder).profile_id:
            raise UserError(ANOTHER_PROFILES(path=str(path)))
        return path
