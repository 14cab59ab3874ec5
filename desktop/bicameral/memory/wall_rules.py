"""Always-private words, names and topics, and corrections to the router. They live in spicy."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

import numpy as np

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.memory.history.provenance import Derivation
from bicameral.memory.store import Store
from bicameral.models.interface import Vector

TABLE = "wall_rules"


class RuleKind(StrEnum):
    WORD = "word"
    NAME = "name"
    TOPIC = "topic"
    PRIVATE = "private"  # a correction: this message was private
    ORDINARY = "ordinary"  # a correction: this message was not


CORRECTIONS = (RuleKind.PRIVATE, RuleKind.ORDINARY)


@dataclass(frozen=True)
class Rule:
    id: str
    kind: RuleKind
    text: str
    at: datetime


class WallRules:
    def __init__(self, spicy: Store) -> None:
        if spicy.hemisphere is not Hemisphere.SPICY:
            raise ValueError("the router's rules belong in spicy")
        self._store = spicy
        self._db = spicy.db

    def all(self) -> list[Rule]:
        """Oldest first."""
        found = self._db.query("SELECT id, kind, text, at FROM wall_rules ORDER BY seq")
        return [
            Rule(id, RuleKind(kind), text, datetime.fromisoformat(at))
            for id, kind, text, at in found
        ]

    def add(
        self,
        kind: RuleKind,
        text: str,
        *,
        sources: Iterable[tuple[str, str]] = (),
        replacing: Iterable[str] = (),
    ) -> Rule:
        """Sources are (table, id) pairs: erasing one of them takes the rule along."""
        rule = Rule(new_id(), kind, text, self._store.clock.now())
        with self._db.transaction():
            inherited = [
                (link.source_table, link.source) for id in replacing for link in self._remove(id)
            ]
            self._store.rows.insert(TABLE, vars(rule) | {"at": rule.at.isoformat()})
            for table, source in (*inherited, *sources):
                self._store.provenance.link(TABLE, rule.id, table, source)
        return rule

    def remove(self, id: str) -> None:
        with self._db.transaction():
            self._remove(id)

    def vectors(self, embedder: str) -> dict[str, Vector]:
        sql = "SELECT rule, vector FROM wall_rule_vectors WHERE embedder = ?"
        return {id: np.frombuffer(blob, "<f4") for id, blob in self._db.query(sql, (embedder,))}

    def put_vector(self, rule: Rule, embedder: str, vector: Vector) -> None:
        """Does nothing if the rule was erased while its vector was being computed."""
        self._db.execute(
            "INSERT OR REPLACE INTO wall_rule_vectors"
            " SELECT id, ?, ? FROM wall_rules WHERE id = ? AND text = ?",
            (embedder, np.asarray(vector, "<f4").tobytes(), rule.id, rule.text),
        )

    def _remove(self, id: str) -> list[Derivation]:
        links = self._store.provenance.sources_of(id)
        for link in links:
            self._store.provenance.unlink(link)
        self._store.rows.delete(TABLE, id)
        return links
