"""Real parts for every test: a profile, the embedder, the starter model and a loopback provider."""

import os
from datetime import UTC, datetime

import pytest

from bicameral.base.clock import ManualClock
from bicameral.profile import Profile
from bicameral.vault import slots
from bicameral.vault.vault import Vault
from tests.support.models import test_models_folder
from tests.support.provider import LoopbackProvider

PASSPHRASE = "correct horse battery"

slots.SCRYPT_COST = 16  # the cost is recorded in each key file, so other processes follow it


def pytest_configure():
    """Each worker keeps to its own cores, since llama.cpp's threads spin when they share one."""
    if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
        cores, workers = sorted(os.sched_getaffinity(0)), os.environ["PYTEST_XDIST_WORKER_COUNT"]
        os.sched_setaffinity(0, cores[int(worker.removeprefix("gw")) :: int(workers)] or cores)


@pytest.fixture(autouse=True)
def _away_from_real_profiles(tmp_path, monkeypatch):
    monkeypatch.setenv("BICAMERAL_PROFILE", str(tmp_path / "profile"))
    monkeypatch.delenv("BICAMERAL_PASSPHRASE", raising=False)


@pytest.fixture
def clock():
    return ManualClock(datetime(2026, 3, 10, 12, tzinfo=UTC))


@pytest.fixture
def reopen(tmp_path, clock):
    """Opens the test's profile, closing the one it opened before: a restart."""
    opened = []

    def open_again(models=None):
        if opened:
            opened.pop().close()
        vault = Vault.create(tmp_path / "profile", PASSPHRASE)
        opened.append(Profile(vault, clock, models or test_models_folder()))
        return opened[-1]

    yield open_again
    for profile in opened:
        profile.close()


@pytest.fixture
def profile(reopen):
    return reopen()


@pytest.fixture
def provider(profile):
    """A loopback server, installed as the profile's default provider."""
    with LoopbackProvider() as server:
        server.install(profile.providers)
        yield server
