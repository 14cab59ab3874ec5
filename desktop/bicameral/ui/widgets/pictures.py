"""Images that are attached to a message, as thumbnails that open at full size."""

import base64
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QScrollArea, QToolButton, QWidget

from bicameral.ui import theme
from bicameral.ui.widgets.dialogs import inform
from bicameral.ui.widgets.layouts import STRETCH, clear, row

_WIDEST_STRIP = 620


def pixmap_of(url: str, largest: QSize | None = None) -> QPixmap:
    pixmap = QPixmap()
    pixmap.loadFromData(base64.b64decode(url.partition(",")[2]))
    if largest is None or pixmap.size().boundedTo(largest) == pixmap.size():
        return pixmap
    smoothly = Qt.TransformationMode.SmoothTransformation
    return pixmap.scaled(largest, Qt.AspectRatioMode.KeepAspectRatio, smoothly)


def show_picture(parent: QWidget, url: str) -> None:
    box = inform(parent, QCoreApplication.translate("Picture", "Image"), "")
    box.label.hide()
    picture, area = QLabel(), QScrollArea()
    picture.setPixmap(pixmap_of(url))
    area.setWidget(picture)
    area.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box.body.addWidget(area, 1)
    box.size_for_text(900, 700)
    box.move(parent.window().geometry().center() - box.rect().center())  # it opened smaller


class Thumbnail(QToolButton):
    def __init__(self, largest: QSize, url: str = "") -> None:
        super().__init__()
        self.url = ""
        self._largest = largest
        self.setAccessibleName(self.tr("View the image"))
        self.setToolTip(self.accessibleName())
        self.clicked.connect(lambda: show_picture(self.window(), self.url))
        self.set_image(url)

    def set_image(self, url: str) -> None:
        if url != self.url:
            self.url, pixmap = url, pixmap_of(url, self._largest)
            self.setIcon(pixmap)
            self.setIconSize(pixmap.size())


class PictureStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.urls: Sequence[str] = ()
        self._row = row(spacing=theme.TIGHT)
        self.setLayout(row(self._row, STRETCH))
        self.hide()

    def show_images(self, urls: Sequence[str]) -> None:
        if urls != self.urls:
            self.urls = urls
            clear(self._row)
            for url in urls:
                largest = QSize(min(260, _WIDEST_STRIP // len(urls) - 12), 150)
                self._row.addWidget(Thumbnail(largest, url))
        self.setVisible(bool(urls))
