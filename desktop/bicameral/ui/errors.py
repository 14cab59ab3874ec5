"""Shows failures: a sentence for the expected ones, and details to copy for a bug."""

import platform
import sys
import threading
import traceback
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from bicameral import __version__
from bicameral.base.errors import UserError
from bicameral.ui import theme
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import MessageBox, inform


def describe(error: BaseException) -> str:
    """Types and places only: a message, a local or a full path could hold something private."""
    lines = [
        f"Bicameral {__version__}, Python {platform.python_version()}, "
        f"Qt {qVersion()}, {platform.system()} {platform.machine()}"
    ]
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    for link in chain:
        kind = f"{type(link).__module__}.{type(link).__qualname__}"
        lines += ["", kind if link is error else f"after {kind}"]
        for frame, line in traceback.walk_tb(link.__traceback__):
            module = frame.f_globals.get("__name__") or Path(frame.f_code.co_filename).name
            lines.append(f"  {module}:{line} in {frame.f_code.co_qualname}")
    return "\n".join(lines)


class BugDialog(MessageBox):
    def __init__(self, parent: QWidget, details: str) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("BugDialog", "Something went wrong"),
            QCoreApplication.translate(
                "BugDialog",
                "This is a fault in Bicameral, and the last action may not have finished. "
                "The details show only where it happened: they hold none of your messages, "
                "memories or keys, and are not sent anywhere.",
            ),
            QCoreApplication.translate("BugDialog", "Close"),
            cancellable=False,
        )
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(self.tr("Details"))
        self.details.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        theme.style(self.details, mono=True)
        self.body.addWidget(self.details)
        self.copy_button = Button(self.tr("Copy details"), self._copy, icon="content-copy")
        self.buttons.insertWidget(0, self.copy_button)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.size_for_text(640, 400)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self.copy_button.setText(self.tr("Copied"))


class ErrorReporter(QObject):
    """A failure that repeats while its dialog is open does not open another."""

    _raised = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._showing: set[str] = set()
        self._raised.connect(self.show, Qt.ConnectionType.QueuedConnection)

    def catch_unhandled(self) -> None:
        sys.excepthook = lambda kind, error, trace: self._raised.emit(error)
        threading.excepthook = lambda failure: self._raised.emit(failure.exc_value)

    def show(self, error: BaseException) -> None:
        text = say(error.message) if isinstance(error, UserError) else describe(error)
        if text in self._showing:
            return
        self._showing.add(text)
        parent = QApplication.activeModalWidget() or self._window
        if isinstance(error, UserError):
            box = inform(parent, self.tr("That did not work"), text)
        else:
            print(text, file=sys.stderr)
            box = BugDialog(parent, text)
            box.open()
        box.destroyed.connect(lambda: self._showing.discard(text))
