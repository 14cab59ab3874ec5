"""Gathers every word that releasing one imported item would take to safe."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from bicameral.language.characters import plain
from bicameral.memory.archive.turns import Turn
from bicameral.memory.imports import ImportItem
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.wall.checks.literal import literal_reason
from bicameral.wall.router import Router


@dataclass(frozen=True)
class ReleaseCandidate:
    """An item, with every word that a release would take to safe."""

    item: ImportItem
    texts: list[str]  # the first is the item's own
    context: list[str]  # file name, title, heading and speaker
    tags: list[str]  # never read as language
    memory: Memory | None = None  # with a turn: the statement that is all of that piece
    turn: Turn | None = None

    @property
    def is_note(self) -> bool:
        """A memory or a piece of a document, rather than an exchange or a task."""
        is_piece = self.turn and self.turn.document and not self.item.extras.get("saved")
        return bool(self.memory or is_piece)

    @property
    def prefixes(self) -> list[str]:
        """The heading and the speaker that its words are read behind."""
        if self.memory:
            return list(filter(None, (self.memory.heading, self.memory.speaker)))
        return list(filter(None, [self.item.extras.get("heading", "")]))

    @property
    def was_safe(self) -> bool:
        """It left Bicameral's safe hemisphere and nobody has changed it."""
        return bool(self.item.extras.get("sealed"))

    @property
    def all_words(self) -> list[str]:
        return [text for text in (*self.texts, *self.context, *self.tags) if text]


def candidate_for(spicy: Store, item: ImportItem) -> ReleaseCandidate | None:
    if item.table == "memories" and (memory := spicy.memories.get(item.id)):
        texts = list(dict.fromkeys(filter(None, (memory.text, memory.excerpt))))
        texts += [rule["rule"] for rule in item.extras.get("rules", ())]
        texts += [claim["value"] for claim in item.extras.get("claims", ())]
        context = [_words_in(memory.origin), memory.heading, memory.speaker]
        return ReleaseCandidate(item, texts, context, [memory.ref, memory.thread], memory=memory)
    if item.table == "turns" and (turn := spicy.turns.get(item.id)):
        if turn.document and not item.extras.get("saved"):
            return _piece(spicy, item, turn)
        texts = [turn.text, *(a.text for a in turn.attachments), turn.reply]
        context = [_words_in(a.name) for a in turn.attachments]
        if not item.extras.get("saved"):
            title = spicy.conversations.get(turn.conversation).name
            context += [_words_in(item.extras.get("origin", "")), title]
        return ReleaseCandidate(item, texts, context, [turn.model], turn=turn)
    if item.table == "tasks" and (task := spicy.tasks.get(item.id)):
        return ReleaseCandidate(item, [task.text], [], [])
    return None


def _piece(spicy: Store, item: ImportItem, turn: Turn) -> ReleaseCandidate:
    named = [_words_in(item.extras.get("origin", "")), item.extras.get("title", "")]
    context = [*named, *(attachment.name for attachment in turn.attachments)]
    made = said_in(spicy, turn)
    if len(made) == 1 and turn.words.lstrip("-0123456789. ") == made[0].text.lstrip(
        "-0123456789. "
    ):
        return ReleaseCandidate(item, [made[0].text], context, [], made[0], turn)
    return ReleaseCandidate(item, [turn.words], context, [], turn=turn)


def breaks_a_rule(router: Router, texts: Iterable[str]) -> bool:
    """By the user's private words and the other checks that need no model."""
    rules = router.rules.all()
    return any(literal_reason(plain(text), rules) for text in texts if text)


def said_in(store: Store, turn: Turn) -> list[Memory]:
    """The memories that the import made of this turn, in the order of its words."""
    made = store.memories.by_ids(link.item for link in store.provenance.derived_from(turn.id))
    own = [memory for memory in made if memory.batch == turn.batch]
    return sorted(own, key=lambda memory: turn.words.find(memory.excerpt))


def _words_in(file: str) -> str:
    """Health/therapy_notes.md becomes “Health therapy notes”."""
    path = PurePosixPath(file)
    name = file.removesuffix(path.suffix) if path.suffix[1:].isalpha() else file
    return " ".join(re.split(r"[\s/_-]+", name)).strip()
