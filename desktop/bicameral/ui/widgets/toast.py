"""A passing note at the foot of the window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from bicameral.ui import theme
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import ElidedLabel
from bicameral.ui.widgets.layouts import row

SHOWN_MILLISECONDS = 4000
SHOWN_WITH_UNDO_MILLISECONDS = 10_000


class Toast(QFrame):
    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        self._undo: Callable[[], object] | None = None
        self.label = ElidedLabel()
        self.undo_button = Button(self.tr("Undo"), self._take_back, kind="quiet")
        close = IconButton("close", self.tr("Dismiss"), self.dismiss)
        layout = row(self.label, self.undo_button, close)
        layout.setContentsMargins(theme.MARGIN, theme.GAP, theme.GAP, theme.GAP)
        self.setLayout(layout)
        theme.style(self, role="toast")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._expire)
        self.hide()

    def show_text(self, text: str, undo: Callable[[], object] | None = None) -> None:
        self._undo = undo
        self.label.setText(text)
        self.undo_button.setVisible(undo is not None)
        self.show()
        self.raise_()
        self._place()
        self._host.installEventFilter(self)
        self._timer.start(SHOWN_WITH_UNDO_MILLISECONDS if undo else SHOWN_MILLISECONDS)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def dismiss(self) -> None:
        self._undo = None
        self._timer.stop()
        self._host.removeEventFilter(self)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        room = self._host.size()
        width = min(self.sizeHint().width(), room.width() - 2 * theme.SECTION)
        height = self.sizeHint().height()
        self.setGeometry(
            (room.width() - width) // 2, room.height() - height - theme.SECTION, width, height
        )

    def _expire(self) -> None:
        if self.underMouse() or self.undo_button.hasFocus():
            self._timer.start()
        else:
            self.dismiss()

    def _take_back(self) -> None:
        undo = self._undo
        self.dismiss()
        if undo:
            undo()
