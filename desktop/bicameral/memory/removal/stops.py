"""Records Stop sending: the item that the user chose, and all that is held back with it."""

from collections.abc import Collection, Iterable

from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.store import Store
from bicameral.memory.withheld import WithheldFor


def add_stop(safe: Store, chosen: str, items: Collection[str]) -> None:
    with safe.db.transaction():
        sql = "INSERT OR IGNORE INTO stops VALUES (?, ?)"
        safe.db.execute_many(sql, [(chosen, item) for item in items])
        safe.withheld.add(items, WithheldFor.STOPPED)


def lift_stops(safe: Store, ids: Iterable[str]) -> None:
    """Lifts each stop that holds one of these. What another stop also holds stays held."""
    ids = set(ids)
    with safe.db.transaction():
        lifted = safe.db.query(
            f"DELETE FROM stops WHERE chosen IN (SELECT chosen FROM stops WHERE item IN {EACH})"
            " RETURNING item",
            (listed(ids),),
        )
        held = {item for (item,) in safe.db.query("SELECT item FROM stops")}
        safe.withheld.remove({*ids, *(item for (item,) in lifted)} - held, WithheldFor.STOPPED)


def copy_stops(current: Store, restored: Store) -> None:
    """Holds back in a restored profile whatever is held back today, for any reason."""
    with restored.db.transaction():
        rows = current.db.query("SELECT chosen, item FROM stops")
        restored.db.execute_many("INSERT OR IGNORE INTO stops VALUES (?, ?)", rows)
        for reason in WithheldFor:
            restored.withheld.add(current.withheld.items(reason), reason)
