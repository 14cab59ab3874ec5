"""Finds the memories near a given one, through the indexes, without reading the whole store."""

from dataclasses import dataclass

from bicameral.language.words import filler_terms
from bicameral.memory.memories.table import Memory, joined_terms
from bicameral.memory.store import Store

NEAREST = 16
SAME_WORDS = 30
LEAST_COSINE = 0.5


@dataclass(frozen=True)
class Neighbour:
    memory: Memory
    cosine: float  # zero when only its words found it


def terms_of(memory: Memory) -> set[str]:
    return set(joined_terms(memory.text).split())


def neighbours(store: Store, embedder: str, memory: Memory) -> list[Neighbour]:
    """The closest first. Without vectors, those that hold all of its words.

    What is withheld has no neighbours and is none, or a merge could carry its words out.
    """
    if store.withheld.among([memory.id]):
        return []
    terms = sorted(terms_of(memory) - filler_terms())
    cosines = dict.fromkeys(store.memory_words.holding_all(terms, limit=SAME_WORDS), 0.0)
    vector = store.memory_vectors.get([memory.seq], embedder).get(memory.seq)
    if vector is not None:
        nearest = store.memory_vectors.nearest(vector, embedder, NEAREST)
        cosines |= {seq: round(cosine, 3) for seq, cosine in nearest if cosine >= LEAST_COSINE}
    cosines.pop(memory.seq, None)
    found = [Neighbour(other, cosines[other.seq]) for other in store.memories.by_seqs(cosines)]
    held = store.withheld.among(near.memory.id for near in found)
    found = [near for near in found if near.memory.id not in held]
    return sorted(found, key=lambda near: (-near.cosine, near.memory.seq))
