"""Installs Bicameral into .venv if need be, then starts it. Uses only the standard library.

python packaging/launch.py [ARGUMENTS]          passes the arguments on to `bicameral`
python packaging/launch.py --test [ARGUMENTS]   runs lint, types and tests; arguments go to pytest

Before either, `--gpu cuda|vulkan|metal|none` chooses llama.cpp's build. The choice is remembered.
"""

import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is what an older Python must run
    sys.exit("Bicameral needs Python 3.11 or newer; get it from https://www.python.org/downloads/")

import launch_llama
import launch_system
import launch_test_tools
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
    variables = launch_test_tools.provide(environment.variables())
    failed = []
    for name, (tool, *arguments) in checks.items():
        say(f"Running {name}")
        command = [str(environment.program(tool)), *arguments]
        if subprocess.call(command, cwd=environment.checkout, env=variables):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed")
    return 1 if failed else 0


def start(environment: Environment, arguments: list[str]) -> int:
    command = [str(environment.program("bicameral")), *arguments]
    if os.name == "posix":
        # Become the app, so that signals and the exit status are its own.
        os.execv(command[0], command)
    return subprocess.call(command)


def split_gpu_option(arguments: list[str]) -> tuple[str | None, list[str]]:
    option, _, value = "".join(arguments[:1]).partition("=")
    if option != "--gpu":
        return None, arguments
    gpu, *rest = [value, *arguments[1:]] if value else arguments[1:] or [""]
    if gpu.lower() not in launch_llama.GPU_SWITCHES:
        raise LaunchError(f"--gpu takes one of: {', '.join(launch_llama.GPU_SWITCHES)}.")
    return gpu.lower(), rest


def main(arguments: list[str]) -> int:
    environment = Environment(CHECKOUT)
    try:
        gpu, arguments = split_gpu_option(arguments)
        testing = arguments[:1] == ["--test"]
        installed_now = ensure_installed(environment, gpu, testing=testing)
        if testing:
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
