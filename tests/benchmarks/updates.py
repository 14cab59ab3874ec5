"""How well facts follow a history: python -m tests.benchmarks.updates [FILE] [--misses]"""

import argparse
import json
import tempfile
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from bicameral.base.clock import ManualClock
from bicameral.base.hemisphere import Hemisphere
from bicameral.intake import knowledge
from bicameral.memory.memories import Memory
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.memory.store import Store
from bicameral.vault.vault import Vault

DEVELOPMENT_SET = Path(__file__).parent / "data" / "updates.jsonl"


class _RolledBack(Exception):
    """Gives each history an empty store without making a new file."""


def facts_after(store, said):
    try:
        with store.db.transaction():
            for text in said:
                now = store.clock.now()
                knowledge.absorb(
                    store, store.memories.add(Memory(text, store.hemisphere, now, now))
                )
            facts = list(store.facts.all(retired=True))
            raise _RolledBack
    except _RolledBack:
        return facts


def score(case, facts):
    def statuses(words):
        return {fact.status for fact in facts if words.lower() in fact.value.lower()}

    return Counter(
        cases=1,
        with_stale=bool(case["stale"]),
        stale=any("current" in statuses(words) for words in case["stale"]),
        stale_but_doubted=any("doubted" in statuses(words) for words in case["stale"]),
        wrongly_retired=any(statuses(words) == {"retired"} for words in case["current"]),
        expected=len(case["current"]),
        captured=sum("current" in statuses(words) for words in case["current"]),
        doubted=any(fact.status == "doubted" for fact in facts),
    )


def measure(store, path, show_misses=False):
    total = Counter()
    for line in path.read_text("utf-8").splitlines():
        case = json.loads(line)
        facts = facts_after(store, case["said"])
        result = score(case, facts)
        total.update(result)
        missed = result["stale"] or result["doubted"] or result["captured"] < result["expected"]
        if show_misses and missed:
            print(
                "STALE" if result["stale"] else "WRONG" if result["wrongly_retired"] else "-",
                *case["said"],
            )
            print("    ", [f"{f.subject}|{f.relation}|{f.value}|{f.status}" for f in facts])
    return total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DEVELOPMENT_SET)
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        vault = Vault.create(Path(folder) / "profile", "benchmark passphrase")
        clock = ManualClock(datetime(2026, 6, 1, tzinfo=UTC))
        store = Store(Hemisphere.SAFE, vault.open("safe", hemisphere_migrations()), clock)
        total = measure(store, arguments.file, arguments.misses)
        vault.close()
    for name, whole in (
        ("stale", "cases"),
        ("wrongly_retired", "cases"),
        ("captured", "expected"),
        ("doubted", "cases"),
        ("stale_but_doubted", "with_stale"),
    ):
        print(f"{name}: {total[name]} of {total[whole]} ({total[name] / max(1, total[whole]):.1%})")


if __name__ == "__main__":
    main()
