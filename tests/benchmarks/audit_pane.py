"""The longest stall of the Audit pane over a large ledger (target 50 ms).

Run as `python -m tests.benchmarks.audit_pane [REQUESTS]`, on a display or under `xvfb-run`.
"""

import sys
import time

from PySide6.QtWidgets import QApplication

from bicameral.ui import theme
from bicameral.ui.app import THREAD_SWITCH_SECONDS
from bicameral.ui.audit.pane import AuditPane
from bicameral.ui.context import WindowContext
from tests.benchmarks.ledger_growth import WORDS, fill, scratch_profile


def measure(name, context, *actions):
    """Stalls by the wall clock, and by the window thread's own CPU time, for a busy machine."""
    started, wall, cpu = time.perf_counter(), 0.0, 0.0
    pending, quiet = list(actions), 0
    while pending or quiet < 100:
        wall_before, cpu_before = time.perf_counter(), time.thread_time()
        if pending:
            pending.pop(0)()
        QApplication.processEvents()
        wall = max(wall, time.perf_counter() - wall_before)
        cpu = max(cpu, time.thread_time() - cpu_before)
        quiet = quiet + 1 if context.runner.idle else 0
        time.sleep(0.002)
    seconds = time.perf_counter() - started
    print(f"{name:8} {seconds:6.1f} s; longest stall {wall * 1000:4.0f} ms (CPU {cpu * 1000:.0f})")


def main(requests=30_000):
    QApplication([])
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    theme.current().apply("light")
    with scratch_profile("openai") as profile:
        fill(profile, requests)
        context = WindowContext(profile)
        pane = AuditPane(context)
        pane.resize(1024, 700)
        numbers = range(requests, 0, -max(1, requests // 50))
        measure("open", context, pane.show)
        measure("browse", context, *(lambda n=n: pane.requests.select(n) for n in numbers))
        measure("search", context, lambda: pane.reveal("phrase", WORDS[0]))
        measure("verify", context, pane.verify)
        context.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
