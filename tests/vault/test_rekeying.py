import errno
import subprocess
import threading
from contextlib import closing

import pytest
from keyring.errors import KeyringLocked

from bicameral.vault import key_file
from bicameral.vault.database import Database
from bicameral.vault.key_file import KeyFile
from bicameral.vault.keys import open_keys
from bicameral.vault.slots import UnlockMethod
from bicameral.vault.vault import Vault
from tests.vault.helpers import FILLED, NOTES, PASSPHRASE, child, fill, notes_in, refused


def test_a_new_passphrase_changes_every_key_but_the_derived_ones(vault, folder):
    fill(vault)
    code, derived = vault.unconfirmed_recovery_code, vault.derive_key("ledger chain")
    vault.confirm_recovery_code()
    old_keys = {name: vault.open(name, NOTES).key for name in FILLED}
    vault.set_passphrase("new")
    vault.close()
    with refused("wrong_passphrase"):
        Vault.unlock(folder, PASSPHRASE)
    for name, key in old_keys.items():
        with refused("damaged"):
            Database(folder / f"{name}.db", key, NOTES)
    assert notes_in(folder, "new") == notes_in(folder, code) == FILLED
    with closing(Vault.unlock(folder, "new")) as again:
        assert again.derive_key("ledger chain") == derived != again.derive_key("other")


def test_a_new_recovery_code_retires_the_old_one(vault, folder):
    fill(vault)
    old = vault.unconfirmed_recovery_code
    vault.confirm_recovery_code()
    new = vault.replace_recovery_code()
    assert vault.unconfirmed_recovery_code == new != old
    assert not vault.accepts(old)
    assert notes_in(folder, new) == notes_in(folder, PASSPHRASE) == FILLED


def test_open_files_keep_working_through_a_rekey(vault, folder):
    database = vault.open("safe", NOTES)
    versions = [database.version()]
    vault.set_passphrase("first")
    versions.append(database.version())
    writer = threading.Thread(
        target=lambda: [database.execute("INSERT INTO notes VALUES ('x')") for _ in range(100)]
    )
    writer.start()
    vault.set_passphrase("second")
    writer.join()
    assert len({*versions, database.version()}) == 3
    assert len(notes_in(folder, "second")["safe"]) == 100


def test_switching_moves_the_provider_keys_along(vault, folder, system_keyring):
    fill(vault)
    vault.secrets.set("claude", "sk-1")
    vault.use_keyring()
    assert vault.uses_keyring and not vault.accepts(PASSPHRASE)
    assert "sk-1" in system_keyring.entries.values()
    assert notes_in(folder, None) == FILLED
    vault.set_passphrase("again")
    assert system_keyring.entries == {}
    assert vault.secrets.get("claude") == "sk-1"
    assert notes_in(folder, "again") == FILLED


def test_a_locked_keyring_stops_a_switch_before_anything_changes(vault, system_keyring):
    system_keyring.fault = KeyringLocked()
    with refused("keyring_locked"):
        vault.use_keyring()
    assert vault.accepts(PASSPHRASE)


def test_a_full_disk_leaves_the_old_keys_and_no_litter(vault, folder, monkeypatch):
    fill(vault)
    database = vault.open("safe", NOTES)

    def no_room(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(key_file, "write_atomically", no_room)
    with refused("disk_full"):
        vault.set_passphrase("new")
    assert not list(folder.glob("*next*"))
    assert database.scalar("SELECT count(*) FROM notes") == 1
    assert notes_in(folder, PASSPHRASE) == FILLED


def test_rekeying_refuses_while_another_process_is_in_and_keeps_its_log(vault, folder):
    with child("actors", "hold_open", folder, stdin=subprocess.PIPE) as other:
        assert other.stdout.readline() == "open\n"
        with refused("in_use"):
            vault.set_passphrase("new")
        other.kill()
    assert (folder / "safe.db-wal").stat().st_size > 0
    vault.set_passphrase("new")
    assert notes_in(folder, "new")["safe"] == ["only in the log"]


def test_a_refused_rekey_keeps_its_own_claim_on_the_profile(vault, folder):
    with closing(Vault.unlock(folder, PASSPHRASE)) as other:
        for each in (vault, other):
            with refused("in_use"):
                each.replace_recovery_code()


def test_a_snapshot_opens_elsewhere_with_the_recovery_code_alone(folder, tmp_path, system_keyring):
    with closing(Vault.create(folder, None)) as vault:
        fill(vault)
        code, derived = vault.unconfirmed_recovery_code, vault.derive_key("chain")
        master = vault.snapshot(tmp_path / "copy")
    system_keyring.entries.clear()
    header = (tmp_path / "copy" / "keys.json").read_bytes()
    assert open_keys(KeyFile.from_bytes(header), code)[0].for_backups == master.for_backups
    with closing(Vault.unlock(tmp_path / "copy", code)) as restored:
        assert restored.derive_key("chain") == derived
        assert restored.unconfirmed_recovery_code is None
        restored.use_keyring()
    assert notes_in(tmp_path / "copy", None) == FILLED


def test_an_older_snapshot_says_which_old_secret_it_needs(vault, tmp_path):
    fill(vault)
    master = vault.snapshot(tmp_path / "copy")
    header = (tmp_path / "copy" / "keys.json").read_bytes()
    assert (vault.outdated_ways(header), vault.open_backup_keys(header)) == (set(), master)
    vault.set_passphrase("new")
    assert (vault.outdated_ways(header), vault.open_backup_keys(header)) == (
        {UnlockMethod.PASSPHRASE},
        None,
    )
    vault.replace_recovery_code()
    assert vault.outdated_ways(header) == {UnlockMethod.PASSPHRASE, UnlockMethod.RECOVERY_CODE}
    assert notes_in(tmp_path / "copy", PASSPHRASE) == FILLED


def test_a_snapshot_never_replaces_a_profile(vault, folder):
    with refused("would_overwrite"):
        vault.snapshot(folder)


def test_only_the_three_files_can_be_opened(vault):
    with pytest.raises(ValueError, match="no file named"):
        vault.open("../other", NOTES)
