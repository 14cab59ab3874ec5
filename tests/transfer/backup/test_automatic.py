"""The backups that the app keeps by itself."""

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.transfer.backup.settings import AUTOMATIC, KEPT
from bicameral.transfer.backup.shelf import BackupReason
from bicameral.vault.slots import UnlockMethod
from tests.privacy.scenes import SAFE, found_anywhere, memory_with
from tests.transfer.backup.steps import all_texts, back_up, restored, unlocked


def keep_up(profile):
    return finish(profile.backups.keep_up())


def paths(profile):
    return [backup.path for backup in profile.backups.all()]


def test_one_a_day_and_only_a_few(quick, clock):
    quick.settings.set(KEPT, 2)
    made = []
    for days in (0, 1, 1, -400):  # the last with a clock set back
        clock.advance(days=days)
        made.append(keep_up(quick))
        assert made[-1] and keep_up(quick) is None
    assert set(paths(quick)) == set(made[-2:])
    quick.settings.set(AUTOMATIC, False)
    clock.advance(days=2)
    assert keep_up(quick) is None


def test_an_erase_replaces_them_in_every_folder(quick, tmp_path, clock):
    old, mine = [keep_up(quick)], back_up(quick)
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        quick.backups.choose_folder(tmp_path / name)
        old.append(keep_up(quick))
    (old[-1].parent / "notes.bicameral").write_text("the user's")
    assert str(old[-1]) in [entry.destination for entry in quick.ledger.entries()]
    quick.privacy.erase([memory_with(quick, "Zorblatt").id])
    (fresh,) = set(paths(quick)) - {mine}
    assert not any(path.exists() for path in old) and mine.exists()
    assert (fresh.parent / "notes.bicameral").exists()
    restored(fresh, tmp_path / "other", clock)
    with unlocked(tmp_path / "other", clock) as there:
        assert found_anywhere(there, "orblatt") == {} and len(all_texts(there)) == 1


def test_a_disk_that_was_away_during_an_erase_is_cleared_when_it_is_back(quick, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    quick.backups.choose_folder(disk)
    stale = keep_up(quick).read_bytes()
    disk.rename(tmp_path / "away")
    quick.privacy.erase([memory_with(quick, "Zorblatt").id])
    with pytest.raises(UserError, match="connect its disk"):
        keep_up(quick)
    (tmp_path / "away").rename(disk)
    fresh = keep_up(quick)
    assert paths(quick) == [fresh] and fresh.read_bytes() != stale
    assert keep_up(quick) is None


def test_an_erase_rewrites_the_copy_from_before_a_restore(quick, folder, tmp_path, clock):
    backup = back_up(quick)
    quick.intake.remember("I bought a kayak.", hemisphere=SAFE)
    quick.close()
    saved = restored(backup, folder, clock).replaced
    with unlocked(folder, clock) as profile:
        profile.privacy.erase([memory_with(profile, "Zorblatt").id])
    restored(saved, tmp_path / "other", clock)
    with unlocked(tmp_path / "other", clock) as there:
        assert found_anywhere(there, "orblatt") == {} and "I bought a kayak." in all_texts(there)


def test_older_backups_say_which_secret_they_need(quick):
    first = back_up(quick, "first")
    keep_up(quick)
    quick.vault.set_passphrase("a new one")
    second = keep_up(quick)  # due at once
    quick.vault.replace_recovery_code()
    outdated = {backup.path: backup.outdated for backup in quick.backups.all()}
    assert outdated[first] == {UnlockMethod.PASSPHRASE, UnlockMethod.RECOVERY_CODE}
    assert outdated[second] == {UnlockMethod.RECOVERY_CODE}


def test_no_migration_without_a_backup(quick, folder, tmp_path, clock, monkeypatch):
    before = all_texts(quick)
    quick.close()
    with monkeypatch.context() as patch:
        ruinous = (*hemisphere_migrations(), "DELETE FROM memories")
        patch.setattr("bicameral.profile.hemisphere_migrations", lambda: ruinous)
        (folder / "backups").write_text("in the way")
        with pytest.raises(UserError, match="could not be backed up first"):
            unlocked(folder, clock)
        (folder / "backups").unlink()
        with unlocked(folder, clock) as profile:
            (backup,) = profile.backups.all()
            assert backup.reason is BackupReason.MIGRATION and all_texts(profile) == []
    restored(backup.path, folder, clock)  # by the older version, which cannot read the newer files
    with unlocked(folder, clock) as profile:
        assert all_texts(profile) == before and profile.ledger.verify().intact


def test_an_erase_ends_the_model_processes(profile):
    memory = profile.intake.remember("My dog is called Zorblatt.", hemisphere=SAFE)
    assert profile.embedder.pid
    profile.privacy.erase([memory.id])
    assert profile.embedder.pid is None
