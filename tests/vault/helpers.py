"""Shared by the vault's tests and their child processes."""

import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from keyring.backend import KeyringBackend

from bicameral.base.errors import UserError
from bicameral.vault.staging import FILE_NAMES
from bicameral.vault.vault import Vault

CHECKOUT = Path(__file__).resolve().parents[2]
PASSPHRASE = "correct horse"
NOTES = ["CREATE TABLE notes (text TEXT)"]
FILLED = {name: [f"note in {name}"] for name in FILE_NAMES}


class MemoryKeyring(KeyringBackend):
    """For faults; test_gnome_keyring.py uses a real one. With no priority it is never detected."""

    def __init__(self):
        super().__init__()
        self.entries = {}
        self.fault = None

    @property
    def priority(self):
        raise RuntimeError("only for tests")

    viable = False

    def get_password(self, service, username):
        if self.fault:
            raise self.fault
        return self.entries.get(username)

    def set_password(self, service, username, password):
        if self.fault:
            raise self.fault
        self.entries[username] = password

    def delete_password(self, service, username):
        del self.entries[username]


@contextmanager
def refused(code):
    with pytest.raises(UserError) as caught:
        yield
    assert caught.value.code == f"vault.{code}"


def fill(vault):
    for name, (text,) in FILLED.items():
        vault.open(name, NOTES).execute("INSERT INTO notes VALUES (?)", [text])


def notes_in(folder, passphrase):
    with closing(Vault.unlock(folder, passphrase)) as vault:
        return {
            name: [text for (text,) in vault.open(name, NOTES).query("SELECT text FROM notes")]
            for name in FILE_NAMES
        }


def files_in(folder):
    """Only for a closed profile: reading a file drops this process's locks on it."""
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def child(module, *arguments, prefix=(), **options):
    command = [*prefix, sys.executable, "-m", f"tests.vault.{module}", *map(str, arguments)]
    return subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, **options)
