import json
import shutil
import stat
import threading
import unicodedata
from contextlib import closing
from dataclasses import replace

import keyring
import pytest
from keyring.backends import chainer, fail, null
from keyring.errors import KeyringLocked

from bicameral.vault import os_keyring, recovery_code, slots
from bicameral.vault.key_file import KeyFile
from bicameral.vault.slots import Slot, UnlockMethod
from bicameral.vault.vault import Vault
from tests.vault.helpers import (
    FILLED,
    NOTES,
    PASSPHRASE,
    MemoryKeyring,
    files_in,
    fill,
    notes_in,
    refused,
)


class PlaintextKeyring(MemoryKeyring):
    pass


def test_files_are_private_encrypted_and_keyed_apart(vault, folder):
    fill(vault)
    vault.secrets.set("provider", "sk-zorblat")
    code = vault.unconfirmed_recovery_code
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    assert len({vault.open(name, NOTES).key for name in FILLED}) == 3
    vault.close()
    everything = b"".join(files_in(folder).values())
    for plain in ("note in", "CREATE TABLE", "zorblat", "provider", code, PASSPHRASE):
        assert plain.encode() not in everything
    assert notes_in(folder, PASSPHRASE) == FILLED


def test_opening_an_up_to_date_profile_writes_nothing(vault, folder):
    fill(vault)
    vault.close()
    before = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    with closing(Vault.unlock(folder, PASSPHRASE)) as again:
        again.open("safe", NOTES)
        assert (folder / "safe.db-wal").stat().st_size == 0
    assert {path: path.stat().st_mtime_ns for path in folder.iterdir()} == before


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: "  " + code.replace("-", " – ") + "\n",
        lambda code: code.replace("0", "o").replace("1", "l"),
    ],
)
def test_the_recovery_code_is_forgiving(folder, monkeypatch, retype):
    code = "01AB-CDEF-GHJK-MNPQ-RSTV-WXYZ-2345-6789"
    monkeypatch.setattr(recovery_code, "generate", lambda: code)
    Vault.create(folder, PASSPHRASE).close()
    with closing(Vault.unlock(folder, retype(code))) as vault:
        assert vault.opened_with is UnlockMethod.RECOVERY_CODE


def test_the_recovery_code_is_shown_until_confirmed_and_works_after(vault, folder):
    code = vault.unconfirmed_recovery_code
    with closing(Vault.unlock(folder, PASSPHRASE)) as again:
        assert again.unconfirmed_recovery_code == code
        again.confirm_recovery_code()
    assert vault.unconfirmed_recovery_code is None
    assert vault.accepts(code)
    assert not vault.accepts(recovery_code.generate())
    assert not vault.accepts("")


def test_a_passphrase_is_normalised_and_keeps_its_cost(folder, monkeypatch):
    Vault.create(folder, unicodedata.normalize("NFD", "비밀 café")).close()
    monkeypatch.setattr(slots, "SCRYPT_COST", 64)
    Vault.unlock(folder, "비밀 café").close()
    assert KeyFile.read(folder).slots[UnlockMethod.PASSPHRASE].scrypt_cost == 16


@pytest.mark.parametrize(
    ("passphrase", "code"),
    [("", "passphrase_empty"), ("  ", "passphrase_empty"), ("x" * 1025, "passphrase_too_long")],
    ids=["empty", "blank", "long"],
)
def test_an_unusable_passphrase_creates_nothing(folder, passphrase, code):
    with refused(code):
        Vault.create(folder, passphrase)
    assert not Vault.exists(folder)


def test_no_profile_and_no_folder(tmp_path):
    with refused("no_profile"):
        Vault.unlock(tmp_path / "nowhere", PASSPHRASE)
    (tmp_path / "file").touch()
    with refused("not_a_folder"):
        Vault.create(tmp_path / "file" / "profile", PASSPHRASE)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def edit_keys(folder, change):
    data = json.loads((folder / "keys.json").read_text())
    change(data)
    (folder / "keys.json").write_text(json.dumps(data))


def add_strangers_slot(folder):
    keys = KeyFile.read(folder)
    stranger = {UnlockMethod.RECOVERY_CODE: Slot.new(UnlockMethod.RECOVERY_CODE, b"stranger")}
    (folder / "keys.json").write_bytes(replace(keys, slots=keys.slots | stranger).to_bytes())


