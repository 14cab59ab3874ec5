"""One hemisphere. It has no way to reach the other."""

from collections.abc import Sequence

from bicameral.base.clock import Clock
from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.contexts import Contexts
from bicameral.memory.archive.conversations import Conversations
from bicameral.memory.archive.passages import Passages
from bicameral.memory.archive.relays import Relays
from bicameral.memory.archive.turns import Turns, turn_terms
from bicameral.memory.archive.withdrawals import Withdrawals
from bicameral.memory.facts.claims import Claims
from bicameral.memory.facts.table import Facts
from bicameral.memory.history.provenance import Provenance
from bicameral.memory.history.revisions import Revisions
from bicameral.memory.history.rows import Rows
from bicameral.memory.indexes.vectors import VectorIndex
from bicameral.memory.indexes.words import WordIndex
from bicameral.memory.memories.table import Memories, Memory, memory_terms
from bicameral.memory.memories.threads import Threads
from bicameral.memory.sheet import Sheet
from bicameral.memory.state import State
from bicameral.memory.tasks import Tasks
from bicameral.memory.withheld import Withheld
from bicameral.models.interface import Vector
from bicameral.vault.database import Database


class Store:
    """The tables and indexes of one hemisphere, over one encrypted database.

    It holds no reference to the other hemisphere, so code that is handed only the safe store cannot
    read anything spicy. Writes that must be undoable go inside `revisions.record`. Any call may
    raise UserError for a full disk, a damaged file, or one that another process keeps locked.
    """

    def __init__(self, hemisphere: Hemisphere, db: Database, clock: Clock) -> None:
        self.hemisphere = hemisphere
        self.db = db
        self.clock = clock
        self.rows = Rows(db, {"memories": memory_terms, "turns": turn_terms})
        self.revisions = Revisions(db, self.rows, clock)
        self.provenance = Provenance(db, self.rows)
        self.state = State(db)
        self.memories = Memories(hemisphere, db, self.rows, clock)
        self.threads = Threads(db)
        self.memory_words = WordIndex(db, "memory")
        self.memory_vectors = VectorIndex(db, "memory")
        self.conversations = Conversations(db, self.rows)
        self.turns = Turns(hemisphere, db, self.rows)
        self.turn_words = WordIndex(db, "turn")
        self.passages = Passages(db)
        self.passage_words = WordIndex(db, "passage")
        self.passage_vectors = VectorIndex(db, "passage")
        self.contexts = Contexts(db)
        self.relays = Relays(db, self.rows)
        self.tasks = Tasks(hemisphere, db, self.rows)
        self.withdrawals = Withdrawals(db, self.rows, clock)
        self.withheld = Withheld(db, self.rows)
        claims = Claims(hemisphere, db, self.rows, self.provenance, clock)
        self.facts = Facts(hemisphere, db, self.rows, self.memories, claims)
        self.sheet = Sheet(
            hemisphere, db, self.rows, self.provenance, clock, self.state, self.facts, self.withheld
        )

    def put_memory_vectors(
        self, memories: Sequence[Memory], embedder: str, vectors: Sequence[Vector]
    ) -> None:
        """Skips a memory that was reworded or erased while its vector was being computed."""
        with self.db.transaction():
            current = self.memories.by_seqs(memory.seq for memory in memories)
            texts = {memory.seq: memory.with_heading for memory in current}
            for memory, vector in zip(memories, vectors, strict=True):
                if texts.get(memory.seq) == memory.with_heading:
                    self.memory_vectors.put(memory.seq, embedder, vector)
