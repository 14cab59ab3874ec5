"""Finds the GGUF files that other apps keep, in the folders that those apps document."""

import json
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from platformdirs import user_data_path

from bicameral.base.errors import UserError
from bicameral.models.files.gguf_header import read_header

_OLLAMA_WEIGHTS = "application/vnd.ollama.image.model"
_OLLAMA_SERVICE = Path("/usr/share/ollama/.ollama/models")  # where Linux's installer puts them
_LATER_SHARD = re.compile(r"-(?!00001)\d{5}-of-\d{5}\.gguf$")  # llama.cpp is given the first


def found_models() -> dict[Path, str]:
    """Each whole chat model, once, with the name of the app that holds it."""
    found: dict[str, tuple[Path, str]] = {}
    for app, paths in _files_by_app().items():
        for path in paths:
            try:
                read_header(path)
            except UserError:
                continue  # an embedder, a vision adapter, half a download, or not ours to read
            found.setdefault(os.path.realpath(path), (path, app))
    return dict(found.values())


def model_name(path: Path) -> str:
    """Ollama names a file by its hash, and Jan calls every one model.gguf."""
    if path.parent.name == "blobs" and path.name.startswith("sha256-"):
        return _ollama_name(path)
    return path.parent.name if path.name == "model.gguf" else path.stem


def _files_by_app() -> dict[str, list[Path]]:
    home = Path.home()
    ollama = [_variable("OLLAMA_MODELS"), home / ".ollama" / "models", _OLLAMA_SERVICE]
    hub_home = _variable("HF_HOME") or (
        (_variable("XDG_CACHE_HOME") or home / ".cache") / "huggingface"
    )
    jan = user_data_path("Jan", appauthor=False, roaming=True) / "data"
    return {
        "LM Studio": [
            *_gguf_files(home / ".lmstudio" / "models"),
            *_gguf_files(home / ".cache" / "lm-studio" / "models"),
        ],
        "Ollama": [path for folder in filter(None, ollama) for path, _ in _ollama_models(folder)],
        "Jan": [*_gguf_files(jan / "llamacpp" / "models"), *_gguf_files(jan / "models")],
        "Hugging Face": _gguf_files(
            _variable("HF_HUB_CACHE") or hub_home / "hub", "models--*/snapshots/**/*.gguf"
        ),
    }


def _variable(name: str) -> Path | None:
    value = os.environ.get(name)
    return Path(value).expanduser().absolute() if value else None


def _gguf_files(folder: Path, pattern: str = "**/*.gguf") -> list[Path]:
    return [path for path in _listed(folder, pattern) if not _LATER_SHARD.search(path.name)]


def _listed(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def _ollama_models(folder: Path) -> Iterator[tuple[Path, str]]:
    """A manifest lies at manifests/HOST/OWNER/MODEL/TAG, and names its weights by digest."""
    for manifest in _listed(folder, "manifests/*/*/*/*"):
        try:
            layers = json.loads(manifest.read_bytes())["layers"]
            digest = next(x["digest"] for x in layers if x["mediaType"] == _OLLAMA_WEIGHTS)
            if re.fullmatch(r"sha256:[0-9a-f]+", digest):
                name = f"{manifest.parent.name}:{manifest.name}"
                yield folder / "blobs" / digest.replace(":", "-"), name
        except (OSError, ValueError, LookupError, TypeError, StopIteration):
            continue


@lru_cache(maxsize=64)
def _ollama_name(blob: Path) -> str:
    return next((name for path, name in _ollama_models(blob.parents[1]) if path == blob), blob.name)
