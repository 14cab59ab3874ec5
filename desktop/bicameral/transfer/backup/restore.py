"""Restores a backup. All work is done on copies; the profile changes only in the final swap."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.base.settings import Settings
from bicameral.egress.chain import HEAD_FILE
from bicameral.egress.ledger import Ledger
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.memory.store import Store
from bicameral.transfer.backup import archive, copies, inheritance
from bicameral.transfer.backup.copies import OpenCopy, copy_small_file
from bicameral.transfer.backup.inheritance import PrivacyRecord
from bicameral.transfer.backup.shelf import BackupReason, BackupShelf, publishing
from bicameral.transfer.backup.unlocking import BackupKeys, UnlockedBackup, current_access
from bicameral.vault import cipher, key_file, scratch, staging, swap
from bicameral.vault.database import NEWER_VERSION, Database
from bicameral.vault.faults import DAMAGED, NOT_A_FOLDER, explained
from bicameral.vault.locks import OpenProfileLock, changing_keys
from bicameral.vault.slots import UnlockMethod
from bicameral.vault.vault import Vault

SAVING_CURRENT = Phrase("restore.saving_current", "Saving the current profile")
REAPPLYING = Phrase("restore.reapplying", "Reapplying later erasures and moves")
PREPARING = Phrase("restore.preparing", "Preparing the restored profile")
RESTORED = Phrase("restore.restored", "Restored the backup of {date}. Memories: {memories}.")
REAPPLIED = Phrase("restore.reapplied", "What you erased or made private since then stays so.")
LEDGER_LOST = Phrase(
    "restore.ledger_lost",
    "The replaced ledger could not be read, so Audit lacks the requests made after the backup.",
)
BLIND = Phrase(
    "restore.blind",
    "Warning: this profile was restored from a backup, and what you erased or made private later "
    "may be back. Local only is on: look through your safe memories before you turn it off.",
)
SAVED_AS = Phrase(
    "restore.saved_as", "The profile as it was is saved as {path}; restore that file to go back."
)
SET_ASIDE = Phrase(
    "restore.set_aside", "The replaced profile could not be read in full. Its files are in {path}."
)
BACKUPS_SECRETS = Phrase(
    "restore.backups_secrets",
    "The profile now opens with the passphrase or recovery code that the backup was made under.",
)

# Any other fault, such as a full disk, stops the restore: it says nothing about the old files.
_BEYOND_READING = {
    phrase.code for phrase in (DAMAGED, NEWER_VERSION, staging.FILE_MISSING, staging.FILE_EMPTIED)
}


@dataclass(frozen=True)
class Restored:
    access: BackupKeys  # opens the restored profile
    made_at: datetime
    memories: int
    blind: bool  # nothing was known of later erasures, so it is local only
    lost_ledger: bool
    kept_keys: bool
    replaced: Path | None  # a backup of the replaced profile, or the folder with its files

    @property
    def lacks_a_key(self) -> bool:
        """Its keyring is on another machine, so it asks for the recovery code each time."""
        return (
            self.access.way is UnlockMethod.RECOVERY_CODE
            and UnlockMethod.KEYRING in self.access.keys.slots
        )

    def notes(self) -> list[Message]:
        notes = [RESTORED(date=f"{self.made_at:%Y-%m-%d %H:%M}", memories=self.memories)]
        notes.append(BLIND() if self.blind else REAPPLIED())
        if self.lost_ledger:
            notes.append(LEDGER_LOST())
        if self.replaced:
            is_backup = self.replaced.suffix == archive.SUFFIX
            notes.append((SAVED_AS if is_backup else SET_ASIDE)(path=str(self.replaced)))
        return notes if self.kept_keys else [*notes, BACKUPS_SECRETS()]


@dataclass
class _Replaced:
    """A copy of as much of the current profile as can be read."""

    folder: Path
    access: BackupKeys | None = None
    whole: bool = False
    has_ledger: bool = False
    record: PrivacyRecord | None = None


def restore(unlocked: UnlockedBackup, open_copy: OpenCopy, clock: Clock) -> Work[Restored]:
    """Nobody may have the profile open. Cancelling, failing or crashing leaves it as it was."""
    folder, backup = unlocked.folder, unlocked.backup
    with _alone_in(folder), scratch.scratch_folder(folder) as work, explained(folder):
        staged, old = work / "staged", _Replaced(work / "replaced")
        yield from archive.unpack(unlocked.header, backup.master, staged)
        if unlocked.current:
            yield Progress(SAVING_CURRENT())
            old.access = current_access(folder, [unlocked.current]) or unlocked.current
            _read_current(folder, old, open_copy, clock)
        yield Progress(REAPPLYING() if old.record else PREPARING())
        related = old.access is not None and old.access.keys.profile_id == backup.keys.profile_id
        access = old.access if old.access and related else backup
        has_settings = inheritance.inherit_settings(staged, folder if related else None)
        erased_words = _merge_ledgers(staged, backup, old, related, clock)
        _rekey(staged, backup, access, ledger_too=not (related and old.has_ledger))
        with copies.opened(staged, access.master, open_copy) as copy:
            if old.record:
                with _hemispheres_of(old, open_copy) as current:
                    old.record.apply_to(copy, current, erased_words)
            if not (related and has_settings and old.record):
                inheritance.close_the_door(copy.settings)
            blind = inheritance.awaits_a_look(copy.settings)  # perhaps since an earlier restore
            memories = copy.safe.memories.count() + copy.spicy.memories.count()

        saved = set_aside = None
        if old.access and old.whole:
            saved = BackupShelf.of(folder).next_path(BackupReason.RESTORE, clock.now())
            with publishing(saved) as partial:
                yield from archive.pack(old.folder, old.access.master, clock.now(), partial)
        elif Vault.exists(folder):
            set_aside = _unused_folder(folder, clock.now())
        swap.commit(folder, staged, set_aside)
        swap.finish(folder)
    kept_keys, made_at = related and unlocked.current is not backup, unlocked.header.made_at
    lost_ledger = set_aside is not None and not old.has_ledger
    return Restored(access, made_at, memories, blind, lost_ledger, kept_keys, saved or set_aside)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    with explained(folder):
        if any(place.is_file() for place in (folder, *folder.parents)):
            raise UserError(NOT_A_FOLDER(path=str(folder)))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(OpenProfileLock(folder)) as presence, changing_keys(folder), presence.alone():
        swap.finish(folder)
        if (folder / key_file.NAME).exists():
            with suppress(UserError):  # a damaged key file
                staging.settle(folder)
        scratch.remove_leftovers(folder)
        if not Vault.exists(folder):
            folder.chmod(0o700)
        yield


@contextmanager
def _unless_unreadable() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        if error.code not in _BEYOND_READING:
            raise


def _read_current(folder: Path, old: _Replaced, open_copy: OpenCopy, clock: Clock) -> None:
    assert old.access
    master, copied = old.access.master, set()
    old.folder.mkdir(mode=0o700)
    old.access.keys.write(old.folder)
    for name in (HEAD_FILE, Settings(folder).path.name):
        copy_small_file(name, folder, old.folder)
    for name in staging.FILE_NAMES:
        with _unless_unreadable():
            key, target = master.for_file(name), staging.file_path(old.folder, name)
            cipher.copy(staging.existing_file(folder, name), key, target, key)
            copied.add(name)
    old.has_ledger = "ledger" in copied
    if copied == set(staging.FILE_NAMES):
        with _unless_unreadable(), copies.opened(old.folder, master, open_copy) as copy:
            old.record, old.whole = PrivacyRecord.of(copy.spicy, copy.safe), True
    if not old.whole:
        # The record is a few pages, which the damage has most likely spared.
        with _unless_unreadable():
            path = staging.existing_file(folder, "spicy")
            with closing(Database(path, master.for_file("spicy"), hemisphere_migrations())) as db:
                old.record = PrivacyRecord.of(Store(Hemisphere.SPICY, db, clock))


@contextmanager
def _hemispheres_of(old: _Replaced, open_copy: OpenCopy) -> Iterator[list[Store]]:
    if old.access and old.whole:
        with copies.opened(old.folder, old.access.master, open_copy) as copy:
            yield [copy.safe, copy.spicy]
    else:
        yield []


def _merge_ledgers(
    staged: Path, backup: BackupKeys, old: _Replaced, related: bool, clock: Clock
) -> list[str]:
    """One chain goes on unbroken: the current one if it has the same key, else the backup's.

    Returns the words that were erased from it after the backup.
    """
    if not (old.access and old.has_ledger):
        return []
    carrier = staged.with_name("ledger")  # the saved profile must not gain the backup's requests
    carrier.mkdir(mode=0o700)
    key = old.access.master.for_file("ledger")
    cipher.copy(_ledger_in(old.folder), key, _ledger_in(carrier), key)
    copy_small_file(HEAD_FILE, old.folder, carrier)
    old.access.keys.write(carrier)
    with ExitStack() as vaults:
        ours, theirs = (
            Ledger(vaults.enter_context(closing(Vault.reopen(place, way.master, way.way))), clock)
            for place, way in ((carrier, old.access), (staged, backup))
        )
        words = inheritance.words_erased_since(ours, theirs) if related else []
        inheritance.adopt_requests(*((ours, theirs) if related else (theirs, ours)))
    if related:
        cipher.remove(_ledger_in(staged))
        (staged / HEAD_FILE).unlink(missing_ok=True)
        _ledger_in(carrier).replace(_ledger_in(staged))
        copy_small_file(HEAD_FILE, carrier, staged)
    return words


def _ledger_in(folder: Path) -> Path:
    return staging.file_path(folder, "ledger")


def _rekey(staged: Path, backup: BackupKeys, access: BackupKeys, *, ledger_too: bool) -> None:
    """A restore does not bring back a passphrase or a recovery code that was replaced."""
    names = [name for name in staging.FILE_NAMES if ledger_too or name != "ledger"]
    for name in names if access.master != backup.master else ():
        path, rekeyed = staging.file_path(staged, name), staged / "rekeyed"
        cipher.copy(path, backup.master.for_file(name), rekeyed, access.master.for_file(name))
        cipher.remove(path)
        rekeyed.replace(path)
    access.keys.write(staged)


def _unused_folder(folder: Path, now: datetime) -> Path:
    names = (f"{swap.SET_ASIDE_PREFIX}{now:%Y-%m-%d}-{number}" for number in count(1))
    return next(folder / name for name in names if not (folder / name).exists())
