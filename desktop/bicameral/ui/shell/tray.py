"""The tray icon, shown while a profile is open."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from bicameral.ui import theme
from bicameral.ui.shell.workspace import Workspace


class Tray(QSystemTrayIcon):
    def __init__(
        self,
        workspace: Workspace,
        actions: Sequence[QAction],
        show_window: Callable[[], None],
        quit_app: Callable[[], None],
    ) -> None:
        super().__init__(theme.app_icon(), workspace)
        self._workspace = workspace
        self._show_window = show_window
        self.menu = QMenu(workspace)
        self.menu.addAction(self.tr("Open Bicameral"), show_window)
        self.menu.addActions(actions)
        self.menu.addSeparator()
        self.menu.addAction(self.tr("Quit"), quit_app)
        self.setContextMenu(self.menu)
        self.setToolTip(workspace.window().windowTitle())
        self.activated.connect(self._activate)
        workspace.context.toast_requested.connect(self._notify)
        self.setVisible(QSystemTrayIcon.isSystemTrayAvailable())

    def _activate(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._show_window()

    def _notify(self) -> None:
        """The desktop keeps a history of notifications, so this one says nothing of the toast."""
        if not self._workspace.isVisible():
            self.showMessage("Bicameral", self.tr("Done."), theme.app_icon(), 2000)
