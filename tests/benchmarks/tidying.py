"""What a dream with no language model proposes for a profile that format 1 wrote.

python -m tests.benchmarks.tidying FOLDER development|unseen [--show]
The profile must have been told that week and its pairs in paraphrases.json. A copy is used, and
BICAMERAL_PASSPHRASE opens it.
"""

import argparse
import json
import os
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from bicameral.base.progress import finish
from bicameral.profile import Profile
from bicameral.vault.vault import Vault

DATA = Path(__file__).parent / "data"


def measure(profile, name, show):
    week = json.loads((DATA / f"week-{name}.json").read_text("utf-8"))["messages"]
    pairs = json.loads((DATA / "paraphrases.json").read_text("utf-8"))[name]
    is_junk = {message["text"]: not message["worth_keeping"] for message in week}
    memories = [(store, memory) for store in profile.stores for memory in store.memories.all()]
    changes = finish(profile.dreams.run()).changes
    print(dict(Counter(f"{change.action} {change.status}" for change in changes)))
    taken = {
        id
        for change in changes
        if change.action in ("junk", "over", "prune")
        for id in change.revision.details["sources"]
    }
    counts = Counter()
    for store, memory in memories:
        turns = store.turns.by_ids(link.source for link in store.provenance.sources_of(memory.id))
        label = "junk" if is_junk.get(turns[0].text) else "good"
        counts[label, memory.id in taken] += 1
        if show and (label == "junk") != (memory.id in taken):
            print(f"  {label}: {memory.text}")
    for label in ("junk", "good"):
        print(f"{label}: {counts[label, True]} of {counts[label, True] + counts[label, False]}")
    merged = [set(change.revision.before) for change in changes if change.action == "merge"]
    for kind, listed in pairs.items():
        found = sum(any(set(pair) <= texts for texts in merged) for pair in listed)
        print(f"{kind} pairs: {found} of {len(listed)}")
    for change in changes if show else ():
        if change.action == "reconcile":
            print("  conflict:", change.revision.before[0], "/", change.revision.after)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("name", choices=["development", "unseen"])
    parser.add_argument("--show", action="store_true", help="print each miss")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(arguments.folder, Path(scratch) / "profile")
        with Profile(Vault.unlock(copy, os.environ["BICAMERAL_PASSPHRASE"])) as profile:
            measure(profile, arguments.name, arguments.show)


if __name__ == "__main__":
    main()
