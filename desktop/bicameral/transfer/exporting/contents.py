"""Turns stores into the lines of an export. It sees only the stores that it is given."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.redaction import OMITTED, Redactor
from bicameral.memory.archive.turns import Turn, interleave
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories import portable
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.sheet import DEFAULT_CAP
from bicameral.memory.store import Store
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.wall_rules import CORRECTIONS, WallRules
from bicameral.memory.withheld import WithheldFor
from bicameral.transfer.reading.own_format import HELD_KEY, sealed

Line: TypeAlias = dict[str, Any]

_MEMORY_FIELDS = (
    *("id", "kind", "category", "importance", "author", "speaker", "thread", "ref", "heading"),
    *("origin", "by_hand", "pinned", "reviewed", "consolidated", "mined"),
    *("whose", "time", "about", "event_start", "event_end", "about_choice", "lesson"),
    *("context_turn", "context_role"),
)
_REMINDER_FIELDS = ("due", "repeat", "done_through", "announced", "snoozed_until")
_KEPT_STATUSES = {
    MemoryStatus.ACTIVE: ("memory", "text"),
    MemoryStatus.MERGED: ("merged", "wording"),
}


class ExportContents:
    """`stores` is safe alone, or safe and then spicy."""

    def __init__(self, stores: Sequence[Store]) -> None:
        self.stores = stores
        self._redactor = Redactor(stores, keep_replies=True)
        self._withdrawn = [w for store in stores for w in store.withdrawals.in_force()]
        reasons = (WithheldFor.STOPPED, WithheldFor.PRIVATE_ENTRY, WithheldFor.REVIEW)
        self.held = {id for reason in reasons for id in stores[0].withheld.items(reason)}

    def size(self) -> int:
        """About how many lines there will be."""
        return sum(
            store.memories.count() + sum(a.turns for a in store.conversations.activity().values())
            for store in self.stores
        )

    def memory_ids(self, *, merged: bool) -> list[str]:
        """For the ledger, which lists an export before it is written."""
        statuses = _KEPT_STATUSES if merged else [MemoryStatus.ACTIVE]
        return [m.id for store in self.stores for s in statuses for m in store.memories.all(s)]

    def lines(self) -> Iterator[Line]:
        """In an order in which each line finds what it refers to."""
        for store in self.stores:
            if store.sheet.cap != DEFAULT_CAP:
                yield sealed("sheet", store.hemisphere, {"cap": store.sheet.cap})
        yield from self.conversations()
        yield from self.memories()
        for store in self.stores:
            for claim in portable.claims_of(store, ""):
                yield sealed("verdict", store.hemisphere, claim)
            for pointer in portable.pointers(store):
                yield sealed("pointer", store.hemisphere, pointer)
        yield from self.tasks()
        yield from self.privacy_rules()

    def memories(self) -> Iterator[Line]:
        for store in self.stores:
            for status, (kind, text_key) in _KEPT_STATUSES.items():
                for memory in store.memories.all(status):
                    fields = {text_key: memory.text, "at": memory.at.isoformat()}
                    fields |= {name: getattr(memory, name) for name in _MEMORY_FIELDS}
                    fields["excerpt"] = self._receipt(store, memory)
                    yield self._item(kind, store, fields | portable.extras_of(store, memory))

    def conversations(self) -> Iterator[Line]:
        """Each one's turns, and then what the user set on it, which only spicy knows."""
        ordered = (row.id for store in self.stores for row in store.conversations.all())
        active = [id for store in self.stores for id in store.conversations.activity()]
        for id in dict.fromkeys([*ordered, *active]):
            yield from self.conversation(id)

    def conversation(self, id: str) -> Iterator[Line]:
        safe, spicy, *_ = [*(store.turns.of(id) for store in self.stores), []]
        replaced = {turn for store in self.stores for turn in store.turns.superseded(id)}
        turns = [turn for turn in interleave(safe, spicy) if turn.id not in replaced]
        yield from map(self._turn, turns)
        for store in self.stores[1:] if turns else ():
            row = store.conversations.get(id)
            fields = {"id": id, "name": row.name, "label": row.label, "draft": row.draft}
            flags = {"pinned": bool(row.pinned), "private": bool(row.private)}
            yield sealed("conversation", store.hemisphere, fields | flags)

    def tasks(self) -> Iterator[Line]:
        for store in self.stores:
            for task in store.tasks.with_status(*TaskStatus):
                names = ("id", "status", "at", "author", "conversation", *_REMINDER_FIELDS)
                fields = {name: getattr(task, name) for name in names}
                sources = portable.sources_of(store, task.id)
                wording = task.text
                for turn in store.turns.by_ids(source["id"] for source in sources):
                    wording = self._redactor.text(wording, turn)
                fields |= {"wording": wording, "sources": sources}
                yield self._item("task", store, fields)

    def privacy_rules(self) -> Iterator[Line]:
        for store in self.stores[1:]:
            for rule in WallRules(store).all():
                if rule.kind in CORRECTIONS and self._without_withdrawn(rule.text) != rule.text:
                    continue
                fields = {"id": rule.id, "kind": rule.kind, "wording": rule.text}
                ties = {"at": rule.at.isoformat(), "sources": portable.sources_of(store, rule.id)}
                yield sealed("privacy_rule", store.hemisphere, fields | ties)

    def _turn(self, turn: Turn) -> Line:
        store = self.stores[turn.hemisphere is Hemisphere.SPICY]
        turn = self._redactor.turn(turn)
        given = store.provenance.sources_of(turn.id)
        made = store.provenance.derived_from(turn.id)
        fields = {
            "id": turn.id,
            "conversation": turn.conversation,
            "at": turn.at.isoformat(),
            "message": turn.text,
            "attachments": [attachment.to_json() for attachment in turn.attachments],
            "reply": turn.reply,
            "answered_by": turn.answered_by,
            "model": turn.model,
            "act": turn.act,
            "document": turn.document,
            "given": [
                link.source
                for link in given
                if (link.relation, link.source_table) == (Relation.GIVEN, "memories")
            ],
            "remembered": [link.item for link in made if link.item_table == "memories"],
        }
        return self._item("turn", store, fields)

    def _item(self, type: str, store: Store, fields: Line) -> Line:
        """One that no provider is given says so, and an import then keeps it private."""
        mark = {HELD_KEY: True} if fields["id"] in self.held else {}
        return sealed(type, store.hemisphere, fields | mark)

    def _receipt(self, store: Store, memory: Memory) -> str:
        """The user's edit outranks the receipt."""
        if memory.excerpt == memory.text or store.withdrawals.any_for(memory.id):
            return memory.text
        return self._without_withdrawn(memory.excerpt)

    def _without_withdrawn(self, text: str) -> str:
        for withdrawal in self._withdrawn:
            text = text.replace(withdrawal.wording, withdrawal.replacement or OMITTED)
        return text
