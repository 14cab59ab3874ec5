"""Small coloured labels. A hemisphere always shows as a colour, an icon and a word."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFrame, QSizePolicy

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui import theme
from bicameral.ui.widgets.labels import IconLabel, PlainLabel
from bicameral.ui.widgets.layouts import row

HEMISPHERE_ICONS = {Hemisphere.SAFE: "cloud-check-outline", Hemisphere.SPICY: "lock"}


def hemisphere_name(hemisphere: Hemisphere) -> str:
    if hemisphere == Hemisphere.SAFE:
        return QCoreApplication.translate("Hemisphere", "Safe")
    return QCoreApplication.translate("Hemisphere", "Spicy · private")


class Badge(QFrame):
    def __init__(self, text: str = "", tone: str = "", icon: str | None = None) -> None:
        super().__init__()
        self._icon = IconLabel("circle-small", size=14)
        self._label = PlainLabel(role="badge")
        layout = row(self._icon, self._label, spacing=theme.TIGHT)
        layout.setContentsMargins(7, 2, 8, 2)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set(text, tone, icon)

    def set(self, text: str, tone: str = "", icon: str | None = None) -> None:
        self._label.setText(text)
        self.setAccessibleName(text)
        self._icon.setVisible(icon is not None)
        if icon:
            self._icon.set_icon(icon, tone or "muted")
        theme.style(self, role="pill", fill=tone)
        theme.style(self._label, tone=tone)

    def text(self) -> str:
        return self._label.text()


class HemisphereBadge(Badge):
    def __init__(self, hemisphere: Hemisphere = Hemisphere.SPICY) -> None:
        super().__init__()
        self.set_hemisphere(hemisphere)

    def set_hemisphere(self, hemisphere: Hemisphere) -> None:
        self.hemisphere = hemisphere
        self.set(hemisphere_name(hemisphere), hemisphere, HEMISPHERE_ICONS[hemisphere])
