"""The embedder's process. The shortest job always runs next, so a query overtakes an import.

A batch is spread over the cores a pack each, which is faster than all of them sharing one pack,
and far faster on a busy machine. One job that is only expected leaves a core to the app; a second
means that the app is waiting.
"""

import base64
import heapq
import queue
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from bicameral.language.decoding import encodable
from bicameral.models.interface import Vector
from bicameral.models.process.encoders import Encoder, LlamaEncoder, ReferenceEncoder
from bicameral.models.process.pipe import Frame, Pipe

_Rank: TypeAlias = tuple[bool, int, int]  # whether it is only expected, its size, its call


@dataclass
class _EmbeddingJob:
    request: Frame
    windows: list[Any] = field(default_factory=list)
    counts: list[int] = field(default_factory=list)
    rows: dict[int, Vector] = field(default_factory=dict)


class _PackWorkers:
    def __init__(self, pipe: Pipe, encoder: Encoder) -> None:
        self.encoder = encoder
        self._pipe = pipe
        self._packs: list[tuple[_Rank, list[int], _EmbeddingJob]] = []
        self._changed = threading.Condition()
        self._expected: set[int] = set()  # the calls of such jobs
        self._idle = list(range(encoder.workers))
        for worker in range(encoder.workers):
            threading.Thread(target=self._work, args=(worker,), daemon=True).start()

    def add(self, rank: _Rank, job: _EmbeddingJob) -> None:
        packs = self.encoder.packs(job.windows)
        with self._changed:
            self._expected.update(rank[2:] if rank[0] else ())
            for places in packs:
                heapq.heappush(self._packs, (rank, places, job))
            self._changed.notify_all()

    def _work(self, worker: int) -> None:
        """The lowest idle one goes first, since each takes RAM once used.

        So only the first ever uses every core. A second team of threads would make OpenMP take the
        machine for overbooked, and sleep at each of a query's hundreds of barriers.
        """
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._has_work() and self._idle[0] == worker)
                rank, places, job = heapq.heappop(self._packs)
                alone = len(self._idle) == self.encoder.workers and not (self._packs or rank[0])
                heapq.heappop(self._idle)
                self._changed.notify_all()
            with self._pipe.reporting_errors(job.request):
                try:
                    rows = self.encoder.encode([job.windows[at] for at in places], worker, alone)
                finally:
                    with self._changed:
                        heapq.heappush(self._idle, worker)
                        self._changed.notify_all()
                with self._changed:
                    job.rows.update(zip(places, rows, strict=True))
                    if len(job.rows) == len(job.windows):
                        self._answer(job)

    def _has_work(self) -> bool:
        spared = self.encoder.workers > 1 and len(self._expected) == 1
        return bool(self._packs) and not (self._packs[0][0][0] and len(self._idle) <= spared)

    def _answer(self, job: _EmbeddingJob) -> None:
        self._expected.discard(job.request["call"])
        vectors = np.array([job.rows[place] for place in range(len(job.windows))])
        packed = base64.b64encode(vectors.tobytes()).decode()
        self._pipe.finish(job.request, vectors=packed, counts=job.counts)


def serve(pipe: Pipe) -> None:
    jobs: queue.PriorityQueue[tuple[_Rank, Iterator[bool]]] = queue.PriorityQueue()

    @cache
    def workers() -> _PackWorkers:
        options, folder = pipe.options, Path(pipe.options["folder"])
        if options["converted"]:
            return _PackWorkers(pipe, LlamaEncoder(folder, options["window"], options["threads"]))
        return _PackWorkers(pipe, ReferenceEncoder(folder))

    def tokenise(rank: _Rank, job: _EmbeddingJob) -> Iterator[bool]:
        with pipe.reporting_errors(job.request):
            for text in job.request["texts"]:
                windows = workers().encoder.windows(encodable(text))
                job.windows += windows
                job.counts.append(len(windows))
                yield True
            workers().add(rank, job)

    def accept(request: Frame) -> None:
        if request["action"] == "embed":
            ahead = bool(request.get("ahead"))
            rank = ahead, 0 if ahead else sum(map(len, request["texts"])), request["call"]
            jobs.put((rank, tokenise(rank, _EmbeddingJob(request))))

    pipe.listen(accept)
    while True:
        job = jobs.get()
        if next(job[1], False):
            jobs.put(job)
