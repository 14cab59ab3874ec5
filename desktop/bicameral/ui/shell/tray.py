"""The tray icon, shown while a profile is open."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from bicameral.chat.tasks.reminders import DueReminder
from bicameral.ui import theme
from bicameral.ui.shell.workspace import Workspace

MOST_LISTED = 5
REMINDER_MILLISECONDS = 30_000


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
        self._reminder_menus: list[QMenu] = []
        workspace.reminders.rang.connect(self._remind)
        workspace.reminders.listed.connect(self._list_reminders)
        self.messageClicked.connect(show_window)
        self.setVisible(QSystemTrayIcon.isSystemTrayAvailable())

    def _activate(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._show_window()

    def _remind(self, new: list[DueReminder]) -> None:
        """A private reminder's words are in neither the notification nor the menu."""
        lines = [self._workspace.reminders.wording(due, conceal=True) for due in new[:MOST_LISTED]]
        # Linux desktops read a notification's body as markup.
        text = "\n".join(lines).replace("<", "‹").replace(">", "›")
        is_missed = all(due.is_missed for due in new)
        title = self.tr("Missed reminder") if is_missed else self.tr("Reminder")
        self.showMessage(title, text, theme.app_icon(), REMINDER_MILLISECONDS)
        QApplication.alert(self._workspace.window())

    def _list_reminders(self, ringing: list[DueReminder]) -> None:
        """Qt's notifications have no buttons, so Snooze and Done are at the top of the menu."""
        bar = self._workspace.reminders
        for menu in self._reminder_menus:
            self.menu.removeAction(menu.menuAction())
            menu.deleteLater()
        self._reminder_menus, first = [], self.menu.actions()[0]
        for due in ringing[:MOST_LISTED]:
            menu = QMenu(bar.wording(due, conceal=True)[:60].replace("&", "&&"), self.menu)
            menu.addAction(self.tr("Done"), partial(bar.finish, due))
            bar.add_snoozes(menu.addMenu(self.tr("Snooze")), due)
            self.menu.insertMenu(first, menu)
            self._reminder_menus.append(menu)

    def _notify(self) -> None:
        """The desktop keeps a history of notifications, so this one says nothing of the toast."""
        if not self._workspace.isVisible():
            self.showMessage("Bicameral", self.tr("Done."), theme.app_icon(), 2000)
