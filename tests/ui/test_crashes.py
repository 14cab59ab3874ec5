"""Ways in which Python and Qt together would end the process."""

import gc
import threading

from PySide6.QtCore import QObject
from PySide6.QtGui import QIcon

from bicameral.ui import theme
from bicameral.ui.tasks import Runner


class Noticed(QObject):
    def __init__(self, freed_on):
        super().__init__()
        self.freed_on = freed_on

    def __del__(self):
        self.freed_on.append(threading.current_thread())


def test_a_qt_object_in_a_cycle_is_not_collected_by_a_task(qtbot):
    freed_on, kept, runner = [], [], Runner()
    lost = Noticed(freed_on)
    lost.itself = lost
    del lost
    many = 20 * gc.get_threshold()[0]
    runner.run(runner, lambda: [[] for _ in range(many)], kept.append).thread.join()
    qtbot.waitUntil(lambda: bool(freed_on), timeout=30_000)
    assert freed_on == [threading.main_thread()]


def test_an_owner_is_not_freed_by_its_tasks_thread(qtbot):
    class Lingering(Runner):
        def _perform(self, task):
            super()._perform(task)
            may_end.wait()

    freed_on, may_end, runner = [], threading.Event(), Lingering()
    thread = runner.run(Noticed(freed_on), int).thread
    qtbot.waitUntil(lambda: runner.idle, timeout=30_000)
    may_end.set()
    thread.join()
    runner.run(runner, int)
    qtbot.waitUntil(lambda: bool(freed_on), timeout=30_000)
    assert freed_on == [threading.main_thread()]


def test_an_icon_that_qt_has_copied_still_draws():
    copy = QIcon(theme.icon("lock"))
    copy.setIsMask(True)
    assert copy.pixmap(16).toImage() == theme.icon("lock").pixmap(16).toImage()
