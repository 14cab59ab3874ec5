"""The embedder's process. The shortest job always runs next, so a query overtakes an import."""

import base64
import queue
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from bicameral.models.process.encoders import Encoder, LlamaEncoder, ReferenceEncoder
from bicameral.models.process.pipe import Frame, Pipe, encodable


def serve(pipe: Pipe) -> None:
    jobs: queue.PriorityQueue[tuple[int, int, Iterator[bool]]] = queue.PriorityQueue()

    @cache
    def encoder() -> Encoder:
        options = pipe.options
        if options["converted"]:
            return LlamaEncoder(Path(options["folder"]), options["window"], options["threads"])
        return ReferenceEncoder(Path(options["folder"]))

    def steps(request: Frame) -> Iterator[bool]:
        with pipe.reporting_errors(request):
            windows, counts, rows = [], [], []
            for text in request["texts"]:
                parts = encoder().windows(encodable(text))
                windows += parts
                counts.append(len(parts))
                yield True
            for vectors in encoder().encode(windows):
                rows.append(vectors)
                yield True
            packed = base64.b64encode(np.concatenate(rows).tobytes()).decode()
            pipe.finish(request, vectors=packed, counts=counts)

    def accept(request: Frame) -> None:
        if request["action"] == "embed":
            size = sum(map(len, request["texts"]))
            jobs.put((size, request["call"], steps(request)))

    pipe.listen(accept)
    while True:
        job = jobs.get()
        if next(job[2], False):
            jobs.put(job)
