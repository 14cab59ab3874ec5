"""The models on this computer: which there are, which are chosen, and fetching the rest."""

import shutil
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Work
from bicameral.base.settings import Settings
from bicameral.models.computer import machine
from bicameral.models.computer.bundle import bundled_models_folder
from bicameral.models.downloads.hub import REPOSITORY_NAME, Hub, partial_files
from bicameral.models.downloads.preparation import (
    chat_source_folder,
    prepare_chat_model,
    prepare_embedder,
)
from bicameral.models.files.catalog import CATALOG, CatalogEntry
from bicameral.models.files.chat_file import ChatFile, ram_needed
from bicameral.models.files.disk import exclusively, unwritable
from bicameral.models.files.embedder_files import EmbedderFiles, embedder_folder
from bicameral.models.settings import ADDED_FILES, CHAT_MODEL, CONTEXT_TOKENS, EMBEDDER

if TYPE_CHECKING:
    from bicameral.egress.gate import Gate

TOO_LARGE = Phrase(
    "models.too_large",
    "{name} needs about {needed} of RAM and this computer has {total}. Choose a smaller model, or "
    "lower the local context size in Settings.",
)
UNKNOWN_EMBEDDER = Phrase(
    "models.unknown_embedder",
    "{source} is neither a folder nor a hub name; give a folder, or a name such as owner/model.",
)


