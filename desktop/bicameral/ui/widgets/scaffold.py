"""The shape that Memory, Dreams and Audit share: filters on top, a list, a detail pane."""

from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from bicameral.ui import theme
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, Card, column, row


class ListDetail(QWidget):
    """Add buttons to `header`, fields to `filters`, and banners or progress to `notices`."""

    def __init__(self, title: str, items: QWidget, detail: QWidget, empty: EmptyState) -> None:
        super().__init__()
        self.items, self.detail, self.empty = items, detail, empty
        self.header = row(PlainLabel(title, "title") if title else STRETCH, STRETCH)
        self.filters = row()
        self.notices = column()
        self.unselected = EmptyState(
            "cursor-default-click-outline", "", self.tr("Select an item to see its details.")
        )
        self.unselected.title.hide()
        card = Card(self.unselected, detail)
        detail.hide()
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=theme.PAD)
        self.splitter.addWidget(items)
        self.splitter.addWidget(card)
        self.splitter.setSizes([4500, 5500])
        self._body = QStackedWidget()
        self._body.addWidget(self.splitter)
        self._body.addWidget(empty)
        layout = column(self.header, self.filters, self.notices, self._body, spacing=theme.PAD)
        layout.setStretchFactor(self._body, 1)
        if title:
            layout.setContentsMargins(theme.MARGIN, theme.MARGIN, theme.MARGIN, theme.MARGIN)
        self.setLayout(layout)

    def show_empty(self, empty: bool) -> None:
        self._body.setCurrentWidget(self.empty if empty else self.splitter)

    def show_detail(self, selected: bool) -> None:
        self.unselected.setVisible(not selected)
        self.detail.setVisible(selected)
