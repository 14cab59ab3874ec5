"""Conversations as the user sees them: both hemispheres' parts, joined."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bicameral.base.ids import new_id
from bicameral.base.local_time import from_epoch
from bicameral.chat.draft import ModelChoice
from bicameral.intake.intake import cleaned
from bicameral.language.decoding import encodable
from bicameral.language.words import index_terms
from bicameral.memory.archive.conversations import (
    ATTACHED,
    CHOSEN_MODEL,
    EXCLUDED,
    ConversationActivity,
    ConversationRow,
    title_from,
)
from bicameral.memory.archive.quotations import with_context
from bicameral.memory.archive.relays import Relay
from bicameral.memory.archive.turns import Attachment, Turn
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.store import Store

MAX_NAME_CHARACTERS = 200
_NONE = ConversationActivity(0, 0)


@dataclass(frozen=True)
class Conversation:
    id: str
    title: str
    safe_title: str  # what may be shown behind the curtain; empty if it has no safe turn
    last_at: datetime | None
    has_private_turns: bool
    private: bool  # its next turn stays local
    pinned: bool
    draft: str  # its text, or else the name of its first attachment


class ConversationList:
    """Lists, names, pins and labels conversations, joining their parts in both hemispheres.

    Whatever the user sets on a conversation is unrouted, so all of it is written to spicy.
    """

    def __init__(self, safe: Store, spicy: Store) -> None:
        self._safe = safe
        self._spicy = spicy

    def all(self, search: str = "") -> list[Conversation]:
        """Pinned first, then the latest. A search looks in titles and in the transcript."""
        safe_rows = {row.id: row for row in self._safe.conversations.all()}
        spicy_rows = {row.id: row for row in self._spicy.conversations.all()}
        safe_turns, spicy_turns = (s.conversations.activity() for s in (self._safe, self._spicy))
        for key in self._spicy.state.keys(ATTACHED):
            row = spicy_rows.get(key.removeprefix(ATTACHED))
            if row and not row.draft and (attached := self.draft_attachments(row.id)):
                spicy_rows[row.id] = replace(row, draft=attached[0].name)
        drafted = [id for id, row in spicy_rows.items() if row.draft]
        documents = self._safe.turns.documents() | self._spicy.turns.documents()
        found = [
            _joined(
                safe_rows.get(id, ConversationRow(id)),
                spicy_rows.get(id, ConversationRow(id)),
                safe_turns.get(id, _NONE),
                spicy_turns.get(id, _NONE),
            )
            for id in reversed(dict.fromkeys([*safe_rows, *spicy_rows, *safe_turns, *spicy_turns]))
            if (id in safe_turns or id in spicy_turns or id in drafted) and id not in documents
        ]
        if search.strip():
            holding, wanted = self._holding(search), search.strip().casefold()
            found = [c for c in found if c.id in holding or wanted in c.title.casefold()]
        return sorted(
            found, key=lambda c: (not c.pinned, -c.last_at.timestamp() if c.last_at else -1e18)
        )

    def is_document(self, id: str) -> bool:
        return any((t := s.turns.last(id)) and t.document for s in (self._safe, self._spicy))

    def is_private(self, id: str) -> bool:
        return bool(self._spicy.conversations.get(id).private)

    def set_private(self, id: str, private: bool) -> None:
        """False is "Back to safe": a provider then sees the safe turns, with no gap marked."""
        self._spicy.conversations.set(id, private=private)

    def labelled(self, label: str) -> str:
        """The conversation with this label, started if there is none."""
        with self._spicy.db.transaction():
            id = self._spicy.conversations.labelled(label) or new_id()
            self._spicy.conversations.set(id, label=label)
        return id

    def rename(self, id: str, name: str) -> None:
        self._spicy.conversations.set(
            id, name=" ".join(cleaned(name).split())[:MAX_NAME_CHARACTERS]
        )

    def pin(self, id: str, pinned: bool) -> None:
        self._spicy.conversations.set(id, pinned=pinned)

    def draft(self, id: str) -> str:
        return self._spicy.conversations.get(id).draft

    def save_draft(self, id: str, text: str) -> None:
        if text != self.draft(id):
            with self._spicy.db.minor_transaction():
                self._spicy.conversations.set(id, draft=encodable(text))

    def draft_attachments(self, id: str) -> tuple[Attachment, ...]:
        items = self._spicy.state.get(ATTACHED + id, ())
        return tuple(Attachment(name, text, **dict(*image)) for name, text, *image in items)

    def save_draft_attachments(self, id: str, attachments: Sequence[Attachment]) -> None:
        # Under its own key, so that an erase does not look for words in an image.
        items = [[encodable(a.name), encodable(a.text), {"image": a.image}] for a in attachments]
        with self._spicy.db.minor_transaction():
            if items:  # the row is what lists the conversation
                self._spicy.conversations.set(id, draft=self.draft(id))
            self._keep(ATTACHED + id, items)

    def excluded(self, id: str) -> frozenset[str]:
        """The memories that the user keeps out of this conversation's prompts."""
        return frozenset(self._spicy.state.get(EXCLUDED + id, ()))

    def set_excluded(self, id: str, memories: Collection[str]) -> None:
        self._keep(EXCLUDED + id, sorted(memories))

    def chosen_model(self, id: str) -> ModelChoice | None:
        """Who answers this conversation's safe messages, if not the default."""
        stored = self._spicy.state.get(CHOSEN_MODEL + id, ())
        return ModelChoice(stored[0]["answered_by"], stored[0]["model"]) if stored else None

    def choose_model(self, id: str, choice: ModelChoice | None) -> None:
        stored = [{"answered_by": choice.provider, "model": choice.model}] if choice else []
        self._keep(CHOSEN_MODEL + id, stored)

    def delete(self, id: str) -> None:
        """Remove the transcript and the draft. What was remembered from it stays in Memory."""
        for stores in ([self._safe], [self._safe, self._spicy]):
            _keep_contexts(stores, id)
        self._safe.conversations.delete(id)
        self._spicy.conversations.delete(id)

    def relays(self, id: str) -> list[Relay]:
        return self._safe.relays.of(id) + self._spicy.relays.of(id)

    def remembered(self, turns: Sequence[Turn]) -> dict[str, list[Memory]]:
        """For "Remembered: …" under each message, by its turn's id."""
        found: dict[str, list[Memory]] = {turn.id: [] for turn in turns}
        for store in (self._safe, self._spicy):
            own = (turn.id for turn in turns if turn.hemisphere is store.hemisphere)
            links = store.provenance.derived_from_any(own)
            made = {memory.id: memory for memory in store.memories.by_ids(k.item for k in links)}
            for link in links:
                if (memory := made.get(link.item)) and memory.status == MemoryStatus.ACTIVE:
                    found[link.source].append(memory)
        return found

    def _keep(self, key: str, items: Sequence[object]) -> None:
        if items:
            self._spicy.state.set(key, items)
        else:
            self._spicy.state.delete(key)

    def _holding(self, search: str) -> set[str]:
        terms = index_terms(search)
        return {
            id
            for store in (self._safe, self._spicy)
            for id in store.conversations.holding(
                store.turn_words.holding_all(terms, last_is_prefix=True)
            )
        }


def _keep_contexts(stores: Sequence[Store], conversation: str) -> None:
    """The last store's short answers would mean nothing without their questions."""
    turns = [id for store in stores for id in store.turns.ids_of(conversation)]
    memories = stores[-1].memories
    for memory in with_context(memories.following(turns), stores):
        memories.update(memory.id, heading=memory.heading or memory.context)


def _joined(
    safe: ConversationRow,
    spicy: ConversationRow,
    safe_turns: ConversationActivity,
    spicy_turns: ConversationActivity,
) -> Conversation:
    last = max(safe_turns.last_epoch, spicy_turns.last_epoch)
    return Conversation(
        safe.id,
        title=spicy.name or safe.title or spicy.title or title_from(spicy.draft),
        safe_title=safe.title if safe_turns.turns else "",
        last_at=from_epoch(last) if last else None,
        has_private_turns=spicy_turns.turns > 0,
        private=bool(spicy.private),
        pinned=bool(spicy.pinned),
        draft=spicy.draft,
    )
