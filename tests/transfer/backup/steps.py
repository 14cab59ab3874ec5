"""Short ways to back up, restore and compare."""

import hashlib

from bicameral.base.progress import finish
from bicameral.profile import Profile
from bicameral.transfer.backup.restore import restore
from bicameral.transfer.backup.unlocking import unlock_backup
from bicameral.vault import swap
from bicameral.vault.vault import Vault
from tests.conftest import PASSPHRASE


def back_up(profile, name="my.bicameral"):
    return finish(profile.backups.write(profile.folder.with_name(name)))


def restoring(backup, folder, clock, *secrets):
    return restore(unlock_backup(backup, folder, secrets or [PASSPHRASE]), Profile.of_copy, clock)


def restored(backup, folder, clock, *secrets):
    return finish(restoring(backup, folder, clock, *secrets))


def unlocked(folder, clock, secret=PASSPHRASE):
    return Profile(Vault.unlock(folder, secret), clock, folder / "no-models")


def all_texts(profile):
    return sorted(memory.text for store in profile.stores for memory in store.memories.all())


def requests(profile):
    ledger = profile.ledger
    return [(e.at, e.url, e.status, ledger.contents(e.number).body) for e in ledger.entries()]


def fingerprints(folder):
    """Of a closed profile."""
    files = (folder / name for name in swap.PROFILE_FILES)
    return {f.name: hashlib.sha256(f.read_bytes()).digest() for f in files if f.exists()}


def flip(path, position):
    data = bytearray(path.read_bytes())
    data[position] ^= 0x55
    path.write_bytes(data)


def page_of(database, table):
    """A position inside the table's first page."""
    root = database.scalar("SELECT rootpage FROM sqlite_schema WHERE name = ?", (table,))
    return (root - 1) * database.scalar("PRAGMA page_size") + 500
