from contextlib import closing

import pytest

from bicameral.base.clock import Clock
from bicameral.base.settings import Settings
from bicameral.egress.gate import Gate
from bicameral.egress.ledger import Ledger
from bicameral.models.library import ModelLibrary
from bicameral.vault.vault import Vault
from tests.support.hub import LoopbackHub


@pytest.fixture
def hub(monkeypatch):
    with closing(LoopbackHub()) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        yield hub


@pytest.fixture(scope="module")
def download_ledger(tmp_path_factory):
    with closing(Vault.create(tmp_path_factory.mktemp("vault"), "a test passphrase")) as vault:
        yield Ledger(vault, Clock())


@pytest.fixture
def model_settings(tmp_path):
    return Settings(tmp_path / "profile")


@pytest.fixture
def empty_library(tmp_path, model_settings, download_ledger, hub):
    return ModelLibrary(tmp_path / "models", model_settings, Gate(download_ledger, model_settings))
