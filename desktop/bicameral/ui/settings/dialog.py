"""The one settings dialog. Changes take effect as they are made."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QStackedWidget, QWidget

from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.settings.pages import PAGES
from bicameral.ui.translate import say
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, divider, row, scrolling


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget | None, context: WindowContext) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._context = context
        self._built: dict[int, QWidget] = {}
        self.contents = QListWidget()
        self.contents.setAccessibleName(self.tr("Settings pages"))
        self.contents.setIconSize(QSize(18, 18))
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        theme.style(self.contents, bare=True)
        for page in PAGES:
            QListWidgetItem(theme.icon(page.icon), say(page.title()), self.contents)
        side = QFrame()
        theme.style(side, role="rail")
        side.setLayout(column(self.contents, margin=theme.PAD))
        side.setFixedWidth(max(190, self.contents.sizeHintForColumn(0) + 3 * theme.MARGIN))
        self.stack = QStackedWidget()
        close = Button(self.tr("Close"), self.accept)
        self._promise = PlainLabel(self.tr("Changes are saved as you make them."), "caption")
        footer = row(self._promise, STRETCH, close)
        footer.setContentsMargins(theme.SECTION, theme.PAD, theme.SECTION, theme.PAD)
        self.setLayout(row(side, column(self.stack, divider(), footer, spacing=0), spacing=0))
        self.size_for_text(880, 640)
        self.contents.setFocus()
        self.contents.currentRowChanged.connect(self._show_row)

    def show_page(self, key: str = "") -> None:
        """Without a known key, stay on the page that was last seen."""
        rows = {page.key: number for number, page in enumerate(PAGES)}
        self.contents.setCurrentRow(rows.get(key, max(0, self.contents.currentRow())))

    def _show_row(self, number: int) -> None:
        if number not in self._built:
            page = PAGES[number]
            title = PlainLabel(say(page.title()), "title")
            parts = page.build(self._context)
            layout = column(title, *parts, STRETCH, spacing=theme.MARGIN, margin=theme.SECTION)
            self._built[number] = scrolling(boxed(layout))
            self.stack.addWidget(self._built[number])
        self.stack.setCurrentWidget(self._built[number])
        self._promise.setVisible(PAGES[number].saves_at_once)
