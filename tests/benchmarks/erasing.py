"""Times moving and erasing in a large profile: python -m tests.benchmarks.erasing [MEMORIES]."""

import random
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

from bicameral.base.clock import Clock
from bicameral.intake.memory_writer import ADDED
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import Memory
from tests.support.examples import load_examples
from tests.support.fakes import QuickProfile

SELECTION = 200


def fill(store, count):
    """Ordinary sentences, each with a made-up word, a revision and a random vector."""
    lines = [e.text for e in load_examples() if e.language == "en" and not e.private]
    chance, vectors, now = random.Random(0), np.random.default_rng(0), store.clock.now()
    ids = []
    with store.db.transaction():
        for _ in range(count):
            word = "".join(
                chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(5)
            )
            text = f"{word.capitalize()} said: {chance.choice(lines).replace('. ', ', ')}"
            memory = Memory(text, store.hemisphere, now, now, excerpt=text)
            with store.revisions.record(
                Revision(memory.id[:8], "add", "user", ADDED(), after=text)
            ):
                memory = store.memories.add(memory)
            store.memory_vectors.put(memory.seq, "random", vectors.standard_normal(384))
            ids.append(memory.id)
    return ids


def timed(label, work):
    wall, processor = time.perf_counter(), time.process_time()
    work()
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    print(f"{label}: {wall:.1f} s ({processor:.1f} s of processor time)", flush=True)


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    with tempfile.TemporaryDirectory() as folder, QuickProfile(Path(folder) / "p", Clock()) as p:
        ids, privacy = fill(p.safe, count), p.privacy
        many = ids[2 : 2 + SELECTION]
        print(f"{count} memories, {p.safe.db.path.stat().st_size >> 20} MB")
        timed("list the dependents of one", lambda: privacy.dependents(ids[:1]))
        timed("erase one", lambda: privacy.erase(ids[:1]))
        timed("move one to spicy", lambda: privacy.move_to_spicy(ids[1:2]))
        timed("move one to safe", lambda: privacy.move_to_safe(ids[1]))
        timed(f"erase {len(many)}", lambda: privacy.erase(many))
        print(
            f"left: {p.safe.memories.count()}; {psutil.Process().memory_info().rss >> 20} MB in use"
        )


if __name__ == "__main__":
    main()
