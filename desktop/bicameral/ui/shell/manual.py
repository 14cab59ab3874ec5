"""The manual, read from the pages shipped with the app."""

from pathlib import PurePosixPath

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from bicameral.base.resources import resource_path
from bicameral.ui import theme
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.layouts import boxed, column, row
from bicameral.ui.widgets.markdown_view import MarkdownView
from bicameral.ui.widgets.search_field import SearchField

# In the order a newcomer needs them; any other page follows, by its title.
LEADING_PAGES = (
    *("getting-started", "models", "chat", "remembering", "privacy", "memory", "dreams", "audit"),
    *("threat-model", "import-and-export", "keys", "commands", "changelog"),
)
NAME_ROLE = Qt.ItemDataRole.UserRole


def _read_pages() -> dict[str, str]:
    texts = {path.stem: path.read_text("utf-8") for path in resource_path("docs").glob("*.md")}
    names = (*LEADING_PAGES, *sorted(texts, key=texts.__getitem__))
    return {name: texts[name] for name in names if name in texts}


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Bicameral manual"))
        self._pages = _read_pages()
        self.search = SearchField(self.tr("Search the manual"))
        self.contents = QListWidget()
        self.contents.setAccessibleName(self.tr("Contents"))
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view = MarkdownView(fit=False, keep_line_breaks=False)
        self.view.setAccessibleName(self.tr("Page"))
        side = boxed(column(self.search, self.contents))
        side.setFixedWidth(theme.scaled(250))
        self.setLayout(row(side, self.view, spacing=theme.PAD, margin=theme.MARGIN))
        self.size_for_text(960, 660)
        self.search.searched.connect(self._list_pages)
        self.contents.currentItemChanged.connect(self._show_item)
        self.view.relative_link_clicked.connect(self.show_page)
        self._list_pages("")

    def show_page(self, link: str) -> None:
        name = PurePosixPath(link).stem
        if name in self._pages:
            self._list_pages("", name)

    def _list_pages(self, query: str, wanted: str = "") -> None:
        self.contents.clear()
        words = query.casefold().split()
        for name, text in self._pages.items():
            if all(word in text.casefold() for word in words):
                item = QListWidgetItem(text.partition("\n")[0].lstrip("# "), self.contents)
                item.setData(NAME_ROLE, name)
                if name == wanted or (not wanted and self.contents.count() == 1):
                    self.contents.setCurrentItem(item)
        if not self.contents.count():
            self.view.set_markdown(self.tr("No page has all of those words."))
        elif words:
            self.view.find(words[0])

    def _show_item(self, item: QListWidgetItem | None) -> None:
        if item:
            self.view.set_markdown(self._pages[item.data(NAME_ROLE)])
            self.view.moveCursor(QTextCursor.MoveOperation.Start)
