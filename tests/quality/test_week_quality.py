"""A careless week of chat with the real embedder: what is kept, and what later requests hold.

Each limit lies just beyond what is reached. Tighten it when the result improves.
"""

import json
import re
from collections import Counter

from bicameral.base.progress import finish
from tests.benchmarks.conversation import DATA
from tests.quality.floors import above, below
from tests.support import fakes
from tests.support.talk import say

FLOORS = {"worth keeping, and kept": 44, "answerable": 25}  # of 55 messages, and of 28 questions
CEILINGS = {"junk kept": 6, "characters given": 80_000}


def test_a_careless_week_is_kept_and_recalled(profile, clock):
    week = json.loads((DATA / "week-development.json").read_text("utf-8"))
    model = profile.chat._local = fakes.ScriptedModel()
    model.context_tokens = 32_000
    profile.router.route = fakes.given_route
    counts, day = Counter(), 1
    for message in week["messages"]:
        clock.advance(days=message["day"] - day, minutes=2)
        day, model.default = message["day"], message["reply"]
        turn = say(profile, message["text"], message["conversation"], max_tokens=4000)
        if any(memory.batch == turn.id for memory in profile.safe.memories.all()):
            counts["worth keeping, and kept" if message["worth_keeping"] else "junk kept"] += 1
    finish(profile.index_pending())

    model.default = "Okay."
    for number, question in enumerate(week["questions"]):
        for text in [*question["before"], question["text"]]:
            say(profile, text, f"asking {number}", max_tokens=4000)
        given = fakes.text_of(model.requests[-1]).removesuffix(text)
        counts["answerable"] += all(re.search(wanted, given) for wanted in question["must"])
        counts["characters given"] += len(given)
    assert not below(counts, FLOORS) | above(counts, CEILINGS), str(counts)
