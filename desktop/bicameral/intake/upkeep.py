"""Embeds whatever lacks a vector. There is no queue: the pending rows are the work."""

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.memory.archive.turns import Turn
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder

BATCH = 32
TURN_CHARACTERS = 400  # of the message, and again of the reply

INDEXING = Phrase("upkeep.indexing", "Indexing memories")
INDEXING_TURNS = Phrase("upkeep.indexing_turns", "Indexing conversations")


def embed_pending(store: Store, embedder: Embedder, most: int = -1) -> Work[None]:
    """Resumable; after a change of embedder this is the re-indexing."""
    yield from embed_pending_memories(store, embedder, most)
    name = embedder.name
    pending = store.turn_vectors.pending(name, most)
    for start in range(0, len(pending), BATCH):
        yield Progress(INDEXING_TURNS(), start, len(pending))
        if turns := store.turns.by_seqs(pending[start : start + BATCH]):
            vectors = embedder.embed([_gist(turn) for turn in turns])
            with store.db.transaction():
                unchanged = store.turns.by_seqs(turn.seq for turn in turns)
                for turn, vector in zip(turns, vectors, strict=True):
                    if turn in unchanged:
                        store.turn_vectors.put(turn.seq, name, vector)


def embed_pending_memories(store: Store, embedder: Embedder, most: int = -1) -> Work[None]:
    name = embedder.name
    pending = store.memory_vectors.pending(name, most)
    for start in range(0, len(pending), BATCH):
        yield Progress(INDEXING(), start, len(pending))
        if memories := store.memories.by_seqs(pending[start : start + BATCH]):
            vectors = embedder.embed([memory.as_embedded for memory in memories])
            store.put_memory_vectors(memories, name, list(vectors))


def _gist(turn: Turn) -> str:
    return f"{turn.text[:TURN_CHARACTERS]}\n{turn.reply[:TURN_CHARACTERS]}"
