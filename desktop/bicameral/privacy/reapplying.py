"""Redoes, on a restored or saved copy of a profile, what was erased or made private after it."""

from collections.abc import Sequence

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.removal import sweep
from bicameral.memory.removal.erased_cells import ErasedCell, erased_cells
from bicameral.memory.removal.intents import LogEntry, RemovalAction
from bicameral.memory.removal.stops import copy_stops
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import WallRules
from bicameral.privacy.dependents import RemovalPlan, Ticks
from bicameral.privacy.intents.intent_runner import IntentRunner
from bicameral.privacy.intents.removing import REPLY_ERASED
from bicameral.privacy.planning.phrase_planning import plan_phrases
from bicameral.privacy.planning.planner import make_plan


def reapply(
    runner: IntentRunner,
    stores: Sequence[Store],
    log: Sequence[LogEntry],
    current: Sequence[Store],
    phrases: Sequence[str],
    lost: Sequence[str],
) -> None:
    """Call it under the lock. `current` holds those of today's hemispheres that can be read.

    `phrases` are being erased everywhere now, and `lost` are words that today's ledger has lost.
    """
    safe, spicy = stores
    latest = {
        entry.item: entry
        for entry in log
        if entry.action not in (RemovalAction.KEEP, RemovalAction.CUT)
    }
    kept = {entry.item for entry in log if entry.action == RemovalAction.KEEP} - latest.keys()
    cut = {entry.item for entry in log if entry.action == RemovalAction.CUT}
    # With no row to show what was left of it, one that lost words goes whole.
    whole = set(cut)
    for store in current:
        whole -= {memory.id for memory in store.memories.by_ids(cut)}
        whole -= {turn.id for turn in store.turns.by_ids(cut)}
    for action, within in ((RemovalAction.ERASE, stores), (RemovalAction.TO_SPICY, [safe])):
        ids = {id for id, entry in latest.items() if entry.action == action}
        ids |= whole if action is RemovalAction.ERASE else set()
        memories = [memory for store in within for memory in store.memories.by_ids(ids)]
        turns = [turn for store in within for turn in store.turns.by_ids(ids)]
        plan = make_plan(
            within, memories, turns, Ticks(kept), erasing=action is RemovalAction.ERASE
        )
        for store in within:
            tasks = plan.share(store.hemisphere).tasks
            tasks += [id for id in sorted(ids - {*tasks}) if store.tasks.get(id)]
        if plan.subjects or plan.turns:
            runner.run(action, plan)
    for entry in latest.values():
        if entry.table == "conversations" and spicy.rows.get(entry.table, entry.item):
            runner.run(RemovalAction.ERASE, RemovalPlan(conversation=entry.item))
        elif entry.table == "wall_rules":
            WallRules(spicy).remove(entry.item)
    _cut_as_today(runner, stores, current, lost if current else ())
    if phrases:
        runner.run(RemovalAction.ERASE, plan_phrases(stores, phrases, Ticks(kept)))
    for store in current:
        if store.hemisphere is Hemisphere.SAFE:
            copy_stops(store, safe)


def _cut_as_today(
    runner: IntentRunner, stores: Sequence[Store], current: Sequence[Store], lost: Sequence[str]
) -> None:
    """Words that today's rows have lost are erased wherever today's profile lacks them."""
    cells = [(s, cell) for s in stores for today in current for cell in erased_cells(s, today)]
    search = PhraseSet([*lost, *(word for _, cell in cells for word in cell.words)])
    still_there = [hit for store in current for hit in sweep.hits(store.db, search)]
    said = (text for hit in still_there for text in hit.row.values())
    plan = plan_phrases(stores, search.phrases, Ticks({hit.id for hit in still_there}))
    plan.ledger = sorted({*plan.ledger}.difference(*map(search.phrases_in, said)))
    plan.words = []
    for store in stores:
        _add_shortened(plan, store, current, [cell for held, cell in cells if held is store])
    if search.phrases or plan.turns or plan.safe.trimmed or plan.spicy.trimmed:
        runner.run(RemovalAction.ERASE, plan)
    for store, cell in cells:
        sweep.overwrite(store, cell.table, cell.id, {cell.column: cell.text})


def _add_shortened(
    plan: RemovalPlan, store: Store, current: Sequence[Store], cells: list[ErasedCell]
) -> None:
    """A reply that went, or a sentence that a memory lost, left no marker."""
    share, changed = plan.share(store.hemisphere), {cell.id for cell in cells}
    for today in current:
        bare = today.turns.where("instr(error, ?)", (REPLY_ERASED.code,))
        for turn in store.turns.by_ids(turn.id for turn in bare):
            if turn.reply:
                share.cuts[turn.id] = []
                plan.messages += [turn.reply] if store.hemisphere is Hemisphere.SAFE else []
        texts = {memory.id: memory.text for memory in today.memories.by_ids(changed)}
        for memory in store.memories.by_ids(texts):
            if memory.id in share.trimmed or memory.id in plan.kept:
                share.trimmed[memory.id] = texts[memory.id]
