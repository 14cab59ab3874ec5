"""Measures how long the window's thread goes without getting back to its event loop."""

import os
import sys
import time
from collections import deque

from PySide6.QtCore import QEventLoop, Qt, QTimer

TICK_MILLISECONDS = 5
FRAME_MILLISECONDS = 16
NOTICED_MILLISECONDS = 50


def require_display():
    """Start again under Xvfb where there is no screen."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in names):
        screen = ["-a", "-s", "-screen 0 1920x1200x24"]
        os.execvp("xvfb-run", ["xvfb-run", *screen, *sys.orig_argv])


class Stopwatch:
    """The gaps between the ticks of a timer, in milliseconds."""

    def __init__(self):
        self.gaps = []  # each is (whole, this thread's CPU time, the process's CPU time)
        self._last = self._now()
        self._timer = QTimer(interval=TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def stop(self):
        self._timer.stop()
        self._tick()
        return self.gaps

    def _tick(self):
        now = self._now()
        self.gaps.append(tuple(1000 * (a - b) for a, b in zip(now, self._last, strict=True)))
        self._last = now

    @staticmethod
    def _now():
        return time.perf_counter(), time.thread_time(), time.process_time()


def print_heading():
    print(f"{'':38}{'longest':>8}{'99th':>6}{'own CPU':>9}{'all CPU':>9}{'took':>9}")


def play(name, actions, until, seconds=120):
    """One action a frame, then wait. Prints the gaps, and returns the longest."""
    remaining, loop, started = deque(actions), QEventLoop(), time.perf_counter()
    faults = []

    def step():
        try:
            if remaining:
                remaining.popleft()()
            elif until():
                loop.quit()
            elif time.perf_counter() > started + seconds:
                raise TimeoutError(f"{name} did not end")
        except Exception as fault:  # Qt would print it and go on
            faults.append(fault)
            loop.quit()

    frames = QTimer(interval=FRAME_MILLISECONDS, timeout=step)
    stopwatch = Stopwatch()
    frames.start()
    loop.exec()
    frames.stop()
    gaps = stopwatch.stop()
    if faults:
        raise faults[0]
    whole = sorted(gap for gap, _, _ in gaps)
    print(
        f"{name:38}{whole[-1]:8.0f}{whole[len(whole) * 99 // 100]:6.0f}"
        f"{max(own for _, own, _ in gaps):9.0f}{max(every for *_, every in gaps):9.0f}"
        f"{time.perf_counter() - started:7.1f} s"
        f"{'  over' if whole[-1] >= NOTICED_MILLISECONDS else ''}",
        flush=True,
    )
    return whole[-1]
