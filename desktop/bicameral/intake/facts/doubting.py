"""Casts doubt by meaning, for a change that no rule could tie to the fact it touches.

"They walked me out with a cardboard box" shares no word with "I work at Acme" and has no word of
change in it. It sounds like a change, though, and it is about work.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from bicameral.base.messages import Phrase
from bicameral.intake.extraction.reader import read_with_unread
from bicameral.intake.extraction.reading import SOMEONE, Move, Reading, in_own_words
from bicameral.intake.facts.change_head import TOPICS, Guess, shipped_head
from bicameral.intake.facts.knowledge import is_first_hand
from bicameral.intake.facts.matching import (
    MOST_DOUBTS,
    RECENT_MEMORIES,
    RECENT_SECONDS,
    Known,
    can_change,
)
from bicameral.intake.facts.writing import ClaimWriter, speaker_of
from bicameral.intake.tagging import EPISODIC
from bicameral.memory.facts.claims import Act, key_of
from bicameral.memory.facts.fact import Fact
from bicameral.memory.facts.relations import is_role, role_subject
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import RULE, Memory
from bicameral.memory.store import Store
from bicameral.models.interface import Vector

LEAST_CHANGE = -0.4  # below this a remark is an everyday one, however close it is to a fact
LEAST_BEARING = 0.2
# Some older fact is near almost any remark, so more is asked before one of those is doubted.
LEAST_CHANGE_FOR_OLDER = 0.2
LEAST_BEARING_FOR_OLDER = 0.3
ENOUGH = 0.35  # bearing plus the weighted change
CHANGE_WEIGHT = 0.5
WORD_OF_CHANGE = 0.3  # added to the change when the rules saw one
FOLLOWS_ON = 0.2  # added for one of the last two memories, which a remark may simply continue
NAMES_VALUE = 0.3
PLAINLY_NEWS = 0.5  # a change from which the next remarks are taken to tell more of it
LONGEST = 240  # characters; a longer memory is about too many things for its vector to tell
NEIGHBOURS = 8

MAY_HAVE_CHANGED = Phrase("facts.may_have_changed", "It may change a fact that you gave earlier.")

_SETTLING = (Act.END, Act.DOUBT, Act.SHADOW, Act.SHADOW_DOUBT)


def doubt_by_meaning(
    store: Store, memory: Memory, vector: Vector, embedder: str, visible_safe: Store | None = None
) -> None:
    """If a memory sounds like a change and changed nothing, doubt the fact it bears on most."""
    if len(memory.text) > LONGEST or not is_first_hand(memory):
        return
    acts = {claim.act for claim in store.facts.claims.of_memories([memory.id])}
    if acts.intersection(_SETTLING):
        return
    facts = _Remark(store, memory, vector, embedder, visible_safe).threatened()
    if not facts:
        return
    revision = Revision(memory.batch, "doubt", RULE, MAY_HAVE_CHANGED())
    with store.revisions.record(revision, about=[memory.id]):
        if (now := store.memories.get(memory.id)) and now.text == memory.text:
            writer = ClaimWriter(store, memory, visible_safe, RULE)
            for fact in facts:
                writer.doubt(fact)


class _Remark:
    def __init__(
        self, store: Store, memory: Memory, vector: Vector, embedder: str, safe: Store | None
    ) -> None:
        self._store, self._safe = store, safe
        self._memory, self._vector, self._embedder = memory, vector, embedder
        self._open = list(filter(_leaves_open, read_with_unread(memory.text, speaker_of(memory))))
        head = shipped_head()
        self._head = head if head.embedder == embedder else None

    def threatened(self) -> list[Fact]:
        """The changeable facts of the one earlier memory that it bears on most, if enough."""
        if not self._open:
            return []
        guess = self._guess()
        if guess.change < LEAST_CHANGE:
            return []
        bearings = [pair for side in self._sides() for pair in self._bearings(side, guess)]
        bearing, best = max(bearings, key=lambda pair: pair[0], default=(0.0, None))
        if not best or bearing < max(LEAST_BEARING, ENOUGH - CHANGE_WEIGHT * guess.change):
            return []
        said_together = [fact for _, fact in bearings if fact.sources[-1] == best.sources[-1]]
        if any(self._memory.id in (fact.retired_by, *fact.sources) for fact in said_together):
            return []
        return list(filter(can_change, said_together))[:MOST_DOUBTS]

    def _guess(self) -> Guess:
        """The head knows one embedder. With another, only a word of change is evidence."""
        has_word = any(reading.move != Move.UNREAD for reading in self._open)
        if not self._head:
            return Guess(WORD_OF_CHANGE if has_word else -1.0, {})
        guess = self._head.guess(self._memory.text, self._vector)
        return Guess(guess.change + WORD_OF_CHANGE * has_word, guess.topics)

    def _sides(self) -> Iterator[Store]:
        return filter(None, (self._store, self._safe))

    def _bearings(self, side: Store, guess: Guess) -> Iterator[tuple[float, Fact]]:
        memory = self._memory
        recent = self._recent(side)
        sources = self._earlier(side, guess, recent)
        vectors = side.memory_vectors.get((source.seq for source in sources), self._embedder)
        subjects = {side.facts.entities.head(key_of(subject)) for subject in self._subjects()}
        may_end_tie = guess.change >= PLAINLY_NEWS and any(r.move == Move.HINT for r in self._open)
        is_faint = guess.change < LEAST_CHANGE_FOR_OLDER
        for source in sources:
            vector = vectors.get(source.seq)
            follows_on = source.seq in recent
            if self._tells_more_of(source, vector, guess) if follows_on else is_faint:
                continue
            closeness = self._closeness(source, vector)
            for fact in side.facts.for_memories([source.id]):
                is_named = in_own_words(fact.value, memory.text)
                # "Ingrid's successor starts today" is about Ingrid, and bears on the tie to her.
                is_tie = is_named and is_role(fact.relation) and may_end_tie
                is_meant = fact.key.subject in subjects or is_tie
                if is_meant and (can_change(fact) or fact.retired_by == memory.id):
                    topic = sum(s for t, s in guess.topics.items() if fact.relation in TOPICS[t])
                    bearing = max(closeness, topic) + NAMES_VALUE * is_named
                    if follows_on or bearing >= LEAST_BEARING_FOR_OLDER:
                        yield bearing + FOLLOWS_ON * follows_on, fact

    def _recent(self, side: Store) -> Sequence[int]:
        """From spicy, safe's last memories count until time or other private remarks pass."""
        memory = self._memory
        own = range(memory.seq - RECENT_MEMORIES, memory.seq)
        if side is self._store:
            return own
        since = [earlier.at for earlier in self._store.memories.by_seqs(own[:1])]
        start = max([memory.at - timedelta(seconds=RECENT_SECONDS), *since])
        last = side.memories.latest(RECENT_MEMORIES)
        return [earlier.seq for earlier in last if earlier.at >= start]

    def _subjects(self) -> set[str]:
        """In "They closed it down" and "My doctor swapped it" the news is the speaker's."""
        speaker = speaker_of(self._memory)
        agents = {SOMEONE, role_subject(speaker, "doctor"), role_subject(speaker, "landlord")}
        return {speaker if r.subject in agents else r.subject for r in self._open}

    def _earlier(self, side: Store, guess: Guess, recent: Sequence[int]) -> list[Memory]:
        """The nearest memories, the last ones, and those with facts on the likeliest topic."""
        nearest = side.memory_vectors.nearest(self._vector, self._embedder, NEIGHBOURS)
        found = side.memories.by_seqs([*dict(nearest), *recent])
        if guess.topics:
            known, topic = (
                Known(side, self._memory, None),
                max(TOPICS, key=guess.topics.__getitem__),
            )
            found += side.memories.by_ids(
                fact.sources[-1]
                for relation in TOPICS[topic]
                for fact in known.of_relation(speaker_of(self._memory), relation)[:MOST_DOUBTS]
            )
        # Sentences of one message share a batch, and do not contradict each other.
        earlier = {
            m.seq: m for m in found if m.batch != self._memory.batch and m.at <= self._memory.at
        }
        return [earlier[seq] for seq in sorted(earlier, reverse=True)]

    def _tells_more_of(self, source: Memory, vector: Vector | None, guess: Guess) -> bool:
        """After "I moved to Braga", "we are living out of boxes" casts no doubt on Braga."""
        if not self._head or vector is None:
            return False
        if source.kind == EPISODIC and guess.change < PLAINLY_NEWS:
            return True
        return self._head.guess(source.text, vector).change >= PLAINLY_NEWS

    def _closeness(self, source: Memory, vector: Vector | None) -> float:
        if vector is None or len(source.text) > LONGEST:
            return 0.0
        if not self._head:
            return float(self._vector @ vector)
        centred = self._head.centred
        return float(centred(self._memory.text, self._vector) @ centred(source.text, vector))


def _leaves_open(reading: Reading) -> bool:
    """Whether it may mean more than it names. "I don't like olives" means just that."""
    if reading.move == Move.END:
        return bool(reading.old) and len(reading.among) != 1 and not reading.only_if_known
    return reading.move != Move.STATE or reading.replaces
