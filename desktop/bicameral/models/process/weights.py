"""Reads safetensors and writes GGUF, without torch."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

BLOCK = 32
_ROWS_AT_ONCE = 8192
_FLOAT_TYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


def read_tensors(path: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    """Each float tensor. The safetensors package reads bfloat16 only through torch."""
    data = np.memmap(path, dtype=np.uint8, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] not in _FLOAT_TYPES:
            continue
        first, last = entry["data_offsets"]
        tensor = data[start + first : start + last].view(_FLOAT_TYPES[entry["dtype"]])
        if entry["dtype"] == "BF16":
            tensor = (tensor.astype(np.uint32) << 16).view(np.float32)
        yield name, np.asarray(tensor).reshape(entry["shape"])


def add_tensor(writer: gguf.GGUFWriter, name: str, tensor: NDArray[Any], precision: str) -> None:
    """Store a matrix as "Q4_0", "Q8_0", "F16" or "F32"; llama.cpp wants small tensors as F32."""
    if tensor.ndim == 1 or precision == "F32" or name.startswith(("position_", "token_types")):
        writer.add_tensor(name, tensor.astype(np.float32))
    elif precision == "F16" or tensor.shape[-1] % BLOCK:
        writer.add_tensor(name, tensor.astype(np.float16))
    else:
        kind = gguf.GGMLQuantizationType[precision]
        parts = [
            gguf.quantize(tensor[row : row + _ROWS_AT_ONCE].astype(np.float32), kind)
            for row in range(0, len(tensor), _ROWS_AT_ONCE)
        ]
        writer.add_tensor(name, np.concatenate(parts), raw_dtype=kind)


def write_gguf(path: Path, architecture: str, fill: Callable[[gguf.GGUFWriter], None]) -> None:
    writer = gguf.GGUFWriter(path, architecture)
    fill(writer)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
