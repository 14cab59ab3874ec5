"""Recall over 220 memories with the real embedder, within and across English and Korean.

Each floor lies just under what is reached. Raise it when recall improves.
"""

import json
from collections import Counter
from datetime import datetime

from bicameral.base.clock import with_offset
from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.asking import what_it_asks
from bicameral.intake.intake import ADDED
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.recall.selection import select
from tests.benchmarks.recall import KOREAN_SET, new_profile
from tests.quality.floors import above, below

ENGLISH = {
    "who teaches me spanish": "e2",
    "whats the codename of the bike thing": "e26",
    "where did i sleep in singapore": "e11",
    "which ereader do i have": "e33",
    "wheres my extra key": "e59",
    "what did i bring my coworkers from my trip": "e14",
    "when do we talk to the germans": "e21",
    "what does aino do for a living": "e36",
    "have i ever seen the aurora": "e39",
    "which font do i like best": "e30",
    "what was my costume": "e57",
    "which book did i never finish": "e8",
    "ielts result?": "e3",
    "what ice cream do i get": "e55",
    "did my luggage ever get lost": "e13",
    "anything jonas wont eat": "e23",
    "what did i do last month that i could show off in blender": "e45",
    "what course did i finish last year": "e44",
    "window or aisle": "e17",
    "who did i meet in september": "e16",
}
IMPERSONAL = [
    "how do i reverse a list in python",
    "what is the capital of mongolia",
    "explain how a heat pump works",
    "convert 70 fahrenheit to celsius",
    "광합성이 뭐야",
    "엑셀에서 중복 값 지우는 법",
]
FLOORS = {
    "ko-ko in the first three": 39,  # of 50
    "ko-ko in the prompt": 46,
    "en-ko in the first three": 19,  # of 25
    "en-ko in the prompt": 24,
    "ko-en in the first three": 20,  # of 25
    "ko-en in the prompt": 23,
    "en-en in the first three": 16,  # of 20
    "en-en in the prompt": 18,
}
CEILINGS = {"memories given": 2050, "memories given for impersonal requests": 7}


def test_recall_keeps_its_quality():
    data = json.loads(KOREAN_SET.read_text("utf-8"))
    cases = [(q["kind"], q["text"], q["evidence"]) for q in data["questions"] if q["evidence"]]
    cases += [("en-en", text, [ref]) for text, ref in ENGLISH.items()]
    counts = Counter()
    with new_profile() as profile:
        writer = profile.intake.writer(Hemisphere.SAFE)
        memories = []
        for item in data["memories"]:
            at = with_offset(datetime.fromisoformat(item["at"]))
            fields = {"at": at, "ref": item["ref"], "thread": item["thread"]}
            memories.append(writer.add(writer.compose(item["text"], **fields), ADDED()))
        writer.embed(memories)

        def given(text):
            asks = what_it_asks(profile.classifiers, text)
            return [e.memory.ref for e in select(profile.recall, Inquiry(text, asks)).chosen]

        for kind, text, evidence in cases:
            refs = given(text)
            counts[f"{kind} in the first three"] += not set(evidence).isdisjoint(refs[:3])
            counts[f"{kind} in the prompt"] += set(evidence) <= set(refs)
            counts["memories given"] += len(refs)
        counts["memories given for impersonal requests"] = sum(len(given(t)) for t in IMPERSONAL)
    assert not below(counts, FLOORS) | above(counts, CEILINGS), str(counts)
