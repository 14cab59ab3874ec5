"""Real processes, killed with SIGKILL or racing each other."""

import subprocess
from contextlib import closing

import pytest

from bicameral.base.errors import UserError
from bicameral.vault.vault import Vault
from tests.vault.helpers import FILLED, NOTES, PASSPHRASE, child, fill, notes_in


def killed_copies(actor, template, *arguments):
    with child("actors", actor, template, *arguments) as process:
        assert process.wait() == 0
    return list(template.parent.glob("killed-*"))


def surviving_passphrase(folder):
    """Exactly one of the two opens everything."""
    working = []
    for passphrase in (PASSPHRASE, "new"):
        try:
            assert notes_in(folder, passphrase) == FILLED
            working.append(passphrase)
        except UserError as error:
            assert error.code == "vault.wrong_passphrase"
    assert not list(folder.glob("*next*"))
    assert (folder / "keys.json").read_bytes() == (folder / "keys.spare.json").read_bytes()
    (passphrase,) = working
    return passphrase


@pytest.fixture
def template(vault, folder):
    fill(vault)
    vault.close()
    return folder


def test_creation_killed_at_any_step_can_be_run_again(folder):
    folder.mkdir()
    copies = killed_copies("kill_at_each_step", folder, "create")
    assert {Vault.exists(copy) for copy in copies} == {False, True}
    for copy in copies:
        with closing(Vault.create(copy, PASSPHRASE)) as vault:
            assert vault.accepts(vault.unconfirmed_recovery_code)
            fill(vault)
        assert surviving_passphrase(copy) == PASSPHRASE


def test_a_passphrase_change_killed_at_any_step_is_all_or_nothing(template):
    copies = killed_copies("kill_at_each_step", template, "passphrase")
    assert len(copies) > 15
    assert {surviving_passphrase(copy) for copy in copies} == {PASSPHRASE, "new"}


def test_a_killed_change_of_recovery_code_leaves_a_code_the_user_has_or_is_shown(vault, folder):
    fill(vault)
    old = vault.unconfirmed_recovery_code
    vault.confirm_recovery_code()
    vault.close()
    for copy in killed_copies("kill_at_each_step", folder, "recovery_code"):
        with closing(Vault.unlock(copy, PASSPHRASE)) as again:
            code = again.unconfirmed_recovery_code or old
        assert notes_in(copy, code) == FILLED


def test_a_rekey_killed_at_random_moments_loses_nothing(template):
    with closing(Vault.unlock(template, PASSPHRASE)) as vault:
        vault.open("safe", NOTES).execute("CREATE TABLE bulk AS SELECT zeroblob(2000000)")
    for copy in killed_copies("kill_at_random", template, "passphrase", 10):
        with closing(Vault.unlock(copy, surviving_passphrase(copy))) as vault:
            assert vault.open("safe", NOTES).check_integrity() == []


def test_processes_that_create_at_once_share_one_profile(folder):
    names = ["a", "b", "c"]
    racers = [child("actors", "create_on_cue", folder, n, stdin=subprocess.PIPE) for n in names]
    for racer in racers:
        assert racer.stdout.readline() == "ready\n"
    for racer in racers:
        racer.stdin.close()
    for racer in racers:
        with racer:
            assert racer.wait() == 0
    assert sorted(notes_in(folder, PASSPHRASE)["safe"]) == names
    with closing(Vault.unlock(folder, PASSPHRASE)) as vault:
        assert [vault.secrets.get(name) for name in names] == [f"key of {name}" for name in names]
