"""Fills a store with many varied memories quickly, past intake."""

import random
from datetime import timedelta

import numpy as np

from bicameral.base.ids import new_id
from bicameral.intake.tagging import CATEGORIES
from bicameral.memory.memories.table import Kind, Memory, joined_terms

PEOPLE = ["Mina", "Tomas", "my brother", "the neighbour", "Priya", "our landlord", "Jun", "Ada"]
DEEDS = ["repaired", "borrowed", "painted", "recommended", "lost", "photographed", "sold", "found"]
THINGS = ["a bicycle", "the piano", "an old atlas", "the kayak", "a teapot", "the garden shed"]
PLACES = ["in Porto", "near the harbour", "at the market", "after the concert", "during the storm"]
PARTS = (PEOPLE, DEEDS, THINGS, PLACES)


def fill(store, count, embedder=None, seed=0):
    """Over ten years. With an embedder, each vector is a noisy mixture of its phrases' vectors."""
    chance, noise, now = random.Random(seed), np.random.default_rng(seed), store.clock.now()
    vectors = {p: embedder.embed_one(p) for part in PARTS for p in part} if embedder else {}
    names = CATEGORIES
    columns = [name for name in store.rows.columns("memories") if name != "seq"]
    sql = f"INSERT INTO memories ({', '.join(columns)}, terms) VALUES ({'?, ' * len(columns)}?)"
    with store.db.transaction():
        for number in range(count):
            phrases = [chance.choice(part) for part in PARTS]
            text = f"On day {number}, {' '.join(phrases)}, and we talked about it for a while."
            at = (now - timedelta(minutes=chance.randrange(10 * 365 * 1440))).isoformat()
            row = vars(Memory(text, store.hemisphere, at, now.isoformat(), id=new_id())) | {
                "kind": chance.choice(list(Kind)),
                "category": chance.choice(names),
                "importance": chance.randint(1, 10),
                "author": chance.choice(["user", "rule", "import"]),
                "excerpt": text,
                "consolidated": True,
                "mined": True,
            }
            terms = " ".join([str(number), *map(joined_terms, phrases)])
            seq = store.db.scalar(f"{sql} RETURNING seq", (*(row[c] for c in columns), terms))
            if embedder:
                vector = sum(vectors[phrase] for phrase in phrases)
                vector = vector + noise.normal(0, 0.02, len(vector)).astype(np.float32)
                store.memory_vectors.put(seq, embedder.name, vector / np.linalg.norm(vector))
