"""Checks that what a request was built from is still there to be sent."""

from collections.abc import Collection

from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.store import Store


def all_sendable(store: Store, ids: Collection[str]) -> bool:
    """Whether each id is a turn, a task or a memory of this store, neither trashed nor withheld."""
    found = store.db.query(
        f"WITH wanted AS MATERIALIZED {EACH}"
        " SELECT id FROM memories WHERE id IN wanted AND status != 'trashed'"
        " UNION SELECT id FROM turns WHERE id IN wanted"
        " UNION SELECT id FROM tasks WHERE id IN wanted"
        " EXCEPT SELECT item FROM withheld WHERE item IN wanted",
        (listed(ids),),
    )
    return len(found) == len(set(ids))
