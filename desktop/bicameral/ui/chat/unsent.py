"""What has been written in a conversation and not sent, and keeping it across a restart."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.draft import Draft, ModelChoice
from bicameral.memory.archive.turns import Attachment, Turn
from bicameral.ui.context import WindowContext

SAVE_AFTER_MILLISECONDS = 600
# Reads share the writes' queue, so that none can bring back what a write has replaced.
QUEUE = "chat drafts"


def joined(*texts: str) -> str:
    return "\n\n".join(text for text in texts if text.strip())


@dataclass
class Writing:
    """What the composer holds."""

    text: str = ""
    attachments: tuple[Attachment, ...] = ()
    editing: Turn | None = None
    keep_here: bool = False  # the user overruled the router
    real_values: frozenset[str] = frozenset()  # contact details to send as they are, this once

    def followed_by(self, later: "Writing") -> "Writing":
        return Writing(
            joined(self.text, later.text),
            self.attachments + later.attachments,
            self.editing or later.editing,
            self.keep_here or later.keep_here,
        )


@dataclass(frozen=True)
class _Kept:
    text: str = ""
    attachments: tuple[Attachment, ...] = ()
    private: bool = False
    excluded: frozenset[str] = field(default_factory=frozenset)
    choice: ModelChoice | None = None


class Unsent(QObject):
    replaced = Signal()  # by something other than typing

    def __init__(
        self, parent: QObject, context: WindowContext, conversation: str, *, off_the_record: bool
    ) -> None:
        super().__init__(parent)
        self.writing = Writing()
        self.queued: list[Draft] = []  # entered during a reply
        self.private = off_the_record  # the conversation is
        self.switched = False  # the user has just made it so
        self.excluded: frozenset[str] = frozenset()
        self.choice: ModelChoice | None = None
        self._context = context
        self._conversation = conversation
        self._off_the_record = off_the_record
        self._before_edit = Writing()
        self._behind_curtain = Writing()
        self._saved: str | None = None  # None until it has been read
        self._saved_attachments: tuple[Attachment, ...] = ()
        self._changes = 0
        self._save_failed = False
        self._pause = QTimer(self, singleShot=True, interval=SAVE_AFTER_MILLISECONDS)
        self._pause.timeout.connect(self.save)
        context.stopping.connect(self.save)
        context.curtain_changed.connect(self._follow_curtain)

    def draft(self) -> Draft:
        writing = self.writing
        return Draft(
            writing.text,
            self._conversation,
            writing.attachments,
            private=self.switched,
            override=Hemisphere.SPICY if writing.keep_here else None,
            choice=self.choice,
            excluded=self.excluded,
            real_values=writing.real_values,
            replaces=writing.editing.id if writing.editing else "",
        )

    def typed(self, text: str) -> None:
        self.writing.text = text
        self._pause.start()

    def attach(self, attachment: Attachment) -> None:
        if attachment not in self.writing.attachments:
            self.writing.attachments += (attachment,)
            self.announce()

    def detach(self, attachment: Attachment) -> None:
        self.writing.attachments = tuple(a for a in self.writing.attachments if a != attachment)
        self.announce()

    def toggle_keep_here(self) -> None:
        self.writing.keep_here = not self.writing.keep_here
        self.replaced.emit()

    def toggle_real_value(self, key: str) -> None:
        self.writing.real_values ^= {key}
        self.replaced.emit()

    def remove(self, sent: Draft) -> None:
        """Take a message out of the composer, leaving whatever was typed since."""
        hidden = self._behind_curtain
        if hidden.text.startswith(sent.text) and not self.writing.text.startswith(sent.text):
            self._behind_curtain = self._without(hidden, sent)
        else:
            self.writing = self._without(self.writing, sent)
        self.announce()

    def take_back_queued(self) -> None:
        for draft in reversed(self.queued):
            taken = Writing(draft.text, draft.attachments, None, draft.override is Hemisphere.SPICY)
            if self._context.curtain:
                self._behind_curtain = taken.followed_by(self._behind_curtain)
            else:
                self.writing = taken.followed_by(self.writing)
        self.queued = []
        self.announce()

    def begin_edit(self, turn: Turn) -> None:
        if not self.writing.editing:
            self._before_edit = self._before_edit.followed_by(self.writing)
        self.writing = Writing(turn.text, turn.attachments, turn)
        self.announce()

    def cancel_edit(self) -> None:
        if self.writing.editing:
            self.writing, self._before_edit = self._before_edit, Writing()
            self.announce()

    def set_private(self, private: bool) -> None:
        self.private = self.switched = private
        conversations, id = self._context.profile.conversations, self._conversation
        self._write(lambda: conversations.set_private(id, private))
        self.replaced.emit()

    def set_excluded(self, excluded: frozenset[str]) -> None:
        self.excluded = excluded
        conversations, id = self._context.profile.conversations, self._conversation
        self._write(lambda: conversations.set_excluded(id, excluded))
        self.replaced.emit()

    def choose_model(self, choice: ModelChoice | None) -> None:
        self.choice = choice
        conversations, id = self._context.profile.conversations, self._conversation
        self._write(lambda: conversations.choose_model(id, choice))
        self.replaced.emit()

    def discard(self) -> None:
        """The conversation is being deleted, so nothing more may be saved for it."""
        self._pause.stop()
        self._off_the_record = True

    def save(self) -> None:
        self._pause.stop()
        if self._saved is None:
            return
        conversations, id = self._context.profile.conversations, self._conversation
        text, attachments = self._all_text(), self._all_attachments()
        earlier = (self._saved, self._saved_attachments)

        def write() -> None:
            if text != earlier[0]:
                conversations.save_draft(id, text)
            if attachments != earlier[1]:
                conversations.save_draft_attachments(id, attachments)

        def saved(_: None) -> None:
            self._save_failed = False

        def failed(error: Exception) -> None:
            # Or the next read would take the older draft on disk for an erase.
            if (self._saved, self._saved_attachments) == (text, attachments):
                self._saved, self._saved_attachments = earlier
            if not self._save_failed:  # once, and not at each pause in typing
                self._save_failed = True
                self._context.report(error)

        if (text, attachments) != earlier:
            self._saved, self._saved_attachments = text, attachments
            self._write(write, on_done=saved, on_error=failed)

    def start_blank(self) -> None:
        """For a new conversation, whose draft can be saved without first being read."""
        if not self._off_the_record:
            self._saved = ""

    def load(self) -> None:
        """Also notices a draft that was changed from outside, as by an erase."""
        if not self._off_the_record:
            changes = self._changes
            self._context.runner.run(
                self, self._read, lambda kept: self._adopt(kept, changes), queue=QUEUE
            )

    def _read(self) -> _Kept:
        conversations, id = self._context.profile.conversations, self._conversation
        return _Kept(
            conversations.draft(id),
            conversations.draft_attachments(id),
            conversations.is_private(id),
            conversations.excluded(id),
            conversations.chosen_model(id),
        )

    def _adopt(self, kept: _Kept, changes: int) -> None:
        if changes != self._changes:
            self.load()
            return
        before = self._state()
        self.private, self.excluded, self.choice = kept.private, kept.excluded, kept.choice
        self.switched = self.switched and kept.private
        if kept.text != self._saved and not self.queued:
            if self._all_text() == self._saved:
                self.writing.text = self._before_edit.text = self._behind_curtain.text = ""
            into = self._behind_curtain if self._context.curtain else self.writing
            # If both changed, the composer wins; it is saved next.
            if self._saved is None or not self._all_text():
                into.text = joined(kept.text, into.text)
            self._saved = kept.text
            self._pause.start()
        if kept.attachments != self._saved_attachments and not self.queued:
            self._adopt_attachments(kept.attachments)
        if before != self._state():
            self.replaced.emit()

    def _state(self) -> tuple[object, ...]:
        return self._saved, self._saved_attachments, self.private, self.excluded, self.choice

    def _adopt_attachments(self, kept: tuple[Attachment, ...]) -> None:
        """They take the place of those last saved, which may hold words since erased."""
        outdated = (*self._saved_attachments, *kept)
        for writing in (self._behind_curtain, self._before_edit, self.writing):
            writing.attachments = tuple(a for a in writing.attachments if a not in outdated)
        into = self._behind_curtain if self._context.curtain else self.writing
        into.attachments = kept + into.attachments
        self._saved_attachments = kept
        self._pause.start()

    def _write(self, work: Callable[[], object], **callbacks: Callable[[Any], None]) -> None:
        if not self._off_the_record:
            self._changes += 1
            self._context.write(self._context, work, queue=QUEUE, **callbacks)

    def _all_text(self) -> str:
        writings = (self._behind_curtain, self._before_edit, self.writing)
        return joined(*(draft.text for draft in self.queued), *(each.text for each in writings))

    def _all_attachments(self) -> tuple[Attachment, ...]:
        holders: list[Draft | Writing] = [*self.queued, self._behind_curtain, self._before_edit]
        return tuple(item for holder in (*holders, self.writing) for item in holder.attachments)

    def _without(self, writing: Writing, sent: Draft) -> Writing:
        rest = Writing(
            writing.text.removeprefix(sent.text).lstrip(),
            tuple(item for item in writing.attachments if item not in sent.attachments),
        )
        if writing.editing:
            rest, self._before_edit = self._before_edit.followed_by(rest), Writing()
        return rest

    def announce(self) -> None:
        self.save()
        self.replaced.emit()

    def _follow_curtain(self, drawn: bool) -> None:
        """A draft has not been routed, so it is hidden like anything spicy."""
        if drawn:
            self._behind_curtain = self._before_edit.followed_by(self.writing)
            self.writing = Writing()
        else:
            self.writing = self._behind_curtain.followed_by(self._before_edit).followed_by(
                self.writing
            )
            self._behind_curtain = Writing()
        self._before_edit = Writing()
        self.replaced.emit()
