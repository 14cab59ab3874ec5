"""Uses the Chat pane as a person would, and reads what is on it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
)

from bicameral.ui.chat.pane import ChatPane
from bicameral.ui.chat.rows.rows import RowKind


class Driver:
    def __init__(self, qtbot, context, settle):
        self.qtbot, self.context, self._settle = qtbot, context, settle
        self.pane = ChatPane(context)
        qtbot.addWidget(self.pane)
        self.pane.resize(1200, 900)
        self.pane.show()
        self.composer, self.transcript = self.pane.composer, self.pane.transcript
        self.editor, self.side = self.composer.editor, self.pane.side
        self.settle()

    @property
    def draft(self):
        return self.editor.toPlainText()

    @property
    def route(self):
        return self.composer.route_line.badge.text()

    @property
    def titles(self):
        return [entry.title for entry in self.pane.sidebar.list.entries]

    def settle(self):
        self._settle()
        self.until(lambda: self.transcript.is_drawn)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def type(self, text):
        """Type, and pause long enough to see the route."""
        self.editor.insertPlainText(text)
        self.composer.look_ahead()
        self.settle()

    def enter(self, text=""):
        self.editor.insertPlainText(text)
        self.qtbot.keyClick(self.editor, Qt.Key.Key_Return)

    def say(self, text=""):
        self.enter(text)
        self.settle()

    def click(self, button):
        assert button.isVisible() and button.isEnabled()
        button.click()
        self.settle()

    def pick(self, text):
        """Choose from the menu that is open."""
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text().startswith(text))
        menu.hide()
        action.trigger()
        self.settle()

    def rows(self, kind: RowKind):
        """The widgets of one kind of row, from the top."""
        drawn = [widget for widget in self.transcript.widgets.values() if widget.row.kind is kind]
        return sorted(drawn, key=lambda widget: widget.y())

    def shown(self, kind=RowKind.PROSE):
        return [widget.text.toPlainText() for widget in self.rows(kind)]

    def all_text(self):
        """Whatever any widget holds, in view or not."""
        found = []
        for kind in (QLabel, QLineEdit, QAbstractButton):
            for widget in self.pane.findChildren(kind):
                found += [widget.text(), widget.toolTip()]
        for kind in (QTextEdit, QPlainTextEdit):
            found += [widget.toPlainText() for widget in self.pane.findChildren(kind)]
        for view in self.pane.findChildren(QAbstractItemView):
            found += _cells(view.model(), view.rootIndex())
        return "\n".join(found)


def _cells(model, parent):
    for row in range(model.rowCount(parent)):
        index = model.index(row, 0, parent)
        yield str(index.data())
        yield from _cells(model, index)
