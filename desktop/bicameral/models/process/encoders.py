"""The two ways to run an embedder: llama.cpp once converted, sentence-transformers otherwise."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.models.interface import Vector

WEIGHTS_FILE = "embedder.gguf"
PACK_TOKENS = 128  # larger packs gain little, and keep a query waiting longer
PACK_TEXTS = 32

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
    def windows(self, text: str) -> list[Any]:
        """Overlapping parts of the text, each short enough for the model; at least one."""

    def encode(self, windows: Sequence[Any]) -> Iterator[Vector]:
        """Rows in order, a few at a time, so that the caller can let a query in between."""


def window_spans(count: int, size: int) -> list[tuple[int, int]]:
    """Cover `count` tokens with full windows that overlap by at least a quarter."""
    last = max(0, count - size)
    starts = [*range(0, last, size - size // 4), last]
    return [(start, min(count, start + size)) for start in starts]


class LlamaEncoder:
    def __init__(self, folder: Path, window: int, threads: int, pack: int = PACK_TOKENS) -> None:
        from bicameral.models.process import native
        from bicameral.models.process.tokenizer import EmbedderTokenizer

        path = str(folder / WEIGHTS_FILE)
        capacity = max(window, pack)
        self._llama = native.llama
        self._window, self._pack = window, pack
        self._tokenizer = EmbedderTokenizer(folder)
        # On the CPU: a GPU's start-up and RAM would cost more than this small model gains.
        model = native.load_model(path, n_gpu_layers=0)
        self._dimensions = self._llama.llama_model_n_embd(model)
        self._batch = native.Batch(capacity)
        self._context = native.new_context(
            model,
            path,
            threads,
            embeddings=True,
            n_ctx=capacity,
            n_batch=capacity,
            n_ubatch=capacity,
            n_seq_max=PACK_TEXTS,
            kv_unified=True,
            op_offload=False,
        )

    def windows(self, text: str) -> list[list[int]]:
        tokens = list(self._tokenizer.tokens(text))
        return [
            [self._tokenizer.opening, *tokens[start:end], self._tokenizer.closing]
            for start, end in window_spans(len(tokens), self._window - 2)
        ]

    def encode(self, windows: Sequence[list[int]]) -> Iterator[Vector]:
        pack: list[list[int]] = []
        for window in windows:
            if pack and (len(pack) == PACK_TEXTS or sum(map(len, pack)) + len(window) > self._pack):
                yield self._encode_pack(pack)
                pack = []
            pack.append(window)
        yield self._encode_pack(pack)

    def _encode_pack(self, pack: list[list[int]]) -> Vector:
        self._batch.fill(((number, 0, tokens) for number, tokens in enumerate(pack)), outputs=True)
        if self._llama.llama_encode(self._context, self._batch.native):
            raise RuntimeError("llama_encode failed")
        rows = [self._llama.llama_get_embeddings_seq(self._context, n) for n in range(len(pack))]
        return np.array([row[: self._dimensions] for row in rows], dtype=np.float32)


class ReferenceEncoder:
    TEXTS_AT_ONCE = 8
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

    def encode(self, windows: Sequence[str]) -> Iterator[Vector]:
        for start in range(0, len(windows), self.TEXTS_AT_ONCE):
            texts = list(windows[start : start + self.TEXTS_AT_ONCE])
            yield np.asarray(self._model.encode(texts, show_progress_bar=False), dtype=np.float32)
