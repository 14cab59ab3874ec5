"""Other processes for the tests: `python -m tests.vault.actors ACTOR ARGUMENTS`."""

import itertools
import os
import random
import resource
import shutil
import signal
import sys
import time
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.vault import slots
from bicameral.vault.vault import Vault

PASSPHRASE = "correct horse"
NOTES = ["CREATE TABLE notes (text TEXT)"]
NOBODY = 65534
ACTIONS = {
    "create": lambda folder: Vault.create(folder, PASSPHRASE),
    "passphrase": lambda folder: Vault.unlock(folder, PASSPHRASE).set_passphrase("new"),
    "recovery_code": lambda folder: Vault.unlock(folder, PASSPHRASE).replace_recovery_code(),
}


def create_on_cue(folder, name):
    print("ready", flush=True)
    sys.stdin.readline()
    vault = Vault.create(folder, PASSPHRASE)
    vault.open("safe", NOTES).execute("INSERT INTO notes VALUES (?)", [name])
    vault.secrets.set(name, f"key of {name}")


def hold_open(folder):
    vault = Vault.unlock(folder, PASSPHRASE)
    vault.open("safe", NOTES).execute("INSERT INTO notes VALUES ('only in the log')")
    print("open", flush=True)
    sys.stdin.readline()


def _fork_on_copy(template, number):
    folder = template.with_name(f"killed-{number}")
    shutil.copytree(template, folder)
    return folder, os.fork()


def kill_at_each_step(template, action):
    """Runs the action on fresh copies, dying just before the first file operation, the second..."""
    for step in itertools.count():
        folder, pid = _fork_on_copy(template, step)
        if pid == 0:
            sys.addaudithook(_killer(step))
            ACTIONS[action](folder)
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        if status != -signal.SIGKILL:
            sys.exit(status)


def _killer(step):
    steps = itertools.count()

    def hook(event, arguments):
        if event in ("open", "os.rename", "os.remove", "os.chmod") and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    return hook


def kill_at_random(template, action, kills):
    """Reaches the moments inside SQLite, such as the middle of a copy."""
    chance, duration = random.Random(7), None
    for number in range(int(kills) + 1):
        folder, pid = _fork_on_copy(template, number)
        if pid == 0:
            ACTIONS[action](folder)
            os._exit(0)
        started = time.monotonic()
        if duration:
            time.sleep(chance.uniform(0, duration))
            os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        duration = duration or time.monotonic() - started


def _print_fault(action):
    try:
        action()
    except UserError as error:
        print(error.code)


def write_past_size_limit(folder):
    vault = Vault.unlock(folder, PASSPHRASE)
    database = vault.open("safe", NOTES)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
    _print_fault(lambda: database.execute("INSERT INTO notes VALUES (hex(zeroblob(200000)))"))


def open_without_privileges(folder):
    if os.geteuid() == 0:
        Vault.unlock(folder, PASSPHRASE).close()  # Imports everything while it can still be read.
        os.setuid(NOBODY)
    _print_fault(
        lambda: Vault.unlock(folder, PASSPHRASE).open("safe", NOTES).execute("DELETE FROM notes")
    )


if __name__ == "__main__":
    slots.SCRYPT_COST = 16
    globals()[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