HARMS = {
    "missing file": ("file_missing", lambda f: (f / "spicy.db").unlink()),
    "emptied file": ("file_emptied", lambda f: (f / "safe.db").write_bytes(b"")),
    "garbage": ("damaged", lambda f: (f / "safe.db").write_bytes(b"garbage!" * 1024)),
    "swapped files": ("damaged", lambda f: shutil.copy(f / "spicy.db", f / "safe.db")),
    "cut file": ("damaged", lambda f: (f / "safe.db").open("r+b", buffering=0).truncate(4096)),
    "missing keys": ("key_file_missing", lambda f: (f / "keys.json").unlink()),
    "emptied keys": ("key_file_damaged", lambda f: (f / "keys.json").write_bytes(b"")),
    "other JSON": ("key_file_damaged", lambda f: (f / "keys.json").write_text("[1]")),
    "changed salt": (
        "key_file_damaged",
        lambda f: edit_keys(f, lambda data: data["slots"]["passphrase"].update(salt="00" * 16)),
    ),
    "planted slot": ("key_file_damaged", add_strangers_slot),
    "newer keys": ("newer_version", lambda f: edit_keys(f, lambda data: data.update(format=2))),
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("enter", [Vault.unlock, Vault.create])
def test_each_harm_is_named_and_nothing_is_overwritten(vault, folder, harm, enter):
    fill(vault)
    vault.close()
    code, do_harm = HARMS[harm]
    do_harm(folder)
    before = files_in(folder)
    with refused(code), closing(enter(folder, PASSPHRASE)) as again:
        again.open("safe", NOTES).query("SELECT * FROM notes")
    assert Vault.exists(folder)
    assert files_in(folder) == before


def test_the_spare_key_file_replaces_a_lost_one(vault, folder):
    fill(vault)
    vault.set_passphrase("new")
    vault.close()
    shutil.move(folder / "keys.spare.json", folder / "keys.json")
    assert notes_in(folder, "new") == FILLED
    assert (folder / "keys.spare.json").exists()


@pytest.mark.parametrize(
    ("typed", "code"), [(None, "passphrase_needed"), ("Correct horse", "wrong_passphrase")]
)
def test_a_passphrase_profile_needs_its_passphrase(vault, folder, typed, code):
    with refused(code):
        Vault.unlock(folder, typed)


def test_keyring_faults_are_told_apart(folder, system_keyring):
    with closing(Vault.create(folder, None)) as vault:
        fill(vault)
        code = vault.unconfirmed_recovery_code
    before = files_in(folder)
    for fault, name in [(KeyringLocked(), "keyring_locked"), (OSError(), "keyring_failed")]:
        system_keyring.fault = fault
        with refused(name):
            Vault.unlock(folder)
    system_keyring.fault = None
    system_keyring.entries.clear()
    with refused("key_missing"):
        Vault.unlock(folder)
    with refused("wrong_recovery_code"):
        Vault.unlock(folder, PASSPHRASE)
    keyring.set_keyring(fail.Keyring())
    with refused("no_keyring"):
        Vault.unlock(folder)
    assert files_in(folder) == before
    assert notes_in(folder, code) == FILLED


@pytest.mark.parametrize("backend", [fail.Keyring, null.Keyring, PlaintextKeyring])
def test_unsafe_keyrings_are_refused(folder, backend):
    keyring.set_keyring(backend())
    assert not os_keyring.is_available()
    with refused("no_keyring"):
        Vault.create(folder, None)
    assert not Vault.exists(folder)


def test_a_chain_never_reaches_its_plaintext_member(folder, monkeypatch):
    plaintext, secure = PlaintextKeyring(), MemoryKeyring()
    monkeypatch.setattr(chainer.ChainerBackend, "backends", [plaintext, secure])
    keyring.set_keyring(chainer.ChainerBackend())
    Vault.create(folder, None).close()
    assert (len(plaintext.entries), len(secure.entries)) == (0, 1)


def test_a_keyring_that_drops_writes_is_refused(folder, system_keyring):
    system_keyring.set_password = lambda *_: None
    with refused("keyring_forgets"):
        Vault.create(folder, None)
    assert not Vault.exists(folder)


def test_a_prompt_nobody_answers_counts_as_locked(system_keyring, monkeypatch):
    answered = threading.Event()
    system_keyring.get_password = lambda *_: answered.wait()
    monkeypatch.setattr(os_keyring, "PATIENCE_SECONDS", 0.01)
    with refused("keyring_locked"):
        os_keyring.read("anything")
    answered.set()


@pytest.mark.parametrize("passphrase", [None, PASSPHRASE])
def test_secrets_go_to_the_keyring_only_when_the_profile_does(folder, system_keyring, passphrase):
    with closing(Vault.create(folder, passphrase)) as vault:
        assert vault.secrets.get("claude") is None
        vault.secrets.set("claude", "sk-열쇠")
    assert ("sk-열쇠" in system_keyring.entries.values()) == (passphrase is None)
    with closing(Vault.unlock(folder, passphrase)) as vault:
        assert vault.secrets.get("claude") == "sk-열쇠"
        vault.secrets.delete("claude")
        vault.secrets.delete("claude")
        assert vault.secrets.get("claude") is None
    assert "sk-열쇠" not in system_keyring.entries.values()


def test_secrets_fall_back_to_the_vault_when_the_keyring_is_gone(folder):
    with closing(Vault.create(folder, None)) as vault:
        vault.secrets.set("claude", "left behind")
        keyring.set_keyring(fail.Keyring())
        assert vault.secrets.get("claude") is None
        vault.secrets.set("claude", "typed again")
        assert vault.secrets.get("claude") == "typed again"
