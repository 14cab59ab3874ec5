"""Turns downloads into models that run: converts them, and checks the embedder's conversion."""

import hashlib
import json
import re
import shutil
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work, finish
from bicameral.base.resources import resource_lines
from bicameral.models.child import Frame, ModelProcess
from bicameral.models.downloads.hub import ASKING, Hub, Repository
from bicameral.models.files.catalog import CatalogEntry
from bicameral.models.files.disk import require_space, sync_file
from bicameral.models.files.embedder_files import (
    MANIFEST,
    Manifest,
    source_folder,
    start_embedder,
    windows_of,
)
from bicameral.models.interface import Vector
from bicameral.models.process.encoders import NEEDS_FULL_INSTALL

LEAST_COSINE = 0.999
PRECISIONS = ("F16", "F32")  # the first that agrees with the reference is kept

_WEIGHTS = "model.safetensors"  # never pickled weights, which can run code
_OPTIONAL_FILES = (
    "config_sentence_transformers.json",
    "sentence_bert_config.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
)

CONVERTING = Phrase("models.converting", "Converting {name} for llama.cpp")
CHECKING = Phrase("models.checking", "Checking {name} against sentence-transformers")
CONVERTER_STOPPED = Phrase(
    "models.converter_stopped",
    "Converting the model stopped unexpectedly; close other programs and try again.",
)
BAD_MODULES = Phrase(
    "models.bad_modules", "{name} is not a sentence-transformers model; choose another embedder."
)


def prepare_chat_model(hub: Hub, entry: CatalogEntry, folder: Path) -> Work[None]:
    target = folder / entry.file
    if not entry.source_files:
        yield from Repository(hub, entry.repository, folder).fetch([entry.file])
        return
    if target.exists():
        return
    source = chat_source_folder(entry, folder)
    repository = Repository(hub, entry.repository, source)
    yield from repository.fetch(entry.source_files, extra_bytes=entry.file_bytes)
    converted = source / entry.file
    with closing(_start_converter(source, converted)) as converter:
        doing = CONVERTING(name=entry.title)
        yield from _ask(converter, doing, "chat", name=entry.title, precision=entry.precision)
    sync_file(converted)
    converted.replace(target)
    shutil.rmtree(source)


def chat_source_folder(entry: CatalogEntry, folder: Path) -> Path:
    return folder / f"{entry.choice}-source"


def prepare_embedder(hub: Hub, source: str, folder: Path) -> Work[None]:
    """Use llama.cpp if the model converts faithfully, and sentence-transformers if not."""
    if not find_spec("sentence_transformers"):  # said now, rather than after the download
        raise UserError(NEEDS_FULL_INSTALL())
    original, title = source_folder(folder, source), Path(source).name
    if not Path(source).is_absolute():
        yield from _download_embedder(Repository(hub, source, original))
    folder.mkdir(parents=True, exist_ok=True)
    _remove_converted(folder)
    expected = yield from _embed_probes(original, 0, title)
    name = yield from _weights_name(original, title)
    require_space(folder, sum(file.stat().st_size for file in original.glob(_WEIGHTS)))
    for precision in PRECISIONS:
        with closing(_start_converter(original, folder)) as converter:
            answer = yield from _ask(
                converter, CONVERTING(name=title), "embedder", precision=precision
            )
        if not answer["window"]:
            break
        try:
            actual = yield from _embed_probes(folder, answer["window"], title)
        except UserError:
            break  # llama.cpp cannot run it
        cosine = float(np.min(np.sum(expected * actual, axis=1)))
        if cosine >= LEAST_COSINE:
            for file in _converted_files(folder):
                sync_file(file)
            sizes = {file.name: file.stat().st_size for file in _converted_files(folder)}
            Manifest(name, answer["window"], cosine, sizes).save(folder)
            return
    _remove_converted(folder)
    Manifest(name, window=0, cosine=1.0, sizes={}).save(folder)


def _download_embedder(repository: Repository) -> Work[None]:
    yield Progress(ASKING(name=repository.name))
    finish(repository.fetch(["modules.json"]))  # too small to show as a download of its own
    required = ["config.json", "tokenizer.json", _WEIGHTS]
    try:
        for module in json.loads((repository.folder / "modules.json").read_bytes()):
            kind, path = module["type"].rpartition(".")[2], module["path"]
            if not re.fullmatch(r"\w*", path):  # the hub must not choose where we write
                raise ValueError(path)
            if path and kind != "Normalize":
                required.append(f"{path}/config.json")
            if kind == "Dense":
                required.append(f"{path}/{_WEIGHTS}")
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UserError(BAD_MODULES(name=repository.name)) from error
    yield from repository.fetch(required, _OPTIONAL_FILES)


def _embed_probes(folder: Path, window: int, title: str) -> Work[Vector]:
    probes = resource_lines("models", "probes.txt")
    with closing(start_embedder(folder, window)) as embedder:
        answer = yield from _ask(embedder, CHECKING(name=title), "embed", texts=probes)
    return np.array([windows[0] for windows in windows_of(answer)])


def _weights_name(original: Path, title: str) -> Work[str]:
    """A tag that follows the weights, wherever they came from and however they are run."""
    digest = hashlib.sha256()
    for path in sorted([*original.glob("*.safetensors"), *original.glob("*.bin")]):
        with path.open("rb") as file:
            while chunk := file.read(1 << 24):
                digest.update(chunk)
                yield Progress(CHECKING(name=title))
    return digest.hexdigest()[:16]


def _converted_files(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.is_file() and path.name != MANIFEST]


def _remove_converted(folder: Path) -> None:
    for path in (folder / MANIFEST, *_converted_files(folder)):
        path.unlink(missing_ok=True)


def _start_converter(source: Path, target: Path) -> ModelProcess:
    return ModelProcess(
        "convert", {"source": str(source), "target": str(target)}, CONVERTER_STOPPED()
    )


def _ask(child: ModelProcess, doing: Message, action: str, **arguments: Any) -> Work[Frame]:
    """Wait for a process's answer in a way that can be cancelled."""
    with child.call(action, **arguments) as call:
        while True:
            yield Progress(doing)
            if answer := call.poll():
                return answer
