"""The window's longest stall, and the longest query, while a large store is browsed.

python -m tests.benchmarks.browser [MEMORIES]

The files are real and encrypted. The embedder is a stand-in, so its time is not included.
"""

import random
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from bicameral.base.clock import Clock
from bicameral.memory.browse import Order
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.pane import MemoryPane
from tests.support.fakes import QuickProfile
from tests.support.many_memories import fill

TICK_MILLISECONDS = 2
FRAME_MILLISECONDS = 16


def time_queries(profile):
    """Returns a list that gains the duration of each statement, which holds its file's lock."""
    durations = []

    def timed(db, run):
        def call(*arguments):
            with db._lock:
                start = time.perf_counter()
                result = run(*arguments)
                durations.append(time.perf_counter() - start)
            return result

        return call

    for store in profile.stores:
        store.db.query, store.db.rows = (
            timed(store.db, store.db.query),
            timed(store.db, store.db.rows),
        )
    return durations


def measure(context, steps):
    """Run one step a frame until all work has ended; returns the time and the longest stall."""
    loop, steps = QEventLoop(), list(steps)
    ticks = [time.perf_counter()]

    def step():
        if steps:
            steps.pop(0)()
        elif context.runner.idle:
            loop.quit()

    heart = QTimer(interval=TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: ticks.append(time.perf_counter()))
    frames = QTimer(interval=FRAME_MILLISECONDS)
    frames.timeout.connect(step)
    heart.start()
    frames.start()
    loop.exec()
    return ticks[-1] - ticks[0], max(later - earlier for earlier, later in pairwise(ticks))


def scenes(browser):
    items, filters, chance = browser.list, browser.filters, random.Random(0)
    bar = items.verticalScrollBar()

    def choose(choice, value):
        choice.set_value(value)
        choice.chosen.emit(value)

    def search(text, by_meaning):
        filters.search.setText(text)
        choose(filters.mode, by_meaning)

    yield "read the list again", [browser.context.notify_changed]
    yield "wheel, 200 frames", [lambda: bar.setValue(bar.value() + 120)] * 200
    yield "drag, 200 frames", [lambda: bar.setValue(chance.randrange(bar.maximum() + 1))] * 200
    yield "arrow key, 100 frames", [lambda: items.select_row(items.currentIndex().row() + 1)] * 100
    yield "pin one", [browser.can.pin.trigger]
    yield "select all", [items.selectAll]
    yield "sort by importance", [lambda: choose(filters.order, Order.IMPORTANT)]
    yield "sort by times recalled", [lambda: choose(filters.order, Order.RECALLED)]
    yield "sort by best match", [lambda: choose(filters.order, Order.BEST)]
    yield "search by words", [lambda: search("kayak", False)]
    yield "search for what is not there", [lambda: search("zeppelin", False)]
    yield "search by meaning", [lambda: search("who sold the piano in Porto", True)]
    yield "filter by category", [filters.clear, lambda: choose(filters.category, "travel")]


def main(count):
    application = QApplication(sys.argv[:1])
    theme.current().apply("light")
    with tempfile.TemporaryDirectory() as folder, QuickProfile(Path(folder), Clock()) as profile:
        fill(profile.safe, count * 3 // 4, profile.embedder)
        fill(profile.spicy, count // 4, profile.embedder, seed=1)
        context, queries = WindowContext(profile), time_queries(profile)
        pane = MemoryPane(context)
        pane.resize(1024, 700)
        print(f"{count:,} memories, on Qt's {application.platformName()} platform")
        print(f"{'':30}{'total ms':>10}{'stall ms':>10}{'query ms':>10}")
        opening = [("open the pane", [pane.show])]
        for group in (lambda: opening, lambda: scenes(pane.browser)):
            for name, steps in group():
                queries.clear()
                figures = (*measure(context, steps), max(queries, default=0))
                print(f"{name:30}" + "".join(f"{1000 * seconds:10.0f}" for seconds in figures))
        context.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
