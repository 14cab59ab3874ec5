"""The look of the app: colours, spacing, icons and the one stylesheet."""

from functools import cache
from string import Template

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from bicameral.base.resources import resource_path
from bicameral.ui.icons import font_icon

TIGHT, GAP, PAD, MARGIN, SECTION = 4, 8, 12, 16, 24
RADIUS = 8
WINDOW_SIZE = QSize(1240, 800)
SMALLEST_BASE_POINTS = 10.0

# Each role in (light, dark).
COLORS = {
    "window": ("#f6f7f9", "#1a1c21"),
    "rail": ("#eceef2", "#141519"),
    "surface": ("#ffffff", "#22252c"),
    "hover": ("#eff1f5", "#2b2f38"),
    "border": ("#e0e3e9", "#323742"),
    "outline": ("#c5cad4", "#4a5160"),
    "text": ("#1d2129", "#e7e9ed"),
    "muted": ("#5d6573", "#a0a8b6"),
    "disabled": ("#9ba2ae", "#666e7c"),
    "accent": ("#4f55c9", "#9aa1f7"),
    "accent_hover": ("#4147b3", "#b0b6fa"),
    "accent_soft": ("#e5e7fa", "#31355a"),
    "on_accent": ("#fefeff", "#15162b"),
    "safe": ("#0b6a86", "#6fcbe6"),
    "safe_soft": ("#e0f2f8", "#18333d"),
    "spicy": ("#a8420c", "#f7a872"),
    "spicy_soft": ("#fdecdf", "#3f2a1c"),
    "success": ("#1a6e3c", "#79d49b"),
    "success_soft": ("#dff4e5", "#1b3626"),
    "warning": ("#7d5a00", "#e9c65f"),
    "warning_soft": ("#fcf3d3", "#38311a"),
    "danger": ("#b3263a", "#f7949f"),
    "danger_soft": ("#fde6e9", "#43232a"),
}
PALETTE_ROLES = {
    QPalette.ColorRole.Window: "window",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Base: "surface",
    QPalette.ColorRole.AlternateBase: "window",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.PlaceholderText: "muted",
    QPalette.ColorRole.Button: "surface",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.HighlightedText: "on_accent",
    QPalette.ColorRole.Accent: "accent",
    QPalette.ColorRole.Link: "accent",
    QPalette.ColorRole.ToolTipBase: "surface",
    QPalette.ColorRole.ToolTipText: "text",
}

# Icons hold on to these very objects, so repainting them in place recolours every icon.
_live_colors = {role: QColor(light) for role, (light, _) in COLORS.items()}


class Theme(QObject):
    """Applies an appearance to the whole application, and follows the system's."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.dark = False
        self._appearance = "system"
        self._text_size = 100
        self._applied: tuple[bool, int] | None = None
        self._system_font = QApplication.font()
        self._window: QWidget | None = None
        QApplication.setStyle("Fusion")
        QApplication.styleHints().colorSchemeChanged.connect(self._refresh)

    @property
    def text_scale(self) -> float:
        return self._text_size / 100

    def apply(self, appearance: str = "system", text_size: int = 100) -> None:
        self._appearance, self._text_size = appearance, text_size
        self._refresh()

    def style_only(self, window: QWidget) -> None:
        """Keep the stylesheet on this window, which its dialogs and menus inherit it from.

        Under the application's own stylesheet, Qt restyles a widget each time that it is put into
        a parent, which makes a pane three times as slow to build.
        """
        self._window, self._applied = window, None
        window.destroyed.connect(self._forget_applied)

    def _forget_applied(self) -> None:
        self._applied = None

    def _refresh(self) -> None:
        if self._appearance == "system":
            self.dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        else:
            self.dark = self._appearance == "dark"
        if self._applied == (self.dark, self._text_size):
            return
        self._applied = (self.dark, self._text_size)
        for role, shades in COLORS.items():
            _live_colors[role].setRgba(QColor(shades[self.dark]).rgba())
        font = QFont(self._system_font)
        font.setPointSizeF(max(font.pointSizeF(), SMALLEST_BASE_POINTS) * self.text_scale)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.setFont(font)
        application.setPalette(_palette())
        styled = self._window if self._window and isValid(self._window) else application
        if styled is not application:
            application.setStyleSheet("")
        styled.setStyleSheet(_stylesheet(font.pointSizeF(), self.dark))
        self.changed.emit()


def _palette() -> QPalette:
    palette = QPalette(color("surface"), color("window"))
    for qt_role, role in PALETTE_ROLES.items():
        palette.setColor(qt_role, color(role))
        if role == "text":
            palette.setColor(QPalette.ColorGroup.Disabled, qt_role, color("disabled"))
    return palette


def _stylesheet(points: float, dark: bool) -> str:
    scales = {"body": 1.0, "small": 0.9, "heading": 1.12, "title": 1.5}
    return Template(resource_path("theme", "window.qss").read_text("utf-8")).substitute(
        {role: value.name() for role, value in _live_colors.items()},
        folder=resource_path("theme").as_posix(),
        shade="dark" if dark else "light",
        **{name: f"{points * scale:.1f}pt" for name, scale in scales.items()},
    )


@cache
def current() -> Theme:
    """The application's theme. Connect to its `changed` if you bake colours into a document."""
    return Theme()


def scaled(pixels: int) -> int:
    """Room for text: `pixels` at the normal text size, and more at a larger one."""
    return round(pixels * max(1.0, current().text_scale))


def color(role: str) -> QColor:
    """A role's colour now. A Hemisphere is a role too."""
    return QColor(_live_colors[role])


@cache
def icon(name: str, role: str = "muted") -> QIcon:
    """A Material Design icon by name, which follows the theme."""
    return font_icon(name, _live_colors[role], _live_colors["disabled"])


def style(widget: QWidget, **properties: str | bool) -> None:
    """Set the properties that the stylesheet selects on, and restyle the widget."""
    for name, value in properties.items():
        widget.setProperty(name, str(value) if isinstance(value, str) else value)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def app_icon() -> QIcon:
    return QIcon(str(resource_path("theme", "app.svg")))
