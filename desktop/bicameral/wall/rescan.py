"""After a miss, looks through safe for more of the same."""

from bicameral.language.words import index_terms, stem
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.models.classifier.classifier import Classifier
from bicameral.models.interface import Embedder
from bicameral.wall.mentions import Mentions
from bicameral.wall.plain import plain
from bicameral.wall.spellings import other_spellings

MOST_FOUND = 200
_MOST_CANDIDATES = 2000  # for each spelling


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


def mentioning_in_safe(safe: Store, phrase: str, *, as_name: bool) -> list[Memory]:
    """Those that an always-private word or name would have kept local, newest first."""
    queries = [index_terms(phrase)]
    if as_name:
        parts = {*phrase.replace("-", "").split(), *queries[0]}
        spellings = parts.union(*map(other_spellings, parts))
        queries += [[stem(spelling.lower())] for spelling in spellings]
    seqs = {
        seq
        for terms in queries
        for seq in safe.memory_words.holding_all(terms, limit=_MOST_CANDIDATES)
    }
    matches = Mentions.name if as_name else Mentions.word
    return [
        memory
        for memory in reversed(safe.memories.by_seqs(seqs))
        if matches(Mentions(plain(f"{memory.speaker} {memory.with_heading}")), phrase)
    ]
