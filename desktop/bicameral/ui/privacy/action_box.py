"""A dialog that stays open, showing progress, while its action is carried out."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.dialogs import MessageBox
from bicameral.ui.widgets.progress_row import ProgressRow

WIDTH = 620


class ActionBox(MessageBox):
    def __init__(
        self,
        context: WindowContext,
        parent: QWidget | None,
        title: str,
        text: str,
        action: str,
        *,
        danger: bool = False,
    ) -> None:
        super().__init__(parent and parent.window(), title, text, action, danger=danger)
        self.context = context
        self.progress = ProgressRow()
        self.progress.cancel_button.hide()
        self.buttons.insertWidget(0, self.progress, 100)
        self.setMinimumWidth(WIDTH)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def set_busy(self, text: str) -> None:
        """With no text, it is ready again."""
        self.action_button.setEnabled(not text)
        if text:
            self.progress.start(text)
        else:
            self.progress.finish()

    def fail(self, error: Exception) -> None:
        self.reject()
        self.context.report(error)

    def carry_out(
        self,
        work: Callable[[], Any],
        doing: str,
        done: str | Callable[[Any], object],
        then: Callable[[], object] | None = None,
    ) -> None:
        """It cannot be cancelled half way, so it goes on even if the dialog is closed.

        `done` is a note to show afterwards, or a function that is given the work's result.
        """
        context = self.context
        self.set_busy(doing)
        self.cancel_button.setEnabled(False)

        def close() -> None:
            if isValid(self):
                self.accept()

        def succeed(result: object) -> None:
            close()
            if isinstance(done, str):
                context.toast(done)
            else:
                done(result)
            if then:
                then()

        context.write(context, work, succeed, on_end=close, queue="privacy")
