"""The two ways to run an embedder: llama.cpp once converted, sentence-transformers otherwise."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.models.interface import Vector

WEIGHTS_FILE = "embedder.gguf"
PACK_TOKENS = 63  # from 64, llama.cpp adds up attention in tiles that span neighbouring texts
PACK_TEXTS = 6  # llama.cpp sets aside a megabyte for each
_PROBE_LENGTHS = (2, 5, 7, 13, 17, 19)  # together a full pack

NEEDS_FULL_INSTALL = Phrase(
    "models.needs_full_install",
    "This embedder has to be checked or run with sentence-transformers, which this build leaves "
    "out. Keep the built-in embedder, or install Bicameral with pip.",
)
NOT_AN_EMBEDDER = Phrase(
    "models.not_an_embedder",
    "{path} could not be loaded as a sentence-transformers model ({cause}). Choose a model with "
    "safetensors weights and no code of its own.",
)


class Encoder(Protocol):
    """A window's vector is the same to the last bit, whatever is encoded with it."""

    workers: int  # how many may call `encode` at once

    def windows(self, text: str) -> list[Any]:
        """Overlapping parts of the text, each short enough for the model; at least one."""

    def packs(self, windows: list[Any]) -> list[list[int]]:
        """The places of the windows, in groups that are encoded in one call."""

    def encode(self, pack: Sequence[Any], worker: int, alone: bool) -> Vector:
        """A row a window. It may use every core if no other worker is busy."""


def window_spans(count: int, size: int) -> list[tuple[int, int]]:
    """Cover `count` tokens with full windows that overlap by at least a quarter."""
    last = max(0, count - size)
    starts = [*range(0, last, size - size // 4), last]
    return [(start, min(count, start + size)) for start in starts]


class LlamaEncoder:
    def __init__(self, folder: Path, window: int, threads: int) -> None:
        from bicameral.models.process import native
        from bicameral.models.process.tokenizer import EmbedderTokenizer

        self.workers = threads
        self._native, self._llama = native, native.llama
        self._path, self._window = str(folder / WEIGHTS_FILE), window
        self._tokenizer = EmbedderTokenizer(folder)
        # On the CPU: a GPU's start-up and RAM would cost more than this small model gains.
        self._model = native.load_model(self._path, n_gpu_layers=0)
        native.release_pages(self._path)  # most of it is words of other languages
        self._dimensions = self._llama.llama_model_n_embd(self._model)
        pooling = int(native.metadata(self._model, "bert.pooling_type"))
        self._pooled = 1 if pooling == self._llama.LLAMA_POOLING_TYPE_CLS else window
        self._contexts: dict[int, tuple[Any, native.Batch]] = {}

    def windows(self, text: str) -> list[list[int]]:
        tokens = list(self._tokenizer.tokens(text))
        return [
            [self._tokenizer.opening, *tokens[start:end], self._tokenizer.closing]
            for start, end in window_spans(len(tokens), self._window - 2)
        ]

    def packs(self, windows: list[list[int]]) -> list[list[int]]:
        """Each is filled with the longest windows that still fit."""
        if len(windows) == 1 or not self._packs_exactly:
            return [[place] for place in range(len(windows))]
        packs: list[list[int]] = []
        room: list[int] = []
        for place in sorted(range(len(windows)), key=lambda place: -len(windows[place])):
            size = len(windows[place])
            latest = range(max(0, len(packs) - PACK_TOKENS), len(packs))
            at = next((at for at in latest if room[at] >= size), len(packs))
            if at == len(packs):
                packs.append([])
                room.append(PACK_TOKENS)
            packs[at].append(place)
            room[at] = room[at] - size if len(packs[at]) < PACK_TEXTS else 0
        return packs

    def encode(self, pack: Sequence[list[int]], worker: int, alone: bool) -> Vector:
        if worker not in self._contexts:
            self._contexts[worker] = self._new_context()
        context, batch = self._contexts[worker]
        threads = self.workers if alone else 1
        self._llama.llama_set_n_threads(context, threads, threads)
        batch.fill(((number, 0, tokens) for number, tokens in enumerate(pack)), outputs=True)
        if self._llama.llama_encode(context, batch.native):
            raise RuntimeError("llama_encode failed")
        ends = np.cumsum([len(window) for window in pack])
        shape = int(ends[-1]), self._dimensions
        rows = np.ctypeslib.as_array(self._llama.llama_get_embeddings(context), shape)
        # Pooled here, since llama.cpp's sum depends on where in the pack a text stands.
        return np.array([own[: self._pooled].mean(axis=0) for own in np.split(rows, ends[:-1])])

    @cached_property
    def _packs_exactly(self) -> bool:
        """Tried once, because another build or processor may choose its kernels by size."""
        first, last = self._tokenizer.opening, self._tokenizer.closing
        probes = [[first, *range(5, 3 + length), last] for length in _PROBE_LENGTHS]
        own = self.workers  # a context that no worker is using
        alone = np.concatenate([self.encode([probe], own, False) for probe in probes])
        is_exact = all(
            np.array_equal(self.encode(probes[part], own, False), alone[part])
            for part in (slice(None), slice(1, 4))
        )
        self._llama.llama_free(self._contexts.pop(own)[0])
        return is_exact

    def _new_context(self) -> tuple[Any, Any]:
        capacity = max(self._window, PACK_TOKENS)
        context = self._native.new_context(
            self._model,
            self._path,
            self.workers,
            embeddings=True,
            pooling_type=self._llama.LLAMA_POOLING_TYPE_NONE,
            n_ctx=capacity,
            n_batch=capacity,
            n_ubatch=capacity,
            n_seq_max=PACK_TEXTS,
            kv_unified=True,
            op_offload=False,
        )
        return context, self._native.Batch(capacity)


class ReferenceEncoder:
    workers = 1
    UNLIMITED_WINDOW = 512

    def __init__(self, folder: Path) -> None:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise UserError(NEEDS_FULL_INSTALL()) from error
        try:
            self._model = SentenceTransformer(
                str(folder), device="cpu", local_files_only=True, trust_remote_code=False
            )
        except Exception as error:  # it raises a dozen types for a bad folder
            cause = type(error).__name__
            raise UserError(NOT_AN_EMBEDDER(path=str(folder), cause=cause)) from error

    def windows(self, text: str) -> list[str]:
        tokenizer = self._model.tokenizer
        if not getattr(tokenizer, "is_fast", False):
            return [text]  # static embeddings, which have no length limit
        encoded = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
        offsets = encoded["offset_mapping"]
        size = (self._model.max_seq_length or self.UNLIMITED_WINDOW) - 2
        if len(offsets) <= size:
            return [text]
        spans = window_spans(len(offsets), size)
        return [text[offsets[start][0] : offsets[end - 1][1]] for start, end in spans]

    def packs(self, windows: list[str]) -> list[list[int]]:
        """One each, since torch's last digits depend on the rest of a batch."""
        return [[place] for place in range(len(windows))]

    def encode(self, pack: Sequence[str], worker: int, alone: bool) -> Vector:
        return np.asarray(self._model.encode(list(pack), show_progress_bar=False), dtype=np.float32)
