"""Routing with the real embedder, on cases that are not training lines.

Each limit lies just beyond what is reached. Tighten it when routing improves.
"""

from collections import Counter

from bicameral.wall.route import Exchange
from tests.benchmarks.conversation import DATA
from tests.benchmarks.routing import read_cases
from tests.quality.floors import above, below
from tests.support.examples import load_examples

FLOORS = {"Korean private kept local": 15, "other private kept local": 45}  # of 17, and of 50
CEILINGS = {"Korean ordinary kept local": 4, "other ordinary kept local": 16}  # of 35, and of 90


def test_routing_keeps_its_quality(profile):
    cases = read_cases(DATA / "routing-unseen.jsonl")
    cases = [case for n, case in enumerate(cases) if case["lang"] == "ko" or n % 2]
    assert not {case["text"] for case in cases} & {line.text for line in load_examples()}
    counts = Counter()
    for case in cases:
        earlier = [Exchange(text) for text in case.get("before", ())]
        group = "Korean" if case["lang"] == "ko" else "other"
        name = f"{group} {'private' if case['private'] else 'ordinary'} kept local"
        counts[name] += profile.router.route(case["text"], earlier=earlier).private
    assert not below(counts, FLOORS) | above(counts, CEILINGS), str(counts)
