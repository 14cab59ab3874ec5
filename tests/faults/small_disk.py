"""Run in a mount namespace of its own by test_storage: a real disk that fills, or is read-only."""

import subprocess
import sys
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bicameral.base.clock import ManualClock
from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.doctor.examination import examine, examine_folder
from bicameral.doctor.findings import Status
from tests.conftest import PASSPHRASE
from tests.privacy.scenes import SAFE, found_anywhere, memory_with, opened, talk
from tests.support.fakes import QuickProfile
from tests.transfer.backup.steps import all_texts, back_up, restored


@contextmanager
def filled(disk, leaving=0):
    with (disk / "filler").open("wb", buffering=0) as filler:
        with suppress(OSError):
            while True:
                filler.write(bytes(2**16))
        filler.truncate(filler.tell() - leaving)
    yield
    (disk / "filler").unlink()


def refused(code, action, *arguments, **options):
    with pytest.raises(UserError) as refusal:
        action(*arguments, **options)
    assert refusal.value.code == code, refusal.value


def assert_healthy(profile, expected):
    assert all_texts(profile) == sorted(expected)
    assert not [f for f in finish(examine(profile)) if f.status is Status.PROBLEM]


def main(disk):
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", disk], check=True)
    clock, folder = ManualClock(datetime(2026, 3, 10, tzinfo=UTC)), disk / "profile"
    with opened(folder, clock) as profile:
        talk(profile, "My dog is called Zorblatt.")
        talk(profile, "I live in Porto.", conversation="home")
        backup, kept = back_up(profile), all_texts(profile)
        sent, dog = len(profile.server.chats), memory_with(profile, "Zorblatt")
        with filled(disk):
            refused("vault.disk_full", profile.intake.remember, "I row.", hemisphere=SAFE)
            refused("vault.disk_full", talk, profile, "I bought a kayak.")
            refused("vault.disk_full", back_up, profile)
            refused("vault.disk_full", profile.privacy.erase, [dog.id])
        assert len(profile.server.chats) == sent
        assert_healthy(profile, kept)
        kept.append(profile.intake.remember("There is room again.", hemisphere=SAFE).text)

    for room in (0, 2**19, 2**20):  # it runs out at a different stage each time
        with filled(disk, leaving=room):
            refused("vault.disk_full", restored, backup, folder, clock)
    with filled(disk):
        refused("vault.disk_full", QuickProfile, folder, clock)

    subprocess.run(["mount", "-o", "remount,ro", "tmpfs", disk], check=True)
    refused("vault.read_only", QuickProfile, folder, clock)
    refused("vault.read_only", restored, backup, folder, clock)
    assert "vault.read_only" in {f.message.code for f in finish(examine_folder(folder, PASSPHRASE))}
    subprocess.run(["mount", "-o", "remount,rw", "tmpfs", disk], check=True)

    with QuickProfile(folder, clock) as profile:
        assert_healthy(profile, kept)
        profile.privacy.erase([dog.id])
        assert found_anywhere(profile, "orblatt") == {}
    restored(backup, folder, clock)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
