import keyring
import pytest

from bicameral.vault import slots
from bicameral.vault.vault import Vault
from tests.vault.helpers import PASSPHRASE, MemoryKeyring


@pytest.fixture(autouse=True)
def cheap_passphrases(monkeypatch):
    monkeypatch.setattr(slots, "SCRYPT_COST", 16)


@pytest.fixture(autouse=True)
def system_keyring(monkeypatch):
    """Stands in for the developer's own keyring, and can be made to fail."""
    backend = MemoryKeyring()
    monkeypatch.setattr(keyring.core, "_keyring_backend", backend)
    return backend


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "profile"


@pytest.fixture
def vault(folder):
    made = Vault.create(folder, PASSPHRASE)
    yield made
    made.close()
