"""Shows Markdown from a model or a user. It fetches nothing, and a link asks before it opens."""

from typing import Any

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QCursor, QDesktopServices, QTextCursor
from PySide6.QtWidgets import QToolTip

from bicameral.ui import theme
from bicameral.ui.widgets import formulas, markdown_html
from bicameral.ui.widgets.dialogs import confirm, inform
from bicameral.ui.widgets.document_view import DocumentView
from bicameral.ui.widgets.labels import plain_tooltip

OPENABLE_SCHEMES = ("http", "https", "mailto")
FORMULA_SCALE = 1.2  # its font has smaller letters than the text's
NARROWEST_FORMULA_ROOM = 360


class MarkdownView(DocumentView):
    relative_link_clicked = Signal(str)

    def __init__(self, text: str = "", *, fit: bool = True, keep_line_breaks: bool = True) -> None:
        super().__init__(fit=fit)
        self._keep_line_breaks = keep_line_breaks
        self._formulas: list[formulas.Formula] = []
        self.to_typeset: list[formulas.Formula] = []  # shown as their source meanwhile
        self.anchorClicked.connect(self._follow)
        self.highlighted.connect(self._show_address)
        self.set_markdown(text)

    def set_markdown(self, text: str) -> None:
        self.markdown = text
        self.redraw()

    def redraw(self) -> None:
        self.document().setDefaultStyleSheet(markdown_html.stylesheet())
        found: list[formulas.Formula] = []
        ready = set(formulas.outlines)
        html = markdown_html.to_html(
            self.markdown, keep_line_breaks=self._keep_line_breaks, found=found
        )
        self._formulas = found
        self.to_typeset = [formula for formula in found if formula not in ready]
        self.document().clear()  # or it would keep the images of the last text
        self.setHtml(html)
        last = QTextCursor(self.document().lastBlock())
        spacing = last.blockFormat()
        spacing.setBottomMargin(0)
        last.setBlockFormat(spacing)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        scheme, _, number = QUrl(name).toString().partition(":")
        if scheme == "formula" and (outline := formulas.outlines.get(self._formulas[int(number)])):
            em = self.fontInfo().pixelSize() * FORMULA_SCALE
            room = max(self.viewport().width(), NARROWEST_FORMULA_ROOM)
            em = min(em, room / outline.width)
            return formulas.draw(outline, em, theme.color("text"), self.devicePixelRatioF())
        return super().loadResource(kind, name)

    def _show_address(self, url: QUrl) -> None:
        QToolTip.showText(QCursor.pos(), plain_tooltip(_address(url)), self)

    def _follow(self, url: QUrl) -> None:
        if url.isRelative():
            self.relative_link_clicked.emit(url.toString())
        elif url.scheme() not in OPENABLE_SCHEMES:
            inform(self, self.tr("Only web and mail links can be opened"), _address(url))
        elif confirm(
            self,
            self.tr("Open this link?"),
            self.tr(
                "{address}\n\nIt opens outside Bicameral. Whatever is in the address goes to that "
                "site, and is not recorded in the audit."
            ).format(address=_address(url)),
            self.tr("Open link"),
        ):
            QDesktopServices.openUrl(url)


def _address(url: QUrl) -> str:
    """Fully encoded, so that look-alike letters and hidden characters show."""
    return bytes(url.toEncoded().data()).decode("ascii")
