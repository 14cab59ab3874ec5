"""What a killed export, backup or restore leaves behind is gone by the next start."""

import subprocess
import sys
from pathlib import Path

from bicameral.base.progress import finish
from tests.privacy.scenes import SPICY
from tests.support.fakes import QuickProfile
from tests.transfer.backup.steps import back_up

KILLED = """
import os, sys
from pathlib import Path
from bicameral.base.clock import Clock
from tests.transfer.backup.steps import restoring
from tests.support.fakes import QuickProfile
folder, file = map(Path, sys.argv[1:])
if file.exists():
    work = restoring(file, folder, Clock())
else:
    work = QuickProfile(folder, Clock()).exporter.run(file, include_spicy=True)
next(work)
os._exit(9)
"""


def kill_while_working_on(folder, file):
    command = [sys.executable, "-c", KILLED, folder, file]
    assert subprocess.run(command, cwd=Path(__file__).parents[2]).returncode == 9


def test_a_killed_export_is_in_the_ledger_and_its_file_goes_at_the_next_start(tmp_path, clock):
    folder, out = tmp_path / "profile", tmp_path / "out"
    out.mkdir()
    with QuickProfile(folder, clock) as profile:
        memory = profile.intake.remember("I see a counsellor.", hemisphere=SPICY)
    kill_while_working_on(folder, out / "all.jsonl")
    assert [path.suffix for path in out.iterdir()] == [".part"]
    with QuickProfile(folder, clock) as profile:
        (entry,) = profile.ledger.entries()
        assert (entry.purpose, entry.outcome) == ("export", "stopped")
        assert profile.ledger.contents(entry.number).carried == (memory.id,)
        assert not list(out.iterdir()) and profile.ledger.verify().intact


def test_a_killed_restore_leaves_no_copy_after_the_next_start(tmp_path, clock):
    folder = tmp_path / "profile"
    with QuickProfile(folder, clock) as profile:
        backup = back_up(profile)
    kill_while_working_on(folder, backup)
    assert list(folder.glob(".scratch-*/staged"))
    with QuickProfile(folder, clock):
        assert not list(folder.glob(".scratch-*"))


def test_a_key_change_removes_leftovers_and_a_start_spares_work_under_way(tmp_path, clock):
    folder = tmp_path / "profile"
    with QuickProfile(folder, clock) as profile:
        profile.intake.remember("I row on Sundays.")
        for work in (
            profile.backups.write(tmp_path / "one.bicameral"),
            profile.exporter.run(tmp_path / "all.jsonl"),
        ):
            next(work)
            QuickProfile(folder, clock).close()
            finish(work)
        assert (tmp_path / "one.bicameral").exists() and (tmp_path / "all.jsonl").exists()
        (folder / ".scratch-left" / "staged").mkdir(parents=True)
        profile.vault.set_passphrase("a wholly new passphrase")
        assert not list(folder.glob(".scratch-*"))
