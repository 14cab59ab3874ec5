"""Describes one chat model on disk: its size, its window and what it can do."""

from dataclasses import dataclass
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.models.files.catalog import CATALOG, CatalogEntry
from bicameral.models.files.gguf_header import UNREADABLE, GgufHeader, read_header
from bicameral.models.files.other_apps import model_name

WORKING_BYTES = 400_000_000  # the process and llama.cpp's compute buffers
TOY_PARAMETERS = 500_000_000
SMALL_PARAMETERS = 2_500_000_000


def ram_needed(file_bytes: int, cache_bytes_per_token: int, context_tokens: int) -> int:
    return file_bytes + cache_bytes_per_token * context_tokens + WORKING_BYTES


@dataclass(frozen=True)
class ChatFile:
    choice: str  # a catalog choice, or the path of a file that the user added
    path: Path
    bundled: bool = False

    @property
    def entry(self) -> CatalogEntry | None:
        return CATALOG.get(self.choice)

    @property
    def title(self) -> str:
        return self.entry.title if self.entry else model_name(self.path)

    @property
    def header(self) -> GgufHeader:
        """Raises UserError for a missing or damaged file."""
        return read_header(self.path)

    @property
    def damaged(self) -> bool:
        try:
            read_header(self.path)
        except UserError as error:
            return error.code != UNREADABLE.code
        return False

    @property
    def toy(self) -> bool:
        return self.entry.toy if self.entry else self.header.parameters < TOY_PARAMETERS

    @property
    def small(self) -> bool:
        return self.header.parameters < SMALL_PARAMETERS

    @property
    def capable(self) -> bool:
        """Of small models, only those trained for tools keep to a form."""
        if self.entry:
            return self.entry.capable
        has_template = bool(self.header.template)
        return has_template and not self.toy and (self.supports_tools or not self.small)

    @property
    def supports_tools(self) -> bool:
        """Whether its template takes tools and writes calls in the form that we parse."""
        template = self.header.template
        return "tools" in template and "<tool_call>" in template

    def speaks(self, language: str) -> bool:
        """A file that lists no languages gets the benefit of the doubt."""
        languages = self.entry.languages if self.entry else self.header.languages
        return not languages or language in languages or "multilingual" in languages

    def context_tokens(self, wanted: int) -> int:
        return min(wanted, self.header.trained_context)

    def ram_needed(self, wanted_context: int) -> int:
        header = self.header
        context = self.context_tokens(wanted_context)
        return ram_needed(header.file_bytes, header.cache_bytes_per_token, context)
