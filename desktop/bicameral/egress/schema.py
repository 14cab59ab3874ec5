"""The ledger's tables. Migrations are append-only."""

import json
from typing import Any

# What the chain seals of a request, and later of its outcome. The TEXTS columns hold strand tips.
REQUEST_FIELDS = ("at", "method", "url", "destination", "purpose", "proxy")
REQUEST_TEXTS = ("headers", "body", "carried")
LATER_FIELDS, LATER_TEXTS = ("recipient",), ("told",)  # of a request, since format 2
OUTCOME_FIELDS = ("outcome", "status", "input_tokens", "output_tokens")
OUTCOME_TEXTS = ("detail",)

MIGRATIONS = (
    """
    CREATE TABLE pieces (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        salt BLOB,
        digest BLOB NOT NULL,
        lookup INTEGER,
        erasure_seal BLOB,
        text TEXT NOT NULL
    );
    CREATE INDEX pieces_by_lookup ON pieces (lookup);
    CREATE INDEX erased_pieces ON pieces (id) WHERE salt IS NULL;
    CREATE TABLE links (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        parent INTEGER NOT NULL,
        piece INTEGER NOT NULL,
        fingerprint BLOB NOT NULL UNIQUE
    );
    CREATE TABLE requests (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        method TEXT NOT NULL,
        url TEXT NOT NULL,
        destination TEXT NOT NULL,
        purpose TEXT NOT NULL,
        proxy TEXT NOT NULL,
        headers TEXT NOT NULL,
        body TEXT NOT NULL,
        carried TEXT NOT NULL,
        outcome TEXT,
        status INTEGER,
        input_tokens INTEGER,
        output_tokens INTEGER,
        detail TEXT
    );
    CREATE TABLE chain (
        position INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        request INTEGER NOT NULL,
        seal BLOB NOT NULL
    );
    """,
    # Sealed only where `told` is not NULL, so that the rows of format 1 still verify.
    """
    ALTER TABLE requests ADD COLUMN recipient TEXT;
    ALTER TABLE requests ADD COLUMN told TEXT;
    """,
)


def tips_in(column: Any) -> list[int]:
    """Read a TEXTS column. A damaged one reads as empty here, and Verify reports it."""
    try:
        return [int(tip) for tip in json.loads(column)]
    except (ValueError, TypeError):
        return []
