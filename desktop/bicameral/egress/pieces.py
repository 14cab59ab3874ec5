"""Stores text as shared pieces, so that resending a conversation adds only what is new.

A text is one or two strands. A strand is a list of pieces, stored as links that each point at the
one before, so strands that begin alike share their links too.
"""

import hashlib
import hmac
import json
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from bicameral.vault.database import Database

_SEAM = re.compile(r'[\[,](?=\{"role":|"(?:system|tools|messages)":)')
_FIRST_TURN = '{"role":"user"'
_BATCH = 500


@dataclass(frozen=True)
class StoredBody:
    tips: list[int]  # the last link of each strand
    digest: bytes


def digest_of_strands(fingerprints: Sequence[bytes]) -> bytes:
    return hashlib.sha256(b"".join(fingerprints)).digest()


def _extend(fingerprint: bytes, piece_digest: bytes) -> bytes:
    return hashlib.sha256(fingerprint + piece_digest).digest()[:16]


def _strands(text: str) -> list[list[str]]:
    """The turns start a strand of their own, so a changed system text does not unshare them."""
    cuts = [0, *(seam.end() for seam in _SEAM.finditer(text)), len(text)]
    pieces = [text[start:end] for start, end in pairwise(cuts) if start < end]
    first_turn = next((i for i, piece in enumerate(pieces) if piece.startswith(_FIRST_TURN)), 0)
    return [strand for strand in (pieces[:first_turn], pieces[first_turn:]) if strand]


