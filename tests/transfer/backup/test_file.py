"""The backup file, and writing it."""

import threading

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.transfer.backup import archive
from bicameral.vault import cipher, os_keyring
from tests.privacy.scenes import SPICY, memory_with
from tests.support.fakes import QuickProfile
from tests.support.provider import KEY
from tests.transfer.backup.steps import (
    all_texts,
    back_up,
    fingerprints,
    flip,
    requests,
    restored,
    unlocked,
)


def test_everything_comes_back_elsewhere_with_the_recovery_code_alone(quick, tmp_path, clock):
    before = requests(quick)
    backup = back_up(quick)
    assert [e.destination for e in quick.ledger.entries() if e.purpose == "backup"] == [str(backup)]
    assert backup.stat().st_mode & 0o777 == 0o600
    assert not any(word in backup.read_bytes() for word in (b"Zorblatt", b"loopback", b"SQLite"))

    code = quick.vault.unconfirmed_recovery_code
    done = restored(backup, tmp_path / "new" / "machine", clock, code)
    assert done.blind and done.replaced is None and done.memories == len(all_texts(quick))
    with unlocked(tmp_path / "new" / "machine", clock, code) as there:
        assert all_texts(there) == all_texts(quick) and requests(there) == before
        assert there.spicy.turns.of("private") == quick.spicy.turns.of("private")
        assert there.providers.key_of(there.providers.default()) == KEY
        assert there.providers.model() is None  # local only
        assert there.ledger.verify().intact


def test_keys_in_the_keyring_travel_too(quick, tmp_path, clock, monkeypatch):
    ring = {}
    monkeypatch.setattr(os_keyring, "write", ring.__setitem__)
    monkeypatch.setattr(os_keyring, "read", ring.get)
    code = quick.vault.unconfirmed_recovery_code
    quick.vault.use_keyring()
    assert KEY in ring.values()
    backup = back_up(quick)
    ring.clear()
    restored(backup, tmp_path / "other", clock, code)
    with unlocked(tmp_path / "other", clock, code) as there:
        assert there.providers.key_of(there.providers.default()) == KEY


def test_any_damage_is_refused_and_harms_nothing(quick, folder, clock, monkeypatch):
    monkeypatch.setattr(archive, "CHUNK_BYTES", 2**15)
    backup = back_up(quick)
    quick.close()
    good, before = backup.read_bytes(), fingerprints(folder)
    header, chunk = len(archive.read_header(backup).raw), 2**15 + 20
    first = end_of_chunk(good, end_of_chunk(good, header))  # past the list of files
    swapped = good[:first] + good[first + chunk :][:chunk] + good[first:][:chunk]
    variants = [good[:cut] for cut in (20, 200, header, first, first + chunk, len(good) - 1)]
    variants += [
        good + b"x",
        swapped + good[first + 2 * chunk :],
        good.replace(b"2026", b"2025", 1),
    ]
    for position in (21, 100, 400, header + 1, header + 30, len(good) // 2, -1):
        backup.write_bytes(good)
        flip(backup, position)
        variants.append(backup.read_bytes())
    for variant in variants:
        backup.write_bytes(variant)
        with pytest.raises(UserError) as refusal:
            restored(backup, folder, clock)
        assert refusal.value.code == "backup.damaged"
    assert fingerprints(folder) == before and not list(folder.glob(".scratch*"))


def end_of_chunk(data, start):
    return start + 4 + int.from_bytes(data[start : start + 4]) + 16


def test_what_cannot_be_restored_is_named(quick, tmp_path, clock):
    backup = back_up(quick)
    newer, text = tmp_path / "newer", tmp_path / "export.jsonl"
    newer.write_bytes(archive.MAGIC + b"\0\2" + backup.read_bytes()[len(archive.MAGIC) + 2 :])
    text.write_text("{}")
    for path, code in {
        backup: "backup.wrong_secret",
        newer: "vault.newer_version",
        text: "backup.not_a_backup",
        tmp_path: "backup.not_a_backup",
        tmp_path / "nothing": "backup.no_file",
    }.items():
        with pytest.raises(UserError) as refusal:
            restored(path, tmp_path / "target", clock, "not the passphrase")
        assert refusal.value.code == code
    assert not (tmp_path / "target").exists()


def test_only_its_own_backup_is_overwritten(quick, tmp_path, folder, clock):
    with QuickProfile(tmp_path / "other", clock) as other:
        foreign = back_up(other, "foreign")
    assert back_up(quick) == back_up(quick)
    (tmp_path / "thesis.txt").write_text("Chapter one")
    for path, code in {
        tmp_path / "thesis.txt": "backup.would_overwrite",
        tmp_path: "backup.would_overwrite",
        foreign: "backup.another_profiles",
        folder / "safe.db": "backup.in_profile",
        tmp_path / "no" / "such": "backup.no_folder",
    }.items():
        with pytest.raises(UserError) as refusal:
            finish(quick.backups.write(path))
        assert refusal.value.code == code
    assert (tmp_path / "thesis.txt").read_text() == "Chapter one"


def test_cancelling_keeps_the_earlier_file(quick, tmp_path, folder):
    backup = back_up(quick)
    before, entries = backup.read_bytes(), requests(quick)
    work = quick.backups.write(backup)
    next(step for step in work if step.done)
    work.close()
    assert backup.read_bytes() == before and requests(quick) == entries
    assert not [*tmp_path.glob(".*.part"), *folder.glob(".scratch*")]


def test_a_move_cannot_slip_between_the_copies_of_the_two_files(
    quick, tmp_path, clock, monkeypatch
):
    dog, copy = memory_with(quick, "Zorblatt"), cipher.copy
    mover = threading.Thread(target=quick.privacy.move_to_spicy, args=([dog.id],))

    def copy_then_move(source, *rest):
        copy(source, *rest)
        if source.name == "spicy.db" and mover.ident is None:
            mover.start()
            mover.join(1)  # it would finish, if nothing held it up

    monkeypatch.setattr(cipher, "copy", copy_then_move)
    backup = back_up(quick)
    mover.join()
    assert quick.intake.find(dog.id).hemisphere is SPICY
    restored(backup, tmp_path / "other", clock)
    with unlocked(tmp_path / "other", clock) as there:
        assert all_texts(there).count(dog.text) == 1
