"""Real widgets, drawn off screen, over a real profile."""

import gc
import os
import threading

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from bicameral.ui import theme
from bicameral.ui.collector import Collector
from bicameral.ui.context import WindowContext
from bicameral.ui.shell.window import MainWindow
from bicameral.ui.translate import install_language


@pytest.fixture(autouse=True, scope="module")
def collected_as_in_the_app(qapp):
    collector = Collector()
    collector.start()
    yield
    gc.collect()
    collector.stop()


@pytest.fixture(autouse=True)
def themed(qapp):
    """Start each test light and in English, and fail it if it leaves a task running."""
    install_language("en")
    theme.current().apply("light")
    yield
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    tasks = [thread for thread in threading.enumerate() if thread.name == "task"]
    for thread in tasks:
        thread.join(30)
    assert not [thread for thread in tasks if thread.is_alive()], "a task outlived its test"


@pytest.fixture
def reported():
    """Errors the window would have shown. A test that expects one pops it; any left fail it."""
    errors = []
    yield errors
    if errors:
        raise errors[0]


@pytest.fixture
def context(qapp, profile, reported):
    context = WindowContext(profile)
    context.error_reported.connect(lambda error: reported.append(error))
    yield context
    assert context.close(), "a task ignored cancellation"


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where a profile goes, on a computer with no models."""
    monkeypatch.setenv("BICAMERAL_MODELS", str(tmp_path / "no-models"))
    return tmp_path / "profile"


@pytest.fixture
def launch(folder, until):
    """Starts a main window on `folder`."""
    windows = []

    def launch(passphrase=None):
        window = MainWindow(folder)
        windows.append(window)
        window.show()
        window.activateWindow()
        window.start(passphrase)
        until(window.isActiveWindow)
        return window

    yield launch
    for window in windows:
        window.shut_down()
        window.deleteLater()


@pytest.fixture
def settle(qtbot, context):
    """Wait until all off-thread work, and whatever it set off, has been delivered."""

    def is_quiet():
        # On a busy machine, a few milliseconds need not be enough for a chain of zero timers.
        timers = (t for top in QApplication.topLevelWidgets() for t in top.findChildren(QTimer))
        return context.runner.idle and not any(t.isActive() and not t.interval() for t in timers)

    def wait(timeout=60_000):
        while True:
            qtbot.waitUntil(is_quiet, timeout=timeout)
            qtbot.wait(5)
            if is_quiet():
                return

    return wait


@pytest.fixture
def on_dialog(qapp):
    """Arrange to act on the next modal dialog, which must then appear."""
    actions = []

    def act():
        dialog = QApplication.activeModalWidget()
        if actions and dialog:
            try:
                actions.pop(0)(dialog)
            except BaseException:
                dialog.close()
                raise

    timer = QTimer(interval=10)
    timer.timeout.connect(act)
    timer.start()
    yield actions.append
    timer.stop()
    assert not actions, "an expected dialog never opened"
