"""Compares a hemisphere's indexes with its rows, and rebuilds them from the rows."""

from collections.abc import Iterator

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.memory.archive.turns import TurnStatus, turn_terms
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.memories.table import memory_terms
from bicameral.memory.store import Store
from bicameral.vault.faults import DAMAGED

READING = Phrase("indexes.reading", "Comparing the indexes with the rows")

_PAGE = 200
# The name of an index, its table, and the rows that a search may find.
_INDEXED = (
    ("memory", "memories", "status = 'active'"),
    ("passage", "(SELECT seq FROM passages WHERE part >= 0)", "1"),
)
_INDEXERS = {"memories": memory_terms, "turns": turn_terms}
_CLAIM_TERMS = "SELECT term.value, act, rank, seq FROM claims, json_each(search) AS term"
_WHOLE_VECTOR = (
    "(embedder = '' OR coalesce(length(signs) = (length(vector) + 255) / 256 * 8"
    " AND length(vector) % 4 = 0, 0))"
)
_ONLY_IN_SPICY = ("intents", "removals", "wall_rules", "imports", "import_items", "import_marks")


def keyword_index_agrees(store: Store) -> bool:
    try:
        for index in ("memory_words", "turn_words", "passage_words"):
            store.db.execute(f"INSERT INTO {index} ({index}, rank) VALUES ('integrity-check', 1)")
    except UserError as error:
        if error.code != DAMAGED.code:
            raise
        return False
    return True


def wrong_vectors(store: Store) -> int:
    """Entries that are missing, left over, cut short, or searchable when their row is not."""
    wrong = 0
    for name, table, findable in _INDEXED:
        wanted = f"SELECT seq, {findable}, 1 FROM {table}"
        stored = f"SELECT item, active, {_WHOLE_VECTOR} FROM {name}_vectors"
        wrong += _differences(store, wanted, stored)
    return wrong


def wrong_fact_terms(store: Store) -> int:
    return _differences(store, _CLAIM_TERMS, "SELECT term, act, rank, claim FROM claim_terms")


def outdated_terms(store: Store) -> Work[list[tuple[str, int]]]:
    """The table and sequence of each row whose search terms are not those of its text."""
    outdated = []
    for table in _INDEXERS:
        seqs = [seq for (seq,) in store.db.query(f"SELECT seq FROM {table} ORDER BY seq")]
        for start in range(0, len(seqs), _PAGE):
            yield Progress(READING(), start, len(seqs))
            page = seqs[start : start + _PAGE]
            outdated += [(table, seq) for seq, _ in _fresh_terms(store, table, page)]
    return outdated


def rebuild(store: Store) -> Work[None]:
    """A vector that cannot be trusted is dropped, which makes it pending work."""
    db = store.db
    with db.transaction():
        db.execute("REINDEX")
        store.memory_words.rebuild()
        store.turn_words.rebuild()
        store.passage_words.rebuild()
        db.execute("DELETE FROM claim_terms")
        db.execute(f"INSERT OR IGNORE INTO claim_terms {_CLAIM_TERMS}")
        for name, table, findable in _INDEXED:
            vectors, wanted = f"{name}_vectors", f"SELECT seq, {findable} FROM {table}"
            db.execute(
                f"DELETE FROM {vectors} WHERE NOT {_WHOLE_VECTOR}"
                f" OR (item, active) NOT IN ({wanted})"
            )
            db.execute(
                f"INSERT INTO {vectors} (item, active) {wanted}"
                f" WHERE seq NOT IN (SELECT item FROM {vectors})"
            )
    outdated = yield from outdated_terms(store)
    for start in range(0, len(outdated), _PAGE):
        yield Progress(READING(), start, len(outdated))
        with db.transaction():
            for table, stale in outdated[start : start + _PAGE]:
                for seq, terms in _fresh_terms(store, table, [stale]):
                    db.execute(f"UPDATE {table} SET terms = ? WHERE seq = ?", (terms, seq))


def misplaced(safe: Store, spicy: Store) -> int:
    """Rows in safe that spicy holds too, that name a row of spicy, or that only spicy may have."""
    count = sum(safe.db.scalar(f"SELECT count(*) FROM {table}") for table in _ONLY_IN_SPICY)
    for table in ("memories", "turns", "tasks"):
        private = listed(id for (id,) in spicy.db.query(f"SELECT id FROM {table}"))
        for holder, column in ((table, "id"), ("derived_from", "source"), ("claims", "memory")):
            sql = f"SELECT count(*) FROM {holder} WHERE {column} IN {EACH}"
            count += safe.db.scalar(sql, (private,))
    return int(count)


def _fresh_terms(store: Store, table: str, seqs: list[int]) -> Iterator[tuple[int, str]]:
    """For those rows whose stored terms differ. A reply is indexed only once it has ended."""
    for row in store.db.rows(f"SELECT * FROM {table} WHERE seq IN {EACH}", (listed(seqs),)):
        if row["status"] != TurnStatus.STREAMING:
            terms = _INDEXERS[table](row)
            if terms != row["terms"]:
                yield row["seq"], terms


def _differences(store: Store, wanted: str, stored: str) -> int:
    sql = (
        f"SELECT (SELECT count(*) FROM ({wanted} EXCEPT {stored}))"
        f" + (SELECT count(*) FROM ({stored} EXCEPT {wanted}))"
    )
    return int(store.db.scalar(sql))
