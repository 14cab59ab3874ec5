"""The speed and memory benchmarks, one after another: python -m tests.benchmarks [NAME...]

It needs the `benchmarks` extra and a quiet machine. Without a display it uses `xvfb-run`.
"""

import os
import subprocess
import sys

ARGUMENTS = {
    "recall_speed": [],
    "turn_speed": [],
    "embedding": [],
    "import_speed": [],
    "generation": [],
    "window_start": [],
    "window_stalls": [],
    "ledger_growth": [],
    "growth": [],
}


def command_for(name):
    command = [sys.executable, "-m", f"tests.benchmarks.{name}", *ARGUMENTS[name]]
    headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if name.startswith("window") and headless:
        return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24", *command]
    return command


def main(names):
    if unknown := [name for name in names if name not in ARGUMENTS]:
        return f"No benchmark is called {unknown[0]}; choose from {', '.join(ARGUMENTS)}."
    failed = []
    for name in names or ARGUMENTS:
        print(f"\n== {name}", flush=True)
        if subprocess.call(command_for(name)):
            failed.append(name)
    return f"Did not finish: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
