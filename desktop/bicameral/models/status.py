"""The state of each model, as the model manager and `bicameral models` show it."""

from dataclasses import dataclass
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Message
from bicameral.models.computer.machine import RamFit, fit_in_ram
from bicameral.models.files.catalog import CatalogEntry
from bicameral.models.files.chat_file import ChatFile
from bicameral.models.files.other_apps import found_models
from bicameral.models.library import ModelLibrary


@dataclass
class ChatStatus:
    choice: str
    title: str
    summary: Message | None = None  # none for a file outside the catalog
    size: int = 0
    ram: int = 0
    fit: RamFit = RamFit.FITS
    installed: bool = False
    in_use: bool = False
    bundled: bool = False
    downloaded: int = 0
    toy: bool = False
    has_template: bool = True
    lacks_language: bool = False
    problem: Message | None = None
    alternative: CatalogEntry | None = None  # to offer if this one cannot be had
    added: bool = False  # a file that is on the user's own list
    found_in: str = ""  # the other app that keeps the file


@dataclass(frozen=True)
class EmbedderStatus:
    source: str
    ready: bool
    begun: bool
    converted: bool


def embedder_status(library: ModelLibrary) -> EmbedderStatus:
    files = library.embedder_files
    return EmbedderStatus(
        library.embedder_source,
        ready=files is not None,
        begun=library.embedder_begun,
        converted=files is not None and files.converted,
    )


def chat_statuses(library: ModelLibrary, language: str) -> list[ChatStatus]:
    found = {str(path): app for path, app in found_models().items()}
    choices = dict.fromkeys([*library.catalog, *library.added_files, *found])
    statuses = [_chat_status(library, choice, language) for choice in choices]
    for status in statuses:
        status.added = status.choice in library.added_files
        status.found_in = found.get(status.choice, "")
    return statuses


def _chat_status(library: ModelLibrary, choice: str, language: str) -> ChatStatus:
    found, selected = library.find(choice), library.selected
    file = found or ChatFile(choice, Path(choice))
    status = ChatStatus(choice, file.title, bundled=file.bundled)
    if entry := file.entry:
        status.summary, status.size = entry.summary(), entry.download_bytes
        status.downloaded = library.downloaded_bytes(choice)
        status.alternative = next(iter(library.alternatives_to(choice)), None)
    try:
        if found or not entry:
            status.size, status.has_template = file.header.file_bytes, bool(file.header.template)
            status.installed, status.in_use = True, file == selected
        status.toy, status.lacks_language = file.toy, not file.speaks(language)
        status.ram = library.ram_needed(choice)
        status.fit = fit_in_ram(status.ram)
    except UserError as error:
        status.problem = error.message
    return status
