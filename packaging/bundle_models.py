"""Fetches the models with the app's own code, and copies what runs them into the bundle."""

import secrets
import shutil
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bundle_checks import BuildError

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.base.settings import Settings
from bicameral.cli.console import with_progress
from bicameral.egress.gate import Gate
from bicameral.egress.ledger import Ledger
from bicameral.models.files.catalog import CATALOG
from bicameral.models.files.embedder_files import MANIFEST, EmbedderFiles
from bicameral.models.library import ModelLibrary
from bicameral.vault.vault import Vault


@dataclass(frozen=True)
class Models:
    embedder: EmbedderFiles
    chat_file: Path

    def copy_to(self, folder: Path) -> None:
        """Without the embedder's source files, which only sentence-transformers reads."""
        embedder = folder / "embedders" / self.embedder.folder.name
        embedder.mkdir(parents=True)
        for name in (MANIFEST, *self.embedder.manifest.sizes):
            shutil.copyfile(self.embedder.folder / name, embedder / name)
        (folder / "chat").mkdir()
        shutil.copyfile(self.chat_file, folder / "chat" / self.chat_file.name)


def fetch(choice: str, folder: Path) -> Models:
    """Only what `folder` lacks is downloaded, under a throwaway profile's ledger."""
    with (
        tempfile.TemporaryDirectory() as profile,
        closing(Vault.create(Path(profile), secrets.token_hex())) as vault,
    ):
        settings = Settings(Path(profile))
        library = ModelLibrary(folder, settings, Gate(Ledger(vault, Clock()), settings))
        try:
            with_progress(library.fetch_chat_model(choice))
        except UserError as error:
            entry = CATALOG[choice]
            raise BuildError(
                f"{entry.title} could not be fetched, so nothing was built. {error}\n"
                f"Put {entry.file} from {entry.repository} in {folder / 'chat'}"
                + ("." if entry.toy else ", or make a test build with --model starter.")
            ) from error
        with_progress(library.fetch_embedder())
        embedder, chat = library.embedder_files, library.find(choice)
    assert embedder and chat
    if not embedder.converted:
        raise BuildError(
            f"The embedder did not convert for llama.cpp; delete {embedder.folder} and try again."
        )
    return Models(embedder, chat.path)