class ModelLibrary:
    """Lists, downloads, chooses and removes the local models.

    Downloads go through the gate and can be resumed. A model that is damaged or too large for this
    computer, or a folder that cannot be written, raises UserError.
    """

    def __init__(self, folder: Path, settings: Settings, gate: "Gate") -> None:
        self.folder = folder.absolute()
        self.catalog = CATALOG
        self._settings = settings
        self._gate = gate
        self._chat_folder = self.folder / "chat"
        bundled = bundled_models_folder()
        self._searched = [self.folder, bundled] if bundled else [self.folder]

    @property
    def embedder_source(self) -> str:
        """The chosen embedder's hub name or folder."""
        return self._settings.get(EMBEDDER)

    @property
    def embedder_files(self) -> EmbedderFiles | None:
        return self._find_embedder(self.embedder_source)

    @property
    def embedder_ready(self) -> bool:
        return self.embedder_files is not None

    @property
    def embedder_begun(self) -> bool:
        """Whether an interrupted set-up left something to resume from."""
        return any(embedder_folder(self.folder, self.embedder_source).glob("*/*"))

    def fetch_embedder(self, source: str | None = None, stop: Event | None = None) -> Work[None]:
        """Prepare the chosen embedder, or another, which is chosen once it works."""
        source = self.embedder_source if source is None else _embedder_source(source)
        if self._needs_preparing(source):
            yield from exclusively(self.folder, "embedder", self._prepare_embedder(source, stop))
        if source != self.embedder_source:
            self._settings.set(EMBEDDER, source)

    @property
    def selected(self) -> ChatFile | None:
        """The chosen chat model, or the best installed one if none was chosen."""
        if choice := self._settings.get(CHAT_MODEL):
            return self.find(choice)
        return next(filter(None, map(self.find, CATALOG)), None)

    @property
    def chat_ready(self) -> bool:
        return self.selected is not None

    @property
    def added_files(self) -> list[str]:
        return list(self._settings.get(ADDED_FILES))

    def installed(self) -> list[ChatFile]:
        return list(filter(None, map(self.find, [*CATALOG, *self.added_files])))

    def find(self, choice: str) -> ChatFile | None:
        if choice not in CATALOG:
            return ChatFile(choice, Path(choice)) if Path(choice).is_file() else None
        for folder in self._searched:
            path = folder / "chat" / CATALOG[choice].file
            if path.is_file():
                return ChatFile(choice, path, bundled=folder != self.folder)
        return None

    def fetch_chat_model(self, choice: str | Path, stop: Event | None = None) -> Work[None]:
        """Download a catalog model if it is missing, or add a GGUF file where it lies; use it."""
        if isinstance(choice, str) and choice in CATALOG:
            self._discard_if_damaged(choice)
            if not self.find(choice):
                entry = CATALOG[choice]
                self._require_ram(entry.title, self._ram_estimate(entry))
                work = prepare_chat_model(Hub(self._gate, stop), entry, self._chat_folder)
                yield from exclusively(self.folder, choice, work)
        else:
            choice = str(Path(choice).expanduser().absolute())
        self.require_runnable(self.find(choice) or ChatFile(choice, Path(choice)))
        if choice not in CATALOG and choice not in self.added_files:
            self._settings.set(ADDED_FILES, [*self.added_files, choice])
        self._settings.set(CHAT_MODEL, choice)

    def alternatives_to(self, choice: str) -> list[CatalogEntry]:
        """The catalog's models after this one that this computer has the RAM for, best first."""
        later = list(CATALOG.values())[list(CATALOG).index(choice) + 1 :]
        too_large = machine.RamFit.TOO_LARGE
        return [e for e in later if machine.fit_in_ram(self._ram_estimate(e)) is not too_large]

    def remove(self, choice: str) -> None:
        """Delete a download, whole or partial. An added file is only taken off the list."""
        if entry := CATALOG.get(choice):
            try:
                for path in (self._chat_folder / entry.file, *self._unfinished(entry)):
                    path.unlink(missing_ok=True)
            except OSError as error:
                raise UserError(unwritable(self._chat_folder, error)) from error
            shutil.rmtree(chat_source_folder(entry, self._chat_folder), ignore_errors=True)
        else:
            self._settings.set(ADDED_FILES, [path for path in self.added_files if path != choice])
        if self._settings.get(CHAT_MODEL) == choice:
            self._settings.set(CHAT_MODEL, "")

    def downloaded_bytes(self, choice: str) -> int:
        """How much an interrupted download has to resume from."""
        return sum(path.stat().st_size for path in self._unfinished(CATALOG[choice]))

    def ram_needed(self, choice: str) -> int:
        if choice in CATALOG:
            return self._ram_estimate(CATALOG[choice])
        return ChatFile(choice, Path(choice)).ram_needed(self._settings.get(CONTEXT_TOKENS))

    def require_runnable(self, file: ChatFile) -> None:
        """Raises UserError for a file that is damaged, not for chat, or too large."""
        self._require_ram(file.title, file.ram_needed(self._settings.get(CONTEXT_TOKENS)))

    def _require_ram(self, name: str, needed: int) -> None:
        if machine.fit_in_ram(needed) is machine.RamFit.TOO_LARGE:
            total = machine.size_text(machine.total_ram())
            raise UserError(TOO_LARGE(name=name, needed=machine.size_text(needed), total=total))

    def _ram_estimate(self, entry: CatalogEntry) -> int:
        context = self._settings.get(CONTEXT_TOKENS)
        return ram_needed(entry.file_bytes, entry.cache_bytes_per_token, context)

    def _discard_if_damaged(self, choice: str) -> None:
        file = self.find(choice)
        if file and not file.bundled and file.damaged:
            self.remove(choice)

    def _unfinished(self, entry: CatalogEntry) -> list[Path]:
        sources = chat_source_folder(entry, self._chat_folder).glob("*")
        return [*partial_files(self._chat_folder / entry.file), *sources]

    def _find_embedder(self, source: str) -> EmbedderFiles | None:
        found = (EmbedderFiles.find(folder, source) for folder in self._searched)
        return next(filter(None, found), None)

    def _needs_preparing(self, source: str) -> bool:
        # The built-in one does convert: if it did not, llama.cpp was broken then, so try again.
        files = self._find_embedder(source)
        return not files or (source == EMBEDDER.default and not files.converted)

    def _prepare_embedder(self, source: str, stop: Event | None) -> Work[None]:
        if self._needs_preparing(source):  # another process may have, while we waited our turn
            folder = embedder_folder(self.folder, source)
            yield from prepare_embedder(Hub(self._gate, stop), source, folder)


def _embedder_source(typed: str) -> str:
    typed = typed.strip()
    folder = Path(typed).expanduser()
    if typed and folder.is_dir():
        return str(folder.resolve())
    if not REPOSITORY_NAME.fullmatch(typed):
        raise UserError(UNKNOWN_EMBEDDER(source=typed))
    return typed
