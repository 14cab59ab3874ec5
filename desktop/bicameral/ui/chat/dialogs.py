"""The Chat pane's own dialogs."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from bicameral.ui.audit.body_view import TextPage
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox, inform


def show_widget(parent: QWidget, title: str, note: str, content: QWidget) -> MessageBox:
    box = inform(parent, title, note)
    box.label.setVisible(bool(note))
    box.body.addWidget(content, 1)
    box.size_for_text(720, 560)
    box.move(parent.window().geometry().center() - box.rect().center())  # it opened smaller
    return box


def show_parts(
    parent: QWidget, title: str, parts: Sequence[tuple[str, bool]], note: str = ""
) -> MessageBox:
    """Each part is a text and whether it is a heading."""
    page = TextPage(title)
    page.set_parts(parts, "")
    return show_widget(parent, title, note, page)


def show_text(parent: QWidget, title: str, text: str, note: str = "") -> MessageBox:
    return show_parts(parent, title, [(text, False)], note)


def ask_for_rewording(parent: QWidget, title: str, note: str, text: str) -> str | None:
    box = MessageBox(parent, title, note, QCoreApplication.translate("Rewording", "Save"))
    field = QPlainTextEdit(text)
    field.setTabChangesFocus(True)
    field.setAccessibleName(title)
    box.body.addWidget(field)
    field.setFocus()
    return field.toPlainText() if box.ask() else None


class BorderlineDialog(MessageBox):
    """Accepted means keeping it here, which is also what Enter does."""

    def __init__(
        self, parent: QWidget, title: str, reason: str, *, may_release: bool, has_cloud: bool
    ) -> None:
        super().__init__(
            parent,
            title,
            reason,
            QCoreApplication.translate("BorderlineDialog", "Keep it here"),
        )
        self.overruled = self.once = False
        self.once_button = Button(self.tr("Send this once…"), lambda: self._overrule(once=True))
        self.release_button = Button(
            self.tr("This isn't private…"), lambda: self._overrule(once=False)
        )
        for button in (self.release_button, self.once_button):
            button.setAutoDefault(True)
            button.setEnabled(may_release)
            self.buttons.insertWidget(self.buttons.count() - 1, button)
        self.once_button.setVisible(has_cloud)

    def _overrule(self, *, once: bool) -> None:
        self.overruled, self.once = True, once
        self.reject()
