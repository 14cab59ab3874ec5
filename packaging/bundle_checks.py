"""What the build refuses to pack, and what the packed files ask of another computer."""

import ctypes
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

# ggml's name for each instruction set that the app may need, and NumPy's. CPUs have had all
# of them since 2013 (Intel) and 2015 (AMD), except some Atoms, Celerons and Pentiums.
BASELINE = {"avx": "AVX", "avx2": "AVX2", "fma": "FMA3", "f16c": "F16C", "bmi2": "BMI2"}
BEYOND_BASELINE = ("avx512", "avx_vnni", "amx_int8", "sve", "sme", "matmul_int8")
# A native build need not admit to it: these appear only if the compiler was allowed more.
_OTHER_INSTRUCTIONS = re.compile(
    r"%zmm|%k[0-7]\b|%[xy]mm(?:1[6-9]|[23]\d)\b"
    r"|(?<=\s)(?:andn|bextr|blsi|blsr|blsmsk|lzcnt|movbe|adcx|adox|extrq|insertq"
    r"|vpdp\w+|v?gf2p8\w+|tile\w+)(?=\s+[%$(0-])"
)
FORBIDDEN_PACKAGES = ("torch", "transformers", "sentence_transformers")
FULL_INSTALL_ONLY = {"sentence-transformers", "scikit-learn", "scipy"}  # for another embedder
REBUILD = (
    'Reinstall it with CMAKE_ARGS="-DGGML_NATIVE=OFF" pip install --force-reinstall --no-deps '
    "--no-cache-dir --no-binary llama-cpp-python llama-cpp-python"
)


class BuildError(Exception):
    """One sentence with the cause and the remedy."""


def cpu_features(libraries: Path) -> list[str]:
    """The instruction sets that this llama.cpp needs. Refuses one tied to a particular CPU."""
    backends = sorted(path for path in _libraries(libraries) if "ggml-cpu" in path.name)
    if not backends:
        raise BuildError(f"{libraries} has no ggml-cpu library to check. {REBUILD}")
    backend = ctypes.CDLL(str(backends[0]))

    def uses(feature: str) -> bool:
        return bool(getattr(backend, f"ggml_cpu_has_{feature}", lambda: 0)())

    beyond = [feature for feature in BEYOND_BASELINE if uses(feature)]
    if not beyond and sys.platform == "linux":
        code = _objdump("--disassemble", "--no-show-raw-insn", files=_distinct(libraries))
        beyond = sorted(set(_OTHER_INSTRUCTIONS.findall(code)))
    if beyond:
        raise BuildError(
            f"This llama.cpp was built for one kind of CPU (it uses {', '.join(beyond[:5])}), "
            f"and would crash on others. {REBUILD}"
        )
    return [name for feature, name in BASELINE.items() if uses(feature)]


def refuse_forbidden(packed: Iterable[Path]) -> None:
    for path in packed:
        if path.parent.name in FORBIDDEN_PACKAGES:
            raise BuildError(f"{path} was packed; leave its package out in bundle.spec.")


def refuse_incomplete(packed: Iterable[Path]) -> None:
    """Most are imported only when first needed, so the app would start without them."""
    files = {path.resolve() for path in packed}
    lines = [line for line in metadata.requires("bicameral") or () if "extra ==" not in line]
    for name in sorted({re.split(r"[^\w-]", line)[0] for line in lines} - FULL_INSTALL_ONLY):
        if not any(Path(file.locate()).resolve() in files for file in metadata.files(name) or ()):
            raise BuildError(f"{name} was not packed; see LEFT_OUT_MODULES in bundle.spec.")


def glibc_needed(app: Path) -> str:
    """The newest glibc version that any packed program or library asks for."""
    headers = _objdump("--private-headers", files=[app / "bicameral", *_elf_files(app)])
    versions = re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers)
    return ".".join(max(versions, key=lambda version: tuple(map(int, version))))


def _libraries(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.suffix in (".so", ".dylib", ".dll")]


def _distinct(folder: Path) -> list[Path]:
    """The wheel holds each library under three names."""
    return list({path.read_bytes(): path for path in folder.glob("*.so*")}.values())


def _elf_files(folder: Path) -> Iterable[Path]:
    for path in folder.rglob("*.so*"):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                if file.read(4) == b"\x7fELF":
                    yield path


def _objdump(*options: str, files: list[Path]) -> str:
    if not shutil.which("objdump"):
        raise BuildError("objdump is missing; install binutils.")
    command = ["objdump", *options, *map(str, files)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout
