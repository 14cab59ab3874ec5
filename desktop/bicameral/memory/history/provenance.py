"""Records what was derived from what. Receipts walk toward sources; move and erase walk away."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.vault.database import Database


class Relation(StrEnum):
    SOURCE = "source"  # the item was made from the source
    GIVEN = "given"  # the item is a turn whose prompt held the source


@dataclass(frozen=True)
class Derivation:
    item_table: str
    item: str
    source_table: str
    source: str
    relation: str = Relation.SOURCE

    @property
    def id(self) -> str:
        return f"{self.item}:{self.relation}:{self.source}"


class Provenance:
    def __init__(self, db: Database, rows: Rows) -> None:
        self._db = db
        self._rows = rows

    def link(
        self,
        item_table: str,
        item: str,
        source_table: str,
        source: str,
        relation: str = Relation.SOURCE,
    ) -> None:
        derivation = Derivation(item_table, item, source_table, source, relation)
        if self._rows.get("derived_from", derivation.id) is None:
            self._rows.insert("derived_from", vars(derivation) | {"id": derivation.id})

    def note_given(self, turn: str, sources: Iterable[tuple[str, str]]) -> None:
        """Links a turn to each table and id that its prompt held. No revision records this."""
        links = (Derivation("turns", turn, table, id, Relation.GIVEN) for table, id in sources)
        self._db.execute_many(
            "INSERT INTO derived_from (id, item_table, item, source_table, source, relation)"
            " SELECT ?1, 'turns', ?2, ?3, ?4, 'given'"
            " WHERE NOT EXISTS (SELECT 1 FROM derived_from WHERE id = ?1)",
            [(link.id, turn, link.source_table, link.source) for link in links],
        )

    def unlink(self, derivation: Derivation) -> None:
        self._rows.delete("derived_from", derivation.id)

    def unlink_sources(self, item: str) -> None:
        for derivation in self.sources_of(item):
            self.unlink(derivation)

    def sources_of(self, item: str) -> list[Derivation]:
        return self._select("item = ?", item)

    def derived_from(self, source: str) -> list[Derivation]:
        return self._select("source = ?", source)

    def derived_from_any(self, sources: Iterable[str]) -> list[Derivation]:
        return self._select(f"source IN {EACH}", listed(sources))

    def was_given(self, source: str, turn: str) -> bool:
        id = Derivation("turns", turn, "", source, Relation.GIVEN).id
        return self._rows.get("derived_from", id) is not None

    def memories_met(self, turns: Iterable[str], quoted: int = 2) -> list[str]:
        """Those that the turns gave or were given, also through so many quotations of others."""
        found = self._db.query(
            "WITH RECURSIVE seen (turn, depth) AS (SELECT value, 0 FROM json_each(?)"
            " UNION SELECT source, depth + 1 FROM seen CROSS JOIN derived_from ON item = turn"
            " WHERE source_table = 'turns' AND depth < ?)"
            " SELECT item FROM seen CROSS JOIN derived_from ON source = turn"
            " WHERE item_table = 'memories'"
            " UNION SELECT source FROM seen CROSS JOIN derived_from ON item = turn"
            " WHERE source_table = 'memories'",
            (listed(turns), quoted),
        )
        return [id for (id,) in found]

    def _select(self, condition: str, value: str) -> list[Derivation]:
        found = self._db.query(
            "SELECT item_table, item, source_table, source, relation FROM derived_from"
            f" WHERE {condition} ORDER BY seq",
            (value,),
        )
        return [Derivation(*row) for row in found]
