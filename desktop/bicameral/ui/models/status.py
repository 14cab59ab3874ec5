"""What the model manager shows, gathered off the window's thread."""

from dataclasses import dataclass
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Message
from bicameral.models.chat_file import ChatFile
from bicameral.models.library import ModelLibrary
from bicameral.models.machine import Fit, fit_in_ram


@dataclass
class ChatStatus:
    choice: str
    title: str
    summary: Message | None = None  # none for a file that the user added
    size: int = 0
    ram: int = 0
    fit: Fit = Fit.FITS
    installed: bool = False
    in_use: bool = False
    bundled: bool = False
    downloaded: int = 0
    toy: bool = False
    has_template: bool = True
    lacks_language: bool = False
    problem: Message | None = None


@dataclass(frozen=True)
class EmbedderStatus:
    source: str
    ready: bool
    begun: bool
    converted: bool


def read_status(library: ModelLibrary, language: str) -> tuple[EmbedderStatus, list[ChatStatus]]:
    files = library.embedder_files
    embedder = EmbedderStatus(
        library.embedder_source,
        ready=files is not None,
        begun=library.embedder_begun,
        converted=files is not None and files.converted,
    )
    choices = [*library.catalog, *library.added_files]
    return embedder, [_chat_status(library, choice, language) for choice in choices]


def _chat_status(library: ModelLibrary, choice: str, language: str) -> ChatStatus:
    found, selected = library.find(choice), library.selected
    file = found or ChatFile(choice, Path(choice))
    status = ChatStatus(choice, file.title, bundled=file.bundled)
    if entry := file.entry:
        status.summary, status.size = entry.summary(), entry.download_bytes
        status.downloaded = library.downloaded_bytes(choice)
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
