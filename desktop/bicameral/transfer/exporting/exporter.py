"""Writes an export: all of it or none, readable only by its owner, and listed in the ledger."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.egress.entries import RequestOutcome
from bicameral.egress.ledger import Ledger
from bicameral.egress.plain_files import writing_plain_file
from bicameral.memory.store import Store
from bicameral.transfer.exporting.contents import ExportContents
from bicameral.transfer.exporting.conversation_markdown import conversation_markdown
from bicameral.transfer.exporting.markdown import as_markdown
from bicameral.transfer.releasing.release import Admitting
from bicameral.vault.faults import explained

MARKDOWN_SUFFIXES = (".md", ".markdown")
CLIPBOARD = "clipboard"
LINES_A_STEP = 200

WRITING = Phrase("export.writing", "Writing the export")
PLAINTEXT = Phrase(
    "export.plaintext", "An export is plaintext: anyone who gets the file can read all of it."
)
PLAINTEXT_SPICY = Phrase(
    "export.plaintext_spicy",
    "This export is plaintext and holds your private memories and conversations. Keep it out of "
    "synced folders; erasing something later does not reach it.",
)
NOT_A_FILE = Phrase("export.not_a_file", "{path} is not a regular file; give a file's name.")
NO_MESSAGES = Phrase("export.no_messages", "That conversation has no messages to export.")
NO_FOLDER = Phrase("export.no_folder", "There is no folder {path}; create it or choose another.")
IN_PROFILE = Phrase(
    "export.in_profile", "The profile's folder holds nothing unencrypted; choose another folder."
)


@dataclass(frozen=True)
class Exported:
    path: Path
    memories: int


class Exporter:
    """Writes exports and saved conversations, each whole or not at all.

    A path inside the profile, or in a folder that does not exist, raises UserError.
    """

    def __init__(
        self, folder: Path, safe: Store, spicy: Store, ledger: Ledger, lock: Admitting
    ) -> None:
        self._folder = folder
        self._safe = safe
        self._spicy = spicy
        self._ledger = ledger
        self._lock = lock

    def run(self, path: Path, *, include_spicy: bool = False) -> Work[Exported]:
        """Markdown if the name ends in .md, and otherwise JSON Lines."""
        path = self._checked(path)
        markdown = path.suffix.lower() in MARKDOWN_SUFFIXES
        # Under the lock, nothing is caught halfway between the hemispheres or halfway erased.
        with self._lock(()), explained(path):
            contents = ExportContents([self._safe, self._spicy] if include_spicy else [self._safe])
            ids, total = contents.memory_ids(merged=not markdown), contents.size()
            texts = as_markdown(contents) if markdown else _as_json_lines(contents)
            with writing_plain_file(self._ledger, "export", path, ids) as file:
                for number, text in enumerate(texts):
                    file.write(text.encode())
                    if number % LINES_A_STEP == 0:
                        yield Progress(WRITING(), min(number, total), total)
        return Exported(path, len(ids))

    def save_conversation(self, id: str, path: Path, *, include_spicy: bool = False) -> Exported:
        """As Markdown, whatever the file's name."""
        path = self._checked(path)
        with self._lock(()), explained(path):
            text, ids = self._conversation(id, include_spicy)
            with writing_plain_file(self._ledger, "export", path, ids) as file:
                file.write(text.encode())
        return Exported(path, len(ids))

    def copy_conversation(self, id: str, *, include_spicy: bool = False) -> str:
        """Its Markdown, once the ledger lists it as an export to the clipboard."""
        with self._lock(()):
            text, ids = self._conversation(id, include_spicy)
            number = self._ledger.begin_local("export", CLIPBOARD, "", ids)
            self._ledger.record_outcome(number, RequestOutcome.DONE)
        return text

    def _conversation(self, id: str, include_spicy: bool) -> tuple[str, list[str]]:
        """Its text, and the memories that were made from it."""
        contents = ExportContents([self._safe, self._spicy] if include_spicy else [self._safe])
        if not (lines := list(contents.conversation(id))):
            raise UserError(NO_MESSAGES())
        ids = dict.fromkeys(made for line in lines for made in line.get("remembered", ()))
        return conversation_markdown(lines), list(ids)

    def _checked(self, path: Path) -> Path:
        with explained(path):
            path = path.expanduser().resolve()
            if path.exists() and not path.is_file():
                raise UserError(NOT_A_FILE(path=str(path)))
            if not path.parent.is_dir():
                raise UserError(NO_FOLDER(path=str(path.parent)))
        if path.is_relative_to(self._folder.resolve()):
            raise UserError(IN_PROFILE())
        return path


def _as_json_lines(contents: ExportContents) -> Iterator[str]:
    for line in contents.lines():
        written = json.dumps(line, ensure_ascii=False)
        # Some readers end a line at these too.
        for separator in "\x85\u2028\u2029":
            written = written.replace(separator, f"\\u{ord(separator):04x}")
        yield written + "\n"
