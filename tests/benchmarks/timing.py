"""Times actions against each other, on a machine whose speed drifts."""

import time
from statistics import median

import numpy as np

WARM_UP = 20
BLOCK = 10


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def side_by_side(texts, **actions):
    """Each action's times, taking turns a block at a time so that all meet the same machine.

    An action returns its own time for a text, or None to pass it over.
    """
    times = {name: [] for name in actions}
    for start in range(0, len(texts), BLOCK):
        for name, action in actions.items():
            time.sleep(0.05)  # the last one's threads stop spinning
            block = [action(text) for text in texts[start : start + BLOCK]]
            times[name] += filter(None, block) if start >= WARM_UP else []
    return times


def summary(times, beside=None):
    figures = np.percentile(times, [50, 95])
    line = f"median {figures[0]:.1f} ms, p95 {figures[1]:.1f} ms"
    if beside:
        line += (
            f"; {figures[0] / median(beside):.2f} and {figures[1] / np.percentile(beside, 95):.2f}"
        )
    return line
