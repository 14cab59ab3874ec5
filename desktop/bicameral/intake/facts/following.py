"""Lets spicy facts follow what was said later in safe.

A safe turn cannot touch spicy, so spicy catches up by itself, reading safe and writing only spicy.
"""

from collections.abc import Iterable
from typing import Any

from bicameral.intake.extraction.reader import read
from bicameral.intake.facts.writing import ClaimWriter, speaker_of
from bicameral.memory.facts.claims import FROM_SAFE, TABLE, Act, Claim, end_of_second, rank_of
from bicameral.memory.facts.fact import Fact
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store

MOST_CLAIMS = 400  # the latest ones, when a large import has arrived since the last time
_SEEN = "facts.followed"


def follow_safe(spicy: Store, safe: Store) -> None:
    """Cheap when nothing is new. It belongs to no revision: it is redone whenever safe changes."""
    own, theirs = spicy.facts.claims, safe.facts.claims
    with spicy.rows.capture():
        for claim in own.followed_from_safe():
            causes = (link.source for link in spicy.provenance.sources_of(claim.id))
            if not any(c.act in (Act.STATE, Act.CHANGE) for c in theirs.of_memories(causes)):
                own.remove(claim.id)
        seen = safe_seen, spicy_seen = spicy.state.get(_SEEN, [0, 0])
        safe_now = theirs.last_seq()
        if spicy_now := own.last_seq():
            oldest_new = end_of_second(own.earliest_stated_since(spicy_seen))
            ids = {
                claim.memory for claim in theirs.telling_since(safe_seen, oldest_new, MOST_CLAIMS)
            }
            for memory in sorted(safe.memories.by_ids(ids), key=rank_of):
                _follow(spicy, safe, memory)
            spicy_now = own.last_seq()
        if seen != [safe_now, spicy_now]:
            spicy.state.set(_SEEN, [safe_now, spicy_now])


def _follow(spicy: Store, safe: Store, memory: Memory) -> None:
    for link in spicy.provenance.derived_from(memory.id):
        if link.item_table == TABLE:
            spicy.facts.claims.remove(link.item)
    _Follower(spicy, memory, safe, FROM_SAFE).write(read(memory.text, speaker_of(memory)))


class _Follower(ClaimWriter):
    """Reads a safe memory as spicy would have, and keeps only what it does to spicy facts."""

    def _add(
        self, act: Act, terms: Iterable[str] = (), lent_by: Iterable[str] = (), **columns: Any
    ) -> None:
        """Safe holds the memory's own claims."""

    def _mark(self, fact: Fact, act: Act, across: Act) -> None:
        if fact.hemisphere == self._store.hemisphere:
            second = rank_of(self._memory).partition(".")[0]
            rank = second if second > fact.rank else f"{fact.rank}+"
            claim = Claim("", act, rank, self._memory.at.isoformat(), FROM_SAFE, *fact.key)
            self._claims.add(claim, leans_on=[self._memory.id])
