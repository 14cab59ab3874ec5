"""After a miss, looks through safe for more of the same."""

from bicameral.language.words import index_terms
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.models.classifier.classifier import Classifier
from bicameral.models.interface import Embedder

MOST_FOUND = 200


def similar_in_safe(
    safe: Store, embedder: Embedder, head: Classifier | None, text: str, least_closeness: float
) -> list[Memory]:
    """Those with all of the text's words come first, then those close to it in meaning."""
    seqs = safe.memory_words.holding_all(index_terms(text), limit=MOST_FOUND)
    if head and text:
        query = embedder.embed_one(text)
        nearest = safe.memory_vectors.nearest(query, head.embedder, MOST_FOUND)
        vectors = safe.memory_vectors.get((seq for seq, _ in nearest), head.embedder)
        closeness = {seq: float(head.closeness(query, vector)) for seq, vector in vectors.items()}
        ranked = sorted(closeness, key=closeness.__getitem__, reverse=True)
        seqs += [seq for seq in ranked if closeness[seq] >= least_closeness]
    seqs = list(dict.fromkeys(seqs))[:MOST_FOUND]
    found = {memory.seq: memory for memory in safe.memories.by_seqs(seqs)}
    return [found[seq] for seq in seqs if seq in found]
