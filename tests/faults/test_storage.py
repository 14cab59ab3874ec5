"""A full disk, a read-only folder, a damaged page and a clock set back."""

import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.doctor.examination import examine
from bicameral.doctor.findings import Status
from bicameral.vault.faults import DISK_FULL
from tests.privacy.scenes import SAFE, found_anywhere, opened, talk
from tests.support.egress import failure
from tests.support.fakes import QuickProfile
from tests.transfer.backup.steps import all_texts, back_up, fingerprints, flip, page_of, restored

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]


def test_a_full_disk_and_a_read_only_one(tmp_path):
    trial = [*OWN_MOUNTS, "mount", "-t", "tmpfs", "tmpfs", tmp_path]
    if not shutil.which("unshare") or subprocess.run(trial, capture_output=True).returncode:
        pytest.skip("this system does not let a process mount a small disk of its own")
    result = subprocess.run(
        [*OWN_MOUNTS, sys.executable, "-m", "tests.faults.small_disk", tmp_path],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr


def test_files_that_may_not_grow_keep_what_was_acknowledged(tmp_path, clock):
    acknowledged, limits = [], resource.getrlimit(resource.RLIMIT_FSIZE)
    with QuickProfile(tmp_path / "profile", clock) as profile:
        profile.safe.db.truncate_log()
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**19, limits[1]))
        try:
            with pytest.raises(UserError, match="free s"):
                for number in range(1000):
                    text = f"I planted tree {number}."
                    acknowledged.append(profile.intake.remember(text, hemisphere=SAFE).text)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    with QuickProfile(tmp_path / "profile", clock) as profile:
        assert acknowledged and set(acknowledged) <= set(all_texts(profile))
        assert not [f for f in finish(examine(profile)) if f.status is Status.PROBLEM]


def test_a_damaged_page_is_named_and_never_rotates_a_good_backup_away(tmp_path, clock):
    folder = tmp_path / "profile"
    with opened(folder, clock) as profile:
        talk(profile, "I live in Porto.")
        good, position = finish(profile.backups.keep_up()), page_of(profile.safe.db, "memories")
    flip(folder / "safe.db", position)
    before = fingerprints(folder)["safe.db"]
    clock.advance(days=2)
    with QuickProfile(folder, clock) as profile:
        for action in (all_texts, back_up, lambda p: finish(p.backups.keep_up())):
            with pytest.raises(UserError, match=r"profile.safe\.db is damaged.*restore a backup"):
                action(profile)
        assert [backup.path for backup in profile.backups.all()] == [good]
    assert fingerprints(folder)["safe.db"] == before
    restored(good, folder, clock)
    with QuickProfile(folder, clock) as profile:
        assert all_texts(profile) == ["I live in Porto."]


def test_a_clock_set_back_is_noticed_and_loses_nothing(tmp_path, clock):
    with opened(tmp_path / "profile", clock) as profile:
        first = talk(profile, "I live in Porto.")
        assert "clock.behind" not in {f.message.code for f in finish(examine(profile))}
        clock.advance(days=-800)
        second = talk(profile, "Which city do I live in?")
        third = talk(profile, "Where do I live?", conversation="new")
        finish(profile.dreams.run())
        assert [turn.id for turn in profile.safe.turns.of("talk")] == [first.id, second.id]
        assert third.reply and "Porto" in profile.server.bodies[-1]
        assert "I live in Porto." in all_texts(profile)
        found = finish(examine(profile))
        assert "clock.behind" in {finding.message.code for finding in found}
        assert not [finding for finding in found if finding.status is Status.PROBLEM]


def test_an_erase_that_runs_out_of_room_is_pending_and_the_profile_stays_readable(
    tmp_path, clock, monkeypatch
):
    def full(*_):
        raise UserError(DISK_FULL(path="ledger.db"))

    for step in ("scrub_pages", "erase_from_ledger"):
        folder = tmp_path / step
        with monkeypatch.context() as patch:
            patch.setattr(f"bicameral.privacy.intents.intent_runner.{step}", full)
            with opened(folder, clock) as profile:
                talk(profile, "My ferret is called Gimblet.")
                profile.intake.remember("I row.", hemisphere=SAFE)
                error = failure(profile.privacy.erase_phrases, ["Gimblet"])
                assert error.code == "privacy.pending_full"
            with opened(folder, clock) as profile:
                assert "I row." in all_texts(profile) and profile.ledger.verify().intact
                assert "privacy.pending_work" in {f.message.code for f in finish(examine(profile))}
                if step == "scrub_pages":
                    exported = finish(profile.exporter.run(tmp_path / "all.jsonl")).path
                    assert "Gimblet" not in exported.read_text()
                else:
                    assert failure(talk, profile, "Hello").code == "privacy.pending_full"
        with QuickProfile(folder, clock) as profile:
            assert found_anywhere(profile, "imblet") == {} and not profile.privacy.is_pending
