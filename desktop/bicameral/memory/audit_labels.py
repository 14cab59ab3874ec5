"""Reads in bulk what the audit labels its rows with: categories, people and whereabouts."""

from collections.abc import Iterator

from bicameral.memory.store import Store


def item_tables(store: Store) -> dict[str, str]:
    """The table of each memory, turn and task, by its id."""
    return {
        id: table
        for table in ("memories", "turns", "tasks")
        for (id,) in store.db.query(f"SELECT id FROM {table}")
    }


def memory_labels(store: Store) -> list[tuple[str, ...]]:
    """Each memory's id, category and speaker."""
    return store.db.query("SELECT id, category, speaker FROM memories ORDER BY seq")


def memories_of_turns(store: Store) -> list[tuple[str, ...]]:
    """Each turn's id with the id of each memory that was made from it."""
    return store.db.query(
        "SELECT source, item FROM derived_from WHERE item_table = 'memories'"
        " AND source_table = 'turns' AND relation = 'source' ORDER BY seq"
    )


def people(store: Store) -> set[str]:
    """The names that the facts give to the user's relatives, friends and pets."""
    sql = "SELECT DISTINCT value FROM claims WHERE role_key != '' AND value != ''"
    return {name for (name,) in store.db.query(sql)}


def wordings(store: Store) -> Iterator[tuple[str, str]]:
    """Ids with the texts under which they may have been sent before the ledger recorded ids."""
    for table in ("memories", "turns", "tasks"):
        yield from store.db.query(f"SELECT id, text FROM {table}")
    yield from store.db.query("SELECT id, reply FROM turns")
    yield from store.db.query(
        "SELECT turns.id, value ->> 'text' FROM turns, json_each(attachments)"
    )
    yield from store.db.query("SELECT memory, wording FROM withdrawals")
    yield from store.db.query("SELECT memory, text FROM sheet_lines WHERE memory != ''")
    for fact in store.facts.all():
        yield from ((source, fact.statement()) for source in fact.sources)
