"""A profile's three encrypted files and the keys to them."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.vault import cipher, key_file, os_keyring, recovery_code, scratch, staging, swap
from bicameral.vault.database import Database
from bicameral.vault.faults import NOT_A_FOLDER, explained
from bicameral.vault.key_file import KeyFile, KeyFileContents
from bicameral.vault.keys import MasterKey, open_keys
from bicameral.vault.locks import OpenProfileLock, changing_keys
from bicameral.vault.sealing import derive, new_key
from bicameral.vault.secret_store import SecretStore, move_secrets
from bicameral.vault.slots import Slot, UnlockMethod, passphrase_bytes

NO_PROFILE = Phrase(
    "vault.no_profile", "There is no profile in {path}; run `bicameral setup` to create one."
)


class Vault:
    """Opens a profile's three encrypted files, and keeps and changes the keys to them.

    Make one with `create` or `unlock`; any thread may then use it. A wrong secret, a locked keyring
    or a missing file raises UserError, and a profile that will not open is never replaced. Changing
    the passphrase re-keys the files, and is refused while another process has them open.
    """

    def __init__(
        self, folder: Path, master: MasterKey, way: UnlockMethod, presence: OpenProfileLock
    ) -> None:
        self.folder = folder
        self.opened_with = way
        self.secrets = SecretStore(self._read, self._edit)
        # Called with a file's name before that file is migrated. If it raises, nothing is.
        self.before_migration: Callable[[str], None] | None = None
        self._master = master
        self._presence = presence
        self._lock = threading.RLock()
        self._databases: list[tuple[str, Database]] = []
        self._root_key = bytes.fromhex(self._read()[1].root_key)

    @staticmethod
    def exists(folder: Path) -> bool:
        """True if any part of a profile is there, so that a broken one is never replaced."""
        parts = [folder / key_file.NAME, folder / key_file.SPARE_NAME]
        parts += [staging.file_path(folder, name) for name in staging.FILE_NAMES]
        with explained(folder):
            return any(part.exists() for part in parts) or swap.is_pending(folder)

    @classmethod
    def create(cls, folder: Path, passphrase: str | None) -> "Vault":
        """Make a profile; None means the keyring. One that is already there is unlocked instead."""
        with explained(folder):
            if any(place.is_file() for place in (folder, *folder.parents)):
                raise UserError(NOT_A_FOLDER(path=str(folder)))
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with changing_keys(folder):
            if not cls.exists(folder):
                folder.chmod(0o700)
                master = _create_files(folder, passphrase)
                way = UnlockMethod.KEYRING if passphrase is None else UnlockMethod.PASSPHRASE
                return cls(folder, master, way, OpenProfileLock(folder))
        return cls.unlock(folder, passphrase)

    @classmethod
    def unlock(cls, folder: Path, passphrase: str | None = None) -> "Vault":
        """Open with the passphrase or the recovery code; given neither, with the keyring."""
        if not cls.exists(folder):
            raise UserError(NO_PROFILE(path=str(folder)))
        presence = OpenProfileLock(folder)
        try:
            if swap.is_pending(folder):
                with changing_keys(folder):
                    swap.finish(folder)
            keys = KeyFile.read(folder)
            master, way = open_keys(keys, passphrase)
            if not staging.is_settled(folder, keys):
                with changing_keys(folder):
                    staging.settle(folder)
            for name in staging.FILE_NAMES:
                staging.existing_file(folder, name)
            scratch.remove_leftovers(folder)
            return cls(folder, master, way, presence)
        except BaseException:
            presence.close()
            raise

    @classmethod
    def reopen(cls, folder: Path, master: MasterKey, way: UnlockMethod) -> "Vault":
        """Open with a master key that is already known: a copy, or a profile just restored."""
        presence = OpenProfileLock(folder)
        try:
            return cls(folder, master, way, presence)
        except BaseException:
            presence.close()
            raise

    def open(self, name: str, migrations: Sequence[str]) -> Database:
        """Connect to "safe", "spicy" or "ledger", bringing its format up to date."""

        def before_migration() -> None:
            if self.before_migration:
                self.before_migration(name)

        with self._lock:
            path = staging.existing_file(self.folder, name)
            database = Database(path, self._master.for_file(name), migrations, before_migration)
            self._databases.append((name, database))
            return database

    def close(self) -> None:
        """Close every file that was opened through this vault."""
        with self._lock:
            for _, database in self._databases:
                database.close()
            self._databases.clear()
            self._presence.close()

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep other processes out, or refuse if one is in. Set no key or secret inside it."""
        with self._lock, changing_keys(self.folder), self._presence.alone():
            yield

    @property
    def master(self) -> MasterKey:
        """For checking the files, and for a restore, which closes this vault first."""
        with self._lock:
            return self._master

    def derive_key(self, purpose: str) -> bytes:
        """A key for one purpose, the same after re-keying and after a restore."""
        return derive(self._root_key, purpose)

    @property
    def uses_keyring(self) -> bool:
        return UnlockMethod.KEYRING in KeyFile.read(self.folder).slots

    def accepts(self, passphrase: str) -> bool:
        """Whether this is the passphrase or the recovery code; for confirming a change."""
        keys = KeyFile.read(self.folder)
        try:
            return bool(passphrase and open_keys(keys, passphrase))
        except UserError:
            return False

    @property
    def unconfirmed_recovery_code(self) -> str | None:
        return self._read()[1].unconfirmed_recovery_code

    def confirm_recovery_code(self) -> None:
        """The user has saved the code: forget it."""
        with self._edit() as (_, contents):
            contents.unconfirmed_recovery_code = None

    def set_passphrase(self, passphrase: str) -> None:
        """Change the passphrase, or switch to one from the keyring. Re-keys the files."""
        self._rekey(UnlockMethod.PASSPHRASE, passphrase)

    def use_keyring(self) -> None:
        """Switch to the keyring, or give it a new key after it lost one. Re-keys the files."""
        self._rekey(UnlockMethod.KEYRING, new_key().hex())

    def replace_recovery_code(self) -> str:
        """Make a new code, which is shown until confirmed. Re-keys the files."""
        code = recovery_code.generate()
        self._rekey(UnlockMethod.RECOVERY_CODE, code)
        return code

    def snapshot(self, target: Path) -> MasterKey:
        """Copy the three files and their key file into a folder, which is then a profile too.

        Each file is one committed state. Works before `open`, and while others write.
        """
        with self._lock, explained(target):
            if self.exists(target):
                raise UserError(cipher.WOULD_OVERWRITE(path=str(target)))
            target.mkdir(mode=0o700, parents=True, exist_ok=True)
            with ExitStack() as undo:
                # The ledger is last, so it holds every request that the hemispheres know of.
                for name in staging.FILE_NAMES:
                    key, copy = self._master.for_file(name), staging.file_path(target, name)
                    cipher.copy(staging.existing_file(self.folder, name), key, copy, key)
                    undo.callback(cipher.remove, copy)
                keys, contents = self._read()
                contents.unconfirmed_recovery_code = None
                keys.holding(self._master.secret, contents).write(target)
                undo.pop_all()
            return self._master

    def open_backup_keys(self, raw: bytes) -> MasterKey | None:
        """The master key of a snapshot's key file, if there has been no re-keying since."""
        with self._lock:
            same = KeyFile.from_bytes(raw).generation == KeyFile.read(self.folder).generation
            return self._master if same else None

    def outdated_ways(self, raw: bytes) -> set[UnlockMethod]:
        """Which of the secrets that open a snapshot's key file have been replaced since."""
        current = {slot.public_key for slot in KeyFile.read(self.folder).slots.values()}
        slots = KeyFile.from_bytes(raw).slots
        return {way for way, slot in slots.items() if slot.public_key not in current}

    def _read(self) -> tuple[KeyFile, KeyFileContents]:
        """Always from the disk: another process may have stored a secret."""
        with self._lock:
            keys = KeyFile.read(self.folder)
            return keys, keys.contents(self._master.secret)

    @contextmanager
    def _edit(self) -> Iterator[tuple[KeyFile, KeyFileContents]]:
        with self._lock, changing_keys(self.folder):
            keys, contents = self._read()
            yield keys, contents
            keys.holding(self._master.secret, contents).write(self.folder)

    def _rekey(self, way: UnlockMethod, secret: str) -> None:
        slot = _new_slot(way, secret)
        with self.exclusive():
            scratch.remove_leftovers(self.folder)
            old, contents = self._read()
            new = replace(old, generation=new_id(), slots=_slots_with(old.slots, way, slot))
            unused = []
            if way is UnlockMethod.RECOVERY_CODE:
                contents.unconfirmed_recovery_code = secret
            else:
                if way is UnlockMethod.KEYRING:
                    os_keyring.write(new.keyring_account, secret)
                unused = move_secrets(new, contents)
                if UnlockMethod.KEYRING in old.slots:
                    unused.append(old.keyring_account)
            self._replace_files(new, contents)
        for account in unused:
            os_keyring.discard(account)

    def _replace_files(self, keys: KeyFile, contents: KeyFileContents) -> None:
        master = MasterKey(new_key())
        with ExitStack() as paused:
            # Spicy first, the order in which a private turn takes them.
            self._databases.sort(key=lambda entry: staging.FILE_NAMES.index(entry[0]))
            for _, database in self._databases:
                if not database.closed:
                    paused.enter_context(database.disconnected())
            try:
                staging.stage_copies(self.folder, keys.generation, self._master, master)
                _sealed(keys, master, contents).write(self.folder)
            finally:
                # Only the disk knows whether an interrupted write committed.
                if KeyFile.read(self.folder).generation == keys.generation:
                    self._master = master
                    for name, database in self._databases:
                        database.key = master.for_file(name)
                staging.settle(self.folder)


