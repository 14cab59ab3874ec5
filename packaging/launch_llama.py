"""llama-cpp-python: a wheel kept from before, else a prebuilt one, else a build from source."""

import ctypes
import os
import platform
import re
import shutil
import sys
import tempfile
from pathlib import Path

import launch_shell as shell
import launch_system
from launch_environment import Environment

PACKAGE = "llama-cpp-python"
MAKERS_INDEX = "https://abetlen.github.io/llama-cpp-python/whl/cpu"

# CPU flag and llama.cpp's switch for it. With GGML_NATIVE off, each is on unless turned off.
_X86_SWITCHES = {
    "sse4_2": "GGML_SSE42",
    "avx": "GGML_AVX",
    "avx2": "GGML_AVX2",
    "bmi2": "GGML_BMI2",
    "fma": "GGML_FMA",
    "f16c": "GGML_F16C",
}
_WINDOWS_AVX2 = 40


def is_x86() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64")


def cpu_features() -> set[str]:
    """Those of the switchable instruction sets that this CPU has."""
    if not is_x86():
        return set()
    if sys.platform == "win32":
        has_avx2 = ctypes.windll.kernel32.IsProcessorFeaturePresent(_WINDOWS_AVX2)
        return set(_X86_SWITCHES) if has_avx2 else set()
    if sys.platform == "darwin":
        names = ["machdep.cpu.features", "machdep.cpu.leaf7_features"]
        text = (shell.output(["sysctl", "-n", *names]) or "").lower()
        text = text.replace("avx1.0", "avx").replace("sse4.2", "sse4_2")
    else:
        text = Path("/proc/cpuinfo").read_text()
    return set(text.split()) & set(_X86_SWITCHES)


def cmake_arguments(features: set[str]) -> str:
    """A build for a class of CPU. A native one dies on the next machine that mounts this home."""
    switches = ["-DGGML_NATIVE=OFF", "-DLLAVA_BUILD=OFF"]  # Image input is not used.
    if is_x86():
        switches += [
            f"-D{switch}={'ON' if flag in features else 'OFF'}"
            for flag, switch in _X86_SWITCHES.items()
        ]
    return " ".join(switches)


def cache_folder(features: set[str]) -> Path:
    if sys.platform == "win32":
        caches = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        caches = Path.home() / "Library" / "Caches"
    else:
        caches = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    cpu_class = "-".join([platform.machine().lower(), *sorted(features)])
    return Path(caches) / "bicameral" / "wheels" / cpu_class


def install(environment: Environment, own_sources: bool) -> None:
    if environment.imports("llama_cpp"):
        return
    features = cpu_features()
    cache = cache_folder(features)
    if _install_from(environment, cache):
        return
    with tempfile.TemporaryDirectory(prefix="bicameral-") as scratch:
        prebuilt, built = Path(scratch, "prebuilt"), Path(scratch, "built")
        # The maker's wheels assume AVX2.
        if own_sources or not is_x86() or "avx2" in features:
            _download(environment, prebuilt, own_sources)
        if _install_from(environment, prebuilt):
            _keep(prebuilt, cache)
            return
        _build(environment, built, features)
        # Kept first: a network failure while installing must not cost another build.
        _keep(built, cache)
        if not _install_from(environment, built):
            raise shell.LaunchError(
                f"{PACKAGE} was built but does not install or load; "
                f"run `{environment.python} -c 'import llama_cpp'` to see why."
            )


def _wheels(folder: Path) -> list[Path]:
    """Newest first."""

    def version(wheel: Path) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", wheel.name.split("-")[1])]

    return sorted(folder.glob("llama_cpp_python-*.whl"), key=version, reverse=True)


def _install_from(environment: Environment, folder: Path) -> bool:
    for wheel in _wheels(folder):
        shell.say(f"Using {wheel}")
        if environment.has(PACKAGE):
            environment.pip("uninstall", "--yes", PACKAGE)
        # A wheel can install and still be linked against another C library.
        if environment.pip("install", wheel) and environment.imports("llama_cpp"):
            return True
    return False


def _download(environment: Environment, folder: Path, own_sources: bool) -> None:
    shell.say("Looking for a prebuilt wheel")
    index = [] if own_sources else ["--index-url", MAKERS_INDEX]
    environment.pip("download", "--no-deps", "--only-binary=:all:", *index, "-d", folder, PACKAGE)


def _build(environment: Environment, folder: Path, features: set[str]) -> None:
    launch_system.require(launch_system.missing_compiler(), "a C++ compiler")
    shell.say("No prebuilt wheel fits; building from source, once. It takes about 30 CPU-minutes")
    variables = {
        # The user's own arguments come last, so they win.
        "CMAKE_ARGS": f"{cmake_arguments(features)} {os.environ.get('CMAKE_ARGS', '')}".strip(),
        "CMAKE_BUILD_PARALLEL_LEVEL": os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL")
        or str(min(os.cpu_count() or 1, 8)),
    }
    # pip's own cache may hold a native build, made with other arguments.
    options = ["--no-deps", "--no-cache-dir", f"--no-binary={PACKAGE}", "--wheel-dir", str(folder)]
    if not environment.pip("wheel", *options, PACKAGE, variables=variables):
        raise shell.LaunchError(
            f"Could not build {PACKAGE}; the reason is printed above. "
            "It needs the network, a C++ compiler and about 2 GB of free space."
        )


def _keep(folder: Path, cache: Path) -> None:
    try:
        cache.mkdir(parents=True, exist_ok=True)
        for wheel in _wheels(folder):
            partial = cache / f"{wheel.name}.{os.getpid()}.part"
            shutil.copyfile(wheel, partial)
            partial.replace(cache / wheel.name)
    except OSError as error:
        shell.say(f"Could not keep the wheel for later checkouts: {error}")
