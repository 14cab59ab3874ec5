"""The About box."""

import platform

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QWidget

from bicameral import __version__
from bicameral.ui import theme
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.labels import Logo, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About Bicameral"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        purpose = self.tr(
            "An assistant that remembers you, shows you everything it remembers, "
            "and keeps the private half on this computer."
        )
        versions = f"Python {platform.python_version()} · Qt {qVersion()}"
        words = column(
            PlainLabel(f"Bicameral {__version__}", "title", selectable=True),
            PlainLabel(purpose, wrap=True),
            PlainLabel(versions, "caption", selectable=True),
        )
        close = Button(self.tr("Close"), self.accept)
        close.setDefault(True)
        top = row(column(Logo(72), STRETCH), words, spacing=theme.MARGIN)
        self.setLayout(column(top, row(STRETCH, close), margin=theme.SECTION))
        self.setMinimumWidth(theme.scaled(460))
