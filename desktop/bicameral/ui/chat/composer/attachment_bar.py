"""The files attached to the draft, and adding more."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from bicameral.base.errors import UserError
from bicameral.chat import attachments
from bicameral.memory.archive.turns import Attachment
from bicameral.ui import theme
from bicameral.ui.chat.dialogs import show_text
from bicameral.ui.chat.link_button import LinkButton
from bicameral.ui.chat.unsent import Unsent
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.labels import ElidedLabel, IconLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, clear, column, row


class AttachmentBar(QWidget):
    refused = Signal(str)

    def __init__(self, context: WindowContext, unsent: Unsent) -> None:
        super().__init__()
        self.reading = 0
        self._context = context
        self._unsent = unsent
        self._shown: tuple[Attachment, ...] = ()
        self._lines = column(spacing=0)
        self._progress = PlainLabel(self.tr("Reading the file…"), "caption")
        self.setLayout(column(self._lines, self._progress, spacing=0))
        self.show_for(unsent)

    def show_for(self, unsent: Unsent) -> None:
        self._unsent = unsent
        if self._shown != unsent.writing.attachments:
            self._shown = unsent.writing.attachments
            clear(self._lines)
            for attachment in self._shown:
                self._add_line(attachment)
        self._progress.setVisible(self.reading > 0)
        self.setVisible(bool(self._shown or self.reading))

    def browse(self) -> None:
        kinds = self.tr("Text, Markdown and PDF (*.txt *.md *.markdown *.pdf);;All files (*)")
        names, _ = QFileDialog.getOpenFileNames(self.window(), self.tr("Attach files"), "", kinds)
        self.attach([Path(name) for name in names])

    def attach(self, paths: list[Path]) -> None:
        unsent, most = self._unsent, attachments.MOST_ATTACHMENTS
        if len(unsent.writing.attachments) + self.reading + len(paths) > most:
            text = self.tr("A message takes {count} files at most; attach fewer.")
            self.refused.emit(text.format(count=most))
            return
        for path in paths:
            self.reading += 1
            self._context.runner.run(
                self,
                partial(attachments.read_attachment, path),
                unsent.attach,
                on_error=self._fail,
                on_end=self._end,
                queue="attachments",
            )
        self.show_for(unsent)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self.refused.emit(say(error.message))
        else:
            self._context.report(error)

    def _end(self) -> None:
        self.reading -= 1
        self.show_for(self._unsent)

    def _add_line(self, attachment: Attachment) -> None:
        name, text = attachment.name, attachment.text
        remove = self.tr("Remove {name}").format(name=name)
        self._lines.addLayout(
            row(
                IconLabel("file-document-outline", size=16),
                ElidedLabel(name),
                ElidedLabel(self.tr("{count:,} characters").format(count=len(text)), "caption"),
                STRETCH,
                LinkButton(self.tr("View"), lambda: show_text(self.window(), name, text)),
                IconButton("close", remove, lambda: self._unsent.detach(attachment)),
                spacing=theme.GAP,
            )
        )
