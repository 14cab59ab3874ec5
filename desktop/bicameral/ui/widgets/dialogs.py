"""The base of every dialog, and message boxes whose text is never read as markup."""

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QToolTip, QWidget

from bicameral.ui import theme
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel, shortened
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.tab_order import focus_next

LONGEST_TEXT = 1500  # more would push the buttons off the screen
MOST_OF_THE_SCREEN = 0.92


class Dialog(QDialog):
    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus_next(self, forward)

    def size_for_text(self, width: int, height: int) -> None:
        """Set the size that suits normal text: larger text gets more, as the screen allows."""
        wanted = QSize(theme.scaled(width), theme.scaled(height))
        self.resize(wanted.boundedTo(self.screen().availableSize() * MOST_OF_THE_SCREEN))


class MessageBox(Dialog):
    """A heading, a text and buttons. Further widgets go in `body`."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        text: str,
        action: str,
        *,
        danger: bool = False,
        cancellable: bool = True,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.label = PlainLabel(shortened(text, LONGEST_TEXT), wrap=True, selectable=True)
        self.action_button = Button(action, self.confirm, kind="danger" if danger else "primary")
        self.cancel_button = Button(QCoreApplication.translate("MessageBox", "Cancel"), self.reject)
        self.body = column(PlainLabel(title, "heading", wrap=True), self.label, spacing=theme.PAD)
        self.buttons = row(STRETCH, self.cancel_button, self.action_button)
        self.setLayout(column(self.body, self.buttons, spacing=theme.SECTION, margin=theme.SECTION))
        self.cancel_button.setVisible(cancellable)
        self.cancel_button.setAutoDefault(True)
        (self.cancel_button if danger else self.action_button).setDefault(True)
        (self.cancel_button if danger else self.action_button).setFocus()
        self.setMinimumWidth(theme.scaled(460))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest):
            self._fit_wrapped_text()
        return handled

    def _fit_wrapped_text(self) -> None:
        """Qt does not refit a window to wrapped text, so a late banner would be cut off."""
        needed = self.heightForWidth(self.width())
        sized_on_purpose = self.testAttribute(Qt.WidgetAttribute.WA_Resized)
        if needed > self.height() or (needed > 0 and not sized_on_purpose):
            self.resize(self.width(), needed)
            self.setAttribute(Qt.WidgetAttribute.WA_Resized, sized_on_purpose)

    def confirm(self) -> None:
        """What the action button does."""
        self.accept()

    def ask(self) -> bool:
        """Wait for the answer, then dispose of the box."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def confirm(
    parent: QWidget | None, title: str, text: str, action: str, *, danger: bool = False
) -> bool:
    """Ask before acting. `action` is the verb on the button; a dangerous one is not the default."""
    return MessageBox(parent, title, text, action, danger=danger).ask()


def inform(parent: QWidget | None, title: str, text: str) -> MessageBox:
    """Say something, without waiting for it to be read."""
    close = QCoreApplication.translate("MessageBox", "OK")
    box = MessageBox(parent, title, text, close, cancellable=False)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def ask_text(
    parent: QWidget | None, title: str, text: str, action: str, value: str = ""
) -> str | None:
    box = MessageBox(parent, title, text, action)
    field = QLineEdit(value)
    field.setAccessibleName(title)
    field.selectAll()
    box.body.addWidget(field)
    field.setFocus()
    return field.text() if box.ask() else None


def dismiss_all() -> None:
    """Cancel every open dialog, menu and tooltip."""
    QToolTip.hideText()
    for widget in QApplication.topLevelWidgets():
        if not widget.isVisible():
            continue
        if isinstance(widget, QDialog):
            widget.reject()
        elif widget.windowType() == Qt.WindowType.Popup:
            widget.close()
