"""Notices that a clause may tell of a change, from resources/language/changes.txt."""

from bicameral.intake.extraction.reading import Move, Reading
from bicameral.intake.word_lists import word_lists


def hinted_relations(clause: str) -> tuple[str, ...]:
    if _says_nothing_changed(clause):
        return ()
    plain = clause.lower()
    return tuple(name for name, words in word_lists("changes.txt").items() if words.search(plain))


def _says_nothing_changed(clause: str) -> bool:
    return bool(word_lists("changes.txt")["none"].search(clause.lower()))


def hints(clause: str) -> list[Reading]:
    """`old` is the clause if it may have changed what it mentions; `among` is what else."""
    found = hinted_relations(clause)
    relations = tuple(name for name in found if name not in ("any", "maybe", "weak"))
    mentions = clause if "any" in found else ""
    hint = Reading(Move.HINT, "", old=mentions, among=relations, sure=found != ("weak",))
    if found:
        return [hint]
    return [] if _says_nothing_changed(clause) else [Reading(Move.UNREAD, "")]
