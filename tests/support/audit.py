"""Puts memories and turns straight into a store, with no model."""

from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory


def add_memory(store, text, **fields):
    now = store.clock.now()
    return store.memories.add(Memory(text, store.hemisphere, now, now, **fields))


def add_turn(store, text, **fields):
    return store.turns.add(Turn("talk", store.hemisphere, store.clock.now(), text, **fields))
