-- All of these are used only in spicy.
CREATE TABLE imports (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    path TEXT NOT NULL,
    at TEXT NOT NULL,
    status TEXT NOT NULL,
    day_first INTEGER,
    memories INTEGER NOT NULL DEFAULT 0,
    conversations INTEGER NOT NULL DEFAULT 0,
    messages INTEGER NOT NULL DEFAULT 0,
    others INTEGER NOT NULL DEFAULT 0,
    known INTEGER NOT NULL DEFAULT 0,
    skipped INTEGER NOT NULL DEFAULT 0,
    released INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE import_skips (
    seq INTEGER PRIMARY KEY,
    batch TEXT NOT NULL,
    message TEXT NOT NULL
);
CREATE INDEX import_skips_by_batch ON import_skips (batch);

-- Extras are what a release needs beyond the item's own row; they are dropped once it is settled.
CREATE TABLE import_items (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    batch TEXT NOT NULL,
    item_table TEXT NOT NULL,
    item TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL,
    extras TEXT NOT NULL
);
CREATE INDEX import_items_by_state ON import_items (batch, state, seq);

-- What was imported before. The item's id is a blob so that the mark outlasts an erase.
CREATE TABLE import_marks (
    seq INTEGER PRIMARY KEY,
    mark INTEGER NOT NULL,
    item BLOB NOT NULL,
    batch TEXT NOT NULL
);
CREATE INDEX import_marks_by_mark ON import_marks (mark);
CREATE INDEX import_marks_by_item ON import_marks (item);
