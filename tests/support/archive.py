"""Fills an archive without waiting for the embedder."""

from bicameral.base.progress import finish
from bicameral.intake.archiving import cut_pending


def add_indexed(store, turn, embedder, vector):
    """Every passage of the turn gets this vector."""
    turn = store.turns.add(turn)
    finish(cut_pending(store, most=1))
    for passage in store.passages.of_turns([turn.seq]):
        store.passage_vectors.put(passage.seq, embedder, vector)
