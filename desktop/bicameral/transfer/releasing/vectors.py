"""The vectors of imported notes, which are embedded once and then go to safe with their text.

Each depends only on its own words, heading and speaker, and goes only if it is still the one that
was computed from them.
"""

import zlib
from collections.abc import Sequence

from bicameral.memory.store import Store
from bicameral.models.interface import Vector
from bicameral.transfer.candidates import ReleaseCandidate


def checksum(vector: Vector, embedder: str) -> int:
    """Short, since it outlasts the erase of a word."""
    return zlib.crc32(vector.tobytes() + embedder.encode()) % 65536 + 1


def put_vectors(
    store: Store, embedder: str, found: Sequence[tuple[ReleaseCandidate, Vector]]
) -> None:
    """On each candidate's memory and passage in this store, where they have its very words."""
    for candidate, vector in found:
        memory = candidate.memory and store.memories.get(candidate.memory.id)
        if memory and memory.text == candidate.texts[0]:
            store.put_memory_vectors([memory], embedder, [vector])
        turn = candidate.turn and store.turns.get(candidate.turn.id)
        if turn and candidate.turn and turn.words == candidate.turn.words:
            passages = store.passages.of_turns([turn.seq])
            if len(passages) == 1:
                store.passage_vectors.put(passages[0].seq, embedder, vector)


def carried_vector(spicy: Store, embedder: str, candidate: ReleaseCandidate) -> Vector | None:
    if memory := candidate.memory:
        stored = spicy.memory_vectors.get([memory.seq], embedder)
    else:
        passages = spicy.passages.of_turns([candidate.turn.seq] if candidate.turn else [])
        stored = spicy.passage_vectors.get((passage.seq for passage in passages[:1]), embedder)
    wanted = candidate.item.extras.get("vector")
    return next((v for v in stored.values() if checksum(v, embedder) == wanted), None)
