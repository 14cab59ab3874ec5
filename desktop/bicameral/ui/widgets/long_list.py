"""A two-line list for any number of rows."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from bicameral.ui import theme
from bicameral.ui.widgets.two_line import TwoLineDelegate, row_height


class LongList(QTableView):
    """A table of one column, since a list view asks the model about every row to lay itself out."""

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.setItemDelegate(TwoLineDelegate(self))
        theme.style(self, kind="list")
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._fit_rows()

    def rows_in_view(self) -> tuple[int, int]:
        top = max(0, self.rowAt(0))
        return top, top + self.viewport().height() // self.verticalHeader().defaultSectionSize() + 1

    def keyboardSearch(self, search: str) -> None:
        """Letters are left for shortcuts, and Qt's search would visit every row."""

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        # In a table, Home and End stay in their row.
        if action in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        return super().moveCursor(action, modifiers)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._fit_rows()  # the text size may have changed
        super().paintEvent(event)

    def _fit_rows(self) -> None:
        height = row_height(self.fontMetrics())
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)
