"""After a miss, looks through safe for more of the same."""

from bicameral.memory.memories import Memory
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder
from bicameral.text.words import index_terms, stem
from bicameral.wall.head import Head
from bicameral.wall.judge import ON_TOPIC
from bicameral.wall.spellings import other_spellings

MOST_FOUND = 200
SIMILAR = 0.45  # looser than routing, because the user reviews each one
SHORT = 3  # words: a name or a topic, not a message


def similar_in_safe(safe: Store, embedder: Embedder, head: Head | None, text: str) -> list[Memory]:
    """Those with all of the text's words come first, then those close to it in meaning."""
    short = len(text.split()) <= SHORT
    terms = index_terms(text)
    seqs = safe.memory_words.holding_all(terms, limit=MOST_FOUND)
    if short:
        for spelling in sorted(
            {s for word in (*text.split(), *terms) for s in other_spellings(word)}
        ):
            seqs += safe.memory_words.holding_all([stem(spelling)], limit=MOST_FOUND)
    if head and text:
        least_cosine = 1 - (1 - (ON_TOPIC if short else SIMILAR)) * head.spread
        nearest = safe.memory_vectors.nearest(embedder.embed_one(text), head.embedder, MOST_FOUND)
        seqs += [seq for seq, cosine in nearest if cosine >= least_cosine]
    seqs = list(dict.fromkeys(seqs))[:MOST_FOUND]
    found = {memory.seq: memory for memory in safe.memories.by_seqs(seqs)}
    return [found[seq] for seq in seqs if seq in found]
