"""A read-only document that loads nothing and can grow to fit its text."""

import math

from PySide6.QtCore import QByteArray, QSize, Qt, QUrl
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from bicameral.ui import theme


class DocumentView(QTextBrowser):
    """With `fit`, it has no frame or scroll bar and is as tall as its text, like a label."""

    def __init__(self, *, fit: bool) -> None:
        super().__init__()
        self._fit = fit
        self.setOpenLinks(False)
        self.document().setDocumentMargin(0 if fit else theme.PAD)
        theme.current().changed.connect(self.redraw)
        if fit:
            theme.style(self, bare=True)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self.document().documentLayout().documentSizeChanged.connect(self._resize_to_text)

    def redraw(self) -> None:
        """Rebuild the document, whose colours are baked in."""
        raise NotImplementedError

    def loadResource(self, kind: int, name: QUrl | str) -> QByteArray:
        # Empty rather than None, on which Qt would go on to read the file itself.
        return QByteArray()

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        if self._fit:
            hint.setHeight(math.ceil(self.document().size().height()))
        return hint

    def minimumSizeHint(self) -> QSize:
        return QSize(40, self.sizeHint().height()) if self._fit else super().minimumSizeHint()

    def _resize_to_text(self) -> None:
        self.updateGeometry()
