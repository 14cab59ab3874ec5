"""Works out what erasing a word or a name changes. Each place loses the words and nothing else."""

from collections.abc import Iterator, Sequence

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.phrase_set import PhraseSet, has_words
from bicameral.memory.removal import history, items, sweep, transcript
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import CORRECTIONS
from bicameral.privacy.audit.lookup import with_stand_ins
from bicameral.privacy.dependents import DependentKind, HemispherePlan, RemovalPlan, Ticks

_AROUND = 60  # characters before the words, in a preview
_KINDS = {
    ("memories", "text"): DependentKind.MEMORY_TEXT,
    ("memories", None): DependentKind.EXCERPT,
    ("turns", "attachments"): DependentKind.DOCUMENT,
    ("turns", None): DependentKind.MESSAGE,
    ("tasks", None): DependentKind.TASK,
    ("conversations", "draft"): DependentKind.DRAFT,
    ("conversations", None): DependentKind.TITLE,
    ("relays", None): DependentKind.RELAY_NOTE,
    ("sheet_lines", None): DependentKind.SHEET_LINE,
    ("claims", None): DependentKind.FACT,
    ("revisions", None): DependentKind.REVISION,
    ("withdrawals", None): DependentKind.WITHDRAWAL,
    ("contexts", None): DependentKind.CONTEXT,
    ("context_pieces", None): DependentKind.CONTEXT,
}


def plan_phrases(stores: Sequence[Store], phrases: Sequence[str], ticks: Ticks) -> RemovalPlan:
    search = PhraseSet(phrases)
    plan = RemovalPlan(words=search.phrases)
    plan.ledger = [*search.phrases, *with_stand_ins(stores[0], search.phrases)]
    for store in stores:
        share = plan.share(store.hemisphere)
        share.phrases = search.phrases
        for hit in sweep.hits(store.db, search):
            goes = [ticks.offer(*place) for place in places_of(hit, store.hemisphere, search)]
            if all(goes):
                _add(plan, share, hit)
            else:
                plan.kept.append(hit.id)
        share.cuts = {turn: [] for turn in transcript.streaming_with(store, search)}
        share.attached += history.facts_holding(store, search)
        share.attached += items.hanging_on(store, [*share.memories, *share.trimmed])
        if store.hemisphere is Hemisphere.SPICY:
            share.attached += items.shadows_on(store, plan.safe.attached)
    return plan


def places_of(
    hit: sweep.SweptRow, side: Hemisphere, search: PhraseSet
) -> Iterator[tuple[DependentKind, str, Hemisphere, str, bool]]:
    """The arguments of `Ticks.offer` for a row that holds the words."""
    for kind, column in {_kind_of(hit, column): column for column in reversed(hit.blanked)}.items():
        text = sweep.text_holding(hit.row[column], search)
        start = max(0, next(iter(search.spans(text)), (0,))[0] - _AROUND)
        preview = "…" + text[start:].split(" ", 1)[-1] if start else text
        id = f"{side}:prompts" if kind is DependentKind.CONTEXT else hit.id  # one line for them all
        yield kind, id, side, preview, kind is not DependentKind.PRIVATE_ENTRY


def _kind_of(hit: sweep.SweptRow, column: str) -> DependentKind:
    table = hit.table.name
    if table == "state" and hit.row["key"].startswith("draft:"):
        return DependentKind.DRAFT
    if table == "wall_rules":
        is_correction = hit.row["kind"] in CORRECTIONS
        return DependentKind.CORRECTION if is_correction else DependentKind.PRIVATE_ENTRY
    if table == "memories" and "text" in hit.blanked:
        column = "text"
    return _KINDS.get((table, column)) or _KINDS.get((table, None), DependentKind.OTHER)


def _add(plan: RemovalPlan, share: HemispherePlan, hit: sweep.SweptRow) -> None:
    """A memory or a task that is nothing but the words goes whole."""
    table, rest = hit.table.name, hit.blanked.get("text")
    if table == "memories" and rest is not None:
        if has_words(rest):
            share.trimmed[hit.id] = rest
        else:
            share.memories.append(hit.id)
    elif table == "tasks" and rest is not None and not has_words(rest):
        share.tasks.append(hit.id)
    elif table == "turns":
        share.blanked.append(hit.id)
    elif table == "wall_rules":
        plan.entries.append(hit.id)
