"""Puts a memory's standing instructions on the core sheet."""

import re

from bicameral.intake.instructions import is_standing_instruction
from bicameral.intake.tagging import INSTRUCTIONS
from bicameral.language.words import sentences
from bicameral.memory.memories.table import RULE, USER, Memory
from bicameral.memory.sheet import Place
from bicameral.memory.store import Store

# Two rules on one of these subjects contradict each other, so the older goes to the archive.
_RULE_SUBJECTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?:metric|imperial)\b|미터법|야드파운드",
        r"\b(?:celsius|fahrenheit)\b|섭씨|화씨",
        r"(?:answer|reply|respond|speak)(?: to me)? in (?-i:[A-Z])|[가-힣]어로 (?:대답|답|말)",
        r"(?<!not )(?<!n't )(?<!never )\b(?:call me|address me as)\b|라고 불러",
        r"\bemojis?\b|이모지|이모티콘",
        r"존댓말|반말",
        r"\bbullet",
    )
]


def add_instruction(store: Store, memory: Memory) -> None:
    if memory.speaker or memory.by_model:
        return
    # A file or another assistant must not steer every prompt unless the user agrees.
    place = Place.SHEET if memory.author in (USER, RULE) else Place.WAITING
    typed_as_rule = memory.by_hand and memory.category == INSTRUCTIONS
    rules = (
        [memory.text] if typed_as_rule else filter(is_standing_instruction, sentences(memory.text))
    )
    for rule in rules:
        subjects = [subject for subject in _RULE_SUBJECTS if subject.search(rule)]
        for line in store.sheet.lines(Place.SHEET) if place == Place.SHEET else ():
            contradicts = any(subject.search(line.text) for subject in subjects)
            if contradicts and line.memory not in ("", memory.id) and line.at <= memory.at:
                store.sheet.move(line.id, Place.ARCHIVE)
        store.sheet.add_rule(rule, memory, place)
