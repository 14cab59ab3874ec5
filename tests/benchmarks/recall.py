"""Recall quality: LoCoMo, and our own Korean and cross-language set.

python -m tests.benchmarks.recall [LOCOMO.json]
"""

import json
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from statistics import mean

from bicameral.base.clock import ManualClock, with_offset
from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.asking import what_it_asks
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.recall.selection import select
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from tests.support.models import test_models_folder

KOREAN_SET = Path(__file__).parent / "data" / "recall_korean.json"
TODAY = datetime(2026, 12, 1, 12)  # the day on which the Korean set's questions are asked


@contextmanager
def new_profile():
    with tempfile.TemporaryDirectory() as folder:
        vault = Vault.create(Path(folder), "for this benchmark")
        with Profile(vault, ManualClock(TODAY), test_models_folder()) as profile:
            yield profile


def share_found(evidence, found):
    return len(set(evidence) & {entry.memory.ref for entry in found}) / len(set(evidence))


def locomo_turns(conversation):
    sitting = 1
    while turns := conversation.get(f"session_{sitting}"):
        at = datetime.strptime(
            conversation[f"session_{sitting}_date_time"], "%I:%M %p on %d %B, %Y"
        )
        for turn in turns:
            text = " ".join(filter(None, [turn["text"], turn.get("blip_caption")]))
            fields = {"speaker": turn["speaker"], "thread": str(sitting), "ref": turn["dia_id"]}
            yield text, fields | {"at": with_offset(at)}
        sitting += 1


def locomo_questions(sample):
    refs = {fields["ref"] for _, fields in locomo_turns(sample["conversation"])}
    for item in sample["qa"]:
        evidence = [ref for ref in item.get("evidence", []) if ref in refs]
        if item["category"] <= 4 and evidence:
            yield item["question"], evidence


def measure_locomo(path):
    every_share = []
    for number, sample in enumerate(json.loads(path.read_text("utf-8")), 1):
        with new_profile() as profile:
            for text, fields in locomo_turns(sample["conversation"]):
                profile.intake.remember(text, **fields)
            shares = [
                share_found(evidence, profile.recall.search(question, 10))
                for question, evidence in locomo_questions(sample)
            ]
        print(f"LoCoMo {number}: {mean(shares):.3f} of the evidence in the top 10 ({len(shares)})")
        every_share += shares
    print(f"LoCoMo, all: {mean(every_share):.3f} ({len(every_share)} questions)")


def measure_korean():
    data = json.loads(KOREAN_SET.read_text("utf-8"))
    results = defaultdict(lambda: defaultdict(list))
    with new_profile() as profile:
        for item in data["memories"]:
            at = with_offset(datetime.fromisoformat(item["at"]))
            fields = {"at": at, "ref": item["ref"], "thread": item["thread"]}
            profile.intake.remember(item["text"], hemisphere=Hemisphere.SAFE, **fields)
        for item in data["questions"]:
            found, figures = profile.recall.search(item["text"], 10), results[item["kind"]]
            asks = what_it_asks(profile.classifiers, item["text"])
            given = select(profile.recall, Inquiry(item["text"], asks)).chosen
            figures["memories in the prompt"].append(len(given))
            figures["prompts with none"].append(not given)
            if item["evidence"]:
                figures["top 1"].append(found[0].memory.ref in item["evidence"])
                figures["top 10"].append(share_found(item["evidence"], found))
                figures["in the prompt"].append(share_found(item["evidence"], given))
    for kind, figures in results.items():
        print(kind, ", ".join(f"{name} {mean(values):.2f}" for name, values in figures.items()))


if __name__ == "__main__":
    measure_korean()
    if sys.argv[1:]:
        measure_locomo(Path(sys.argv[1]))