def _new_slot(way: UnlockMethod, secret: str) -> Slot:
    code = recovery_code.parse(secret) if way is UnlockMethod.RECOVERY_CODE else None
    return Slot.new(way, code or passphrase_bytes(secret))


def _slots_with(
    slots: dict[UnlockMethod, Slot], way: UnlockMethod, slot: Slot
) -> dict[UnlockMethod, Slot]:
    """There is always the recovery code, and either the keyring or a passphrase."""
    if way is UnlockMethod.RECOVERY_CODE:
        return slots | {way: slot}
    return {UnlockMethod.RECOVERY_CODE: slots[UnlockMethod.RECOVERY_CODE], way: slot}


def _sealed(keys: KeyFile, master: MasterKey, contents: KeyFileContents) -> KeyFile:
    slots = {way: slot.holding(master.secret) for way, slot in keys.slots.items()}
    return replace(keys, slots=slots).holding(master.secret, contents)


def _create_files(folder: Path, passphrase: str | None) -> MasterKey:
    code, master = recovery_code.generate(), MasterKey(new_key())
    secrets = {UnlockMethod.RECOVERY_CODE: code}
    if passphrase is None:
        secrets[UnlockMethod.KEYRING] = new_key().hex()
    else:
        secrets[UnlockMethod.PASSPHRASE] = passphrase
    keys = KeyFile(new_id(), new_id(), {way: _new_slot(way, text) for way, text in secrets.items()})
    if passphrase is None:
        os_keyring.write(keys.keyring_account, secrets[UnlockMethod.KEYRING])
    try:
        staging.stage_empty(folder, keys.generation, master)
        _sealed(keys, master, KeyFileContents(new_key().hex(), code)).write(folder)
    finally:
        staging.settle(folder)
    return master
