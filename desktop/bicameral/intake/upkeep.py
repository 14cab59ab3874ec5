"""Indexes and labels whatever lacks it. There is no queue: the pending rows are the work."""

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.archiving import cut_pending, embed_passages
from bicameral.intake.facts import meaning
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.recipes import STATEMENTS
from bicameral.memory.store import Store
from bicameral.models.classifier.shelf import wording_scores
from bicameral.models.interface import Embedder

BATCH = 32
CUT_FOR_EACH_EMBEDDED = 16  # cutting a turn costs that much less than embedding a passage
LEAST_MERGED = 500  # new rows

INDEXING = Phrase("upkeep.indexing", "Indexing memories")


def index_pending(writer: MemoryWriter, most: int = -1) -> Work[None]:
    """Resumable; after a change of embedder this is the re-indexing. Words come before vectors."""
    store, embedder = writer.store, writer.classifiers.embedder
    yield from cut_pending(store, writer.visible_safe, max(-1, most * CUT_FOR_EACH_EMBEDDED))
    yield from embed_pending_memories(store, embedder, most)
    yield from _label_pending(writer, max(-1, most * CUT_FOR_EACH_EMBEDDED))
    yield from meaning.label_pending(store, writer.classifiers, writer.visible_safe, most)
    yield from embed_passages(store, embedder, writer.visible_safe, most)


def merge_word_indexes(store: Store) -> Work[None]:
    """Whenever one has grown by a tenth, so that the work stays in line with what is added."""
    for name, index in (("memory", store.memory_words), ("passage", store.passage_words)):
        key, last = f"words_merged:{name}", index.last_row()
        merged = store.state.get(key, 0)
        if last - merged >= max(LEAST_MERGED, merged // 10):
            for _ in index.merge_segments():
                yield Progress(INDEXING())
            store.state.set(key, last)


def embed_pending_memories(store: Store, embedder: Embedder, most: int = -1) -> Work[None]:
    name = embedder.name
    pending = store.memory_vectors.pending(name, most)
    for start in range(0, len(pending), BATCH):
        yield Progress(INDEXING(), start, len(pending))
        if memories := store.memories.by_seqs(pending[start : start + BATCH]):
            vectors = embedder.embed([memory.as_embedded for memory in memories])
            store.put_memory_vectors(memories, name, list(vectors))


def _label_pending(writer: MemoryWriter, most: int) -> Work[None]:
    """From the stored vectors, so that nothing is embedded twice."""
    store, classifier = writer.store, writer.classifiers.get(STATEMENTS)
    pending = store.memories.unlabelled(most)
    for start in range(0, len(pending), BATCH):
        yield Progress(INDEXING(), start, len(pending))
        memories = store.memories.by_seqs(pending[start : start + BATCH])
        vectors = store.memory_vectors.get(
            (m.seq for m in memories), writer.classifiers.embedder.name
        )
        with store.db.transaction():
            for memory in memories:
                if classifier is None:
                    writer.label(memory, wording_scores(STATEMENTS, memory.text))
                elif memory.seq in vectors:
                    vector, signs = vectors[memory.seq], STATEMENTS.signs(memory.text)
                    writer.label(memory, classifier.scores(memory.text, vector, signs=signs))
