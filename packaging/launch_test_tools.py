"""The programs that some tests run. A test whose program is missing is skipped."""

import os
import shutil
import sys
from pathlib import Path

import launch_shell as shell
import launch_system
from launch_system import Need

PROGRAMS = {
    "Xvfb": Need("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    "xauth": Need("xauth", "xauth", "xorg-xauth"),
    "xdotool": Need("xdotool", "xdotool", "xdotool"),
    "strace": Need("strace", "strace", "strace"),
    "gnome-keyring-daemon": Need("gnome-keyring", "gnome-keyring", "gnome-keyring"),
    "dbus-run-session": Need("dbus", "/usr/bin/dbus-run-session", "dbus"),
    "fc-list": Need("fontconfig", "fontconfig", "fontconfig"),
    "objdump": Need("binutils", "binutils", "binutils"),
}
SERVER = "llama-server"  # a real server for both provider protocols


def provide(variables: dict[str, str]) -> dict[str, str]:
    """Gets what it can, and returns the variables under which the tests find it."""
    prefix = _server_prefix()
    programs = prefix / "Library" / "bin" if sys.platform == "win32" else prefix / "bin"
    path = os.pathsep.join([variables["PATH"], str(programs)])  # last, so that it shadows nothing
    wanted = PROGRAMS if sys.platform == "linux" else {}
    launch_system.provide([n for name, n in wanted.items() if not shutil.which(name, path=path)])
    if not shutil.which(SERVER, path=path):
        _install_server(prefix)
    if missing := [name for name in (*wanted, SERVER) if not shutil.which(name, path=path)]:
        if os.environ.get("CI"):
            raise shell.LaunchError(f"In CI no test may be skipped; install {', '.join(missing)}.")
        shell.say(f"The tests that need these are skipped: {', '.join(missing)}")
    return variables | {"PATH": path}


def _server_prefix() -> Path:
    return launch_system.caches_folder() / "bicameral-tests" / "llama.cpp"


def _install_server(prefix: Path) -> None:
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if not conda:
        shell.say(f"With micromamba or conda on PATH, {SERVER} would be taken from conda-forge")
        return
    shell.say(f"Installing {SERVER} from conda-forge")
    shutil.rmtree(prefix, ignore_errors=True)  # left by an interrupted installation, if at all
    channel = ["--override-channels", "-c", "conda-forge"]
    shell.run([conda, "create", "-qy", "-p", prefix, *channel, "llama.cpp=*=cpu*"])
