"""Walks a profile through a real gnome-keyring. Run inside a private D-Bus session."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import secretstorage
from jeepney import DBusAddress, new_method_call

from bicameral.vault import os_keyring, slots
from bicameral.vault.vault import Vault
from tests.vault.helpers import FILLED, PASSPHRASE, fill, notes_in, refused

BUS = DBusAddress("/org/freedesktop/DBus", "org.freedesktop.DBus", "org.freedesktop.DBus")


def stored(collection):
    return list(collection.search_items({"service": os_keyring.SERVICE}))


def walk(folder, collection):
    with closing(Vault.create(folder, None)) as vault:
        fill(vault)
        vault.secrets.set("claude", "sk-1")
        code = vault.unconfirmed_recovery_code
    assert b"sk-1" in [item.get_secret() for item in stored(collection)]
    assert notes_in(folder, None) == FILLED

    with closing(Vault.unlock(folder)) as vault:
        vault.set_passphrase(PASSPHRASE)
        assert stored(collection) == []
        vault.use_keyring()
        assert vault.secrets.get("claude") == "sk-1"

    for item in stored(collection):
        item.delete()
    with refused("key_missing"):
        Vault.unlock(folder)
    with closing(Vault.unlock(folder, code)) as vault:
        vault.use_keyring()
    assert notes_in(folder, None) == FILLED

    collection.lock()
    os_keyring.PATIENCE_SECONDS = 3
    with refused("keyring_locked"):
        Vault.unlock(folder)
    assert notes_in(folder, code) == FILLED


def main(folder, walk=walk):
    slots.SCRYPT_COST = 16
    command = ["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as daemon:
        try:
            daemon.stdin.write(b"login password")
            daemon.stdin.close()
            connection = secretstorage.dbus_init()
            # Asking sooner would make D-Bus start a second, locked daemon.
            ask = new_method_call(BUS, "NameHasOwner", "s", ("org.freedesktop.secrets",))
            while not connection.send_and_get_reply(ask).body[0]:
                assert daemon.poll() is None
            walk(folder, secretstorage.get_default_collection(connection))
        finally:
            daemon.terminate()
    print("walked")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
