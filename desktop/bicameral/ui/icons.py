"""Icons drawn from the Material Design font.

QtAwesome supplies the font but is never imported: that would load all of its twelve fonts and
every class in Qt, and stop the window for up to half a second.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

GLYPH_SHARE = 0.875  # of the icon's height; the rest is the font's bearing

# Qt takes a clone as its own, but PySide does not know that and would free it at once.
_clones: list[QIconEngine] = []


def font_icon(name: str, color: QColor, disabled: QColor) -> QIcon:
    """The colours are kept, not copied, so changing them recolours the icon."""
    return QIcon(_GlyphEngine(chr(int(_code_points()[name], 16)), color, disabled))


class _GlyphEngine(QIconEngine):
    def __init__(self, glyph: str, color: QColor, disabled: QColor) -> None:
        super().__init__()
        self._glyph, self._color, self._disabled = glyph, color, disabled
        self._family = _family()

    def clone(self) -> QIconEngine:
        _clones.append(_GlyphEngine(self._glyph, self._color, self._disabled))
        return _clones[-1]

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        font = QFont(self._family)
        font.setPixelSize(max(1, round(GLYPH_SHARE * rect.height())))
        painter.save()
        painter.setFont(font)
        painter.setPen(self._disabled if mode == QIcon.Mode.Disabled else self._color)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._glyph)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        if not pixmap.isNull():
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap


def _font_file(suffix: str) -> Path:
    package = find_spec("qtawesome")
    assert package and package.submodule_search_locations
    folder = Path(next(iter(package.submodule_search_locations)), "fonts")
    return next(folder.glob(f"materialdesignicons6-*{suffix}"))


@cache
def _family() -> str:
    font = QFontDatabase.addApplicationFont(str(_font_file(".ttf")))
    return QFontDatabase.applicationFontFamilies(font)[0]


@cache
def _code_points() -> dict[str, str]:
    points: dict[str, str] = json.loads(_font_file(".json").read_bytes())
    return points
