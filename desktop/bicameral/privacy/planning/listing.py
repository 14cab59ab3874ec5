"""Adds to the list of dependents the records that follow from a plan."""

from collections.abc import Sequence

from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.removal import items, sweep
from bicameral.memory.removal.history import revisions_of
from bicameral.memory.removal.transcript import contexts_naming
from bicameral.memory.store import Store
from bicameral.privacy.dependents import DependentKind, RemovalPlan, Ticks
from bicameral.privacy.planning.phrase_planning import places_of

# Listed from their links instead, or by the search for repeats.
_LISTED = ("turns", "tasks", "revisions", "contexts", "context_pieces", "claims", "withdrawals")


def list_records(stores: Sequence[Store], plan: RemovalPlan, ticks: Ticks) -> None:
    for store in stores:
        for kind, id, text in (*_linked(store, plan), *_holding_the_words(store, plan)):
            ticks.offer(kind, id, store.hemisphere, text)


def _linked(store: Store, plan: RemovalPlan) -> list[tuple[DependentKind, str, str]]:
    memories = plan.share(store.hemisphere).memories
    found = [
        (DependentKind.FACT, fact.id, fact.statement())
        for fact in store.facts.for_memories(memories)
    ]
    for kind, table, column in (
        (DependentKind.SHEET_LINE, "sheet_lines", "text"),
        (DependentKind.WITHDRAWAL, "withdrawals", "wording"),
    ):
        rows = items.rows_with(store, table, "memory", plan.subjects)
        found += [(kind, row["id"], row[column]) for row in rows]
    made = [link["item"] for link in items.rows_with(store, "derived_from", "source", plan.turns)]
    for kind, table, column in (
        (DependentKind.TITLE, "conversations", "title"),
        (DependentKind.RELAY_NOTE, "relays", "note"),
    ):
        found += [
            (kind, row["id"], row[column]) for row in items.rows_with(store, table, "id", made)
        ]
    for revision in revisions_of(store, plan.subjects):
        found.append(
            (DependentKind.REVISION, revision.id, revision.after or " ".join(revision.before))
        )
    for turn in store.turns.by_ids(plan.turns):
        uses = enumerate(turn.tool_uses)
        found += [
            (DependentKind.TOOL_RESULT, f"{turn.id}:{number}", use.result) for number, use in uses
        ]
    for turn in store.turns.by_ids(contexts_naming(store, plan.subjects | plan.turns)):
        found.append((DependentKind.CONTEXT, turn.id, turn.text))
    return found


def _holding_the_words(store: Store, plan: RemovalPlan) -> list[tuple[DependentKind, str, str]]:
    share = plan.share(store.hemisphere)
    search, leaving = PhraseSet(share.phrases), {*plan.subjects, *share.attached, *share.trimmed}
    return [
        (kind, id, preview)
        for hit in sweep.hits(store.db, search, skipped=_LISTED)
        if hit.id not in leaving
        for kind, id, _, preview, _ in places_of(hit, store.hemisphere, search)
        if kind is not DependentKind.MEMORY_TEXT
    ]
