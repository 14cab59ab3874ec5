-- A dream's changes are the revisions whose batch is its id.
CREATE TABLE dreams (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    at TEXT NOT NULL
);

-- Which dream set a memory's consolidated flag, so that reverting the dream clears it.
CREATE TABLE consolidations (memory TEXT PRIMARY KEY, dream TEXT NOT NULL) WITHOUT ROWID;

-- With these a dream visits only what was recalled, or has aged, since the last one.
CREATE INDEX recalls_by_day ON recalls (last_day);
CREATE INDEX revisions_by_time ON revisions (at);
CREATE INDEX memories_by_entry ON memories (entered_at);
