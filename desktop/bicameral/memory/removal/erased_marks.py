"""The import marks of erased items: what keeps a later import from bringing them back."""

from collections.abc import Iterable
from typing import Any

from bicameral.memory.store import Store

Mark = tuple[Any, ...]


def erased_marks(spicy: Store) -> list[Mark]:
    return spicy.db.query(
        "SELECT mark, item, batch FROM import_marks"
        " WHERE item IN (SELECT CAST(item AS BLOB) FROM removals WHERE action = 'erase')"
    )


def add_marks(spicy: Store, marks: Iterable[Mark]) -> None:
    spicy.db.execute_many(
        "INSERT INTO import_marks (mark, item, batch) SELECT ?1, ?2, ?3"
        " WHERE NOT EXISTS (SELECT 1 FROM import_marks WHERE item = ?2 AND mark = ?1)",
        marks,
    )
