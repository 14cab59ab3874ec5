"""Stores the lines of our own export in spicy, under the ids that they had."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from bicameral.base.ids import new_id
from bicameral.memory.archive.turns import Attachment, Turn
from bicameral.memory.facts.claims import Claim
from bicameral.memory.history.provenance import Relation
from bicameral.memory.imports import ImportState
from bicameral.memory.memories import portable
from bicameral.memory.memories.table import Memory, joined_terms
from bicameral.memory.removal.items import rows_with
from bicameral.memory.sheet import DEFAULT_CAP
from bicameral.memory.tasks import Task
from bicameral.transfer.records import SavedLine
from bicameral.transfer.storing import arrival
from bicameral.transfer.storing.marks import MarkMatch
from bicameral.transfer.storing.storer import RecordStorer, Write, analyse
from bicameral.vault.database import Row

_ITEM_TABLES = ("memories", "turns", "tasks", "sheet_lines", "wall_rules")


class SavedStorer:
    def __init__(self, storer: RecordStorer) -> None:
        self._storer = storer
        self._spicy, self._safe = storer.spicy, storer.safe
        self._stores = (storer.spicy, storer.safe)
        self._imports, self._batch = storer.imports, storer.batch

    def prepare(self, saved: SavedLine) -> Write:
        if saved.table in _ITEM_TABLES and (match := self._find(saved)):
            return partial(self._storer.pass_over, match)
        if saved.table == "memories":
            analyse(self._memory(saved))
        elif saved.table == "turns":
            joined_terms(saved.row["text"]), joined_terms(saved.row["reply"])
        return partial(self._store, saved)

    def _find(self, saved: SavedLine) -> MarkMatch | None:
        """It is here, or it was erased, or it quotes something that was."""
        id, extras = saved.row["id"], saved.extras
        if match := self._storer.marks.find_record(self._storer.marks.of_record(id)):
            return match
        tied = [id, *extras.get("given", ()), *extras.get("remembered", ())]
        if saved.table != "memories":
            tied += [source["id"] for source in extras.get("sources", ())]
        is_here = any(store.rows.get(table, id) for store in self._stores for table in _ITEM_TABLES)
        return MarkMatch("") if is_here or self._imports.any_erased(tied) else None

    def _store(self, saved: SavedLine) -> None:
        if saved.table not in _ITEM_TABLES:
            settings: dict[str, Callable[[SavedLine], None]] = {
                "conversations": self._set_conversation,
                "claims": self._add_verdict,
                "state": self._set_cap,
            }
            settings[saved.table](saved)
        elif match := self._find(saved):
            self._storer.pass_over(match)
        else:
            self._add_item(saved)

    def _add_item(self, saved: SavedLine) -> None:
        spicy, row, id = self._spicy, saved.row, saved.row["id"]
        state = ImportState.PRIVATE if saved.private else ImportState.NEW
        if saved.table == "memories":
            arrival.add_saved(self._storer.writer, self._memory(saved), saved.extras)
            self._storer.counts["memories"] += 1
        elif saved.table == "turns":
            self._add_turn(saved)
        elif saved.table == "tasks":
            spicy.tasks.add(Task(hemisphere=spicy.hemisphere, **row))
        elif saved.table == "wall_rules" and not rows_with(
            spicy, saved.table, "text", [row["text"]]
        ):
            spicy.rows.insert("wall_rules", row)
            state = ImportState.PRIVATE
        elif saved.table == "sheet_lines" and portable.points(spicy, row):
            portable.add_pointer(spicy, row)
            state = _following(saved)
        else:
            self._storer.pass_over(MarkMatch(""))
            return
        self._storer.counts["others"] += saved.table not in ("memories", "turns")
        for source in saved.extras.get("sources", ()):  # it may come later in the file
            spicy.provenance.link(saved.table, id, source["table"], source["id"])
        extras = saved.extras | {"saved": True, "sealed": saved.sealed}
        self._storer.enter(saved.table, id, state, extras, self._storer.marks.of_record(id))

    def _memory(self, saved: SavedLine) -> Memory:
        times: Row = {
            "at": datetime.fromisoformat(saved.row["at"]),
            "entered_at": self._spicy.clock.now(),
        }
        return Memory(hemisphere=self._spicy.hemisphere, batch=self._batch, **(saved.row | times))

    def _add_turn(self, saved: SavedLine) -> None:
        fields: Row = saved.row | {
            "at": datetime.fromisoformat(saved.row["at"]),
            "attachments": tuple(Attachment(**item) for item in saved.row["attachments"]),
        }
        turn = Turn(hemisphere=self._spicy.hemisphere, batch=self._batch, **fields)
        self._storer.add_turn(turn)
        for memory in saved.extras["given"]:
            self._spicy.provenance.link("turns", turn.id, "memories", memory, Relation.GIVEN)

    def _set_conversation(self, saved: SavedLine) -> None:
        """Only where this import added to it, and never over what the user has set here."""
        id, last = saved.row["id"], self._spicy.turns.last(saved.row["id"])
        if not last or last.batch != self._batch:
            return
        here = vars(self._spicy.conversations.get(id))
        unset = {name: value for name, value in saved.row.items() if not here[name]}
        self._spicy.conversations.set(id, **unset)
        if saved.row["private"]:
            self._imports.add_item(self._batch, "conversations", id, ImportState.PRIVATE, {})

    def _add_verdict(self, saved: SavedLine) -> None:
        claim = Claim(memory="", **saved.row)
        is_here = any(portable.has_claim(store, saved.row) for store in self._stores)
        if is_here or not portable.is_grounded(self._spicy, claim):
            self._storer.pass_over(MarkMatch(""))
            return
        claim = portable.add_claim(self._spicy, saved.row)
        self._imports.add_item(self._batch, "claims", claim.id, _following(saved), {})
        self._storer.counts["others"] += 1

    def _set_cap(self, saved: SavedLine) -> None:
        cap, sheet = saved.row["cap"], self._spicy.sheet
        if not saved.private and self._safe.sheet.cap != cap:
            self._imports.add_item(self._batch, "state", new_id(), _following(saved), saved.row)
        elif saved.private and sheet.cap == DEFAULT_CAP and sheet.used() <= cap:
            sheet.set_cap(cap)


def _following(saved: SavedLine) -> ImportState:
    """The user is not shown these, so one that was edited in the file stays private."""
    return ImportState.FOLLOWING if saved.sealed and not saved.private else ImportState.PRIVATE
