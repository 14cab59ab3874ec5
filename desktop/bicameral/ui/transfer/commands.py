"""Import and Export in the File menu, and files dropped on the window."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.dropping import dropped_paths

if TYPE_CHECKING:
    from bicameral.ui.transfer.import_dialog import ImportDialog


class TransferCommands(QObject):
    """A drop that no widget inside the window takes, such as the message box, is an import."""

    def __init__(self, window: QWidget, context: WindowContext) -> None:
        super().__init__(window)
        self._window = window
        self._context = context
        self._dialog: ImportDialog | None = None
        add = partial(context.add_command, "file", last=True)
        add(self.tr("Import…"), self.show_import, shortcut="Ctrl+O", icon="tray-arrow-down")
        add(self.tr("Export…"), self.show_export, icon="tray-arrow-up")
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def import_dialog(self) -> "ImportDialog":
        """Kept once built, so that closing it does not stop an import."""
        from bicameral.ui.transfer.import_dialog import ImportDialog

        self._dialog = self._dialog or ImportDialog(self._window, self._context)
        return self._dialog

    def show_import(self) -> "ImportDialog":
        dialog = self.import_dialog()
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()
        return dialog

    def show_export(self) -> None:
        from bicameral.ui.transfer.export_dialog import ExportDialog

        ExportDialog(self._window, self._context).open()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (paths := dropped_paths(event.mimeData())):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self.show_import().bring_in(paths)
        return True
