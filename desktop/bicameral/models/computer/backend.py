"""Detects which hardware the installed llama.cpp was built for, and names what it runs on."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from bicameral.base.messages import Phrase

_GPU_LIBRARIES = {
    "cuda": "CUDA",
    "hip": "ROCm",
    "metal": "Metal",
    "musa": "MUSA",
    "opencl": "OpenCL",
    "sycl": "SYCL",
    "vulkan": "Vulkan",
}

ON_GPU = Phrase("models.on_gpu", "The chat model runs on the graphics card, through {backend}.")
NOT_BUILT = Phrase(
    "models.gpu_not_built",
    "The chat model runs on the processor: this build of llama.cpp cannot use a graphics card. "
    "To get one that can, start the launcher once with --gpu cuda, vulkan or metal.",
)
SWITCHED_OFF = Phrase(
    "models.gpu_off", "The chat model runs on the processor: {backend} is switched off in Settings."
)
NO_CARD = Phrase(
    "models.no_card",
    "The chat model runs on the processor: {backend} found no graphics card. Check its driver.",
)
GPU_FAILED = Phrase(
    "models.gpu_failed",
    "The chat model runs on the processor: loading it through {backend} failed. A smaller model or "
    "context may fit the graphics card.",
)
UNTRIED = Phrase(
    "models.gpu_untried", "llama.cpp is built for {backend}; no chat model is there to run yet."
)


@cache
def built_gpu_backend() -> str:
    """Its name, or nothing. Read from the file names, since the app itself loads no native code."""
    package = find_spec("llama_cpp")
    libraries = Path(package.origin).parent / "lib" if package and package.origin else None
    for library, name in _GPU_LIBRARIES.items():
        if libraries and any(libraries.glob(f"*ggml-{library}*")):
            return name
    return ""
