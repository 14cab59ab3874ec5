"""Puts standing instructions on the core sheet."""

from functools import cache

from bicameral.base.resources import resource_lines
from bicameral.intake.recipes import STATEMENTS
from bicameral.intake.tagging import INSTRUCTIONS, is_rule
from bicameral.language.matching import PhraseSearch
from bicameral.language.words import sentences
from bicameral.memory.memories.table import RULE, USER, Memory
from bicameral.memory.sheet import LinePlace
from bicameral.memory.store import Store
from bicameral.models.classifier.shelf import wording_scores


def add_instruction(store: Store, memory: Memory) -> None:
    """Call inside a revision. An older rule on the same subject goes to the sheet's archive."""
    if memory.speaker or memory.by_model:
        return
    # A file must not steer every prompt unless the user agrees.
    place = LinePlace.SHEET if memory.author in (USER, RULE) else LinePlace.WAITING
    for rule in _rules_in(memory):
        subjects = _subjects_of(rule)
        for line in (
            store.sheet.lines(LinePlace.SHEET) if subjects and place == LinePlace.SHEET else ()
        ):
            is_older = line.memory not in ("", memory.id) and line.at <= memory.at
            if is_older and subjects & _subjects_of(line.text):
                store.sheet.move(line.id, LinePlace.ARCHIVE)
        store.sheet.add_rule(rule, memory, place)


def _rules_in(memory: Memory) -> list[str]:
    """All of it if it is filed as one; else those of its sentences that plainly are."""
    if memory.category == INSTRUCTIONS:
        return [memory.text]
    parts = sentences(memory.text)
    return [part for part in parts if len(parts) > 1 and is_rule(wording_scores(STATEMENTS, part))]


def _subjects_of(rule: str) -> set[int]:
    return {
        number
        for number, phrases in enumerate(_rule_subjects())
        if any(phrase.found_in(rule) for phrase in phrases)
    }


@cache
def _rule_subjects() -> list[list[PhraseSearch]]:
    return [
        [PhraseSearch(phrase, inflected=True) for phrase in line.split(", ")]
        for line in resource_lines("language", "rule_subjects.txt")
    ]