class Pieces:
    def __init__(self, db: Database, key: bytes) -> None:
        self._db = db
        self._key = key

    def store(self, text: str) -> StoredBody:
        """Call inside a transaction."""
        return self.store_strands(_strands(text))

    def store_strands(self, texts: Sequence[list[str]]) -> StoredBody:
        """For a text that the caller has cut into pieces. Call inside a transaction."""
        strands = [self._store_strand(strand) for strand in texts if strand]
        return StoredBody(
            [tip for tip, _ in strands], digest_of_strands([mark for _, mark in strands])
        )

    def read(self, tips: Sequence[int]) -> list[tuple[int, str]]:
        """The id and text of each piece, in order."""
        walk = """
            WITH RECURSIVE walk(id, parent, piece) AS (
                SELECT id, parent, piece FROM links WHERE id = ?
                UNION ALL
                SELECT links.id, links.parent, links.piece
                FROM links JOIN walk ON links.id = walk.parent AND links.id < walk.id
            )
            SELECT pieces.id, text FROM walk JOIN pieces ON pieces.id = piece ORDER BY walk.id
        """
        return [(piece, str(text)) for tip in tips for piece, text in self._db.query(walk, (tip,))]

    def text(self, tips: Sequence[int]) -> str:
        return "".join(text for _, text in self.read(tips))

    def texts(self) -> Iterator[tuple[int, str]]:
        return ((piece, str(text)) for piece, text in self._scan("pieces", "text"))

    def starting_with(self, start: str) -> list[str]:
        sql = "SELECT text FROM pieces WHERE substr(text, 1, ?) = ?"
        return [str(text) for (text,) in self._db.query(sql, (len(start), start))]

    def count(self) -> int:
        return int(self._db.scalar("SELECT count(*) FROM pieces"))

    def links(self) -> Iterator[tuple[Any, ...]]:
        """Each link's id, parent and piece; a parent comes before its children."""
        return self._scan("links", "parent, piece")

    def strands(self, tips: Iterable[int]) -> dict[int, tuple[int, ...]]:
        """The ids of the pieces of each of these strands."""
        wanted = sorted(set(tips))
        if len(wanted) < _BATCH:
            return {tip: tuple(piece for piece, _ in self.read([tip])) for tip in wanted}
        parents, pieces = self._links_as_lists()
        found: dict[int, tuple[int, ...]] = {0: ()}
        for tip in wanted:
            link, added = tip if 0 < tip < len(parents) else 0, []
            while link not in found:
                added.append(pieces[link])
                link = parents[link]
            found[tip] = found[link] + tuple(reversed(added))
        return found

    def spread(self, flags: Mapping[int, int]) -> dict[int, int]:
        """Given bit flags by piece, those of each link's whole strand, where it has any."""
        spread: dict[int, int] = {}
        for link, parent, piece in self.links() if flags else ():
            if combined := flags.get(piece, 0) | spread.get(parent, 0):
                spread[link] = combined
        return spread

    def erased(self) -> set[int]:
        return {piece for (piece,) in self._db.query("SELECT id FROM pieces WHERE salt IS NULL")}

    def erasure_stamp(self) -> int:
        """Changes with every erase, so that a cache knows when to drop its text."""
        return hash(tuple(self._db.query("SELECT erasure_seal FROM pieces WHERE salt IS NULL")))

    def by_ids(self, ids: Iterable[int]) -> dict[int, str]:
        sql = "SELECT id, text FROM pieces WHERE id IN (SELECT value FROM json_each(?))"
        return {id: str(text) for id, text in self._db.query(sql, (json.dumps(sorted(ids)),))}

    def overwrite(self, piece: int, text: str) -> None:
        """Without its salt the old digest still holds the chain, but confirms no guess."""
        digest = self._db.scalar("SELECT digest FROM pieces WHERE id = ?", (piece,))
        self._db.execute(
            "UPDATE pieces SET text = ?, salt = NULL, lookup = NULL, erasure_seal = ? WHERE id = ?",
            (text, self._sign(b"erased", digest, text), piece),
        )

    def true_fingerprints(self) -> dict[int, bytes]:
        """Each link's fingerprint, worked out afresh; a link past a changed piece has none."""
        digests = {}
        for piece, text, salt, digest, seal in self._scan(
            "pieces", "text, salt, digest, erasure_seal"
        ):
            if not isinstance(digest, bytes) or not isinstance(text, str):
                continue
            if isinstance(salt, bytes):
                genuine = digest == self._sign(b"piece", salt, text)
            else:
                genuine = seal == self._sign(b"erased", digest, text)
            if genuine:
                digests[piece] = digest
        fingerprints = {0: b""}
        for link, parent, piece in self.links():
            if parent in fingerprints and piece in digests:
                fingerprints[link] = _extend(fingerprints[parent], digests[piece])
        return fingerprints

    def _links_as_lists(self) -> tuple[list[int], list[int]]:
        """Parents and pieces by link. One concatenation loads far faster than a row a link."""
        sql = "SELECT group_concat(printf('%d %d %d', id, parent, piece), ' ') FROM links"
        sound = self._db.scalar(f"{sql} WHERE parent BETWEEN 0 AND id - 1") or "0 0 0"
        links = np.fromstring(sound, dtype=np.int64, sep=" ").reshape(-1, 3)
        table = np.zeros((links[:, 0].max() + 1, 2), np.int64)
        table[links[:, 0]] = links[:, 1:]
        return table[:, 0].tolist(), table[:, 1].tolist()

    def _store_strand(self, texts: list[str]) -> tuple[int, bytes]:
        pieces = self._store_pieces(texts)
        marks = list(accumulate((digest for _, digest in pieces), _extend, initial=b""))[1:]
        shared, tip = len(pieces), None
        while shared and tip is None:
            tip = self._db.scalar(
                "SELECT id FROM links WHERE fingerprint = ?", (marks[shared - 1],)
            )
            if tip is None:
                shared -= 1
        for (piece, _), mark in zip(pieces[shared:], marks[shared:], strict=True):
            tip = self._db.scalar(
                "INSERT INTO links (parent, piece, fingerprint) VALUES (?, ?, ?) RETURNING id",
                (tip or 0, piece, mark),
            )
        return tip or 0, marks[-1]

    def _store_pieces(self, texts: list[str]) -> list[tuple[int, bytes]]:
        lookups = [int.from_bytes(self._sign(b"lookup", b"", text)[:7]) for text in texts]
        rows = self._db.query(
            "SELECT text, id, digest FROM pieces WHERE lookup IN (SELECT value FROM json_each(?))",
            (json.dumps(lookups),),
        )
        known = {text: (piece, digest) for text, piece, digest in rows}
        for text, lookup in zip(texts, lookups, strict=True):
            if text not in known:
                salt = secrets.token_bytes(16)
                digest = self._sign(b"piece", salt, text)
                piece = self._db.scalar(
                    "INSERT INTO pieces (text, salt, digest, lookup) VALUES (?, ?, ?, ?) "
                    "RETURNING id",
                    (text, salt, digest, lookup),
                )
                known[text] = (piece, digest)
        return [known[text] for text in texts]

    def _sign(self, use: bytes, prefix: bytes, text: str) -> bytes:
        return hmac.digest(
            self._key, b"%s:%s:%s" % (use, prefix.hex().encode(), text.encode()), "sha256"
        )

    def _scan(self, table: str, columns: str) -> Iterator[tuple[Any, ...]]:
        """In batches, so that a long search never holds up a request."""
        last = 0
        select = f"SELECT id, {columns} FROM {table} WHERE id > ? ORDER BY id LIMIT {_BATCH}"
        while rows := self._db.query(select, (last,)):
            yield from rows
            last = rows[-1][0]
