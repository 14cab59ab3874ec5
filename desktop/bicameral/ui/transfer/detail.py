"""One import: what it brought, what it skipped, and what can be done with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget, QWidget

from bicameral.base.messages import Message
from bicameral.memory.imports import Import, ImportStage
from bicameral.transfer.importer import ImportSummary
from bicameral.transfer.releasing.proposals import ImportProposalGroup
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.transfer.review import Review
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.choice import Choice
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row

UNFINISHED = (ImportStage.READING, ImportStage.ROUTING, ImportStage.RELEASING, ImportStage.UNDOING)


@dataclass(frozen=True)
class ImportContents:
    groups: Sequence[ImportProposalGroup]
    skips: Sequence[Message]
    speakers: Sequence[str]  # while it is not known which of them is the user
    learned: ImportSummary | None


class ImportDetail(QWidget):
    speaker_chosen = Signal(str)
    resume_requested = Signal()
    release_requested = Signal()
    undo_requested = Signal()

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self.title = ElidedLabel()
        theme.style(self.title, role="heading")
        self.summary = PlainLabel(role="muted", wrap=True)
        self.review = Review(context)
        self.state = EmptyState("check-circle-outline", "")
        self.skipped = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.skipped.setAccessibleName(self.tr("What was not imported"))
        self.tabs = QTabWidget()
        for parts in ((self.review, self.state), (self.skipped,)):
            page = column(*parts)
            page.setContentsMargins(0, theme.GAP, 0, 0)
            self.tabs.addTab(boxed(page), self.tr("Review"))
        self.undo_button = Button(self.tr("Undo import…"), self.undo_requested.emit, icon="undo")
        self.resume_button = Button(self.tr("Resume"), self.resume_requested.emit, kind="primary")
        self.release_button = Button("", self.release_requested.emit, kind="primary")
        buttons = row(self.undo_button, STRETCH, self.resume_button, self.release_button)
        self.speakers = Choice(self.tr("Which speaker is you?"), letters=14)
        self.me_button = Button(self.tr("That's me"), self._choose_speaker)
        self.speakers.currentIndexChanged.connect(lambda at: self.me_button.setEnabled(at > 0))
        why = self.tr("Which speaker is you? Until you say, none of it becomes a fact about you.")
        asking = row(question := PlainLabel(why, wrap=True), self.speakers, self.me_button)
        asking.setStretchFactor(question, 1)
        self.question = boxed(asking)
        layout = column(self.title, self.summary, self.question, self.tabs, buttons)
        layout.setStretchFactor(self.tabs, 1)
        self.setLayout(layout)
        self.review.model.ticks_changed.connect(self._label_release)

    def show_import(self, record: Import, contents: ImportContents, busy: bool) -> None:
        skips = contents.skips
        reviewing = record.status is ImportStage.REVIEW
        self.title.setText(record.path.name)
        self.summary.setText(self._counts(record))
        names = [(name, name) for name in contents.speakers]
        self.speakers.set_options([(self.tr("Choose…"), ""), *names])
        self.question.setVisible(bool(names) and not busy)
        self.review.show_groups(contents.groups)
        self.review.setVisible(reviewing)
        self.state.setVisible(not reviewing)
        self._show_state(contents.learned, busy)
        if (named := "\n".join(map(say, skips))) != self.skipped.toPlainText():
            self.skipped.setPlainText(named)
        count = max(record.skipped + record.unread, len(skips))
        self.tabs.setTabText(1, self.tr("Not imported ({count})").format(count=count))
        self.tabs.setTabVisible(1, bool(skips))
        self.resume_button.setVisible(record.status in UNFINISHED and not busy)
        self.release_button.setVisible(reviewing)
        self.set_busy(busy)

    def set_busy(self, busy: bool) -> None:
        for button in (self.undo_button, self.resume_button, self.release_button):
            button.setEnabled(not busy)

    def clear(self) -> None:
        self.review.show_groups([])
        self.speakers.set_options([])
        for widget in (self.title, self.summary):
            widget.setText("")
        self.skipped.clear()
        self.set_busy(True)

    def _choose_speaker(self) -> None:
        self.speaker_chosen.emit(self.speakers.value())

    def _label_release(self) -> None:
        count = self.review.model.ticked()
        release = self.tr("Release {count} to Safe").format(count=count)
        self.release_button.setText(release if count else self.tr("Keep all private"))

    def _counts(self, record: Import) -> str:
        counts = (
            (self.tr("Memories: {count}"), record.memories),
            (self.tr("Conversations: {count}"), record.conversations),
            (self.tr("Notes: {count}"), record.documents),
            (self.tr("Messages: {count}"), record.messages),
            (self.tr("Here already: {count}"), record.known),
            (self.tr("Replaced: {count}"), record.replaced),
            (self.tr("Skipped: {count}"), record.skipped),
            (self.tr("Files not read: {count}"), record.unread),
        )
        return "  ·  ".join(text.format(count=count) for text, count in counts if count)

    def _show_state(self, learned: ImportSummary | None, busy: bool) -> None:
        if learned:
            text = self.tr(
                "Conversations: {conversations}  ·  Notes: {documents}\n"
                "Memories: {memories}  ·  Lines of About you: {about_you}\n"
                "Released to Safe: {released}  ·  Kept private: {private}"
            )
            title = self.tr("What was learned")
            self.state.set("check-circle-outline", title, text.format(**vars(learned)))
        elif busy:
            text = self.tr("You can close this window and keep chatting; the work goes on.")
            self.state.set("timer-sand", self.tr("Working…"), text)
        else:
            text = self.tr("Nothing is lost. Resume to go on from where it stopped.")
            self.state.set("pause-circle-outline", self.tr("Stopped partway"), text)
