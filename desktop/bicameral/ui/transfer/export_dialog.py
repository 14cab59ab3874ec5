"""Choose a format and whether spicy goes too, with the warning that the file is plaintext."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QWidget

from bicameral.transfer.exporting.exporter import (
    MARKDOWN_SUFFIXES,
    PLAINTEXT,
    PLAINTEXT_SPICY,
    Exported,
)
from bicameral.ui.context import WindowContext
from bicameral.ui.tasks import BackgroundTask
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.dialogs import MessageBox, confirm
from bicameral.ui.widgets.progress_row import ProgressRow


class ExportDialog(MessageBox):
    def __init__(self, parent: QWidget | None, context: WindowContext) -> None:
        super().__init__(
            parent,
            self.tr("Export"),
            self.tr("Write your memories, conversations and tasks to one file."),
            self.tr("Export…"),
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context = context
        self._task: BackgroundTask | None = None
        self.format = QComboBox()
        self.format.setAccessibleName(self.tr("Format"))
        self.format.addItem(self.tr("JSON Lines, which can be imported again"), ".jsonl")
        self.format.addItem(self.tr("Markdown, for reading"), ".md")
        self.include_spicy = QCheckBox(self.tr("Include Spicy (private), and imports not released"))
        self.include_spicy.setEnabled(not context.curtain)
        self.warning = Banner(say(PLAINTEXT()), "warning")
        self.failure = Banner(tone="danger")
        self.progress = ProgressRow()
        self.progress.cancel_button.hide()
        for widget in (self.format, self.include_spicy, self.warning, self.failure, self.progress):
            self.body.addWidget(widget)
        self.include_spicy.toggled.connect(self._warn)
        self.rejected.connect(self._cancel)

    def confirm(self) -> None:
        suffix = self.format.currentData()
        suggestion = f"bicameral-{self._context.profile.clock.now().date()}{suffix}"
        name, _ = QFileDialog.getSaveFileName(
            self, self.tr("Export"), str(Path.home() / suggestion), f"*{suffix}"
        )
        if not name:
            return
        path = Path(name)
        # The name decides the format, so it must agree with the choice.
        if not path.suffix or (path.suffix.lower() in MARKDOWN_SUFFIXES) != (suffix == ".md"):
            path = path.with_name(path.name + suffix)
            if path.exists() and not confirm(
                self, self.tr("Replace this file?"), str(path), self.tr("Replace"), danger=True
            ):
                return
        self.export_to(path)

    def export_to(self, path: Path) -> None:
        exporter, spicy = self._context.profile.exporter, self.include_spicy.isChecked()
        self.failure.hide()
        self.action_button.setEnabled(False)
        self._task = self._context.write(
            self,
            lambda: exporter.run(path, include_spicy=spicy),
            self._done,
            on_step=self.progress.show_progress,
            on_error=self._fail,
        )
        self.progress.start(self.tr("Starting…"))

    def _warn(self, spicy: bool) -> None:
        message = PLAINTEXT_SPICY() if spicy else PLAINTEXT()
        self.warning.show_message(say(message), "spicy" if spicy else "warning")

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _done(self, exported: Exported) -> None:
        text = self.tr("Exported to {name}. Memories: {count}.")
        self._context.toast(text.format(name=exported.path.name, count=exported.memories))
        self.accept()

    def _fail(self, error: Exception) -> None:
        self.progress.finish()
        self.action_button.setEnabled(True)
        self._context.report(error, self.failure)
