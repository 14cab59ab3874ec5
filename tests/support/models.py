"""The real embedder and starter model, fetched once and shared by all tests."""

import os
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from filelock import FileLock

from bicameral.base.clock import Clock
from bicameral.base.progress import finish
from bicameral.base.settings import Settings
from bicameral.models.library import ModelLibrary


@cache
def test_models_folder() -> Path:
    """A models folder with the embedder and the starter. Tests must not change it."""
    default = Path.home() / ".cache" / "bicameral-tests" / "models"
    folder = Path(os.environ.get("BICAMERAL_TEST_MODELS") or default)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".tests.lock"), tempfile.TemporaryDirectory() as profile:
        library = offline_library(Path(profile), folder)
        if not (library.embedder_ready and library.find("starter")):
            _fill(folder, Path(profile))
    return folder


test_models_folder.__test__ = False  # or pytest would collect it wherever it is imported


def offline_library(profile: Path, folder: Path | None = None) -> ModelLibrary:
    """A library with no gate, for tests that download nothing."""
    return ModelLibrary(folder or test_models_folder(), Settings(profile), gate=None)


def _fill(folder: Path, profile: Path) -> None:
    from bicameral.egress.gate import Gate
    from bicameral.egress.ledger import Ledger
    from bicameral.vault.vault import Vault

    settings = Settings(profile)
    with closing(Vault.create(profile, "only for this download")) as vault:
        library = ModelLibrary(folder, settings, Gate(Ledger(vault, Clock()), settings))
        finish(library.fetch_embedder())
        finish(library.fetch_chat_model("starter"))
