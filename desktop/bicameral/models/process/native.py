"""The few llama.cpp calls that the embedder and the chat model share."""

import ctypes
import mmap
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import llama_cpp
from llama_cpp._logger import set_verbose

from bicameral.base.errors import UserError
from bicameral.models.files.gguf_header import UNLOADABLE

llama: Any = llama_cpp  # its C handles are optional pointers, which typing only obscures


def load_model(path: str, **options: Any) -> Any:
    set_verbose(False)
    llama.llama_backend_init()
    parameters = _with(llama.llama_model_default_params(), options)
    model = llama.llama_model_load_from_file(os.fsencode(path), parameters)
    if not model:
        raise UserError(UNLOADABLE(path=path))
    return model


def release_pages(path: str) -> None:
    """Loading maps every page of the file. Those that are used come back from the disk's cache."""
    if sys.platform == "linux":
        with suppress(OSError):
            for line in Path("/proc/self/maps").read_bytes().splitlines():
                if line.endswith(b" " + os.fsencode(os.path.realpath(path))):
                    start, end = (int(address, 16) for address in line.split()[0].split(b"-"))
                    span = ctypes.c_void_p(start), ctypes.c_size_t(end - start)
                    ctypes.CDLL(None).madvise(*span, mmap.MADV_DONTNEED)


def metadata(model: Any, key: str) -> str:
    value = ctypes.create_string_buffer(64)
    llama.llama_model_meta_val_str(model, key.encode(), value, len(value))
    return value.value.decode()


def new_context(model: Any, path: str, threads: int, **options: Any) -> Any:
    options |= {"n_threads": threads, "n_threads_batch": threads}
    parameters = _with(llama.llama_context_default_params(), options)
    context = llama.llama_init_from_model(model, parameters)
    if not context:
        llama.llama_model_free(model)
        raise UserError(UNLOADABLE(path=path))
    return context


class Batch:
    def __init__(self, capacity: int) -> None:
        self.native = llama.llama_batch_init(capacity, 0, 1)

    def fill(self, runs: Iterable[tuple[int, int, Sequence[int]]], *, outputs: bool) -> None:
        """Each run is a sequence's number, the position it starts at, and its tokens."""
        batch, index = self.native, 0
        for sequence, start, tokens in runs:
            for position, token in enumerate(tokens, start):
                batch.token[index] = token
                batch.pos[index] = position
                batch.n_seq_id[index] = 1
                batch.seq_id[index][0] = sequence
                batch.logits[index] = outputs
                index += 1
        batch.n_tokens = index

    def output_last(self) -> None:
        self.native.logits[self.native.n_tokens - 1] = True


def _with(structure: Any, options: dict[str, Any]) -> Any:
    for name, value in options.items():
        setattr(structure, name, value)
    return structure
