"""The menu bar. Commands come and go with the profile; the rest is always there."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from bicameral.ui.context import Command

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: QMainWindow, quit_app: Callable[[], None]) -> None:
        super().__init__(window)
        self._window = window
        titles = {
            "file": self.tr("&File"),
            "edit": self.tr("&Edit"),
            "view": self.tr("&View"),
            "tools": self.tr("&Tools"),
            "help": self.tr("&Help"),
        }
        self._menus = {name: QMenu(title, window) for name, title in titles.items()}
        for menu in self._menus.values():
            window.menuBar().addMenu(menu)
        # Commands go above the first separator of their menu, or the second if they come last.
        self._anchors = {
            name: (menu.addSeparator(), menu.addSeparator()) for name, menu in self._menus.items()
        }
        self._menus["tools"].menuAction().setVisible(False)
        self._add("file", self.tr("Close window"), window.close, "Ctrl+W")
        self._add("file", self.tr("Quit"), quit_app, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )
        for text, method, key in (
            (self.tr("Cut"), "cut", Key.Cut),
            (self.tr("Copy"), "copy", Key.Copy),
            (self.tr("Paste"), "paste", Key.Paste),
            (self.tr("Select all"), "selectAll", Key.SelectAll),
        ):
            # The focused widget handles these keys itself; the menu only shows them.
            action = self._add("edit", text, partial(_call_on_focus, method), key)
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._add("view", self.tr("Full screen"), self._toggle_full_screen, "F11")
        self._add("help", self.tr("Manual"), self._show_manual, "F1")
        about = self._add("help", self.tr("About Bicameral"), self._show_about, "")
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def add(self, command: Command) -> None:
        menu = self._menus[command.menu]
        menu.insertAction(self._anchors[command.menu][command.last], command.action)
        menu.menuAction().setVisible(True)

    def remove(self, commands: Iterable[Command]) -> None:
        for command in commands:
            self._menus[command.menu].removeAction(command.action)
        self._menus["tools"].menuAction().setVisible(False)

    def available(self) -> list[QAction]:
        """What the command palette offers."""
        return [
            action
            for menu in self._menus.values()
            for action in menu.actions()
            if action.text()
            and action.isEnabled()
            and action.shortcutContext() != Qt.ShortcutContext.WidgetShortcut
        ]

    def _add(self, menu: str, text: str, run: Callable[[], object], key: str | Key) -> QAction:
        action = QAction(text, self)
        action.setShortcut(QKeySequence(key))
        action.triggered.connect(lambda: run())
        self._menus[menu].addAction(action)
        return action

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _show_manual(self) -> None:
        from bicameral.ui.shell.manual import Manual

        manual = self._window.findChild(Manual) or Manual(self._window)
        manual.show()
        manual.raise_()
        manual.activateWindow()

    def _show_about(self) -> None:
        from bicameral.ui.shell.about import AboutDialog

        AboutDialog(self._window).open()


def _call_on_focus(method: str) -> None:
    if call := getattr(QApplication.focusWidget(), method, None):
        call()
