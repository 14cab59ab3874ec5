"""The way in for a memory from any source: check it, route it, and hand it to its writer."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.intake.memory_writer import ADDED, MemoryWriter
from bicameral.language.decoding import encodable
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.about_you import LineChoice
from bicameral.memory.memories.table import USER, Memory
from bicameral.wall.labels import private_label
from bicameral.wall.route import Route
from bicameral.wall.router import Router

MAX_MEMORY_CHARACTERS = 20_000

EMPTY = Phrase("intake.empty", "There is no text to keep; write something first.")
TOO_LONG = Phrase(
    "intake.too_long",
    "This has {length} characters and a memory holds {limit}; split it, or import it as a file.",
)
LINE_CHOSEN = Phrase("intake.line_chosen", "You changed its place in About you.")
NOT_FOUND = Phrase("intake.not_found", "There is no memory with the id {id}.")
SENSITIVE_EDIT = Phrase(
    "intake.sensitive_edit", "This wording looks private, so it was not saved in Safe. {reason}"
)


class SensitiveEdit(UserError):
    """The new text of a safe memory routes to spicy. Nothing was written."""


def cleaned(text: str) -> str:
    """As it is stored: composed, with Unix line ends, and without characters SQLite cannot keep."""
    text = encodable(text).replace("\0", "").replace("\r\n", "\n")
    return unicodedata.normalize("NFC", text).strip()


def memory_text(text: str) -> str:
    if len(text) > MAX_MEMORY_CHARACTERS:
        raise UserError(TOO_LONG(length=len(text), limit=MAX_MEMORY_CHARACTERS))
    if not (text := cleaned(text)):
        raise UserError(EMPTY())
    return text


class Intake:
    """Adds, edits, trashes and restores memories, routing each new text to its hemisphere.

    Methods that change memories return a batch, which `undo` and `redo` take. Empty or oversized
    text, or an unknown id, raises UserError. An edit that would put private text in safe raises
    SensitiveEdit, and an undo over a later change raises RevisionConflict; neither writes anything.
    """

    def __init__(self, router: Router, safe: MemoryWriter, spicy: MemoryWriter) -> None:
        self._router = router
        self._writers = {Hemisphere.SAFE: safe, Hemisphere.SPICY: spicy}

    def writer(self, hemisphere: Hemisphere) -> MemoryWriter:
        return self._writers[hemisphere]

    def remember(
        self,
        text: str,
        *,
        hemisphere: Hemisphere | None = None,
        at: datetime | None = None,
        **fields: Any,
    ) -> Memory:
        """Always stores it; in the hemisphere the user chose, or else where it is routed."""
        text = memory_text(text)
        writer = self._writers[hemisphere or self._route(text, fields).hemisphere]
        memory = writer.add(writer.compose(text, at=at, **fields), ADDED())
        writer.embed([memory])
        return memory

    def find(self, id: str) -> Memory:
        # Spicy first: while a move is under way it holds the copy that counts.
        for hemisphere in (Hemisphere.SPICY, Hemisphere.SAFE):
            if memory := self._writers[hemisphere].store.memories.get(id):
                return memory
        raise UserError(NOT_FOUND(id=id))

    def edit(self, id: str, text: str, *, approved_for_safe: bool = False) -> str:
        """Raises SensitiveEdit rather than write private-looking text to safe unasked."""
        text, memory, batch = memory_text(text), self.find(id), new_id()
        if text == memory.text:
            return batch
        if memory.hemisphere is Hemisphere.SAFE and not approved_for_safe:
            route = self._router.route(text)
            if route.private:
                raise SensitiveEdit(SENSITIVE_EDIT(reason=route.reason))
        writer = self._writers[memory.hemisphere]
        writer.embed([writer.edit(memory, text, batch)])
        return batch

    def trash(self, ids: Sequence[str]) -> str:
        batch = new_id()
        for memory in map(self.find, ids):
            self._writers[memory.hemisphere].trash(memory, batch)
        return batch

    def restore(self, ids: Sequence[str]) -> str:
        batch = new_id()
        for memory in map(self.find, ids):
            self._writers[memory.hemisphere].restore(memory, batch)
        return batch

    def word_line(self, id: str, text: str) -> str:
        """Edit a line of About you. From then on it is given as written."""
        return self.choose_line(id, LineChoice.WORDED, self.edit(id, text))

    def choose_line(self, id: str, choice: LineChoice, batch: str = "") -> str:
        """Pin a memory to About you, switch its line off, or leave that to its label again."""
        memory, batch = self.find(id), batch or new_id()
        store = self._writers[memory.hemisphere].store
        with store.revisions.record(Revision(batch, "about_you", USER, LINE_CHOSEN())):
            store.memories.update(id, about_choice=choice)
        return batch

    def undo(self, batch: str, *, force: bool = False) -> None:
        for writer in self._writers.values():
            writer.store.revisions.revert_batch(batch, force=force)

    def redo(self, batch: str, *, force: bool = False) -> None:
        for writer in self._writers.values():
            writer.store.revisions.redo_batch(batch, force=force)

    def _route(self, text: str, fields: dict[str, Any]) -> Route:
        """Its labels go into prompts and exports with the text, so they are routed with it."""
        speaker, ref, thread = (fields.get(name, "") for name in ("speaker", "ref", "thread"))
        route = self._router.route(text)
        if speaker and not route.private:
            route = self._router.route(f"{speaker}: {text}")
        if route.private:
            return route
        description = speaker if " " in speaker else ""  # "my oncologist" is lost in a long text
        return private_label(self._router, description, ref, thread) or route
