"""How long facts take to write and find: python -m tests.benchmarks.facts_speed [MEMORIES]"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bicameral.base.clock import Clock
from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.facts import knowledge
from bicameral.language.words import index_terms
from bicameral.memory.facts.search import facts_about
from bicameral.memory.memories.table import Memory
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.memory.store import Store
from bicameral.vault.vault import Vault

TEMPLATES = (
    "I moved to {0}.",
    "I like {0}.",
    "My friend {0} works at {1}.",
    "{0} lives in {1}.",
    "I gave up {0}.",
    "We had lunch near {0} and talked about {1}.",
)
QUESTIONS = ("Where do I live?", "What do I like?", "Where does {0} work?", "How do tides work?")
SYLLABLES = ["ka", "ri", "mo", "su", "te", "lan", "vor", "pi", "den", "zu", "bel", "nik"]


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def asked(facts, question):
    return facts_about(facts, question, index_terms(question))


def main():
    count, chance = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000, random.Random(1)

    def filled(template):
        return template.format(*("".join(chance.choices(SYLLABLES, k=4)).title() for _ in "ab"))

    with tempfile.TemporaryDirectory() as folder:
        vault = Vault.create(Path(folder) / "profile", "benchmark passphrase")
        store = Store(Hemisphere.SAFE, vault.open("safe", hemisphere_migrations()), Clock())
        times, ids = {"absorb": []}, []
        with store.db.transaction():
            for _ in range(count):
                now, text = store.clock.now(), filled(chance.choice(TEMPLATES))
                memory = store.memories.add(Memory(text, store.hemisphere, now, now))
                times["absorb"].append(milliseconds(knowledge.absorb, store, memory))
                ids.append(memory.id)
        for question in QUESTIONS:
            times[question] = [milliseconds(asked, store.facts, filled(question)) for _ in range(9)]
        outdated, search = store.facts.outdated_memories, store.facts.search
        times["outdated, of 50"] = [
            milliseconds(outdated, chance.sample(ids, 50)) for _ in range(9)
        ]
        times["the Facts tab's search"] = [milliseconds(search, "kari") for _ in range(3)]
        times["the review queue"] = [milliseconds(store.facts.doubted) for _ in range(3)]
        vault.close()
    for name, taken in times.items():
        print(f"{name}: median {statistics.median(taken[-1000:]):.1f} ms")


if __name__ == "__main__":
    main()
