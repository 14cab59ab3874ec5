"""Notices that a clause may tell of a change, from resources/language/changes.txt."""

from bicameral.intake.extraction.reading import Move, Reading
from bicameral.intake.word_lists import word_lists


def hinted_relations(clause: str) -> tuple[str, ...]:
    lists, plain = word_lists("changes.txt"), clause.lower()
    if lists["none"].search(plain):
        return ()
    return tuple(name for name, words in lists.items() if words.search(plain))


def hints(clause: str) -> list[Reading]:
    """`old` is the clause if it may have changed what it mentions; `among` is what else."""
    found = hinted_relations(clause)
    relations = tuple(name for name in found if name not in ("any", "maybe", "weak"))
    mentions = clause if "any" in found else ""
    hint = Reading(Move.HINT, "", old=mentions, among=relations, sure=found != ("weak",))
    return [hint] if found else []
