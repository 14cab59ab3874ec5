"""The child process that prints a report: lines of HTML come in, and a PDF goes out."""

import json
import sys
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QFontDatabase,
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)

from bicameral.base.resources import resource_path

_BATCH = 300_000  # characters laid out at once; each batch starts a page
_FOOTER = 24
_DOTS_PER_INCH = 96


def run() -> int:
    # Windows' off-screen platform finds no fonts.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    application = QGuiApplication(["bicameral", *platform])
    if not QFontDatabase.families():
        return 1
    buffer = QBuffer(application)
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Bicameral")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(18, 16, 18, 12), QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        pages = 0
        for html in _batches(map(json.loads, sys.stdin.buffer)):
            pages = _print(html, writer, painter, pages)
    sys.stdout.buffer.write(buffer.data().data())
    return 0


def _batches(parts: Iterable[str]) -> Iterator[str]:
    batch = ""
    for part in parts:
        batch += part
        if len(batch) > _BATCH:
            yield batch
            batch = ""
    yield from filter(None, [batch])


def _print(html: str, writer: QPdfWriter, painter: QPainter, pages: int) -> int:
    """Returns the number of pages so far."""
    width, height = writer.width(), writer.height() - _FOOTER
    document = QTextDocument()
    font = document.defaultFont()
    font.setPointSizeF(9.5)
    document.setDefaultFont(font)
    document.setDefaultStyleSheet(resource_path("theme", "report.css").read_text("utf-8"))
    document.documentLayout().setPaintDevice(writer)
    document.setPageSize(QSizeF(width, height))
    document.setHtml(html)
    for page in range(document.pageCount()):
        if pages:
            writer.newPage()
        pages += 1
        painter.save()
        painter.translate(0, -page * height)
        document.drawContents(painter, QRectF(0, page * height, width, height))
        painter.restore()
        painter.setFont(font)
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        painter.drawText(QRectF(0, height, width, _FOOTER), corner, str(pages))
    return pages
