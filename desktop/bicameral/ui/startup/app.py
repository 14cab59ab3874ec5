"""Starts the window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from bicameral import __version__
from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.ui import theme
from bicameral.ui.collector import Collector
from bicameral.ui.shell.window import MainWindow
from bicameral.ui.startup.opening import Preparation
from bicameral.ui.startup.single_instance import SingleInstance

NO_DISPLAY = Phrase(
    "window.no_display",
    "There is no display to open the window on; start Bicameral from a desktop, "
    "or see `bicameral --help` for the commands.",
)
# Python's 5 ms would be paid at each of the many calls that one repaint makes into Qt.
THREAD_SWITCH_SECONDS = 0.0005


def run(
    folder: Path,
    *,
    demo: bool = False,
    passphrase: str | None = None,
    prepare: Preparation | None = None,
) -> int:
    """Show a profile's window until it is closed, or raise the one that is already showing.

    `prepare` is run once on the opened profile, with progress, before the panes appear.
    """
    _require_display()
    instance = SingleInstance(folder)
    if not instance.claim():
        return 0
    application = create_application()
    window = MainWindow(folder, demo=demo)
    window.errors.catch_unhandled()
    window.finished.connect(application.exit)
    instance.watch(window.bring_to_front)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: application.exit())
    window.show()
    window.start(passphrase or os.environ.get("BICAMERAL_PASSPHRASE") or None, prepare)
    try:
        return application.exec()
    finally:
        window.shut_down()
        instance.release()


def create_application() -> QApplication:
    """Also sets the interpreter up for sharing it between the window and its tasks."""
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    application = QApplication(["bicameral"])
    application.setApplicationName("Bicameral")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("bicameral")
    application.setWindowIcon(theme.app_icon())
    application.setQuitOnLastWindowClosed(False)
    Collector(application).start()
    return application


def _require_display() -> None:
    """Without one, Qt would abort the process."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in names):
        raise UserError(NO_DISPLAY())
