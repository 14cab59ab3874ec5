"""Adds to the list of dependents the records that follow from a plan."""

from collections.abc import Sequence

from bicameral.memory.removal import items, sweep
from bicameral.memory.removal.history import revisions_of
from bicameral.memory.removal.transcript import contexts_naming
from bicameral.memory.store import Store
from bicameral.privacy.dependents import Kind, Plan, Selection
from bicameral.privacy.hunt import Hunt

# Listed from their links instead, or by the search for repeats.
_LISTED = ("turns", "tasks", "revisions", "contexts", "context_pieces", "claims", "withdrawals")


def list_records(stores: Sequence[Store], plan: Plan, selection: Selection) -> None:
    for store in stores:
        for kind, id, text in (*_linked(store, plan), *_holding_the_words(store, plan)):
            selection.offer(kind, id, store.hemisphere, text)


def _linked(store: Store, plan: Plan) -> list[tuple[Kind, str, str]]:
    memories = plan.share(store.hemisphere).memories
    found = [(Kind.FACT, fact.id, fact.statement()) for fact in store.facts.for_memories(memories)]
    for kind, table, column in (
        (Kind.SHEET_LINE, "sheet_lines", "text"),
        (Kind.WITHDRAWAL, "withdrawals", "wording"),
    ):
        rows = items.rows_with(store, table, "memory", plan.subjects)
        found += [(kind, row["id"], row[column]) for row in rows]
    made = [link["item"] for link in items.rows_with(store, "derived_from", "source", plan.turns)]
    for kind, table, column in (
        (Kind.TITLE, "conversations", "title"),
        (Kind.RELAY_NOTE, "relays", "note"),
    ):
        found += [
            (kind, row["id"], row[column]) for row in items.rows_with(store, table, "id", made)
        ]
    for revision in revisions_of(store, plan.subjects):
        found.append((Kind.REVISION, revision.id, revision.after or " ".join(revision.before)))
    for turn in store.turns.by_ids(plan.turns):
        uses = enumerate(turn.tool_uses)
        found += [(Kind.TOOL_RESULT, f"{turn.id}:{number}", use.result) for number, use in uses]
    for turn in store.turns.by_ids(contexts_naming(store, plan.subjects | plan.turns)):
        found.append((Kind.CONTEXT, turn.id, turn.text))
    return found


def _holding_the_words(store: Store, plan: Plan) -> list[tuple[Kind, str, str]]:
    share, found = plan.share(store.hemisphere), []
    leaving = {*plan.subjects, *share.attached, *share.trimmed}
    for hit in sweep.hits(store.db, Hunt(share.phrases), skipped=_LISTED):
        for column in hit.blanked if hit.id not in leaving else ():
            if (hit.table.name, column) != ("memories", "text"):
                found.append((_kind_of(hit, column), hit.id, hit.row[column]))
    return found


def _kind_of(hit: sweep.Hit, column: str) -> Kind:
    table = hit.table.name
    if table == "state" and hit.row["key"].startswith("draft:"):
        return Kind.DRAFT
    if table == "conversations":
        return Kind.DRAFT if column == "draft" else Kind.TITLE
    if table == "wall_rules":
        return Kind.CORRECTION
    kinds = {"memories": Kind.EXCERPT, "relays": Kind.RELAY_NOTE, "sheet_lines": Kind.SHEET_LINE}
    return kinds.get(table, Kind.OTHER)
