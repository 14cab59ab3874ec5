"""Works out everything that a move to spicy or an erase takes along. Changes nothing."""

from collections.abc import Collection, Iterable, Sequence

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.phrase_set import PhraseSet
from bicameral.language.words import index_terms, sentences
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import Memory
from bicameral.memory.removal import items
from bicameral.memory.removal.sweep import said_texts, scan
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import CORRECTIONS, WallRules
from bicameral.privacy.audit.lookup import with_stand_ins
from bicameral.privacy.dependents import DependentKind, RemovalPlan, Ticks
from bicameral.privacy.planning.related_memories import RelatedMemories
from bicameral.privacy.planning.related_turns import RelatedTurns
from bicameral.privacy.words.statements import TELLING_TERMS
from bicameral.privacy.words.telling_words import telling_words


def make_plan(
    stores: Sequence[Store],
    memories: Sequence[Memory],
    turns: Sequence[Turn],
    ticks: Ticks,
    *,
    erasing: bool,
) -> RemovalPlan:
    """`stores` is safe alone for a move, and safe then spicy for an erase."""
    related = RelatedMemories(stores, ticks, erasing=erasing)
    related.start_with([*memories, *_remembered(stores, turns, ticks, erasing)])
    for turn in turns:
        for code in telling_words(turn.text).codes:
            related.statements.add(code)
    related.find_repeats()
    plan = RemovalPlan(kept=ticks.kept_ids)
    spellings = related.offer_spellings(text for store in stores for text in said_texts(store))
    telling = (
        word
        for each in related.statements
        for word in (each.text, *each.words.distinctive, *each.words.names)
    )
    said = {word for turn in turns for word in telling_words(turn.text).distinctive}
    plan.telling = sorted({*telling, *said, *spellings})
    since: dict[str, float] = {}
    spared: set[str] = set()
    for store in stores:
        share = plan.share(store.hemisphere)
        share.memories = [
            id for id, m in related.memories.items() if m.hemisphere is store.hemisphere
        ]
        share.trimmed = {
            id: rest
            for id, (m, rest) in related.trimmed.items()
            if m.hemisphere is store.hemisphere
        }
        share.attached = items.hanging_on(store, [*related.memories, *related.trimmed])
        if store.hemisphere is Hemisphere.SPICY:
            share.attached += items.shadows_on(store, plan.safe.attached)
        roots = [turn for turn in turns if turn.hemisphere is store.hemisphere]
        traces = RelatedTurns(store, related, ticks, since)
        traces.find(roots, [*plan.safe.attached, *plan.spicy.attached])
        share.tasks = traces.tasks
        share.turns = [turn.id for turn in roots] if erasing else list(traces.turns)
        share.cuts = traces.cuts if erasing else {}
        echoes = traces.echoes | _other_wordings(store, related, traces, roots)
        # A sentence of a word or two could stand anywhere, so only the ledger loses it.
        share.phrases = sorted(traces.phrases | {text for text in echoes if _is_long(text)})
        if store.hemisphere is Hemisphere.SAFE:
            plan.ledger = sorted(traces.phrases | echoes | _notes(store, traces.turns))
            spared = traces.spared
        else:  # it may have left before it was moved
            private = (phrase for phrase in share.phrases if phrase not in spared)
            plan.ledger += [p for p in private if not related.is_needed(p, Hemisphere.SAFE)]
        if erasing:
            _add_turns_for_ledger(plan, roots, traces)
    if erasing:
        plan.quoted += sorted(related.wordings)
        plan.spicy.attached += _corrections(stores[-1], plan, ticks)
        _offer_entries(stores[-1], plan, ticks)
        for texts in (plan.ledger, plan.quoted, plan.messages):
            texts += with_stand_ins(stores[0], texts)
    return plan


def _add_turns_for_ledger(plan: RemovalPlan, roots: list[Turn], traces: RelatedTurns) -> None:
    """Private turns too: one may have left before it was moved, or with consent."""
    plan.messages += [turn.reply for turn in traces.turns.values()]
    plan.messages += [
        text for turn in roots for text in (turn.text, *(a.text for a in turn.attachments))
    ]
    plan.quoted += sorted(traces.echoes)


def _offer_entries(spicy: Store, plan: RemovalPlan, ticks: Ticks) -> None:
    search = PhraseSet(plan.spicy.phrases)
    for rule in WallRules(spicy).all():
        if rule.kind not in CORRECTIONS and search.found_in(rule.text):
            kind = DependentKind.PRIVATE_ENTRY
            goes = ticks.offer(kind, rule.id, spicy.hemisphere, rule.text, default=False)
            (plan.entries if goes else plan.kept).append(rule.id)


def _corrections(spicy: Store, plan: RemovalPlan, ticks: Ticks) -> list[str]:
    sources = [*plan.subjects, *plan.safe.turns, *plan.spicy.turns]
    sources += [
        id
        for kind, id in ticks.dependents
        if kind == DependentKind.SOURCE_TURN and id in plan.turns
    ]
    links = items.rows_with(spicy, "derived_from", "source", sources)
    return [
        rule["id"]
        for rule in items.rows_with(spicy, "wall_rules", "id", (link["item"] for link in links))
        if rule["kind"] in CORRECTIONS
        and ticks.offer(DependentKind.CORRECTION, rule["id"], spicy.hemisphere, rule["text"])
    ]


def _remembered(
    stores: Sequence[Store], turns: Sequence[Turn], ticks: Ticks, erasing: bool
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
            if ticks.offer(
                DependentKind.REMEMBERED, memory.id, memory.hemisphere, memory.text, default
            ):
                found.append(memory)
    return found


def _other_wordings(
    store: Store, related: RelatedMemories, traces: RelatedTurns, roots: list[Turn]
) -> set[str]:
    """How prompts have worded what goes, where nothing that stays is worded the same."""
    facts = store.facts.for_memories(related.memories)
    wordings = {f.statement() for f in facts if related.memories.keys() >= set(f.sources)}
    passages = [text for turn in roots for text in (turn.text, turn.reply)]
    passages += [item.text for turn in roots for item in turn.attachments]
    parts = (part for text in passages for part in sentences(text))
    texts = {*related.wordings, *filter(_is_telling, {*passages, *parts})}
    search = PhraseSet(text for text in texts if index_terms(text))
    staying = _said_by_other_turns(search, store, traces.turns)
    return wordings | {
        text
        for text in set(search.phrases) - staying
        if not related.is_said_by_another(text, store)
    }


def _said_by_other_turns(search: PhraseSet, store: Store, leaving: Collection[str]) -> set[str]:
    turns = scan(store.db, "turns", ("id", "text", "reply", "attachments"))
    return {
        phrase
        for _, (id, *texts) in (turns if search.phrases else ())
        if id not in leaving
        for text in texts
        for phrase in search.phrases_in(text)
    }


def _notes(store: Store, turns: Iterable[str]) -> set[str]:
    links = items.rows_with(store, "derived_from", "source", turns)
    relays = items.rows_with(store, "relays", "id", (link["item"] for link in links))
    return {relay["note"].partition(": ")[2] for relay in relays if _is_long(relay["note"])} - {""}


def _is_telling(text: str) -> bool:
    return len(set(index_terms(text))) >= TELLING_TERMS or bool(telling_words(text).distinctive)


def _is_long(text: str) -> bool:
    return len(text.split()) >= TELLING_TERMS
