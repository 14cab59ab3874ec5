"""A few of the benchmark's kills, in a process that has no other threads to fork."""

import subprocess
import sys
from pathlib import Path

from tests.faults.scenes import QUICK_SCENES


def test_a_kill_in_each_scene_loses_and_leaks_nothing():
    result = subprocess.run(
        [sys.executable, "-m", "tests.benchmarks.kills", "--kills", str(len(QUICK_SCENES))],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.count("1 kills, 0 failures") == len(QUICK_SCENES)
