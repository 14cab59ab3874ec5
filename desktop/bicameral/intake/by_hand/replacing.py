"""Find and replace across memories. Each new wording is routed, as any edit is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.by_hand.bulk_changes import WORKING
from bicameral.intake.by_hand.merge_and_split import CHANGED_MEANWHILE
from bicameral.intake.intake import Intake, cleaned, memory_text
from bicameral.language.matching import PhraseSearch
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.wall.router import Router

LONGEST_PHRASE = 200
MOST_REPLACED = 500

BAD_PHRASE = Phrase(
    "replace.bad_phrase", "Give the words to find and their replacement, in 1 to {limit} letters."
)
TOO_MANY = Phrase(
    "replace.too_many", "More than {limit} memories have these words; look for a longer phrase."
)


@dataclass(frozen=True)
class Replacement:
    memory: Memory
    text: str
    looks_private: bool  # it is in safe, and its new wording routes to spicy


class FindAndReplace:
    def __init__(self, intake: Intake, router: Router) -> None:
        self._intake = intake
        self._router = router

    def preview(
        self, old: str, new: str, sides: Collection[Hemisphere], among: Collection[str] = ()
    ) -> list[Replacement]:
        """Writes nothing. `among` narrows it to the memories with these ids."""
        if not all(len(words) <= LONGEST_PHRASE and cleaned(words) for words in (old, new)):
            raise UserError(BAD_PHRASE(limit=LONGEST_PHRASE))
        search, new = PhraseSearch(cleaned(old)), cleaned(new)
        found: list[tuple[Memory, str]] = []
        for side in sides:
            memories = self._intake.writer(side).store.memories
            for memory in memories.by_ids(among) if among else memories.all():
                if (text := _replaced(memory.text, search, new)) != memory.text:
                    found.append((memory, memory_text(text)))
                if len(found) > MOST_REPLACED:
                    raise UserError(TOO_MANY(limit=MOST_REPLACED))
        return [
            Replacement(m, text, m.hemisphere is Hemisphere.SAFE and self._is_private(text))
            for m, text in found
        ]

    def apply(self, replacements: Sequence[Replacement], batch: str) -> Work[None]:
        """One that `looks_private` is saved in safe, so pass it only if the user approved that."""
        for done, replacement in enumerate(replacements):
            yield Progress(WORKING(), done, len(replacements))
            seen = replacement.memory
            writer = self._intake.writer(seen.hemisphere)
            now = writer.store.memories.get(seen.id)
            if now is None or (now.text, now.status) != (seen.text, MemoryStatus.ACTIVE):
                raise UserError(CHANGED_MEANWHILE())
            writer.embed([writer.edit(now, replacement.text, batch)])

    def _is_private(self, text: str) -> bool:
        return self._router.route(text).private


def _replaced(text: str, search: PhraseSearch, new: str) -> str:
    for start, stop in reversed(search.spans(text)):
        # What is joined on, such as a Korean particle, stays.
        if text[start:stop].casefold().startswith(search.phrase.casefold()):
            stop = start + len(search.phrase)
        text = text[:start] + new + text[stop:]
    return text
