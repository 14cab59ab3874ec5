"""Kills the process in each scene of tests/faults/scenes.py, and checks what it left.

python -m tests.benchmarks.kills [--kills 500] [--seed 1] [--scene NAME]

`--scene command` kills the `bicameral` command with its real models, at seconds a kill.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.faults.harness import kill_repeatedly
from tests.faults.scenes import QUICK_SCENES, SCENES


def report(kills, tallies):
    if kills % 25 == 0:
        failures = sum(len(tally.failures) for tally in tallies.values())
        print(f"{kills} kills, {failures} failures", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scene", action="append", choices=SCENES)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="bicameral-kills-") as folder:
        names = tuple(options.scene or QUICK_SCENES)
        tallies = kill_repeatedly(Path(folder), options.kills, options.seed, names, report)
    for name, tally in tallies.items():
        spread = dict(sorted(tally.acknowledged.items()))
        print(f"{name:10} {tally.kills} kills, {len(tally.failures)} failures; by acks {spread}")
    sys.exit(any(tally.failures for tally in tallies.values()))


if __name__ == "__main__":
    main()
