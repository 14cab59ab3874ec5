"""Works out by which words and ids a memory or a turn may appear in the ledger."""

from collections.abc import Sequence

from bicameral.egress.ledger import Ledger
from bicameral.language.phrase_set import PhraseSet, has_words
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import Memory
from bicameral.memory.removal import items
from bicameral.memory.removal.history import earlier_texts
from bicameral.memory.stand_ins import StandInNumbers
from bicameral.memory.store import Store
from bicameral.wall.stand_ins.hiding import PLACEHOLDER, StandIns


def requests_holding(
    ledger: Ledger, stores: Sequence[Store], memories: Sequence[Memory], turns: Sequence[Turn] = ()
) -> set[int]:
    """A memory has left in any wording that it has had, as a fact, or as the turn it came from."""
    ids = {memory.id for memory in memories}
    texts = [*(memory.text for memory in memories), *(turn.text for turn in turns)]
    named = {*ids, *(turn.id for turn in turns)}
    for store in stores:
        texts += [text for _, text in earlier_texts(store, ids)]
        texts += [fact.statement() for fact in store.facts.for_memories(ids)]
        named.update(turn for _, turn in source_turns(store, ids))
    return ledger.search(PhraseSet([*texts, *with_stand_ins(stores[0], texts)]), ids=named)


def with_stand_ins(safe: Store, texts: Sequence[str]) -> list[str]:
    """How those of the texts that have contact details, and other words too, were sent."""
    stand_ins = StandIns(safe)
    hidden = set(map(stand_ins.hide, set(texts) if StandInNumbers(safe.db).all() else ()))
    return sorted(text for text in hidden - set(texts) if has_words(PLACEHOLDER.sub("", text)))


def source_turns(store: Store, ids: set[str]) -> list[tuple[str, str]]:
    """Each of these memories or tasks with each turn that it was made from."""
    return [
        (link["item"], link["source"])
        for link in items.rows_with(store, "derived_from", "item", ids)
        if (link["source_table"], link["relation"]) == ("turns", Relation.SOURCE)
    ]
