"""The core sheet: the rules and pointers that are in every prompt, under a hard cap."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.memory.facts.claims import LIVE, key_of
from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.memory.facts.table import Facts
from bicameral.memory.history.provenance import Provenance
from bicameral.memory.history.rows import Rows
from bicameral.memory.memories.table import Memory
from bicameral.memory.state import State
from bicameral.memory.withheld import Withheld
from bicameral.vault.database import Database, Row

TABLE = "sheet_lines"
DEFAULT_CAP = 2000
CAP_BOUNDS = (200, 20_000)
_CAP_KEY = "sheet.cap"

FULL = Phrase(
    "sheet.full",
    "The core sheet is {over} characters short of room; move a line to the archive first.",
)
BAD_CAP = Phrase("sheet.bad_cap", "The core sheet's cap must be from {low} to {high} characters.")
NO_LINE = Phrase("sheet.no_line", "That line is no longer on the core sheet.")


class LinePlace(StrEnum):
    SHEET = "sheet"
    WAITING = "waiting"  # it did not fit, and the review queue asks for room
    ARCHIVE = "archive"


@dataclass(frozen=True)
class SheetLine:
    id: str
    text: str  # for a pointer, what it points at now; empty when nothing is current
    place: LinePlace
    memory: str  # empty for a pointer
    at: datetime

    @property
    def is_pointer(self) -> bool:
        return not self.memory

    @property
    def size(self) -> int:
        return line_size(self.text)


class Sheet:
    """Reads and changes a hemisphere's sheet. Call the methods that write inside a revision."""

    def __init__(
        self,
        hemisphere: Hemisphere,
        db: Database,
        rows: Rows,
        provenance: Provenance,
        clock: Clock,
        state: State,
        facts: Facts,
        withheld: Withheld,
    ) -> None:
        self._hemisphere = hemisphere
        self._db = db
        self._rows = rows
        self._provenance = provenance
        self._clock = clock
        self._state = state
        self._facts = facts
        self._withheld = withheld

    @property
    def cap(self) -> int:
        return int(self._state.get(_CAP_KEY, DEFAULT_CAP))

    def set_cap(self, cap: int) -> None:
        low, high = CAP_BOUNDS
        if not low <= cap <= high:
            raise UserError(BAD_CAP(low=low, high=high))
        if self.used() > cap:
            raise UserError(FULL(over=self.used() - cap))
        self._state.set(_CAP_KEY, cap)

    def used(self) -> int:
        return sum(line.size for line in self.lines(LinePlace.SHEET))

    def text(self, shadowed: Collection[str] = ()) -> str:
        """For the prompt; never longer than the cap. A spicy turn passes its shadows to safe."""
        lines = self.lines(LinePlace.SHEET, shadowed)
        held = self._withheld.among(id for line in lines for id in (line.id, line.memory))
        given = (line for line in lines if held.isdisjoint((line.id, line.memory)))
        return "\n".join(f"- {line.text}" for line in given if line.text)

    def lines(
        self, place: LinePlace | None = None, shadowed: Collection[str] = ()
    ) -> list[SheetLine]:
        """Oldest first. A line that an undo or a longer fact pushed past the cap is waiting."""
        only = f"place = '{place}' AND " if place == LinePlace.SHEET else ""  # the rest can be many
        rows = self._db.rows(f"SELECT * FROM {TABLE} WHERE {only}{LIVE} ORDER BY seq")
        lines, room = [], self.cap
        for row in rows:
            text, where = row["text"] or self._pointed_at(row, shadowed), LinePlace(row["place"])
            if where == LinePlace.SHEET and line_size(text) > room:
                where = LinePlace.WAITING
            elif where == LinePlace.SHEET:
                room -= line_size(text)
            at = datetime.fromisoformat(row["at"])
            lines.append(SheetLine(row["id"], text, where, row["memory"], at))
        return [line for line in lines if place in (None, line.place)]

    def for_memory(self, id: str) -> list[SheetLine]:
        return [line for line in self.lines() if line.memory == id]

    def add_rule(self, text: str, memory: Memory, place: LinePlace = LinePlace.SHEET) -> None:
        """A rule that is there already is not repeated, and one that does not fit waits."""
        text = " ".join(text.split())
        lines = self.lines()
        if any(
            key_of(old.text) == key_of(text) and old.place != LinePlace.ARCHIVE for old in lines
        ):
            return
        if place == LinePlace.SHEET and self.used() + line_size(text) > self.cap:
            place = LinePlace.WAITING
        id = self._insert(memory.id, text, "", "", place, memory.at.isoformat())
        self._provenance.link(TABLE, id, "memories", memory.id)

    def add_pointer(self, fact: Fact) -> None:
        """Point at the fact's relation, so that the line follows it when the value changes."""
        if fact.hemisphere != self._hemisphere:
            raise ValueError("a sheet points only at its own hemisphere's facts")
        keys = (fact.key.subject, fact.key.relation)
        sql = f"SELECT id FROM {TABLE} WHERE subject_key = ? AND relation_key = ?"
        with self._db.transaction():
            id = self._db.scalar(sql, keys) or self._insert(
                "", "", *keys, LinePlace.ARCHIVE, self._clock.stamp()
            )
            self.move(id, LinePlace.SHEET)

    def move(self, id: str, place: LinePlace) -> None:
        line = next((line for line in self.lines() if line.id == id), None)
        if line is None:
            raise UserError(NO_LINE())
        over = self.used() + line.size - self.cap
        if place == LinePlace.SHEET and line.place != LinePlace.SHEET and over > 0:
            raise UserError(FULL(over=over))
        self._rows.update(TABLE, id, place=place)

    def remove(self, id: str) -> None:
        self._provenance.unlink_sources(id)
        self._rows.delete(TABLE, id)

    def _insert(
        self, memory: str, text: str, subject_key: str, relation_key: str, place: LinePlace, at: str
    ) -> str:
        id = new_id()
        keys = {"subject_key": subject_key, "relation_key": relation_key}
        row = {"id": id, "memory": memory, "text": text, "place": place, "at": at}
        self._rows.insert(TABLE, row | keys)
        return id

    def _pointed_at(self, row: Row, shadowed: Collection[str]) -> str:
        facts = self._facts.of_relation(row["subject_key"], row["relation_key"])
        return "; ".join(
            fact.statement() + (" (may have changed)" if fact.status == FactStatus.DOUBTED else "")
            for fact in reversed(facts)
            if fact.id not in shadowed and not self._withheld.among(fact.sources)
        )


def line_size(text: str) -> int:
    """What a line costs, with its dash and its line break."""
    return len(text) + 3 if text else 0
