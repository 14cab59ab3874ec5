"""How well facts follow a history: python -m tests.benchmarks.updates [FILE] [--misses]

Each history is remembered in an empty safe store, with the real embedder and no chat model.
"""

import argparse
import json
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bicameral.base.clock import Clock
from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.facts.review import as_seen_privately
from bicameral.intake.memory_writer import ADDED, MemoryWriter
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.memory.store import Store
from bicameral.profile import Profile
from bicameral.vault.database import Database
from bicameral.vault.vault import Vault
from tests.support.models import test_models_folder

DEVELOPMENT_SET = Path(__file__).parent / "data" / "updates.jsonl"
EVERYDAY = Path(__file__).parent / "data" / "everyday.json"
UNRELATED = ["The parcel came this morning.", "It rained all afternoon.", "I saw a heron."]


class _RolledBack(Exception):
    """Gives each history empty tables, which is far quicker than a new file."""


class Histories:
    def __init__(self, classifiers):
        self._classifiers = classifiers
        self._database = Database.in_memory(hemisphere_migrations())

    def facts_after(self, said):
        store = Store(Hemisphere.SAFE, self._database, Clock())
        writer = MemoryWriter(store, self._classifiers)
        with suppress(_RolledBack), store.db.transaction():
            for text in said:
                writer.embed([writer.add(writer.compose(text), ADDED())])
            facts = list(store.facts.all(retired=True))
            raise _RolledBack
        return facts

    def measure(self, path, show_misses=False, between=()):
        total = Counter()
        for line in path.read_text("utf-8").splitlines():
            case = json.loads(line)
            facts = self.facts_after([*case["said"][:-1], *between, case["said"][-1]])
            result = score(case, facts)
            total.update(result)
            faults = [name for name in ("stale", "wrongly_retired") if result[name]]
            if show_misses and (faults or result["captured"] < result["expected"]):
                print(*faults or ["missed"], "|", *case["said"])
                print("   ", [f"{fact.statement()} ({fact.status})" for fact in facts])
        return total

    def false_alarms(self):
        """For each everyday remark, whether it disturbs any fact of a known life."""
        for life in json.loads(EVERYDAY.read_text("utf-8")):
            for remark in life["remarks"]:
                facts = self.facts_after([*life["facts"], *UNRELATED, remark])
                yield any(fact.status != "current" for fact in facts)


class RoutedHistories(Histories):
    """As the command line does it: a profile each, and every line goes where it is routed."""

    def facts_after(self, said):
        embedder = self._classifiers.embedder
        with tempfile.TemporaryDirectory() as folder, _Borrower(folder, embedder) as profile:
            for text in said:
                profile.intake.remember(text)
            profile.catch_up()
            return [fact for fact, _ in as_seen_privately(profile.safe, profile.spicy)]


class _Borrower(Profile):
    """A profile that shares an embedder which is already running."""

    def __init__(self, folder, embedder):
        self._borrowed = embedder
        vault = Vault.create(Path(folder) / "profile", "benchmark passphrase")
        super().__init__(vault, models=test_models_folder())

    def _connect_models(self, folder):
        super()._connect_models(folder)
        self.embedder = self._borrowed

    def close(self):
        self.vault.close()


def score(case, facts):
    def statuses(words):
        return {fact.status for fact in facts if words.lower() in fact.value.lower()}

    return Counter(
        cases=1,
        stale=any("current" in statuses(words) for words in case["stale"]),
        wrongly_retired=any(statuses(words) == {"retired"} for words in case["current"]),
        expected=len(case["current"]),
        captured=sum("current" in statuses(words) for words in case["current"]),
        doubted=any(fact.status == "doubted" for fact in facts),
        wrongly_doubted=any(statuses(words) == {"doubted"} for words in case["current"]),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[DEVELOPMENT_SET])
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--routed", action="store_true", help="Route each line, as chat does.")
    parser.add_argument("--apart", action="store_true", help="Say other things before the update.")
    parser.add_argument("--everyday", action="store_true", help="Count false alarms instead.")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        vault = Vault.create(Path(folder) / "profile", "benchmark passphrase")
        with Profile(vault, models=test_models_folder()) as profile:
            histories = (RoutedHistories if arguments.routed else Histories)(profile.classifiers)
            if arguments.everyday:
                alarms = list(histories.false_alarms())
                print(f"false alarms: {sum(alarms)} of {len(alarms)}")
                return
            for path in arguments.files:
                total = histories.measure(path, arguments.misses, UNRELATED * arguments.apart)
                for name in ("stale", "wrongly_retired", "captured", "doubted", "wrongly_doubted"):
                    whole = total["expected" if name == "captured" else "cases"]
                    print(f"{name}: {total[name]} of {whole} ({total[name] / max(1, whole):.1%})")


if __name__ == "__main__":
    main()
