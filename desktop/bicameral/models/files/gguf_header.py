"""Reads what a GGUF file says about itself, without loading it.

The gguf package takes seconds over a chat model's vocabulary, which this skips.
"""

import mmap
import struct
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

_NUMBERS = dict(zip((0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12), "BbHhIif?Qqd", strict=True))
_STRING, _ARRAY = 8, 9
_LONGEST_KEPT_ARRAY = 1024
_LONGEST_ARRAY = 4_000_000
_CACHE_BYTES_PER_VALUE = 2

UNREADABLE = Phrase(
    "models.unreadable", "{path} cannot be read ({cause}); check the path, or choose another model."
)
NOT_GGUF = Phrase("models.not_gguf", "{path} is not a GGUF model; choose a .gguf file.")
DAMAGED = Phrase(
    "models.damaged", "{path} is damaged or incomplete; download it again, or choose another model."
)
UNLOADABLE = Phrase(
    "models.unloadable",
    "{path} could not be loaded: it is damaged, of an unsupported kind, or too large for this "
    "computer. Download it again, or choose another model in Settings.",
)
NOT_FOR_CHAT = Phrase(
    "models.not_for_chat", "{path} is not a chat model; choose an instruct or chat GGUF file."
)


@dataclass(frozen=True)
class GgufHeader:
    file_bytes: int
    modified: int
    parameters: int
    trained_context: int
    cache_bytes_per_token: int
    template: str
    languages: tuple[str, ...]  # empty when the file does not say


def read_header(path: Path) -> GgufHeader:
    """Raises UserError unless the file looks like a whole chat model."""
    try:
        status = path.stat()
        if not path.is_file():
            raise UserError(NOT_GGUF(path=str(path)))
        return _read(path, status.st_size, status.st_mtime_ns)
    except OSError as error:
        raise UserError(UNREADABLE(path=str(path), cause=str(error.strerror))) from error
    except (struct.error, LookupError, ArithmeticError, ValueError, TypeError) as error:
        raise UserError(DAMAGED(path=str(path))) from error


@lru_cache(maxsize=32)
def _read(path: Path, size: int, modified: int) -> GgufHeader:
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise UserError(NOT_GGUF(path=str(path)))
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            metadata, parameters = _Reader(data).contents()
    prefix = metadata["general.architecture"] + "."
    shape = {key.removeprefix(prefix): value for key, value in metadata.items()}
    if "tokenizer.ggml.tokens" not in metadata or shape.get("attention.causal") is False:
        raise UserError(NOT_FOR_CHAT(path=str(path)))
    return GgufHeader(
        file_bytes=size,
        modified=modified,
        parameters=parameters * max(1, metadata.get("split.count", 1)),
        trained_context=int(shape["context_length"]),
        cache_bytes_per_token=_cache_bytes_per_token(shape),
        template=str(metadata.get("tokenizer.chat_template", "")),
        languages=tuple(map(str, metadata.get("general.languages", ()))),
    )


def _cache_bytes_per_token(shape: dict[str, Any]) -> int:
    def mean(key: str, default: float) -> float:
        value = shape.get(key, default)  # some architectures give one value a layer
        return float(sum(value) / len(value) if isinstance(value, list) else value)

    heads = mean("attention.head_count", 0)
    if not heads:
        return 0  # a recurrent model's state does not grow
    head_size = mean("attention.key_length", mean("embedding_length", 0) / heads)
    values = 2 * mean("block_count", 0) * mean("attention.head_count_kv", heads) * head_size
    return int(values * _CACHE_BYTES_PER_VALUE)


class _Reader:
    def __init__(self, data: mmap.mmap) -> None:
        self._data = data
        self._offset = 4

    def contents(self) -> tuple[dict[str, Any], int]:
        """The metadata, and how many weights there are."""
        version, tensors, entries = self._number("I"), self._count(), self._count()
        if version < 2:
            raise ValueError("too old")
        metadata = {}
        for _ in range(entries):
            key = self._string()
            metadata[key] = self._value(self._number("I"))
        parameters, last_start = 0, 0
        for _ in range(tensors):
            self._string()
            weights = 1
            for _ in range(min(self._number("I"), 4)):
                weights *= self._number("Q")
            self._number("I")
            last_start = max(last_start, self._number("Q"))
            parameters += weights
        if self._offset + last_start > len(self._data):
            raise ValueError("truncated")
        return metadata, parameters

    def _value(self, kind: int) -> Any:
        if kind == _STRING:
            return self._string()
        if kind != _ARRAY:
            return self._number(_NUMBERS[kind])
        kind, count = self._number("I"), self._count()
        if count <= _LONGEST_KEPT_ARRAY and kind != _ARRAY:
            return [self._value(kind) for _ in range(count)]
        if kind == _STRING:
            for _ in range(count):
                self._offset += 8 + struct.unpack_from("<Q", self._data, self._offset)[0]
        else:
            self._offset += count * struct.calcsize("<" + _NUMBERS[kind])
        return []

    def _count(self) -> int:
        count = int(self._number("Q"))
        if count > _LONGEST_ARRAY:
            raise ValueError("implausible count")
        return count

    def _number(self, code: str) -> Any:
        (value,) = struct.unpack_from("<" + code, self._data, self._offset)
        self._offset += struct.calcsize("<" + code)
        return value

    def _string(self) -> str:
        length = self._count()
        self._offset += length
        return self._data[self._offset - length : self._offset].decode(errors="replace")
