"""Time to a drawn window, beside an empty PySide6 window, and to its first pane.

Run as `python -m tests.benchmarks.window_start [ROUNDS]`.
Each round is a new process, timed from its launch, on an empty profile with a passphrase.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from bicameral.base.settings import Settings
from bicameral.ui.preferences import WELCOMED
from bicameral.vault.vault import Vault
from tests.benchmarks.stalls import require_display

PASSPHRASE = "window start benchmark"
EMPTY = """
import time
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.show()
while not window.windowHandle().isExposed():
    application.processEvents()
print("shown", time.time())
"""
BICAMERAL = """
import sys, time
from pathlib import Path
from PySide6.QtCore import QTimer
from bicameral.ui.startup import app

class Watched(app.MainWindow):
    def start(self, *arguments):
        self.marks, self.stall, self.last = {}, 0, 0
        self.timer = QTimer(self, interval=2, timeout=self.tick)
        self.timer.start()
        super().start(*arguments)

    def tick(self):
        now = time.time()
        if self.windowHandle().isExposed():
            self.marks.setdefault("shown", now)
        if self.context:
            self.stall = max(self.stall, now - self.last)
        if self.workspace and self.workspace.stack.currentIndex():
            self.marks.setdefault("panes", now)
        self.last = now
        if now > self.marks.get("panes", now) + 3:
            self.timer.stop()
            for name, value in (*self.marks.items(), ("stall", self.stall)):
                print(name, value)
            self.quit()

app.MainWindow = Watched
app.run(Path(sys.argv[1]), passphrase=sys.argv[2])
"""


def measure(script, *arguments):
    launched = time.time()
    command = [sys.executable, "-c", script, *arguments]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=120)
    marks = dict(line.split() for line in output.stdout.splitlines())
    return {name: float(at) - (0 if name == "stall" else launched) for name, at in marks.items()}


def main(rounds=7):
    require_display()
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "profile"
        Vault.create(folder, PASSPHRASE).close()
        Settings(folder).set(WELCOMED, True)
        for _ in range(rounds):
            samples["empty"].append(measure(EMPTY)["shown"])
            for mark, seconds in measure(BICAMERAL, str(folder), PASSPHRASE).items():
                samples[mark].append(seconds)
    empty, shown, panes = (statistics.median(samples[key]) for key in ("empty", "shown", "panes"))
    print(f"empty PySide6 window   {empty:.2f} s")
    print(f"window shown           {shown:.2f} s, {shown / empty:.1f} times")
    print(f"unlocked, first pane   {panes:.2f} s, {panes / empty:.1f} times")
    stall = statistics.median(samples["stall"])
    print(f"longest stall while the panes are built  {stall * 1000:.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
