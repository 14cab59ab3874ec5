"""What pip cannot install: Qt's system libraries, a Korean font, venv and a compiler."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import launch_shell as shell


class Need(NamedTuple):
    """One thing's package under each package manager."""

    apt: str
    rpm: str
    pacman: str


# Library: its Debian and Arch packages. RPM systems install by the library's own name.
_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgomp.so.1": ("libgomp1", "gcc-libs"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
KOREAN_FONT = Need("fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk")
COMPILER = Need("build-essential", "gcc-c++", "base-devel")
VULKAN_TOOLS = [
    Need("libvulkan-dev", "vulkan-loader-devel", "vulkan-devel"),
    Need("glslc", "glslc", "shaderc"),
    Need("spirv-headers", "spirv-headers-devel", "spirv-headers"),
]
VENV = Need(f"python3.{sys.version_info.minor}-venv", "python3-pip", "python")


def caches_folder() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_libraries() -> list[Need]:
    if sys.platform != "linux":
        return []
    return [
        Need(apt, f"{library}()(64bit)", pacman)
        for library, (apt, pacman) in _LIBRARIES.items()
        if not _loads(library)
    ]


def missing_fonts() -> list[Need]:
    if sys.platform != "linux" or shell.output(["fc-list", ":lang=ko"]):
        return []
    return [KOREAN_FONT]


def missing_venv() -> list[Need]:
    return [] if importlib.util.find_spec("ensurepip") else [VENV]


def missing_compiler() -> list[Need]:
    """Elsewhere than on Linux, CMake finds the compiler or says how to get one."""
    compilers = (os.environ.get("CXX", "c++"), "g++", "clang++")
    return [] if sys.platform != "linux" or any(map(shutil.which, compilers)) else [COMPILER]


def missing_vulkan_tools() -> list[Need]:
    return [] if sys.platform != "linux" or shutil.which("glslc") else VULKAN_TOOLS


def install_commands(needs: list[Need]) -> list[list[str]]:
    """Without sudo. Empty if the package manager is not one of these."""
    apt, rpm, pacman = (sorted(set(names)) for names in zip(*needs, strict=True))
    if shutil.which("apt-get"):
        return [
            ["apt-get", "update"],
            ["apt-get", "install", "-y", "--no-install-recommends", *apt],
        ]
    if shutil.which("dnf"):
        return [["dnf", "install", "-y", *rpm]]
    if shutil.which("zypper"):
        return [["zypper", "--non-interactive", "install", *rpm]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *pacman]]
    return []


def _administrator_prefix() -> list[str] | None:
    """How to act as root without asking for a password, or None."""
    if os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if shell.output(["sudo", "-n", "true"]) is not None else None


def provide(needs: list[Need]) -> bool:
    """Install where we may; otherwise print the command. True if nothing is left to do."""
    if not needs:
        return True
    commands, prefix = install_commands(needs), _administrator_prefix()
    if commands and prefix is not None:
        variables = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        # One unreachable repository fails the update, yet the installation may still work.
        results = [shell.run([*prefix, *command], variables) for command in commands]
        if results[-1]:
            return True
    advise(needs)
    return False


def require(needs: list[Need], what: str) -> None:
    if not provide(needs):
        raise shell.LaunchError(f"Cannot go on without {what}; install it as shown, then retry.")


def advise(needs: list[Need]) -> None:
    if not needs:
        return
    if commands := install_commands(needs):
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        line = " && ".join(shlex.join([*sudo, *command]) for command in commands)
        shell.say(f"System packages are missing. Install them with:\n\n    {line}\n")
    else:
        names = ", ".join(need.apt for need in needs)
        shell.say(f"System packages are missing. Install your system's equivalents of: {names}")
