"""The installation, step by step. Every step can be repeated after an interruption."""

import os
import platform
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import launch_llama
import launch_system
from launch_environment import Build, Environment
from launch_shell import LaunchError, say

TORCH = "torch==2.13.0"
TORCH_INDEX = "https://download.pytorch.org/whl/cpu"
OLDEST_MACOS = 14


def ensure_installed(
    environment: Environment, gpu: str | None = None, *, testing: bool = False
) -> bool:
    """True if something had to be installed. Otherwise no command was run at all."""
    # Each stays as it was until it is given again, so that a start from a menu rebuilds nothing.
    before = environment.build
    cmake_args = " ".join(os.environ.get("CMAKE_ARGS", before.cmake_args).split())
    build = Build(gpu or before.gpu, cmake_args)

    def is_ready() -> bool:
        has_tools = environment.has_test_tools or not testing
        return environment.is_current() and environment.build == build and has_tools

    if is_ready():
        return False
    with _one_at_a_time(environment.checkout / "pyproject.toml"):
        if not is_ready():
            _install(environment, build, testing)
    return True


def _install(environment: Environment, build: Build, testing: bool) -> None:
    launch_llama.refuse_impossible(build)
    if (system := system_without_torch()) and not environment.version_of("torch"):
        raise LaunchError(
            f"Bicameral needs {TORCH}, which is not published for {system}. Nothing was installed."
        )
    say("[1/5] Checking system libraries")
    launch_system.provide(launch_system.missing_libraries() + launch_system.missing_fonts())
    say(f"[2/5] Preparing {environment.folder}")
    if not environment.is_usable():
        launch_system.require(launch_system.missing_venv(), "Python's venv module")
        environment.create()
    own_sources = environment.pip_has_own_sources()
    if own_sources:
        say("pip has its own index or find-links, so only those are used")
    say("[3/5] Installing PyTorch for the CPU")
    install_torch(environment, own_sources)
    say("[4/5] Installing llama.cpp")
    launch_llama.install(environment, build, own_sources)
    say("[5/5] Installing Bicameral and its other dependencies")
    extras = "[dev]" if testing else ""
    if not environment.pip("install", "--editable", f"{environment.checkout}{extras}"):
        raise _failed("Bicameral's dependencies")
    environment.mark_current(test_tools=testing)


def system_without_torch() -> str:
    """This system and what to do about it, if TORCH has no wheel for it; otherwise nothing."""
    if sysconfig.get_platform() == "win-arm64":
        return "Windows on ARM; use an x64 Python, which Windows emulates"
    if sys.platform != "darwin":
        return ""
    if platform.machine() != "arm64":
        return "Intel Macs; on Apple silicon, use an arm64 Python instead of one under Rosetta"
    too_old = int(platform.mac_ver()[0].partition(".")[0] or OLDEST_MACOS) < OLDEST_MACOS
    return f"this macOS; update to macOS {OLDEST_MACOS} or newer" if too_old else ""


def install_torch(environment: Environment, own_sources: bool) -> None:
    """Before the rest, which would otherwise bring gigabytes of CUDA on Linux."""
    if environment.version_of("torch"):
        return
    if sys.platform == "linux" and not own_sources:
        # Its dependencies come from PyPI in the last step.
        if environment.pip("install", "--no-deps", "--index-url", TORCH_INDEX, TORCH):
            return
        say("PyTorch's own index failed; taking PyPI's build, which is several gigabytes larger")
    if not environment.pip("install", TORCH):
        raise _failed(TORCH)


def _failed(what: str) -> LaunchError:
    return LaunchError(
        f"Could not install {what}; pip's reason is printed above. "
        "Check the network and free space, then run the same command to go on from here."
    )


@contextmanager
def _one_at_a_time(path: Path) -> Iterator[None]:
    """Two pips in one environment would corrupt it. Windows has no flock."""
    with path.open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another launcher to finish installing")
                fcntl.flock(file, fcntl.LOCK_EX)
        yield
