"""The commands as a script runs them, with no terminal."""

import json
import re
from datetime import datetime, timedelta

import pytest
from typer.testing import CliRunner

from bicameral.cli.app import build
from tests.conftest import PASSPHRASE
from tests.privacy.scenes import SPICY
from tests.transfer.backup.steps import all_texts, back_up, fingerprints, unlocked


@pytest.fixture
def run(tmp_path):
    def run(folder, secret, *arguments, **variables):
        variables |= {"BICAMERAL_PASSPHRASE": secret, "BICAMERAL_MODELS": str(tmp_path / "none")}
        words = map(str, ("--profile", folder, *arguments, "--json"))
        return CliRunner().invoke(build(serve_mcp=None), list(words), env=variables)

    return run


@pytest.mark.parametrize("with_code", [False, True])
def test_one_secret_restores_into_an_empty_folder(quick, run, tmp_path, clock, with_code):
    secret = quick.vault.unconfirmed_recovery_code if with_code else PASSPHRASE
    backup, elsewhere = back_up(quick), tmp_path / "elsewhere"
    assert run(elsewhere, None, "restore", backup).exception.code == "restore.no_secret"
    assert run(elsewhere, "wrong", "restore", backup).exception.code == "restore.other_secret"
    assert not elsewhere.exists()
    result = run(elsewhere, secret, "restore", backup)
    assert json.loads(result.stdout)["local_only"] and "Local only is on" in result.stderr
    with unlocked(elsewhere, clock, secret) as profile:
        assert all_texts(profile) == all_texts(quick)
    advice = re.search("`bicameral (.*)`", result.stderr)[1].split()
    assert json.loads(run(elsewhere, secret, *advice).stdout)["value"] is False


def test_an_old_passphrase_alone_does_not_undo_later_erasures(quick, run, folder):
    backup = back_up(quick)
    quick.close()
    changed = run(folder, PASSPHRASE, "keys", "passphrase", BICAMERAL_NEW_PASSPHRASE="new")
    assert json.loads(changed.stdout)["older_backups"] == [str(backup)]
    before = fingerprints(folder)
    assert run(folder, PASSPHRASE, "restore", backup).exception.code == "restore.locked_out"
    assert fingerprints(folder) == before
    with_both = run(folder, "new", "restore", backup, BICAMERAL_BACKUP_PASSPHRASE=PASSPHRASE)
    assert not json.loads(with_both.stdout)["local_only"]
    insisted = run(folder, PASSPHRASE, "restore", backup, "--set-aside")
    assert json.loads(insisted.stdout)["local_only"]


def test_a_clock_set_back_is_mentioned(quick, run, folder, clock):
    clock.moment = datetime.now().astimezone() + timedelta(days=2)
    quick.intake.remember("I row.", hemisphere=SPICY)
    result = run(folder, PASSPHRASE, "remember", "I sail.", "--private")
    assert "clock seems to be behind" in result.stderr and "I sail." in all_texts(quick)
