"""The command palette: every menu command, found by typing."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from bicameral.ui import theme
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column

LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def _rank(typed: str, name: str) -> tuple[bool, bool]:
    """A match at the start of a word comes first: "text" finds Smaller text before Context."""
    return not name.casefold().startswith(typed), f" {typed}" not in name.casefold()


class CommandPalette(Dialog):
    def __init__(self, parent: QWidget, actions: Sequence[QAction]) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Commands"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._actions = actions
        self._matches: list[QAction] = []
        self.field = QLineEdit(placeholderText=self.tr("Type a command"))
        self.field.setAccessibleName(self.tr("Command"))
        self.field.installEventFilter(self)
        self.list = QTreeWidget(columnCount=2)
        self.list.setAccessibleName(self.tr("Commands"))
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._none = PlainLabel(self.tr("No command matches."), "muted")
        self.setLayout(column(self.field, self._none, self.list, margin=theme.PAD))
        self.size_for_text(520, 420)
        self.field.textChanged.connect(self._filter)
        self.field.returnPressed.connect(self._run)
        self.list.itemClicked.connect(self._run)
        self._filter("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress:
            assert isinstance(event, QKeyEvent)
            if event.key() in LIST_KEYS:
                QApplication.sendEvent(self.list, event)
                return True
        return False

    def _filter(self, query: str) -> None:
        words = query.casefold().split()
        self._matches = [
            action
            for action in self._actions
            if all(word in action.iconText().casefold() for word in words)
        ]
        if words:
            self._matches.sort(key=lambda action: _rank(" ".join(words), action.iconText()))
        self.list.clear()
        for action in self._matches:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            item = QTreeWidgetItem(self.list, [action.iconText(), keys])
            item.setForeground(1, theme.color("muted"))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self._none.setVisible(not self._matches)

    def _run(self) -> None:
        if self._matches:
            action = self._matches[self.list.currentIndex().row()]
            self.accept()
            QTimer.singleShot(0, action, action.trigger)
