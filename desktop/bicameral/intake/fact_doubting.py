"""Casts doubt by meaning, for a change that shares no words with the fact it touches.

"I can have dairy after all" names nothing that a rule can match to "I'm lactose intolerant", but
the two memories lie close together.
"""

from bicameral.base.messages import Phrase
from bicameral.intake.extraction.reader import read
from bicameral.intake.extraction.reading import Move, Reading
from bicameral.intake.fact_matching import RECENT_MEMORIES, can_change
from bicameral.intake.fact_writing import ClaimWriter, speaker_of
from bicameral.memory.claims import Act, key_of
from bicameral.memory.fact import Fact
from bicameral.memory.memories import RULE, Memory
from bicameral.memory.revisions import Revision
from bicameral.memory.store import Store
from bicameral.models.interface import Vector

NEAR = 0.33  # the cosine from which two memories are taken to be on one subject
FOLLOWS_ON = 0.18  # added for one of the last two memories, which a remark may simply continue
LONGEST = 240  # characters; a longer memory is about too many things for its vector to tell
NEIGHBOURS = 8

MAY_HAVE_CHANGED = Phrase("facts.may_have_changed", "It may change a fact that you gave earlier.")

_SETTLING = (Act.END, Act.DOUBT, Act.SHADOW, Act.SHADOW_DOUBT)


def doubt_by_meaning(
    store: Store, memory: Memory, vector: Vector, embedder: str, visible_safe: Store | None = None
) -> None:
    """If a memory tells of a change and changed nothing, doubt the nearest memory's facts."""
    if len(memory.text) > LONGEST:
        return
    claims = store.facts.claims.of_memories([memory.id])
    acts = {claim.act for claim in claims}
    if Act.CHANGE not in acts or acts.intersection(_SETTLING):
        return
    readings = read(memory.text, speaker_of(memory))
    subjects = {key_of(r.subject) for r in readings if _leaves_open(r)}
    follows_on = any(r.sure and r.move not in (Move.STATE, Move.END) for r in readings)
    nearest: list[tuple[float, list[Fact]]] = []
    for side in filter(None, (store, visible_safe)):
        cosines = dict(side.memory_vectors.nearest(vector, embedder, NEIGHBOURS))
        if side is store and follows_on:
            recent = range(memory.seq - RECENT_MEMORIES, memory.seq)
            for seq, cosine in side.memory_vectors.similarities(vector, embedder, recent).items():
                cosines[seq] = cosine + FOLLOWS_ON
        heads = set(map(side.facts.entities.head, subjects))
        for earlier in side.memories.by_seqs(seq for seq in cosines if cosines[seq] >= NEAR):
            if earlier.id != memory.id and earlier.at <= memory.at and len(earlier.text) <= LONGEST:
                facts = [f for f in side.facts.for_memories([earlier.id]) if f.key.subject in heads]
                nearest += [(cosines[earlier.seq], facts)] * bool(facts)
    _, facts = max(nearest, key=lambda pair: pair[0], default=(0.0, []))
    if any(memory.id in (fact.retired_by, *fact.sources) for fact in facts):
        return
    revision = Revision(memory.batch, "doubt", RULE, MAY_HAVE_CHANGED())
    with store.revisions.record(revision, about=[memory.id]):
        if (now := store.memories.get(memory.id)) and now.text == memory.text:
            writer = ClaimWriter(store, memory, visible_safe, RULE)
            for fact in filter(can_change, facts):
                writer.doubt(fact)


def _leaves_open(reading: Reading) -> bool:
    """Whether it may mean more than it names. "I don't like olives" means just that."""
    if reading.move == Move.END:
        return bool(reading.old) and len(reading.among) != 1 and not reading.only_if_known
    return reading.move != Move.STATE or reading.replaces
