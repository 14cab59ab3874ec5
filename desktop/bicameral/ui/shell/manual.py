"""The manual, read from the pages shipped with the app."""

import posixpath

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
    folder = resource_path("docs")
    texts = {
        path.relative_to(folder).with_suffix("").as_posix(): path.read_text("utf-8")
        for path in folder.rglob("*.md")
    }
    names = (*LEADING_PAGES, *sorted(texts, key=texts.__getitem__))
    return {name: texts[name] for name in names if name in texts}


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that a link works there too."""
    kept = (letter for letter in heading.lower() if letter.isalnum() or letter in " -_")
    return "".join(kept).replace(" ", "-")


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Bicameral manual"))
        self._pages = _read_pages()
        self._shown = ""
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
        self.view.relative_link_clicked.connect(self.follow)
        self._list_pages("")

    def follow(self, link: str) -> None:
        """Open a page, or a heading in one. The contributors' pages open, though unlisted."""
        file, _, anchor = link.partition("#")
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self._shown), file))
        name = path.removesuffix(".md") if file else self._shown
        if name not in self._pages:
            return
        self._list_pages("", name)
        self._show(name)
        block = self.view.document().firstBlock()
        while anchor and block.isValid():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == anchor:
                top = self.view.document().documentLayout().blockBoundingRect(block).top()
                self.view.setTextCursor(QTextCursor(block))
                self.view.verticalScrollBar().setValue(int(top))
                return
            block = block.next()

    def _list_pages(self, query: str, wanted: str = "") -> None:
        self.contents.clear()
        words = query.casefold().split()
        for name, text in self._pages.items():
            if "/" not in name and all(word in text.casefold() for word in words):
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
            self._show(item.data(NAME_ROLE))

    def _show(self, name: str) -> None:
        self._shown = name
        self.view.set_markdown(self._pages[name])
        self.view.moveCursor(QTextCursor.MoveOperation.Start)
