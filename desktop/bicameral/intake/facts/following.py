"""Lets spicy facts follow what was said later in safe.

A safe turn cannot touch spicy, so spicy catches up by itself, reading safe and writing only spicy.
"""

from collections.abc import Callable, Iterable
from typing import Any

from bicameral.intake.facts.reading import FactReading
from bicameral.intake.facts.writing import ClaimWriter
from bicameral.memory.facts.claims import FROM_SAFE, TABLE, Act, Claim, end_of_second
from bicameral.memory.facts.fact import Fact
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store

MOST_CLAIMS = 400  # the latest ones, when a large import has arrived since the last time
_SEEN = "facts.followed"


def follow_safe(
    spicy: Store, safe: Store, read: Callable[[Memory], list[FactReading]], embedder: str = ""
) -> None:
    """Cheap when nothing is new. It belongs to no revision: it is redone whenever safe changes."""
    own, theirs = spicy.facts.claims, safe.facts.claims
    seen = safe_seen, spicy_seen = spicy.state.get(_SEEN, [0, 0])
    now, ids = [theirs.last_seq(), own.last_seq()], set()
    if own.last_seq():
        oldest_new = end_of_second(own.earliest_stated_since(spicy_seen))
        ids = {claim.memory for claim in theirs.telling_since(safe_seen, oldest_new, MOST_CLAIMS)}
    memories = sorted(safe.memories.by_ids(ids), key=lambda memory: (memory.at, memory.seq))
    readings = [read(memory) for memory in memories]
    with spicy.rows.capture():
        for claim in own.followed_from_safe():
            causes = (link.source for link in spicy.provenance.sources_of(claim.id))
            if not any(c.act in (Act.STATE, Act.CHANGE) for c in theirs.of_memories(causes)):
                own.remove(claim.id)
        for memory, said in zip(memories, readings, strict=True):
            for link in spicy.provenance.derived_from(memory.id):
                if link.item_table == TABLE:
                    own.remove(link.item)
            if safe.memories.get(memory.id) == memory:
                _Follower(spicy, memory, safe, FROM_SAFE, 0, embedder).write(said)
        if seen != now:
            spicy.state.set(_SEEN, now)


class _Follower(ClaimWriter):
    """Reads a safe memory as spicy would have, and keeps only what it does to spicy facts."""

    def _add(
        self, act: Act, terms: Iterable[str] = (), lent_by: Iterable[str] = (), **columns: Any
    ) -> None:
        """Safe holds the memory's own claims."""

    def _mark(self, fact: Fact, act: Act, across: Act) -> None:
        if fact.hemisphere == self._store.hemisphere:
            second = self._rank(0).partition(".")[0]
            rank = second if second > fact.rank else f"{fact.rank}+"
            claim = Claim("", act, rank, self._memory.at.isoformat(), FROM_SAFE, *fact.key)
            self._claims.add(claim, leans_on=[self._memory.id])
