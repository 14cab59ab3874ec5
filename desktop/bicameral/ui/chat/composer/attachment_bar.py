"""The files attached to the draft, and adding more."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Signal
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog, QWidget

from bicameral.base.errors import UserError
from bicameral.chat.attachments import files, images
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
from bicameral.ui.widgets.pictures import Thumbnail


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
        kinds = self.tr("All files (*);;Documents (*.txt *.md *.pdf *.docx *.xlsx *.csv)")
        pictures = self.tr("Images ({patterns})").format(patterns=f"*{' *'.join(images.SUFFIXES)}")
        kinds = kinds.replace(";;", f";;{pictures};;", 1)
        names, _ = QFileDialog.getOpenFileNames(self.window(), self.tr("Attach files"), "", kinds)
        self.attach([Path(name) for name in names])

    def attach(self, paths: list[Path]) -> None:
        def read(path: Path) -> Attachment:
            return (images.read_image if images.is_image(path) else files.read_attachment)(path)

        self._read([partial(read, path) for path in paths])

    def attach_pasted(self, image: QImage) -> None:
        self._read([partial(_pasted, self.tr("Pasted image"), image)])

    def _read(self, readers: list[Callable[[], Attachment]]) -> None:
        unsent, most = self._unsent, files.MOST_ATTACHMENTS
        if len(unsent.writing.attachments) + self.reading + len(readers) > most:
            text = self.tr("A message takes {count} files at most; attach fewer.")
            self.refused.emit(text.format(count=most))
            return
        for reader in readers:
            self.reading += 1
            self._context.runner.run(
                self,
                reader,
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
        if attachment.image:
            about = ElidedLabel(self.tr("Place, date and camera removed"), "caption")
            line = row(
                Thumbnail(QSize(72, 40), attachment.image), ElidedLabel(name), about, STRETCH
            )
        else:
            line = row(
                IconLabel("file-document-outline", size=16),
                ElidedLabel(name),
                ElidedLabel(self.tr("{count:,} characters").format(count=len(text)), "caption"),
                STRETCH,
                LinkButton(self.tr("View"), lambda: show_text(self.window(), name, text)),
            )
        line.setSpacing(theme.GAP)
        line.addWidget(IconButton("close", remove, lambda: self._unsent.detach(attachment)))
        self._lines.addLayout(line)


def _pasted(name: str, image: QImage) -> Attachment:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return images.image_attachment(name, io.BytesIO(buffer.data().data()))
