"""The keyed hash chain. Its head is a file of its own, so that cutting off the end shows."""

import hmac
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bicameral.base.paths import write_atomically
from bicameral.vault.database import Database

HEAD_FILE = "ledger.head"

REQUEST = "request"
OUTCOME = "outcome"
HEAD_LOST = "head lost"


@dataclass(frozen=True)
class ChainHead:
    position: int = 0
    seal: bytes = b""


class Chain:
    """Seals each ledger row onto the one before, and keeps the head in its own file.

    The head is written after the commit, so a crash can leave it behind but never ahead.
    """

    def __init__(self, db: Database, key: bytes, folder: Path) -> None:
        self._db = db
        self._key = key
        self._head_path = folder / HEAD_FILE

    def seal(
        self, previous: bytes, position: int, kind: str, request: int, facts: Sequence[Any]
    ) -> bytes:
        sealed = json.dumps([previous, position, kind, request, facts], default=bytes.hex)
        return hmac.digest(self._key, sealed.encode(), "sha256")

    def append(self, kind: str, request: int, facts: Sequence[Any]) -> None:
        """Call inside a transaction, and advance_head after it."""
        head, last = self.head(), self._last()
        if head is None and last.position == 0 and request <= 1:
            self._write_head(last)
        elif head is None:
            # A new head would hide a cut end, so the loss goes on the record for good.
            last = self._insert(last, HEAD_LOST, request, [])
        elif head.position >= last.position:
            last = head  # if rows were cut off, their gap stays in the chain
        self._insert(last, kind, request, facts)

    def advance_head(self) -> None:
        with self._db.transaction():  # the write lock also orders two processes' heads
            head, last = self.head(), self._last()
            if head is None or last.position > head.position:
                self._write_head(last)

    def head(self) -> ChainHead | None:
        """None if it is missing or forged."""
        try:
            stored = json.loads(self._head_path.read_bytes())
            head = ChainHead(int(stored["position"]), bytes.fromhex(stored["seal"]))
            return head if stored["signature"] == self._signature(head) else None
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return None

    def copy_head(self, folder: Path) -> None:
        """A lost head stays lost in the copy; a ledger that was never written gets a first one."""
        with self._db.transaction():
            head = self.head() or (None if self._last().position else ChainHead())
        if head:
            Chain(self._db, self._key, folder)._write_head(head)

    def _last(self) -> ChainHead:
        rows = self._db.query("SELECT position, seal FROM chain ORDER BY position DESC LIMIT 1")
        return ChainHead(*rows[0]) if rows else ChainHead()

    def _insert(self, last: ChainHead, kind: str, request: int, facts: Sequence[Any]) -> ChainHead:
        position = last.position + 1
        seal = self.seal(last.seal, position, kind, request, facts)
        self._db.execute("INSERT INTO chain VALUES (?, ?, ?, ?)", (position, kind, request, seal))
        return ChainHead(position, seal)

    def _signature(self, head: ChainHead) -> str:
        return self.seal(head.seal, head.position, "head", 0, []).hex()

    def _write_head(self, head: ChainHead) -> None:
        stored = {
            "position": head.position,
            "seal": head.seal.hex(),
            "signature": self._signature(head),
        }
        write_atomically(self._head_path, json.dumps(stored).encode())
