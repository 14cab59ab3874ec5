"""Installs Bicameral into .venv if need be, then starts it. Uses only the standard library.

python packaging/launch.py [ARGUMENTS]          passes the arguments on to `bicameral`
python packaging/launch.py --test [ARGUMENTS]   runs lint, types and tests; arguments go to pytest
"""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is what an older Python must run
    sys.exit("Bicameral needs Python 3.11 or newer; get it from https://www.python.org/downloads/")

import launch_system
from launch_environment import Environment
from launch_install import ensure_installed
from launch_shell import LaunchError, say

CHECKOUT = Path(__file__).resolve().parents[1]


def run_checks(environment: Environment, pytest_arguments: list[str]) -> int:
    """Runs every check, even after one fails, so that one run shows everything."""
    checks = {
        "ruff check": ["ruff", "check", "."],
        "ruff format": ["ruff", "format", "--check", "."],
        "mypy": ["mypy"],
        "lint-imports": ["lint-imports"],
        "pytest": [
            "pytest",
            "-n",
            "auto",
            "--maxprocesses=4",
            "--dist=loadfile",
            *pytest_arguments,
        ],
    }
    failed = []
    for name, (tool, *arguments) in checks.items():
        say(f"Running {name}")
        command = [str(environment.program(tool)), *arguments]
        if subprocess.call(command, cwd=environment.checkout, env=environment.variables()):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed")
    return 1 if failed else 0


def start(environment: Environment, arguments: list[str]) -> int:
    command = [str(environment.program("bicameral")), *arguments]
    if os.name == "posix":
        # Become the app, so that signals and the exit status are its own.
        os.execv(command[0], command)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    environment = Environment(CHECKOUT)
    try:
        installed_now = ensure_installed(environment)
        if arguments[:1] == ["--test"]:
            return run_checks(environment, arguments[1:])
        if not arguments and not installed_now:
            launch_system.advise(launch_system.missing_libraries())
        return start(environment, arguments)
    except LaunchError as error:
        say(str(error))
    except OSError as error:
        say(f"{error}. Check the disk and permissions, or delete {environment.folder} and retry.")
    except KeyboardInterrupt:
        say("Stopped. Run the same command to go on from here.")
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
