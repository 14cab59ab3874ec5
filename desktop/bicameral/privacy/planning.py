"""Works out everything that a move to spicy or an erase takes along. Changes nothing."""

from collections.abc import Collection, Iterable, Sequence

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.words import index_terms, sentences
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import Memory
from bicameral.memory.removal import items
from bicameral.memory.store import Store
from bicameral.privacy.dependents import Kind, Plan, Selection
from bicameral.privacy.related_memories import MOST_CANDIDATES, RelatedMemories
from bicameral.privacy.statements import TELLING_TERMS
from bicameral.privacy.traces import Traces
from bicameral.privacy.vocabulary import words_of


def make_plan(
    stores: Sequence[Store],
    memories: Sequence[Memory],
    turns: Sequence[Turn],
    selection: Selection,
    *,
    erasing: bool,
) -> Plan:
    """`stores` is safe alone for a move, and safe then spicy for an erase."""
    family = RelatedMemories(stores, selection, erasing=erasing)
    family.start_with([*memories, *_remembered(stores, turns, selection, erasing)])
    for turn in turns:
        for code in words_of(turn.text).codes:
            family.statements.add(code)
    family.find_repeats()
    plan = Plan(kept=sorted(selection.keep))
    since: dict[str, float] = {}
    spared: set[str] = set()
    for store in stores:
        share = plan.share(store.hemisphere)
        share.memories = [
            id for id, m in family.memories.items() if m.hemisphere is store.hemisphere
        ]
        share.trimmed = {
            id: rest for id, (m, rest) in family.trimmed.items() if m.hemisphere is store.hemisphere
        }
        share.attached = items.hanging_on(store, [*family.memories, *family.trimmed])
        if store.hemisphere is Hemisphere.SPICY:
            share.attached += items.shadows_on(store, plan.safe.attached)
        roots = [turn for turn in turns if turn.hemisphere is store.hemisphere]
        traces = Traces(store, family, selection, since)
        traces.find(roots, [*plan.safe.attached, *plan.spicy.attached])
        share.tasks = traces.tasks
        share.turns = [turn.id for turn in roots] if erasing else list(traces.turns)
        share.cuts = traces.cuts if erasing else {}
        echoes = traces.echoes | _other_wordings(store, family, traces, roots)
        # A sentence of a word or two could stand anywhere, so only the ledger loses it.
        share.phrases = sorted(traces.phrases | {text for text in echoes if _is_long(text)})
        if store.hemisphere is Hemisphere.SAFE:
            plan.ledger = sorted(traces.phrases | echoes | _notes(store, traces.turns))
            spared = traces.spared
        else:  # it may have left before it was moved
            private = (phrase for phrase in share.phrases if phrase not in spared)
            plan.ledger += [p for p in private if not family.is_needed(p, Hemisphere.SAFE)]
    if erasing:
        plan.spicy.attached += _corrections(stores[-1], plan, selection)
    return plan


def _corrections(spicy: Store, plan: Plan, selection: Selection) -> list[str]:
    sources = [*plan.subjects, *plan.safe.turns, *plan.spicy.turns]
    sources += [
        id for kind, id in selection.dependents if kind == Kind.SOURCE_TURN and id in plan.turns
    ]
    links = items.rows_with(spicy, "derived_from", "source", sources)
    return [
        rule["id"]
        for rule in items.rows_with(spicy, "wall_rules", "id", (link["item"] for link in links))
        if selection.offer(Kind.CORRECTION, rule["id"], spicy.hemisphere, rule["text"])
    ]


def _remembered(
    stores: Sequence[Store], turns: Sequence[Turn], selection: Selection, erasing: bool
) -> list[Memory]:
    """The memories made from the turns. An erase spares one that was said elsewhere too."""
    ids, found = {turn.id for turn in turns}, []
    links = [link for store in stores for id in ids for link in store.provenance.derived_from(id)]
    for store in stores:
        made = store.memories.by_ids(
            link.item for link in links if link.relation == Relation.SOURCE
        )
        for memory in made:
            sources = {link.source for link in store.provenance.sources_of(memory.id)}
            default = not erasing or sources <= ids
            if selection.offer(Kind.REMEMBERED, memory.id, memory.hemisphere, memory.text, default):
                found.append(memory)
    return found


def _other_wordings(
    store: Store, family: RelatedMemories, traces: Traces, roots: list[Turn]
) -> set[str]:
    """How prompts have worded what goes, where nothing that stays is worded the same."""
    facts = store.facts.for_memories(family.memories)
    wordings = {f.statement() for f in facts if family.memories.keys() >= set(f.sources)}
    passages = [text for turn in roots for text in (turn.text, turn.reply)]
    passages += [item.text for turn in roots for item in turn.attachments]
    parts = (part for text in passages for part in sentences(text))
    texts = {*family.wordings, *filter(_is_telling, {*passages, *parts})}
    return wordings | {
        text
        for text in texts
        if index_terms(text)
        and not family.is_said_by_another(text, store)
        and not _stays(text, store, traces.turns)
    }


def _stays(text: str, store: Store, leaving: Collection[str]) -> bool:
    seqs = store.turn_words.holding_all(index_terms(text)[:12], limit=MOST_CANDIDATES)
    return any(
        turn.id not in leaving
        and any(
            text in part for part in (turn.text, turn.reply, *(a.text for a in turn.attachments))
        )
        for turn in store.turns.by_seqs(seqs)
    )


def _notes(store: Store, turns: Iterable[str]) -> set[str]:
    links = items.rows_with(store, "derived_from", "source", turns)
    relays = items.rows_with(store, "relays", "id", (link["item"] for link in links))
    return {relay["note"].partition(": ")[2] for relay in relays if _is_long(relay["note"])} - {""}


def _is_telling(text: str) -> bool:
    return len(set(index_terms(text))) >= TELLING_TERMS or bool(words_of(text).distinctive)


def _is_long(text: str) -> bool:
    return len(text.split()) >= TELLING_TERMS
