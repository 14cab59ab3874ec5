"""llama-cpp-python: a wheel kept from before, else a prebuilt one, else a build from source."""

import ctypes
import hashlib
import os
import platform
import re
import shutil
import sys
import tempfile
from pathlib import Path

import launch_shell as shell
import launch_system
from launch_environment import Build, Environment

PACKAGE = "llama-cpp-python"
MAKERS_INDEX = "https://abetlen.github.io/llama-cpp-python/whl"
GPU_SWITCHES = {
    "cuda": "-DGGML_CUDA=ON",
    "vulkan": "-DGGML_VULKAN=ON",
    "metal": "-DGGML_METAL=ON",
    "none": "",
}
# The maker's CUDA wheels each need one version of the toolkit, so that one is always built here.
_MAKERS_FOLDERS = {"none": "cpu", "vulkan": "vulkan", "metal": "metal"}
_LEAN_BUILD = Path(__file__).resolve().with_suffix(".cmake")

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


def cmake_arguments(features: set[str], build: Build) -> str:
    """A build for a class of CPU. A native one dies on the next machine that mounts this home."""
    switches = ["-DGGML_NATIVE=OFF", "-DLLAVA_BUILD=OFF"]  # Image input is not used.
    if is_x86():
        switches += [
            f"-D{switch}={'ON' if flag in features else 'OFF'}"
            for flag, switch in _X86_SWITCHES.items()
        ]
    # The user's own arguments come last, so they win.
    return " ".join(filter(None, [*switches, GPU_SWITCHES[build.gpu], build.cmake_args]))


def cache_folder(features: set[str], build: Build) -> Path:
    name = [platform.machine().lower(), *sorted(features)]
    if build.gpu != "none":
        name.append(build.gpu)
    if build.cmake_args:
        name.append(hashlib.sha256(build.cmake_args.encode()).hexdigest()[:12])
    return launch_system.caches_folder() / "bicameral" / "wheels" / "-".join(name)


def refuse_impossible(build: Build) -> None:
    if build.gpu == "metal" and sys.platform != "darwin":
        raise shell.LaunchError("Metal exists only on macOS; use --gpu cuda or --gpu vulkan.")
    if build.gpu == "cuda" and sys.platform == "darwin":
        raise shell.LaunchError("CUDA does not exist on macOS; use --gpu metal.")


def install(environment: Environment, build: Build, own_sources: bool) -> None:
    version = environment.version_of(PACKAGE)
    is_wanted = version and environment.build == build and _is_tested(environment, version)
    if not (is_wanted and environment.imports("llama_cpp")):
        _replace(environment, build, own_sources)
        environment.record(**build._asdict())


def _replace(environment: Environment, build: Build, own_sources: bool) -> None:
    features = cpu_features()
    cache = cache_folder(features, build)
    if _install_from(environment, cache):
        return
    with tempfile.TemporaryDirectory(prefix="bicameral-") as scratch:
        prebuilt, built = Path(scratch, "prebuilt"), Path(scratch, "built")
        if _may_be_prebuilt(build, features, own_sources):
            _download(environment, prebuilt, build, own_sources)
        if _install_from(environment, prebuilt):
            _keep(prebuilt, cache)
            return
        _build(environment, built, features, build)
        # Kept first: a network failure while installing must not cost another build.
        _keep(built, cache)
        if not _install_from(environment, built):
            raise shell.LaunchError(
                f"{PACKAGE} was built but does not install or load; "
                f"run `{environment.python} -c 'import llama_cpp'` to see why."
            )


def _may_be_prebuilt(build: Build, features: set[str], own_sources: bool) -> bool:
    if build.cmake_args:
        return False
    if own_sources:  # nothing tells what their wheel was built for
        return build.gpu == "none"
    # The maker's wheels assume AVX2.
    return build.gpu in _MAKERS_FOLDERS and (not is_x86() or "avx2" in features)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _is_tested(environment: Environment, version: str) -> bool:
    least, _, beyond = environment.requirement(PACKAGE).partition(",")
    return _numbers(least) <= _numbers(version) < _numbers(beyond)


def _wheels(folder: Path) -> list[Path]:
    """Newest first."""
    wheels = folder.glob("llama_cpp_python-*.whl")
    return sorted(wheels, key=lambda wheel: _numbers(_version(wheel)), reverse=True)


def _version(wheel: Path) -> str:
    return wheel.name.split("-")[1]


def _install_from(environment: Environment, folder: Path) -> bool:
    for wheel in _wheels(folder):
        if not _is_tested(environment, _version(wheel)):
            continue
        shell.say(f"Using {wheel}")
        if environment.version_of(PACKAGE):
            environment.mark_unfinished()
            environment.pip("uninstall", "--yes", PACKAGE)
        # A wheel can install and still be linked against another C library.
        if environment.pip("install", wheel) and environment.imports("llama_cpp"):
            return True
    return False


def _download(environment: Environment, folder: Path, build: Build, own_sources: bool) -> None:
    shell.say("Looking for a prebuilt wheel")
    index = [] if own_sources else ["--index-url", f"{MAKERS_INDEX}/{_MAKERS_FOLDERS[build.gpu]}"]
    options = ["--no-deps", "--only-binary=:all:", *index, "-d", str(folder)]
    environment.pip("download", *options, environment.requirement(PACKAGE))


def _require_tools(build: Build) -> None:
    if build.gpu == "cuda" and not (shutil.which("nvcc") or os.environ.get("CUDACXX")):
        raise shell.LaunchError(
            "Building for CUDA needs NVIDIA's CUDA toolkit, with nvcc on PATH. "
            "Install it, or use --gpu vulkan, which NVIDIA's cards run too."
        )
    launch_system.require(launch_system.missing_compiler(), "a C++ compiler")
    if build.gpu == "vulkan":
        launch_system.require(launch_system.missing_vulkan_tools(), "Vulkan's build tools")


def _build(environment: Environment, folder: Path, features: set[str], build: Build) -> None:
    _require_tools(build)
    shell.say("Building llama.cpp from source, once. It takes minutes, and longer for a GPU")
    variables = {
        "CMAKE_ARGS": cmake_arguments(features, build),
        # Not among the arguments, where a space in the path would split it.
        "SKBUILD_CMAKE_DEFINE": f"CMAKE_PROJECT_llama.cpp_INCLUDE={_LEAN_BUILD.as_posix()}",
        "CMAKE_BUILD_PARALLEL_LEVEL": os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL")
        or str(min(os.cpu_count() or 1, 8)),
    }
    # pip's own cache may hold a native build, made with other arguments.
    options = ["--no-deps", "--no-cache-dir", f"--no-binary={PACKAGE}", "--wheel-dir", str(folder)]
    if not environment.pip(
        "wheel", *options, environment.requirement(PACKAGE), variables=variables
    ):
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
